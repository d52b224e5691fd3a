//===- RegionFiller.cpp - Giving regions their blocks ---------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "RegionFiller.h"

#include "BuilderKit/Detail/RegionArg.h"
#include "Fields.h"
#include "PendingRegion.h"
#include "Transaction.h"

using namespace mlir;
using namespace mlir::builderkit::detail;

/// Calls `fn` with the field, the place in that field and the source of each
/// region, in ODS order, until it returns false. An unset region has no source.
template <class Fn>
LLVM_ATTRIBUTE_ALWAYS_INLINE static bool forEachRegion(State &state, Fn fn) {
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

static bool addTerminator(State &state, const RegionPlan &plan, Block &block,
                          ArrayRef<Value> values) {
  StringRef opName = values.empty() || plan.valueTerminatorName.empty()
                         ? plan.terminatorName
                         : plan.valueTerminatorName;
  std::optional<RegisteredOperationName> name =
      plan.terminatorId
          ? RegisteredOperationName::lookup(*plan.terminatorId,
                                            state.getContext())
          : RegisteredOperationName::lookup(opName, state.getContext());
  if (!name)
    return state.errors.fail(plan.field, "the dialect of its terminator '" +
                                             opName + "' is not loaded");
  OpBuilder &builder = state.getBuilder();
  builder.setInsertionPointToEnd(&block);
  OperationState native(state.getLoc(), *name);
  if (values.empty() && plan.buildImplicit)
    plan.buildImplicit(builder, native);
  else
    native.operands.append(values.begin(), values.end());
  builder.create(native);
  return true;
}

/// Ends `block` as its callback asked by what it returned.
static bool terminate(State &state, const RegionPlan &plan, Block &block,
                      std::optional<ArrayRef<Value>> values,
                      bool isUnfinished) {
  bool hasTerminator =
      !block.empty() && block.back().hasTrait<OpTrait::IsTerminator>();
  if (!values || (values->empty() && hasTerminator)) {
    // Users expect only an implicit terminator in a block that they fill later.
    bool isWanted = !plan.terminatorName.empty() && !plan.yieldsValues &&
                    (!isUnfinished || plan.terminatorId);
    return hasTerminator || !isWanted || addTerminator(state, plan, block, {});
  }
  if (hasTerminator)
    return state.errors.fail(plan.field,
                             "its callback returned values, but also "
                             "created a terminator");
  if (plan.terminatorName.empty() || (!plan.takesValues && !values->empty()))
    return state.errors.fail(
        plan.field, "its callback returned values, but no terminator can be "
                    "made of them; create one in the callback");
  return addTerminator(state, plan, block, *values);
}

static bool buildEntryBlock(State &state, RegionPlan &plan,
                            const RegionSource &source, Region &region) {
  plan.wantsArguments = !source.statedTypes;
  completePlan(state, plan);
  if (!state.errors.checkRejection(plan.field) || !state.check())
    return false;
  ArrayRef<Type> types = source.statedTypes.value_or(plan.arguments);
  if (llvm::is_contained(types, Type()))
    return state.errors.fail(plan.field,
                             "the type of a block argument is null");
  if (source.numNamed > types.size())
    return state.errors.fail(plan.field,
                             "its callback names " + Twine(source.numNamed) +
                                 " block arguments, but the block has " +
                                 Twine(types.size()));

  OpBuilder &builder = state.getBuilder();
  Block *block = builder.createBlock(
      &region, region.end(), types,
      SmallVector<Location, 8>(types.size(), state.getLoc()));
  if (source.kind == RegionSource::Entry)
    return terminate(state, plan, *block, std::nullopt, /*isUnfinished=*/true);

  Yield yield = source.invoke(state, source.callable, *block);
  if (!state.errors.checkRejection(plan.field))
    return false;
  if (yield.hasFailed)
    return state.errors.fail(plan.field, "its callback failed");
  if (region.empty())
    return true;
  // The callback may have gone on to further blocks.
  Block *last = builder.getInsertionBlock();
  if (!last || last->getParent() != &region)
    last = &region.back();
  return terminate(state, plan, *last, yield.values, /*isUnfinished=*/false);
}

/// Moves blocks as `RewriterBase::inlineRegionBefore` does.
static void moveBlocks(OpBuilder &builder, Region &from, Region &to) {
  while (!from.empty()) {
    Block *block = &from.front();
    to.getBlocks().splice(to.end(), from.getBlocks(), block->getIterator());
    if (OpBuilder::Listener *listener = builder.getListener())
      listener->notifyBlockInserted(block, &from, from.begin());
  }
}

static bool fillRegion(State &state, RegionPlan &plan, RegionSource &source,
                       Region &region) {
  Region *given = std::exchange(source.region, &region);
  switch (source.kind) {
  case RegionSource::Empty:
    return true;
  case RegionSource::Entry:
  case RegionSource::Callback:
    return buildEntryBlock(state, plan, source, region);
  case RegionSource::Prebuilt:
    region.takeBody(*given);
    return true;
  case RegionSource::Taken:
  case RegionSource::Cloned:
    for (Operation *op = plan.op; op; op = op->getParentOp())
      if (op->getParentRegion() == given)
        return state.errors.fail(plan.field,
                                 "the given region holds the insertion point");
    if (source.kind == RegionSource::Taken)
      moveBlocks(state.getBuilder(), *given, region);
    else if (!given->empty())
      state.getBuilder().cloneRegionBefore(*given, region, region.end());
    return true;
  }
  llvm_unreachable("unknown region source");
}

bool builderkit::detail::fillRegionsEarly(State &state,
                                          Transaction *transaction) {
  OpBuilder::InsertionGuard guard(state.getBuilder());
  OpBuilder::InsertPoint place = state.getBuilder().saveInsertionPoint();
  return forEachRegion(
      state, [&](unsigned field, unsigned index, RegionSource *source) {
        if (!source || (source->kind != RegionSource::Entry &&
                        source->kind != RegionSource::Callback))
          return true;
        auto *region = state.arena.make<Region>();
        if (transaction)
          transaction->adopt(*region);
        PendingRegion pending(*region, place, state.getContext());
        RegionPlan plan;
        plan.field = field;
        plan.index = index;
        bool isFilled = fillRegion(state, plan, *source, *region);
        source->kind = RegionSource::Prebuilt;
        return isFilled;
      });
}

bool builderkit::detail::fillRegions(State &state, Operation *op) {
  Region *region = op->getRegions().begin();
  return forEachRegion(
      state, [&](unsigned field, unsigned index, RegionSource *source) {
        Region &target = *region++;
        if (!source || source->kind == RegionSource::Empty)
          return true;
        RegionPlan plan;
        plan.op = op;
        plan.field = field;
        plan.index = index;
        return fillRegion(state, plan, *source, target);
      });
}

SmallVector<Region *, 2> builderkit::detail::getGivenRegions(State &state) {
  SmallVector<Region *, 2> regions;
  forEachRegion(state, [&](unsigned, unsigned, RegionSource *source) {
    regions.push_back(source && source->region ? source->region
                                               : state.arena.make<Region>());
    return true;
  });
  return regions;
}
