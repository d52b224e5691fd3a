//===- RegionSources.h - Walking a chain's regions --------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_RUNTIME_CHAIN_REGIONSOURCES_H
#define BUILDERKIT_LIB_RUNTIME_CHAIN_REGIONSOURCES_H

#include "BuilderKit/Detail/RegionArg.h"

namespace mlir::builderkit::detail {

/// The source of a region; for a list, that of its last region.
inline RegionSource *getLastSource(State &state, unsigned field) {
  return static_cast<RegionSource *>(
      const_cast<void *>(state.slots[field].data));
}

/// Whether the source of any region meets `predicate`.
template <class Predicate>
bool anySource(State &state, Predicate predicate) {
  for (unsigned field : getRegionFields(state.getInfo()))
    for (RegionSource *source = getLastSource(state, field); source;
         source = source->previous)
      if (predicate(*source))
        return true;
  return false;
}

/// Calls `fn` with the field, the place in that field and the source of each
/// region, in ODS order, until it returns false. An unset region has no source.
template <class Fn>
bool forEachRegion(State &state, Fn fn) {
  const OpInfo &info = state.getInfo();
  for (unsigned field : getRegionFields(info)) {
    RegionSource *last = getLastSource(state, field);
    if (info.fields[field].arity != Arity::List) {
      if (!fn(field, 0U, last))
        return false;
      continue;
    }
    SmallVector<RegionSource *> sources;
    for (; last; last = last->previous)
      sources.push_back(last);
    for (auto [index, source] : llvm::enumerate(llvm::reverse(sources)))
      if (!fn(field, static_cast<unsigned>(index), source))
        return false;
  }
  return true;
}

/// Asks the op's definition about a region. `op` is null while its result types
/// are yet to come from the regions.
inline void makePlan(State &state, RegionPlan &plan, Operation *op,
                     unsigned field, unsigned index) {
  plan.op = op;
  plan.field = field;
  plan.index = index;
  plan.yieldsValues = op && op->getNumResults() != 0;
  if (auto planRegion = state.getInfo().planRegion)
    planRegion(state, plan);
}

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

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_LIB_RUNTIME_CHAIN_REGIONSOURCES_H
