//===- Rehearsal.h - Trying rules out ---------------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_RUNTIME_REHEARSAL_H
#define BUILDERKIT_LIB_RUNTIME_REHEARSAL_H

#include "BuilderKit/Detail/State.h"

namespace mlir::builderkit::detail {

/// A throwaway copy of a chain, on which its rules can run without any effect
/// on the chain or on the IR. The chain must outlive it.
class Rehearsal {
public:
  /// Whose fields to start with: the chain's, or those of its `from`.
  enum Fields { OfChain, OfSource };

  Rehearsal(State &chain, Fields fields);
  Rehearsal(const Rehearsal &) = delete;
  Rehearsal &operator=(const Rehearsal &) = delete;
  ~Rehearsal() { State::release(state); }

  State &getState() { return *state; }

  /// Forgets `field` and runs the rules. Returns whether they succeed.
  bool derive(unsigned field);

  /// Whether a rule has looked in vain for a symbol.
  bool missesSymbol() const {
    return state->findExtras()->soughtSymbol &&
           !state->findExtras()->foundSymbol;
  }

private:
  /// Whatever a hook creates goes here.
  Block scratch;
  OpBuilder builder;
  State *state;
};

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_LIB_RUNTIME_REHEARSAL_H
