//===- Replacing.h - The ends of bk::replace --------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_RUNTIME_FINISH_REPLACING_H
#define BUILDERKIT_LIB_RUNTIME_FINISH_REPLACING_H

#include "BuilderKit/Detail/State.h"
#include "mlir/IR/PatternMatch.h"

namespace mlir::builderkit::detail {

/// The op that the chain is to replace, if any.
inline Operation *getReplaced(State &state) {
  Extras *extras = state.findExtras();
  return extras ? extras->replaced : nullptr;
}

/// Puts the builder before that op.
inline void moveToReplaced(State &state) {
  if (Operation *old = getReplaced(state); old && old->getBlock())
    state.getBuilder().setInsertionPoint(old);
}

/// Fails if that op has another number of results.
inline bool canReplace(State &state, size_t numResults) {
  Operation *old = getReplaced(state);
  return !old || old->getNumResults() == numResults ||
         state.errors.fail("it has " + Twine(numResults) +
                           " results, but replaces '" +
                           old->getName().getStringRef() + "', which has " +
                           Twine(old->getNumResults()));
}

/// Replaces that op, if there is one, by an op or by values.
template <class Replacement>
void finishReplacing(State &state, Replacement replacement) {
  Operation *old = getReplaced(state);
  if (!old)
    return;
  RewriterBase &rewriter =
      *std::exchange(state.findExtras()->rewriter, nullptr);
  if (rewriter.getInsertionPoint() == old->getIterator())
    rewriter.setInsertionPointAfter(old);
  rewriter.replaceOp(old, replacement);
}

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_LIB_RUNTIME_FINISH_REPLACING_H
