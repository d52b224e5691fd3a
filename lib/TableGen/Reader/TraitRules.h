//===- TraitRules.h - Rules that follow from traits -------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TABLEGEN_READER_TRAITRULES_H
#define BUILDERKIT_LIB_TABLEGEN_READER_TRAITRULES_H

#include "Reader.h"

namespace mlir::tblgen {
class Operator;
} // namespace mlir::tblgen

namespace mlir::builderkit::tblgen {

/// Sets the block arguments that traits and interfaces tell.
void addRegionRules(const mlir::tblgen::Operator &ods, Op &op);

/// Relates the attributes for each argument and result to their lists.
void addCallRules(const mlir::tblgen::Operator &ods, Op &op);

/// Derives the result types for which no recipe has a rule: by a trait where
/// one tells them, else by the op's own inference.
void addResultRules(const mlir::tblgen::Operator &ods, Op &op,
                    HookFilter canRun);

} // namespace mlir::builderkit::tblgen

#endif // BUILDERKIT_LIB_TABLEGEN_READER_TRAITRULES_H
