//===- Derivation.cpp - What a chain could leave out ----------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Detail/Derivation.h"
#include "../Chain/ErrorCapture.h"
#include "../Chain/Fields.h"
#include "../Chain/RegionSources.h"
#include "../Rules/Rehearsal.h"
#include "../Rules/Rules.h"
#include "BuilderKit/Builder.h"
#include "BuilderKit/Detail/Compat.h"
#include "RegionFiller.h"
#include "mlir/IR/OwningOpRef.h"

using namespace mlir;
using namespace mlir::builderkit::detail;

Derivation::Derivation(Operation *op, const OpInfo &info, Operation *callee)
    : op(op), info(info), builder(op->getContext()),
      actual(State::acquire(builder, op->getLoc(), info)) {
  actual->setName(op->getName());
  copyFields(*actual, op);
  actual->getExtras().givenSymbol = callee;
  actual->getExtras().givenName = callee ? findSymbolName(callee) : nullptr;
  actual->check();
}

bool Derivation::hasResult(const llvm::SmallBitVector &fields) const {
  return llvm::any_of(builderkit::detail::getFields(info, FieldKind::Result),
                      [&](unsigned field) { return fields[field]; });
}

bool Derivation::givesSame(State &state, unsigned field) {
  const FieldInfo &what = info.fields[field];
  return what.kind == FieldKind::Region
             ? hasRecipesBody(state, op)
             : holdSame(what, state.slots[field], actual->slots[field]);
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

bool Derivation::isAccepted() {
  Rehearsal rehearsal(*actual, Rehearsal::OfChain);
  return applyRulesWithoutBlocks(rehearsal.getState());
}

llvm::SmallBitVector Derivation::derive(llvm::SmallBitVector fields) {
  Rehearsal rehearsal(*actual, Rehearsal::OfChain);
  State &state = rehearsal.getState();
  for (unsigned field : fields.set_bits())
    state.slots[field] = {};
  if (!applyRulesWithoutBlocks(state))
    return fields.reset();
  ErrorCapture quiet(op->getContext());
  bool hasResults =
      !hasResult(fields) ||
      (deriveResults(state) &&
       (!info.infer || !lacksResults(state) ||
        inferResults(state, op->getOperands(), op->getRawDictionaryAttrs(),
                     op->getPropertiesStorage())));
  for (unsigned field = 0; field != info.numFields; ++field) {
    // A failure spoils the state, so then only the results are judged.
    if (fields[field] &&
        (hasResults ? !givesSame(state, field)
                    : info.fields[field].kind == FieldKind::Result))
      fields.reset(field);
  }
  return fields;
}

bool Derivation::followsFromFlag(unsigned field, unsigned flag) {
  Rehearsal rehearsal(*actual, Rehearsal::OfChain);
  State &state = rehearsal.getState();
  state.setHandle(flag, builder.getUnitAttr().getAsOpaquePointer());
  return rehearsal.derive(field) && givesSame(state, field);
}

bool Derivation::createsSame(ArrayRef<Operation *> constants,
                             ArrayRef<int64_t> numbers) {
  Rehearsal rehearsal(*actual, Rehearsal::OfChain);
  State &state = rehearsal.getState();
  for (unsigned field :
       builderkit::detail::getFields(info, FieldKind::Operand)) {
    Arity arity = info.fields[field].arity;
    if (arity == Arity::NestedList || state.slots.count(field) == 0)
      continue;
    SmallVector<Value> values;
    if (arity == Arity::List)
      llvm::append_range(values, state.slots.getValues(field));
    else
      values.push_back(state.slots.getValue(field));
    SmallVector<PendingOperand> operands;
    for (Value value : values) {
      const auto *found = llvm::find(constants, value.getDefiningOp());
      operands.push_back(
          found == constants.end()
              ? PendingOperand{value, 0}
              : PendingOperand{{}, numbers[found - constants.begin()]});
    }
    state.setPending(field, copyInto<PendingOperand>(state, operands));
  }
  if (!applyRulesWithoutBlocks(state))
    return false;
  return std::equal(
      constants.begin(), constants.end(), rehearsal.getCreatedOps().begin(),
      rehearsal.getCreatedOps().end(), [](Operation *given, Operation &made) {
        return given->getName() == made.getName() &&
               given->getResultTypes() == made.getResultTypes() &&
               listAttrs(given) == listAttrs(&made);
      });
}

RegionPlan Derivation::planRegion(unsigned field, unsigned index,
                                  const llvm::SmallBitVector &derived) {
  Rehearsal rehearsal(*actual, Rehearsal::OfChain);
  State &state = rehearsal.getState();
  bool isEarly = (info.flags & ResultsFromRegions) && hasResult(derived);
  for (unsigned result : builderkit::detail::getFields(info, FieldKind::Result))
    if (isEarly && derived[result])
      state.slots[result] = {};
  RegionPlan plan;
  makePlan(state, plan, isEarly ? nullptr : op, field, index);
  plan.wantsArguments = state.check();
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
