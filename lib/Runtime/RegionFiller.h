//===- RegionFiller.h - Giving regions their blocks -------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_RUNTIME_REGIONFILLER_H
#define BUILDERKIT_LIB_RUNTIME_REGIONFILLER_H

#include "BuilderKit/Detail/RegionArg.h"

namespace mlir::builderkit::detail {

class Transaction;

/// Runs the callbacks in the regions of `holder`, which stands for an op whose
/// result types are yet to come from them.
bool fillRegionsEarly(State &state, Operation *holder,
                      Transaction &transaction);

/// Moves what `fillRegionsEarly` has built into `op`.
void takeEarlyRegions(State &state, Operation *op);

/// Fills the regions of `op`. The builder's insertion point is then undefined.
bool fillRegions(State &state, Operation *op, Transaction *transaction);

/// Checks that each callback has ended its blocks as `op` needs.
bool checkCallbacks(State &state, Operation *op);

/// Gives back the blocks that `fillRegions` has taken, without a notification.
void returnTakenBlocks(State &state);

/// Whether a region has a source of this kind.
bool hasSource(State &state, RegionSource::Kind kind);

/// The op that ends `block`, or null. In a conversion with rollback, those that
/// it has replaced still stand behind it.
inline Operation *findTerminator(Block &block) {
  Operation *terminator = nullptr;
  for (Operation &op : llvm::reverse(block)) {
    if (!op.hasTrait<OpTrait::IsTerminator>())
      break;
    terminator = &op;
  }
  return terminator;
}

/// The blocks given for each region, before the op exists.
SmallVector<Region *, 2> getGivenRegions(State &state);

/// Where the blocks of a region come from; for a list, those of its last
/// region.
inline RegionSource *getLastSource(State &state, unsigned field) {
  return static_cast<RegionSource *>(
      const_cast<void *>(state.slots[field].data));
}

/// Adds what the op's definition says to a plan that names its region.
inline void completePlan(State &state, RegionPlan &plan) {
  plan.yieldsValues = plan.op && plan.op->getNumResults() != 0;
  if (auto planRegion = state.getInfo().planRegion)
    planRegion(state, plan);
}

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_LIB_RUNTIME_REGIONFILLER_H
