//===- Finishers.h - What all finishers share -------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_RUNTIME_FINISHERS_H
#define BUILDERKIT_LIB_RUNTIME_FINISHERS_H

#include "BuilderKit/Detail/State.h"

namespace mlir::builderkit::detail {

/// Ends the program, and names the chain's file and line if they are known.
[[noreturn]] void reportFatal(const Twine &message, SourceSite site);

/// Ends the program with the chain's failure.
[[noreturn]] void reportFailure(State &state);

/// Names the chain whose op `OpBuilder::create<>` is about to look up, so that
/// a failure can be explained. Null says that the look-up is over.
void noteLookUp(State *state);

/// The op that the chain is to replace, if any.
inline Operation *getReplaced(State &state) {
  Extras *extras = state.findExtras();
  return extras ? extras->replaced : nullptr;
}

/// Puts the builder before that op.
void moveToReplaced(State &state);

/// Fails if that op has another number of results.
bool canReplace(State &state, size_t numResults);

/// Replaces it by `op`, or if that is null, by `values`.
void finishReplacing(State &state, Operation *op, ValueRange values);

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_LIB_RUNTIME_FINISHERS_H
