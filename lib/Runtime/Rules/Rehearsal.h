//===- Rehearsal.h - Trying rules out ---------------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_RUNTIME_RULES_REHEARSAL_H
#define BUILDERKIT_LIB_RUNTIME_RULES_REHEARSAL_H

#include "BuilderKit/Detail/State.h"

namespace mlir::builderkit::detail {

/// Whether two slots of one field are known to hold the same. Those of a region
/// or a property never are, since they do not hold its value.
bool holdSame(const FieldInfo &what, const Slot &lhs, const Slot &rhs);

/// Answers the question of what a chain's rules would make of its fields.
///
/// Rules fill slots and may create ops, so they cannot be tried on the chain
/// itself. A rehearsal is a copy on which they have no effect on the chain or
/// on the IR. The chain must outlive it.
///
///   Rehearsal before(state, Rehearsal::OfSource);
///   if (before.derive(field))
///     use(before.getState().slots[field]);
class Rehearsal {
public:
  /// Whose fields to start with: the chain's, or those of its `from`.
  enum Fields { OfChain, OfSource };

  Rehearsal(State &chain, Fields fields);
  Rehearsal(const Rehearsal &) = delete;
  Rehearsal &operator=(const Rehearsal &) = delete;
  ~Rehearsal() { State::release(state); }

  State &getState() { return *state; }
  /// The ops that the hooks have created.
  Block &getCreatedOps() { return scratch; }

  /// Forgets `field` and runs the rules. Returns whether they succeed.
  bool derive(unsigned field);

  /// Whether a rule has looked in vain for a symbol.
  bool missesSymbol() const {
    return state->findExtras()->soughtSymbol &&
           !state->findExtras()->foundSymbol;
  }

private:
  Block scratch;
  OpBuilder builder;
  State *state;
};

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_LIB_RUNTIME_RULES_REHEARSAL_H
