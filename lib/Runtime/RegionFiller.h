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

/// Runs the callbacks, in regions that belong to no op yet.
bool fillRegionsEarly(State &state, Transaction *transaction);

/// Fills the regions of `op`. The builder's insertion point is then undefined.
bool fillRegions(State &state, Operation *op);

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
