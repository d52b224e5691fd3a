//===- Modes.h - The tests that cover every op ------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_TEST_TOOLS_EVERY_OP_MODES_H
#define BUILDERKIT_TEST_TOOLS_EVERY_OP_MODES_H

#include "Support/OpTester.h"
#include "mlir/IR/BuiltinOps.h"
#include <random>

namespace mlir::builderkit::test {

/// Null for a file that this MLIR does not wholly know.
OwningOpRef<ModuleOp> parseInput(MLIRContext &context, StringRef file,
                                 bool isQuiet);

/// Rebuilds each op of each file by `route`, and compares the generic IR. With
/// `skipsInvalid`, a file that this MLIR does not parse is only counted.
bool roundTrip(MLIRContext &context, ArrayRef<std::string> files, Route route,
               bool skipsInvalid);

/// Builds each op from distinct made-up values, and reads them back. The file
/// `samples` has one attribute on each line, to draw from.
bool buildFromSeed(MLIRContext &context, unsigned seed, StringRef samples);

/// Takes `numRounds` ops of each kind from the files, changes each of their
/// fields through `bk::from`, and checks what `tryBuild` makes of that. The
/// folder `lists` has the files that name the ops which may crash or differ.
bool changeFields(MLIRContext &context, ArrayRef<std::string> files,
                  unsigned seed, unsigned numRounds, StringRef lists);

/// Gives `numRounds` ops of each kind other operands through `bk::from`, and
/// prints the fields that a copy keeps although they followed from the old
/// ones.
bool auditCopies(MLIRContext &context, ArrayRef<std::string> files,
                 unsigned numRounds, StringRef lists);

/// Compares the result types that a recipe derives for each op of the files
/// with those of the op's hand-written builder, and prints where they differ.
/// It also lists the ops for which it could not do that.
bool compareTypes(MLIRContext &context, ArrayRef<std::string> files,
                  bool skipsInvalid);

/// Rebuilds each attribute and type of the files from its accessors and by
/// `bk::from`, and gives a few of each class other parameters.
bool rebuildAttrsAndTypes(MLIRContext &context, ArrayRef<std::string> files,
                          bool skipsInvalid);

/// For each op, a function that calls its hand-written builder with the fields
/// of a given op. The table is written for MLIR 22, and is empty for any other.
using NativeTypesFn = SmallVector<Type> (*)(OpBuilder &, Operation *);
llvm::StringMap<NativeTypesFn> getNativeTypes();

/// Types that differ from `type` in kind, element, shape or annotation.
SmallVector<Type> listOtherTypes(Type type);
/// Creates a value at the insertion point.
Value makeValue(Run &run, Type type);

/// Gives a field of `run.source` other contents: another type or rank, a
/// shorter or longer list, or a number out of range. Returns false if there are
/// none.
bool mutate(Run &run, const detail::FieldInfo &what, Contents &contents,
            std::mt19937 &random);

} // namespace mlir::builderkit::test

#endif // BUILDERKIT_TEST_TOOLS_EVERY_OP_MODES_H
