//===- Derivation.cpp - What a chain could leave out ----------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Detail/Derivation.h"

#include "BuilderKit/Builder.h"
#include "Creation.h"
#include "Diagnostics.h"
#include "RegionFiller.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/OwningOpRef.h"

using namespace mlir;
using namespace mlir::builderkit::detail;

Derivation::Derivation(Operation *op, const OpInfo &info, Type calleeType)
    : op(op), info(info), calleeType(calleeType), builder(op->getContext()),
      actual(copyOp()) {
  builder.setInsertionPointToEnd(&scratch);
}

Derivation::OwnedState Derivation::copyOp() {
  OwnedState state(State::acquire(builder, op->getLoc(), info));
  state->setName(op->getName());
  copyFields(*state, op);
  state->check();
  return state;
}

bool Derivation::hasResult(const llvm::SmallBitVector &fields) const {
  return llvm::any_of(builderkit::detail::getFields(info, FieldKind::Result),
                      [&](unsigned field) { return fields[field]; });
}

bool Derivation::settleResults(State &state) {
  if (calleeType)
    listAttrs(op)
        .getDictionary(op->getContext())
        .walk<WalkOrder::PreOrder>([&](SymbolRefAttr callee) {
          state.getExtras().symbolName = callee.getLeafReference();
          state.getExtras().symbolType = calleeType;
          return WalkResult::interrupt();
        });
  ErrorCapture quiet(op->getContext());
  return deriveResults(state) &&
         (!info.infer || !lacksResults(state) ||
          inferResults(state, op->getOperands(), op->getRawDictionaryAttrs(),
                       op->getPropertiesStorage()));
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

bool Derivation::hasSameBody(State &state, unsigned field) {
  if (info.numRegions != 1 || info.fields[field].arity != Arity::One)
    return false;
  OwningOpRef<Operation *> copy = op->cloneWithoutRegions();
  OpBuilder::InsertionGuard guard(builder);
  return fillRegions(state, *copy) &&
         isSame(op->getRegion(0), copy.get()->getRegion(0));
}

template <class T>
static bool isSameList(const Slots &lhs, const Slots &rhs, unsigned field) {
  return lhs.getList<T>(field) == rhs.getList<T>(field);
}

bool Derivation::givesSame(State &state, unsigned field) {
  const FieldInfo &what = info.fields[field];
  const Slots &lhs = state.slots, &rhs = actual->slots;
  if (what.arity == Arity::NestedList)
    return isSameList<ValueRange>(lhs, rhs, field);
  bool isList = what.arity == Arity::List;
  switch (what.kind) {
  case FieldKind::Operand:
    return isList ? isSameList<Value>(lhs, rhs, field)
                  : lhs.getValue(field) == rhs.getValue(field);
  case FieldKind::Result:
    return isList ? isSameList<Type>(lhs, rhs, field)
                  : lhs.getType(field) == rhs.getType(field);
  case FieldKind::Successor:
    return isList ? isSameList<Block *>(lhs, rhs, field)
                  : lhs.getBlock(field) == rhs.getBlock(field);
  case FieldKind::Attribute:
    return lhs.getAttr<Attribute>(field) == rhs.getAttr<Attribute>(field);
  case FieldKind::Region:
    return hasSameBody(state, field);
  case FieldKind::Property:
    // A slot does not hold its value, so there is nothing to compare.
    return false;
  case FieldKind::Input:
    return !lhs.has(field);
  }
  llvm_unreachable("unknown field kind");
}

/// Runs the rules as for a chain, which has callbacks where the op has blocks.
static bool applyRulesWithoutBlocks(State &state) {
  SmallVector<std::pair<RegionSource *, Region *>> hidden;
  for (unsigned field : getRegionFields(state.getInfo()))
    for (RegionSource *source = getLastSource(state, field); source;
         source = source->previous)
      hidden.emplace_back(source, std::exchange(source->region, nullptr));
  bool isSound = applyRules(state);
  for (auto [source, region] : hidden)
    source->region = region;
  return isSound;
}

llvm::SmallBitVector Derivation::derive(llvm::SmallBitVector fields) {
  OwnedState state = copyOp();
  for (unsigned field : fields.set_bits())
    state->slots[field] = {};
  if (!applyRulesWithoutBlocks(*state))
    return fields.reset();
  bool hasResults = !hasResult(fields) || settleResults(*state);
  for (unsigned field = 0; field != info.numFields; ++field) {
    // A failure spoils the state, so then only the results are judged.
    if (fields[field] &&
        (hasResults ? !givesSame(*state, field)
                    : info.fields[field].kind == FieldKind::Result))
      fields.reset(field);
  }
  return fields;
}

RegionPlan Derivation::planRegion(unsigned field, unsigned index,
                                  const llvm::SmallBitVector &derived) {
  OwnedState state = copyOp();
  bool isEarly = (info.flags & ResultsFromRegions) && hasResult(derived);
  for (unsigned result : builderkit::detail::getFields(info, FieldKind::Result))
    if (isEarly && derived[result])
      state->slots[result] = {};
  RegionPlan plan;
  plan.op = isEarly ? nullptr : op;
  plan.field = field;
  plan.index = index;
  completePlan(*state, plan);
  plan.wantsArguments = state->check();
  return plan;
}

bool Derivation::isRestoredByVerifier(NamedAttribute attr) const {
  // The verifier runs on a clone, which has no parent.
  if (info.flags & (VerifiesParent | VerifiesAncestors))
    return false;
  OwningOpRef<Operation *> copy = op->clone();
  copy.get()->removeDiscardableAttr(attr.getName());
  ErrorCapture quiet(op->getContext());
  return succeeded(op->getName().verifyInvariants(*copy)) &&
         succeeded(op->getName().verifyRegionInvariants(*copy)) &&
         copy.get()->getRawDictionaryAttrs() == op->getRawDictionaryAttrs();
}
