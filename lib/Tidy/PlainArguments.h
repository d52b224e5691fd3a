//===- PlainArguments.h - Arguments as a person writes them -----*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TIDY_PLAINARGUMENTS_H
#define BUILDERKIT_LIB_TIDY_PLAINARGUMENTS_H

#include "CreationCall.h"
#include "Sorts.h"

namespace mlir::builderkit::tidy {

/// The brace list that `written` is, or that it makes a range of, as
/// `ValueRange{a, b}` does.
std::optional<Braces> findList(const clang::Expr &written);

/// The braces of such a range, if they stand for the same list `parameter` by
/// themselves.
std::optional<clang::SourceRange> findBareList(const clang::Expr &written,
                                               clang::QualType parameter);

/// The part of an argument of which the setter of `field` makes the same as of
/// the whole: those braces, or the `1` of `b.getI64IntegerAttr(1)`. The range
/// is invalid if the setter needs no argument.
std::optional<clang::SourceRange> findPlainValue(const Argument &argument,
                                                 const OpEntry::Field &field);

/// Whether the default of `parameter` is a placeholder.
bool hasBlankDefault(const clang::ParmVarDecl &parameter);

/// The default of `parameter` as code that means the same in any scope.
std::optional<std::string> spellDefault(const clang::ParmVarDecl &parameter);

} // namespace mlir::builderkit::tidy

#endif // BUILDERKIT_LIB_TIDY_PLAINARGUMENTS_H
