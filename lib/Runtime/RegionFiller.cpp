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
#include "PendingOp.h"
#include "Rehearsal.h"
#include "Transaction.h"
#include "llvm/Support/FormatVariadic.h"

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

/// Ends `block`. `dead` is an erased terminator that still stands in it.
static bool addTerminator(State &state, const RegionPlan &plan, Block &block,
                          ArrayRef<Value> values, Operation *dead = nullptr) {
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
  builder.setInsertionPoint(&block, dead ? dead->getIterator() : block.end());
  OperationState native(state.getLoc(), *name);
  if (values.empty() && plan.buildImplicit)
    plan.buildImplicit(builder, native);
  else
    native.operands.append(values.begin(), values.end());
  builder.create(native);
  return true;
}

/// Ends `block` as its callback asked by what it returned.
static bool terminate(State &state, const RegionPlan &plan,
                      RegionSource &source, Block &block,
                      std::optional<ArrayRef<Value>> values,
                      Transaction *transaction) {
  Operation *terminator = findTerminator(block);
  // A new terminator goes before the old one that the callback has replaced.
  if (terminator && transaction && !transaction->isNew(terminator) &&
      transaction->isNew(&block.back()) && transaction->mayHoldDeadOps()) {
    block.back().moveBefore(terminator);
    terminator = terminator->getPrevNode();
  }
  if (!values || (values->empty() && terminator)) {
    // Users expect only an implicit terminator in a block that they fill later.
    bool isWanted = !plan.terminatorName.empty() && !plan.yieldsValues &&
                    (source.kind != RegionSource::Entry || plan.terminatorId);
    source.hasGuessedTerminator = !terminator && isWanted;
    return terminator || !isWanted || addTerminator(state, plan, block, {});
  }
  if (terminator && (!transaction || transaction->isNew(terminator) ||
                     !transaction->mayHoldDeadOps()))
    return state.errors.fail(plan.field,
                             "its callback returned values, but also "
                             "created a terminator");
  if (plan.terminatorName.empty() || (!plan.takesValues && !values->empty()))
    return state.errors.fail(
        plan.field, "its callback returned values, but no terminator can be "
                    "made of them; create one in the callback");
  return addTerminator(state, plan, block, *values, terminator);
}

static bool buildEntryBlock(State &state, RegionPlan &plan,
                            RegionSource &source, Region &region,
                            Transaction *transaction) {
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
    return terminate(state, plan, source, *block, std::nullopt, transaction);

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
  return terminate(state, plan, source, *last, yield.values, transaction);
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

/// Checks the arguments of blocks that exist already, where the chain may have
/// given the op others: those that `from` clones, and those that an input of
/// the recipe describes.
static bool checkArguments(State &state, RegionPlan &plan, Region &given) {
  const OpInfo &info = state.getInfo();
  bool isCopied = state.slots[plan.field].origin == Origin::Copied;
  bool isDescribed = false;
  if (uint32_t inputs = info.fields[plan.field].sources)
    for (unsigned input = plan.field; input != info.numFields; ++input)
      isDescribed |= (inputs & getFieldBit(input)) &&
                     state.slots[input].origin == Origin::Named;
  if (given.empty() ||
      !(isDescribed || (isCopied && state.findExtras()->hasChanged)))
    return true;
  completePlan(state, plan);
  if (!state.errors.checkRejection(plan.field) || !state.check())
    return false;
  if (llvm::equal(plan.arguments, given.getArgumentTypes()))
    return true;
  // A block may have other arguments than the recipe gives it. They can stay if
  // the chain changes nothing that the recipe goes by.
  if (isCopied) {
    Rehearsal before(state, Rehearsal::OfSource);
    RegionPlan old;
    old.op = given.getParentOp();
    old.field = plan.field;
    old.index = plan.index;
    completePlan(before.getState(), old);
    if (old.arguments == plan.arguments)
      return true;
  }
  auto types = llvm::to_vector(given.getArgumentTypes());
  return state.errors.fail(
      plan.field,
      llvm::formatv(
          "its entry block has the arguments ({0}), but the other "
          "fields ask for ({1}); give it a callback",
          llvm::make_range(types.begin(), types.end()),
          llvm::make_range(plan.arguments.begin(), plan.arguments.end())));
}

static bool fillRegion(State &state, RegionPlan &plan, RegionSource &source,
                       Region &region, Transaction *transaction) {
  Region *given = std::exchange(source.region, &region);
  switch (source.kind) {
  case RegionSource::Empty:
  case RegionSource::Filled:
    return true;
  case RegionSource::Entry:
  case RegionSource::Callback:
    return buildEntryBlock(state, plan, source, region, transaction);
  case RegionSource::Prebuilt:
    region.takeBody(*given);
    return checkArguments(state, plan, region);
  case RegionSource::Taken:
  case RegionSource::Cloned:
    for (Operation *op = plan.op; op; op = op->getParentOp())
      if (op->getParentRegion() == given)
        return state.errors.fail(plan.field,
                                 "the given region holds the insertion point");
    if (!checkArguments(state, plan, *given))
      return false;
    source.given = given;
    if (source.kind == RegionSource::Taken)
      moveBlocks(state.getBuilder(), *given, region);
    else if (!given->empty())
      state.getBuilder().cloneRegionBefore(*given, region, region.end());
    return true;
  }
  llvm_unreachable("unknown region source");
}

bool builderkit::detail::fillRegionsEarly(State &state, Operation *holder,
                                          Transaction &transaction) {
  OpBuilder::InsertionGuard guard(state.getBuilder());
  PendingOp pending(holder, state.getBuilder().saveInsertionPoint());
  Region *region = holder->getRegions().begin();
  return forEachRegion(
      state, [&](unsigned field, unsigned index, RegionSource *source) {
        Region &target = *region++;
        if (!source || (source->kind != RegionSource::Entry &&
                        source->kind != RegionSource::Callback))
          return true;
        RegionPlan plan;
        plan.field = field;
        plan.index = index;
        bool isFilled = fillRegion(state, plan, *source, target, &transaction);
        source->kind = RegionSource::Filled;
        return isFilled;
      });
}

void builderkit::detail::takeEarlyRegions(State &state, Operation *op) {
  Region *region = op->getRegions().begin();
  forEachRegion(state, [&](unsigned, unsigned, RegionSource *source) {
    Region &target = *region++;
    if (source && source->kind == RegionSource::Filled)
      target.takeBody(*std::exchange(source->region, &target));
    return true;
  });
}

bool builderkit::detail::fillRegions(State &state, Operation *op,
                                     Transaction *transaction) {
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
        return fillRegion(state, plan, *source, target, transaction);
      });
}

bool builderkit::detail::checkCallbacks(State &state, Operation *op) {
  if (op->hasTrait<OpTrait::NoTerminator>())
    return true;
  return forEachRegion(state, [&](unsigned field, unsigned index,
                                  RegionSource *source) {
    if (!source || !source->invoke)
      return true;
    bool isEnded = llvm::all_of(*source->region, [](Block &block) {
      return !block.empty() &&
             block.back().mightHaveTrait<OpTrait::IsTerminator>();
    });
    // The guess was made before the op was known to have results.
    if (source->kind == RegionSource::Filled && source->hasGuessedTerminator) {
      RegionPlan plan;
      plan.op = op;
      plan.field = field;
      plan.index = index;
      plan.wantsArguments = false;
      completePlan(state, plan);
      isEnded &= !plan.yieldsValues;
    }
    return isEnded ||
           state.errors.fail(field,
                             "its callback left a block with no terminator; "
                             "return the values to yield, or create one");
  });
}

void builderkit::detail::returnTakenBlocks(State &state) {
  forEachRegion(state, [](unsigned, unsigned, RegionSource *source) {
    if (source && source->kind == RegionSource::Taken && source->given)
      source->given->getBlocks().splice(source->given->end(),
                                        source->region->getBlocks());
    return true;
  });
}

bool builderkit::detail::hasSource(State &state, RegionSource::Kind kind) {
  for (unsigned field : getRegionFields(state.getInfo()))
    for (RegionSource *source = getLastSource(state, field);
         source && state.slots.has(field); source = source->previous)
      if (source->kind == kind)
        return true;
  return false;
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
