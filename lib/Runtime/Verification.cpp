//===- Verification.cpp - The checks of tryBuild --------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Verification.h"

#include "Creation.h"
#include "Diagnostics.h"
#include "Fields.h"
#include "PendingRegion.h"
#include "mlir/IR/Dominance.h"
#include "mlir/IR/RegionKindInterface.h"
#include "mlir/IR/Verifier.h"

using namespace mlir;
using namespace mlir::builderkit::detail;

/// Fails for the field that holds the op's operand number `index`.
static bool failOperand(State &state, size_t index, const Twine &cause) {
  for (unsigned field : getFields(state.getInfo(), FieldKind::Operand)) {
    if (index < countHandles(state, field))
      return state.errors.fail(field, cause);
    index -= countHandles(state, field);
  }
  return state.errors.fail(cause);
}

// The constraints exist only as code in the op's generated verifier, which
// takes attributes first, then operands, then results. So it runs on a scratch
// op with placeholders for the missing result types and with empty regions. A
// complaint counts unless it is known to be about what comes after the
// operands.
bool builderkit::detail::checkInputs(State &state, CheckFn checkConstraints) {
  const OpInfo &info = state.getInfo();
  MutableArrayRef<Slot> results(&state.slots[info.numOperands],
                                info.numResults);
  SmallVector<Slot> saved(results.begin(), results.end());
  for (unsigned field : getFields(info, FieldKind::Result)) {
    if (state.slots.has(field))
      continue;
    if (info.fields[field].arity == Arity::One)
      TypeArg(NoneType::get(state.getContext())).store(state, field);
    else
      state.setList(field, nullptr, 0);
  }
  OpBuilder detached(state.getContext());
  Operation *scratch = tryCreate(detached, state);
  llvm::copy(saved, results.begin());
  if (!scratch)
    return false;
  std::optional<std::string> error = captureError(
      state.getContext(), [&] { return checkConstraints(scratch); });
  scratch->erase();
  if (!error)
    return true;

  StringRef cause = StringRef(*error).split("' op ").second;
  size_t index = 0;
  if (cause.consume_front("operand #") && !cause.consumeInteger(10, index))
    return failOperand(state, index, "it" + cause);
  for (StringRef start : {"result #", "result group ", "region #",
                          "successor #", "failed to verify that "})
    if (cause.starts_with(start))
      return true;
  return state.errors.fail(cause.empty() ? StringRef(*error) : cause);
}

/// Whether `value` lies in a block that is in no region. A conversion leaves
/// such uses when it changes a signature, and mends them when it ends.
static bool isUnlinked(Value value) {
  Block *block = value ? value.getParentBlock() : nullptr;
  return block && !block->getParent();
}

static bool usesUnlinkedValue(Operation *op) {
  return op
      ->walk([](Operation *user) {
        return llvm::any_of(user->getOperands(), isUnlinked)
                   ? WalkResult::interrupt()
                   : WalkResult::advance();
      })
      .wasInterrupted();
}

/// Whether `value`, defined outside `op`, can be used in it. `DominanceInfo`
/// alone would build a tree of the whole region for each op.
static bool isVisible(Value value, Operation *op) {
  Block *source = value.getParentBlock();
  if (!source)
    return false;
  if (isUnlinked(value))
    return true;
  Operation *user = op;
  while (user && user->getParentRegion() != source->getParent()) {
    user = user->getParentOp();
    if (user && user->hasTrait<OpTrait::IsIsolatedFromAbove>())
      return false;
  }
  if (!user || !user->getBlock())
    return false;
  if (user->getBlock() != source)
    return source->isEntryBlock() ||
           DominanceInfo().properlyDominates(value, user);
  Operation *definition = value.getDefiningOp();
  return !definition || definition->isBeforeInBlock(user) ||
         !mayHaveSSADominance(*source->getParent());
}

static bool checkDominance(State &state, Operation *op) {
  for (OpOperand &operand : op->getOpOperands())
    if (!isVisible(operand.get(), op))
      return failOperand(
          state, operand.getOperandNumber(),
          "its definition does not dominate the insertion point");
  WalkResult result = op->walk([&](Operation *nested) {
    for (Value value : nested->getOperands()) {
      Block *source = value ? value.getParentBlock() : nullptr;
      Operation *owner = source ? source->getParentOp() : nullptr;
      if (nested == op || !value || (owner && op->isAncestor(owner)) ||
          isVisible(value, op))
        continue;
      state.errors.fail(
          "'" + nested->getName().getStringRef() +
          "' in its region uses a value whose definition does not "
          "dominate the insertion point");
      return WalkResult::interrupt();
    }
    return WalkResult::advance();
  });
  return !result.wasInterrupted();
}

/// Does what `mlir::verify` does, less the dominance checks.
static LogicalResult verifyWithoutDominance(Operation *op) {
  if (llvm::is_contained(op->getOperands(), Value()))
    return op->emitError("null operand found");
  std::optional<RegisteredOperationName> name = op->getRegisteredInfo();
  if (name && failed(name->verifyInvariants(op)))
    return failure();
  for (Region &region : op->getRegions()) {
    for (Block &block : region) {
      bool isTerminated = !block.empty() &&
                          block.back().mightHaveTrait<OpTrait::IsTerminator>();
      if (!isTerminated && !op->mightHaveTrait<OpTrait::NoTerminator>())
        return op->emitOpError("has a block with no terminator");
      for (Operation &nested : block)
        if (failed(verifyWithoutDominance(&nested)))
          return failure();
    }
  }
  return name ? name->verifyRegionInvariants(op) : success();
}

/// Whether every value in reach of `op` is known.
static bool isSettled(Operation *op) {
  return op->getParentWithTrait<OpTrait::IsIsolatedFromAbove>();
}

bool builderkit::detail::verifyInPlace(State &state, Operation *op,
                                       CheckFn checkConstraints) {
  uint16_t flags = state.getInfo().flags;
  if (!op->getParentOp() && (flags & VerifiesParent))
    return succeeded(checkConstraints(op));

  return PendingRegion::whileLinked(op, [&] {
    if (isSettled(op))
      return checkDominance(state, op) &&
             succeeded(usesUnlinkedValue(op) ? verifyWithoutDominance(op)
                                             : verify(op));
    if (flags & VerifiesAncestors)
      return succeeded(checkConstraints(op));
    if (failed(verifyWithoutDominance(op)))
      return false;
    // An isolated op is now known to use nothing from outside in its regions.
    return !op->hasTrait<OpTrait::IsIsolatedFromAbove>() ||
           succeeded(verify(op));
  });
}
