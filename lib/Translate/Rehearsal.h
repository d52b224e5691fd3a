//===- Rehearsal.h - What a chain can leave out -----------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The translator does not guess what a builder derives. It fills a builder's
// state from the op, empties the derivable fields, runs the same hooks as the
// finisher, and compares.
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TRANSLATE_REHEARSAL_H
#define BUILDERKIT_LIB_TRANSLATE_REHEARSAL_H

#include "OpSyntax.h"

namespace mlir::builderkit::detail {

class Rehearsal {
public:
  /// `calleeType` is the type that the op's callee is known to have by the time
  /// the chain runs, if any.
  Rehearsal(Operation *op, const OpSyntax &syntax, Type calleeType,
            bool mayDerive);

  /// The op's own fields.
  State &getFields() { return *actual; }
  /// Whether the finisher gives the field what the op has.
  bool isDerived(unsigned field) const { return derived[field]; }
  /// Whether `attr` is a cache, which the op's verifier fills in.
  bool isCached(NamedAttribute attr);

  /// What the builder knows of a region.
  RegionPlan planRegion(unsigned field, unsigned index);

private:
  struct Release {
    void operator()(State *state) const { State::release(state); }
  };
  using OwnedState = std::unique_ptr<State, Release>;

  OwnedState copyOp();
  bool derivesResults() const;
  void emptyDerivedFields(State &state);
  bool deriveResults(State &state);
  bool givesSame(State &state, unsigned field);
  bool hasSameBody(State &state, unsigned field);
  bool attempt();

  Operation *op;
  const OpSyntax &syntax;
  const OpInfo &info;
  Type calleeType;
  /// Whatever a hook creates goes here.
  Block scratch;
  OpBuilder builder;
  OwnedState actual;
  SmallVector<bool> derived;
};

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_LIB_TRANSLATE_REHEARSAL_H
