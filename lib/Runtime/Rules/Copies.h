//===- Copies.h - The fields of bk::from ------------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_RUNTIME_RULES_COPIES_H
#define BUILDERKIT_LIB_RUNTIME_RULES_COPIES_H

#include "BuilderKit/Detail/State.h"

namespace mlir::builderkit::detail {

/// Gives the chain the operands and all the attributes that `op` has.
void copyOperandsAndAttributes(State &state, Operation *op);

/// Empties the copied fields that follow from those which the chain has
/// changed, so that the finisher works them out again.
void forgetStaleFields(State &state);

/// Gives the result types that were derived again the encodings and memory
/// spaces that the source had of its own. Returns false after a failure.
bool keepAnnotations(State &state);

/// Removes the ODS defaults that the source did not have.
void removeAddedDefaults(State &state, Operation *op);

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_LIB_RUNTIME_RULES_COPIES_H
