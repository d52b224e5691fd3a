//===- Rehearsal.cpp - What a chain can leave out -------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Rehearsal.h"

#include "Runtime/Diagnostics.h"
#include "Runtime/Fields.h"
#include "Runtime/RegionFiller.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/OwningOpRef.h"

using namespace mlir;
using namespace mlir::builderkit::detail;

static RegionSource *getSource(State &state, unsigned field) {
  return static_cast<RegionSource *>(
      const_cast<void *>(state.getSlot(field).data));
}

Rehearsal::OwnedState Rehearsal::copyOp() {
  OwnedState state(
      State::acquire(builder, op->getLoc(), info, op->getName().getTypeID()));
  copyFields(*state, op);
  state->check();
  return state;
}

bool Rehearsal::derivesResults() const {
  return llvm::any_of(builderkit::detail::getFields(info, FieldKind::Result),
                      [&](unsigned field) { return derived[field]; });
}

void Rehearsal::emptyDerivedFields(State &state) {
  for (unsigned field = 0; field != info.numFields; ++field)
    if (derived[field])
      state.getSlot(field) = {};
}

bool Rehearsal::deriveResults(State &state) {
  if (calleeType)
    listAttrs(op)
        .getDictionary(op->getContext())
        .walk<WalkOrder::PreOrder>([&](SymbolRefAttr callee) {
          state.getExtras().symbolName = callee.getLeafReference();
          state.getExtras().symbolType = calleeType;
          return WalkResult::interrupt();
        });
  if (info.deriveResults)
    info.deriveResults(state);
  if (!state.check())
    return false;
  if (!info.infer || !Draft(state, builder).lacksResults())
    return true;
  ErrorCapture quiet(op->getContext());
  SmallVector<Type> types;
  return succeeded(info.infer(op->getContext(), op->getLoc(), op->getOperands(),
                              op->getRawDictionaryAttrs(),
                              op->getPropertiesStorage(), op->getRegions(),
                              types)) &&
         distribute(state, copyInto<Type>(state, types), Origin::None);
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
               getProperties(&a) == getProperties(&b) &&
               a.getRawDictionaryAttrs() == b.getRawDictionaryAttrs() &&
               llvm::equal(operands, b.getOperands());
      });
}

bool Rehearsal::hasSameBody(State &state, unsigned field) {
  if (info.numRegions != 1 || info.fields[field].arity != Arity::One)
    return false;
  OwningOpRef<Operation *> copy = op->cloneWithoutRegions();
  OpBuilder::InsertionGuard guard(builder);
  return fillRegions(state, *copy) &&
         isSame(op->getRegion(0), copy.get()->getRegion(0));
}

bool Rehearsal::givesSame(State &state, unsigned field) {
  const FieldInfo &what = info.fields[field];
  if (what.kind == FieldKind::Region)
    return hasSameBody(state, field);
  if (what.arity == Arity::NestedList)
    return state.getList<ValueRange>(field) ==
           actual->getList<ValueRange>(field);
  if (what.arity == Arity::List)
    return state.getList<const void *>(field) ==
           actual->getList<const void *>(field);
  return state.getSlot(field).data == actual->getSlot(field).data;
}

/// Returns whether all fields that count as derived came out right. The others
/// no longer count as such.
bool Rehearsal::attempt() {
  OwnedState state = copyOp();
  emptyDerivedFields(*state);
  // The chain has callbacks where the op has blocks.
  SmallVector<std::pair<RegionSource *, Region *>> hidden;
  for (unsigned field : getRegionFields(info))
    for (RegionSource *source = getSource(*state, field); source;
         source = source->previous)
      hidden.emplace_back(source, std::exchange(source->region, nullptr));
  if (info.prepare)
    info.prepare(*state);
  for (auto [source, region] : hidden)
    source->region = region;

  if (!state->check()) {
    derived.assign(info.numFields, false);
    return true;
  }
  bool hasResults = !derivesResults() || deriveResults(*state);
  bool isRight = true;
  for (unsigned field = 0; field != info.numFields; ++field) {
    // A failure spoils the state, so then only the results are judged.
    if (derived[field] &&
        (hasResults ? !givesSame(*state, field)
                    : info.fields[field].kind == FieldKind::Result))
      derived[field] = isRight = false;
  }
  // The halves of a mixed list are derived together or not at all.
  for (const builderkit::tblgen::MixedList &list : syntax.mixedLists)
    if (!derived[list.dynamicField] || !derived[list.staticField])
      derived[list.dynamicField] = derived[list.staticField] = false;
  return isRight;
}

Rehearsal::Rehearsal(Operation *op, const OpSyntax &syntax, Type calleeType,
                     bool mayDerive)
    : op(op), syntax(syntax), info(syntax.info), calleeType(calleeType),
      builder(op->getContext()), actual(copyOp()) {
  builder.setInsertionPointToEnd(&scratch);
  for (auto [field, what] :
       llvm::enumerate(ArrayRef(info.fields, info.numFields)))
    derived.push_back(mayDerive && (what.flags & Derived) &&
                      (!syntax.fields[field].isConditional ||
                       what.kind == FieldKind::Result));
  while (llvm::is_contained(derived, true) && !attempt())
    continue;
}

bool Rehearsal::isCached(NamedAttribute attr) {
  if (attr.getNameDialect() != op->getDialect())
    return false;
  DictionaryAttr all = op->getRawDictionaryAttrs();
  op->removeDiscardableAttr(attr.getName());
  ErrorCapture quiet(op->getContext());
  bool isBack = succeeded(op->getName().verifyInvariants(op)) &&
                succeeded(op->getName().verifyRegionInvariants(op)) &&
                op->getRawDictionaryAttrs() == all;
  op->setDiscardableAttrs(all);
  return isBack;
}

RegionPlan Rehearsal::planRegion(unsigned field, unsigned index) {
  OwnedState state = copyOp();
  bool isEarly = (info.flags & ResultsFromRegions) && derivesResults();
  if (isEarly)
    for (unsigned result :
         builderkit::detail::getFields(info, FieldKind::Result))
      if (derived[result])
        state->getSlot(result) = {};
  RegionPlan plan;
  plan.op = isEarly ? nullptr : op;
  plan.field = field;
  plan.index = index;
  plan.yieldsValues = plan.op && op->getNumResults() != 0;
  if (info.planRegion)
    info.planRegion(*state, plan);
  plan.wantsArguments = syntax.fields[field].knowsArguments && state->check();
  return plan;
}
