//===- RegionFiller.cpp - Giving regions their blocks ---------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "RegionFiller.h"
#include "../Chain/RegionSources.h"
#include "../Rules/Rehearsal.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/OwningOpRef.h"
#include "mlir/IR/PatternMatch.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::builderkit::detail;

static void announceNew(Block &block, OpBuilder::Listener &listener) {
  listener.notifyBlockInserted(&block, nullptr, {});
  for (Operation &op : block)
    announceNew(&op, listener);
}

void builderkit::detail::announceNew(Operation *op,
                                     OpBuilder::Listener &listener) {
  listener.notifyOperationInserted(op, {});
  for (Region &region : op->getRegions())
    for (Block &block : region)
      ::announceNew(block, listener);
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
                      RegionFiller::DeadnessFn mayBeDead) {
  OpBuilder &builder = state.getBuilder();
  Operation *terminator = findTerminator(block);
  // One that the callback has just made at the end goes before the one it
  // replaces.
  if (terminator && terminator != &block.back() &&
      builder.getInsertionPoint() == block.end() && mayBeDead(terminator)) {
    IRRewriter(builder).moveOpBefore(&block.back(), terminator);
    terminator = terminator->getPrevNode();
  }
  if (!values || (values->empty() && terminator)) {
    // Users expect only an implicit terminator in a block that they fill later.
    bool isWanted = !plan.terminatorName.empty() && !plan.yieldsValues &&
                    (source.kind != RegionSource::Entry || plan.terminatorId);
    source.hasGuessedTerminator = !terminator && isWanted;
    return terminator || !isWanted || addTerminator(state, plan, block, {});
  }
  if (terminator && !mayBeDead(terminator))
    return state.errors.fail(plan.field,
                             "its callback returned values, but also "
                             "created a terminator");
  if (plan.terminatorName.empty() || (!plan.takesValues && !values->empty()))
    return state.errors.fail(
        plan.field, "its callback returned values, but no terminator can be "
                    "made of them; create one in the callback");
  return addTerminator(state, plan, block, *values, terminator);
}

/// Calls `fn` with the source, field, index and region of each region that is
/// set.
template <class Fn>
bool RegionFiller::forEachSource(Fn fn) {
  Region *region = op->getRegions().begin();
  return forEachRegion(
      state, [&](unsigned field, unsigned index, RegionSource *source) {
        Region &own = *region++;
        return !source || fn(*source, field, index, own);
      });
}

bool RegionFiller::addArguments(RegionSource &source, unsigned field,
                                unsigned index) {
  RegionPlan plan;
  if (!source.statesTypes)
    makePlan(state, plan, typedOp, field, index);
  if (!state.errors.checkRejection(field) || !state.check())
    return false;
  ArrayRef<Type> types =
      source.statesTypes ? source.statedTypes : ArrayRef<Type>(plan.arguments);
  bool namesTooFew =
      source.numNamed && source.numNamed < types.size() && !source.takesRest;
  if (LLVM_UNLIKELY(namesTooFew || source.numNamed > types.size()))
    return state.errors.fail(
        field,
        llvm::formatv(
            "its callback names {0} block arguments, but the block has {1}: "
            "({2}){3}",
            source.numNamed, types.size(),
            llvm::make_range(types.begin(), types.end()),
            namesTooFew
                ? "; name them all, or end with a ValueRange for the rest"
                : ""));
  if (llvm::is_contained(types, Type()))
    return state.errors.fail(field, "the type of a block argument is null");
  Block &block = source.region->front();
  // This reserves room for all of them at once.
  if (types.size() > 1)
    block.addArguments(types,
                       SmallVector<Location, 16>(types.size(), state.getLoc()));
  else if (!types.empty())
    block.addArgument(types.front(), state.getLoc());
  return true;
}

/// Runs the callback, if there is one, and ends the block in which it stops.
bool RegionFiller::fill(RegionSource &source, unsigned field, unsigned index,
                        DeadnessFn mayBeDead) {
  OpBuilder &builder = state.getBuilder();
  Region &region = *source.region;
  builder.setInsertionPointToEnd(&region.front());
  Yield yield;
  if (source.invoke)
    yield = source.invoke(state, source.callable, region.front());
  if (!state.errors.checkRejection(field))
    return false;
  if (yield.hasFailed)
    return state.errors.fail(field, "its callback failed");
  if (region.empty())
    return true;
  Block *last = builder.getInsertionBlock();
  if (!last || last->getParent() != &region)
    last = &region.back();
  RegionPlan plan;
  plan.wantsArguments = false;
  makePlan(state, plan, typedOp, field, index);
  return state.errors.checkRejection(field) &&
         terminate(state, plan, source, *last, yield.values, mayBeDead);
}

/// Checks the arguments of blocks that exist already, where the chain may have
/// given the op others: those that `from` clones, and those that an input of
/// the recipe describes.
bool RegionFiller::checkArguments(unsigned field, unsigned index,
                                  Region &given) {
  const OpInfo &info = state.getInfo();
  bool isCopied = state.slots[field].origin == Origin::Copied;
  bool isDescribed = false;
  if (uint32_t inputs = info.fields[field].sources)
    for (unsigned input = field; input != info.numFields; ++input)
      isDescribed |= (inputs & getFieldBit(input)) &&
                     state.slots[input].origin == Origin::Named;
  if (given.empty() ||
      !(isDescribed || (isCopied && state.findExtras()->hasChanged)))
    return true;
  RegionPlan plan;
  makePlan(state, plan, typedOp, field, index);
  if (!state.errors.checkRejection(field) || !state.check())
    return false;
  if (llvm::equal(plan.arguments, given.getArgumentTypes()))
    return true;
  // A block may have other arguments than the recipe gives it. They can stay if
  // the chain changes nothing that the recipe goes by.
  if (isCopied) {
    Rehearsal before(state, Rehearsal::OfSource);
    RegionPlan old;
    makePlan(before.getState(), old, given.getParentOp(), field, index);
    if (old.arguments == plan.arguments)
      return true;
  }
  auto types = llvm::to_vector(given.getArgumentTypes());
  return state.errors.fail(
      field,
      llvm::formatv(
          "its entry block has the arguments ({0}), but the other "
          "fields ask for ({1}); give it a callback",
          llvm::make_range(types.begin(), types.end()),
          llvm::make_range(plan.arguments.begin(), plan.arguments.end())));
}

/// Gives `region` the blocks that exist already.
bool RegionFiller::openRegion(RegionSource &source, unsigned field,
                              unsigned index, Region &region) {
  Region &given = *std::exchange(source.region, &region);
  for (Operation *around = op; around; around = around->getParentOp())
    if (around->getParentRegion() == &given)
      return state.errors.fail(field,
                               "the given region holds the insertion point");
  if (!checkArguments(field, index, given))
    return false;
  if (source.kind == RegionSource::Cloned) {
    IRMapping mapping;
    given.cloneInto(&region, mapping);
    return true;
  }
  for (Block &block : given)
    older[&block] = source.kind == RegionSource::Taken ? &given : nullptr;
  region.takeBody(given);
  return true;
}

bool RegionFiller::open(Operation *created, bool hasResults) {
  op = created;
  typedOp = hasResults ? op : nullptr;
  bool isAnyWaiting = false;
  return forEachSource([&](RegionSource &source, unsigned field, unsigned index,
                           Region &region) {
    if (source.kind >= RegionSource::Prebuilt)
      return openRegion(source, field, index, region);
    if (LLVM_UNLIKELY(source.takesOp && !hasResults))
      return state.errors.fail(
          field, "its callback takes the op, which would have no results yet, "
                 "since its regions give their types; state the result types");
    source.region = &region;
    if (source.kind == RegionSource::Empty)
      return true;
    region.emplaceBlock().recomputeOpOrder();
    source.lacksArguments =
        isAnyWaiting && (state.getInfo().fields[field].flags & FollowsRegions);
    source.isWaiting = source.lacksArguments || source.isUsersCallback();
    isAnyWaiting |= source.isWaiting;
    return (source.lacksArguments || addArguments(source, field, index)) &&
           (source.isWaiting ||
            fill(source, field, index, [](Operation *) { return false; }));
  });
}

void RegionFiller::announce(OpBuilder::Listener &listener) const {
  for (Region &region : op->getRegions()) {
    for (Block &block : region) {
      auto found = older.find(&block);
      if (found == older.end())
        ::announceNew(block, listener);
      else if (Region *from = found->second)
        // As `inlineRegionBefore` has it, each block stood before the next.
        listener.notifyBlockInserted(&block, from,
                                     &block == &region.back()
                                         ? from->end()
                                         : std::next(block.getIterator()));
    }
  }
}

bool RegionFiller::runCallbacks(DeadnessFn mayBeDead) {
  return forEachSource([&](RegionSource &source, unsigned field, unsigned index,
                           Region &region) {
    if (source.isWaiting && region.empty())
      return state.errors.fail(
          field, "an earlier callback has removed its entry block");
    return !source.isWaiting ||
           ((!source.lacksArguments || addArguments(source, field, index)) &&
            fill(source, field, index, mayBeDead));
  });
}

void RegionFiller::handOver(Operation *typed, OpBuilder::Listener *listener) {
  IRRewriter mover(typed->getContext(), listener);
  if (typed != op)
    for (auto [from, to] :
         llvm::zip_equal(op->getRegions(), typed->getRegions()))
      mover.inlineRegionBefore(from, to, to.end());
  op = typedOp = typed;
}

bool RegionFiller::checkTerminators() {
  // The verifier, which comes next, wipes the traces of moves.
  hasSeenMoves();
  return op->hasTrait<OpTrait::NoTerminator>() ||
         forEachSource([&](RegionSource &source, unsigned field, unsigned index,
                           Region &region) {
           if (!source.invoke)
             return true;
           // The terminator may have been added before the op was known to have
           // results.
           RegionPlan plan;
           plan.wantsArguments = false;
           if (source.hasGuessedTerminator)
             makePlan(state, plan, op, field, index);
           auto isEnded = [](Block &block) {
             return block.mightHaveTerminator();
           };
           return (!plan.yieldsValues && llvm::all_of(region, isEnded)) ||
                  state.errors.fail(
                      field, "its callback left a block with no terminator; "
                             "return the values to yield, or create one");
         });
}

// MLIR keeps a block's order valid when an op is created in it, but not when
// one is moved there.
bool RegionFiller::hasSeenMoves() {
  // A move into a block makes its order of ops invalid. An insertion does not.
  forEachSource([&](RegionSource &source, unsigned, unsigned, Region &region) {
    sawMoves |=
        source.isWaiting && !region.empty() && !region.front().isOpOrderValid();
    return true;
  });
  return sawMoves;
}

Region *RegionFiller::giveBack(OpBuilder::Listener *listener) {
  Region *last = nullptr;
  if (older.empty())
    return last;
  IRRewriter mover(op->getContext(), listener);
  for (Region &region : op->getRegions())
    for (Block &block : llvm::make_early_inc_range(region))
      if (Region *from = older.lookup(&block))
        mover.moveBlockBefore(&block, last = from, from->end());
  return last;
}

/// `OperationEquivalence` would let the operands of a commutative op swap.
static bool isSame(Region &lhs, Region &rhs) {
  if (!lhs.hasOneBlock() || !rhs.hasOneBlock() ||
      lhs.getArgumentTypes() != rhs.getArgumentTypes())
    return lhs.empty() && rhs.empty();
  IRMapping same;
  same.map(lhs.getArguments(), rhs.getArguments());
  return std::equal(
      lhs.op_begin(), lhs.op_end(), rhs.op_begin(), rhs.op_end(),
      [&](Operation &a, Operation &b) {
        same.map(a.getResults(), b.getResults());
        auto operands = llvm::map_range(
            a.getOperands(), [&](Value x) { return same.lookupOrDefault(x); });
        return a.getName() == b.getName() && a.getNumRegions() == 0 &&
               a.getResultTypes() == b.getResultTypes() &&
               a.getPropertiesAsAttribute() == b.getPropertiesAsAttribute() &&
               a.getRawDictionaryAttrs() == b.getRawDictionaryAttrs() &&
               llvm::equal(operands, b.getOperands());
      });
}

bool builderkit::detail::hasRecipesBody(State &state, Operation *op) {
  if (op->getNumRegions() != 1 || state.getInfo().numRegions != 1)
    return false;
  OwningOpRef<Operation *> copy = op->cloneWithoutRegions();
  OpBuilder::InsertionGuard guard(state.getBuilder());
  return RegionFiller(state).open(*copy, /*hasResults=*/true) &&
         isSame(op->getRegion(0), copy.get()->getRegion(0));
}
