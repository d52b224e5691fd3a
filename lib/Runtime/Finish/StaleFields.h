//===- StaleFields.h - What a copy derives again ----------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_RUNTIME_FINISH_STALEFIELDS_H
#define BUILDERKIT_LIB_RUNTIME_FINISH_STALEFIELDS_H

#include "BuilderKit/Detail/State.h"

namespace mlir::builderkit::detail {

/// Empties the copied fields that the source had as its rules give them, and
/// that follow from what the chain has changed. The finisher then works them
/// out again. Those that it cannot work out go to `noteKeptFields`. Returns
/// false after a failure.
bool forgetStaleFields(State &state);

/// Gives the result types that were derived again the encodings and memory
/// spaces that the source had of its own. Returns false after a failure.
bool keepAnnotations(State &state);

/// Removes the ODS defaults that the source did not have.
void removeAddedDefaults(State &state, Operation *op);

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_LIB_RUNTIME_FINISH_STALEFIELDS_H
