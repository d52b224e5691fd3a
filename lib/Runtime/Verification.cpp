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
#include "PendingOp.h"
#include "RegionFiller.h"
#include "Transaction.h"
#include "Visibility.h"
#include "mlir/IR/Dominance.h"
#include "mlir/IR/RegionKindInterface.h"
#include "mlir/IR/Verifier.h"
#include "llvm/Support/SaveAndRestore.h"
#include <list>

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
  Operation *scratch = tryCreateUntyped(state);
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

namespace {

/// Makes a terminator the last op of its block for a while.
class AsLastOp {
public:
  explicit AsLastOp(Operation *op)
      : op(op), next(op ? op->getNextNode() : nullptr) {
    if (next)
      moveTo(op->getBlock()->end());
  }
  AsLastOp(const AsLastOp &) = delete;
  AsLastOp &operator=(const AsLastOp &) = delete;
  ~AsLastOp() {
    if (next)
      moveTo(next->getIterator());
  }

private:
  /// Unlike `moveBefore`, this keeps the block's numbering of its ops.
  void moveTo(Block::iterator point) {
    op->remove();
    next->getBlock()->getOperations().insert(point, op);
  }

  Operation *op;
  Operation *next;
};

/// Does what `mlir::verify` does for a new op, in a time that does not depend
/// on the IR around it.
class Verifier {
public:
  /// Where dead ops may stand in the regions, and cannot be told from the
  /// others, only the ops that are new to `onlyNewTo` are verified.
  Verifier(State &state, Operation *root, Transaction *onlyNewTo)
      : state(state), root(root), onlyNewTo(onlyNewTo),
        isSettled(root->getParentWithTrait<OpTrait::IsIsolatedFromAbove>()) {}

  bool run();

private:
  LogicalResult verifyOp(Operation *op);
  LogicalResult verifyRegion(Region &region);
  LogicalResult checkUses(Operation *nested);

  State &state;
  Operation *root;
  Transaction *onlyNewTo;
  /// Whether every value in reach of the op is known.
  bool isSettled;
  /// This is asked only about regions inside the op.
  DominanceInfo dominance;
};

} // namespace

LogicalResult Verifier::checkUses(Operation *nested) {
  for (OpOperand &operand : nested->getOpOperands()) {
    Value value = operand.get();
    Block *source = value.getParentBlock();
    Operation *owner = source ? source->getParentOp() : nullptr;
    if (owner && root->isAncestor(owner)) {
      if (dominance.isReachableFromEntry(nested->getBlock()) &&
          !dominance.properlyDominates(value, nested))
        return nested->emitOpError("operand #")
               << operand.getOperandNumber() << " does not dominate this use";
    } else if (isSettled && !mayBeVisible(value, root)) {
      return success(state.errors.fail(
          "'" + nested->getName().getStringRef() +
          "' in its region uses a value whose definition does not "
          "dominate the insertion point"));
    }
  }
  return success();
}

LogicalResult Verifier::verifyRegion(Region &region) {
  Operation *op = region.getParentOp();
  if (region.empty())
    return success();
  if (!region.hasOneBlock() && op->isRegistered() &&
      !mayHaveSSADominance(region))
    return op->emitOpError("has a graph region with several blocks");
  if (!region.front().hasNoPredecessors())
    return op->emitOpError("has an entry block with predecessors");
  for (Block &block : region) {
    bool isTerminated =
        !block.empty() && block.back().mightHaveTrait<OpTrait::IsTerminator>();
    if (!isTerminated &&
        !(region.hasOneBlock() && op->mightHaveTrait<OpTrait::NoTerminator>()))
      return op->emitOpError("has a block with no terminator");
    for (Operation &nested : block) {
      if (onlyNewTo &&
          (!onlyNewTo->isNew(&nested) ||
           (nested.hasTrait<OpTrait::IsTerminator>() && nested.getNextNode())))
        continue;
      if (failed(verifyOp(&nested)) || failed(checkUses(&nested)))
        return failure();
    }
  }
  return success();
}

LogicalResult Verifier::verifyOp(Operation *op) {
  if (!op->getNumRegions())
    return verify(op);
  if (llvm::is_contained(op->getOperands(), Value()))
    return op->emitOpError("has a null operand");
  for (NamedAttribute attr : op->getRawDictionaryAttrs())
    if (Dialect *dialect = attr.getNameDialect();
        dialect && failed(dialect->verifyOperationAttribute(op, attr)))
      return failure();
  std::list<AsLastOp> liveTerminators;
  if (onlyNewTo)
    for (Region &region : op->getRegions())
      for (Block &block : region)
        liveTerminators.emplace_back(findTerminator(block));

  std::optional<RegisteredOperationName> name = op->getRegisteredInfo();
  if (name && failed(name->verifyInvariants(op)))
    return failure();
  for (Region &region : op->getRegions())
    if (failed(verifyRegion(region)))
      return failure();
  return name ? name->verifyRegionInvariants(op) : success();
}

bool Verifier::run() {
  for (OpOperand &operand : root->getOpOperands())
    if (isSettled && !mayBeVisible(operand.get(), root))
      return failOperand(
          state, operand.getOperandNumber(),
          "its definition does not dominate the insertion point");
  return succeeded(verifyOp(root));
}

/// A handler that puts the name of `op` before this thread's errors, unless
/// they start with that of an op.
static auto makeNamer(Operation *op) {
  return [op, thread = std::this_thread::get_id(),
          isEmitting = false](Diagnostic &error) mutable {
    if (std::this_thread::get_id() != thread || isEmitting ||
        error.getSeverity() != DiagnosticSeverity::Error ||
        StringRef(error.str()).starts_with("'"))
      return failure();
    llvm::SaveAndRestore guard(isEmitting, true);
    InFlightDiagnostic named = emitError(error.getLocation());
    named << op->getName() << ": " << error.str();
    for (Diagnostic &note : error.getNotes())
      named.attachNote(note.getLocation()) << note.str();
    return success();
  };
}

bool builderkit::detail::verifyInPlace(State &state, Operation *op,
                                       Transaction &transaction,
                                       CheckFn checkConstraints) {
  ScopedDiagnosticHandler namer(op->getContext(), makeNamer(op));
  uint16_t flags = state.getInfo().flags;
  Operation *parent = op->getParentOp();
  if ((flags & VerifiesParent) && (!parent || PendingOp::isHolder(parent)))
    return succeeded(checkConstraints(op));

  // A terminator before another is about to take its place, and whatever stands
  // behind that has been replaced already.
  Operation *next = op->getBlock() ? op->getNextNode() : nullptr;
  Extras *extras = state.findExtras();
  bool takesOver = next && op->hasTrait<OpTrait::IsTerminator>() &&
                   (next->mightHaveTrait<OpTrait::IsTerminator>() ||
                    (extras && extras->replaced && !next->getNextNode()));
  AsLastOp asLast(takesOver ? op : nullptr);

  bool mayHoldDeadOps = op->getNumRegions() && transaction.mayHoldDeadOps();
  return PendingOp::whileLinked(op, [&] {
    if ((flags & VerifiesAncestors) &&
        !op->getParentWithTrait<OpTrait::IsIsolatedFromAbove>())
      return succeeded(checkConstraints(op));
    return Verifier(state, op, mayHoldDeadOps ? &transaction : nullptr).run();
  });
}
