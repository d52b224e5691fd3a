//===- Verifier.cpp - The checks of tryBuild ------------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Verifier.h"
#include "../Chain/ErrorCapture.h"
#include "../Chain/Fields.h"
#include "../Chain/RegionSources.h"
#include "Dominance.h"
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

// The constraints exist only as code in the op's generated verifier. That takes
// attributes, operands, results, traits and regions, in this order. A complaint
// counts unless it is known to be about what the op still lacks.
bool builderkit::detail::checkConstraintsEarly(State &state, Operation *op,
                                               bool hasResults,
                                               CheckFn checkConstraints) {
  uint16_t flags = state.getInfo().flags;
  if (!hasResults && (flags & TraitsReadResultLists))
    return true;
  std::optional<std::string> error =
      captureError(state.getContext(), [&] { return checkConstraints(op); });
  if (!error)
    return true;

  StringRef cause = StringRef(*error).split("' op ").second;
  size_t index = 0;
  if (cause.consume_front("operand #") && !cause.consumeInteger(10, index))
    return failOperand(state, index, "it" + cause);
  bool isTrait = cause.starts_with("failed to verify that ");
  bool isResult =
      cause.starts_with("result #") || cause.starts_with("result group ");
  return cause.starts_with("region #") || cause.starts_with("successor #") ||
         (!hasResults && (isResult || isTrait)) ||
         (isTrait && (flags & TraitsReadRegions)) ||
         state.errors.fail(cause.empty() ? StringRef(*error) : cause);
}

/// Whether every value in reach of `op` is known.
static bool isSettled(Operation *op) {
  return op->getParentWithTrait<OpTrait::IsIsolatedFromAbove>();
}

bool builderkit::detail::checkOperandsDominate(State &state, Operation *op) {
  if (isSettled(op))
    for (OpOperand &operand : op->getOpOperands())
      if (operand.get() && !mayBeVisible(operand.get(), op))
        return failOperand(
            state, operand.getOperandNumber(),
            "its definition does not dominate the insertion point");
  return true;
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

/// Does what `mlir::verify` does for a new op. That function builds the
/// dominator tree of the region around the op, which for each new op would take
/// quadratic time.
class Verifier {
public:
  Verifier(State &state, Operation *root,
           function_ref<bool(Operation *)> isLive)
      : state(state), root(root), isLive(isLive),
        knowsOuterValues(isSettled(root)) {}

  /// Dominance can be asked only once all branches are known to be valid.
  bool run() {
    return succeeded(verifyOp(root)) && succeeded(verifyDominanceIn(root));
  }

private:
  LogicalResult verifyOp(Operation *op);
  LogicalResult verifyBlock(Block &block);
  LogicalResult verifyDominanceIn(Operation *op);
  LogicalResult verifyUses(Operation *nested);

  State &state;
  Operation *root;
  function_ref<bool(Operation *)> isLive;
  bool knowsOuterValues;
  /// This is asked only about regions inside the op.
  DominanceInfo dominance;
  std::list<AsLastOp> liveTerminators;
};

} // namespace

LogicalResult Verifier::verifyUses(Operation *nested) {
  for (OpOperand &operand : nested->getOpOperands()) {
    Value value = operand.get();
    Block *source = value.getParentBlock();
    Operation *owner = source ? source->getParentOp() : nullptr;
    if (owner && root->isAncestor(owner)) {
      if (!dominance.properlyDominates(value, nested))
        return nested->emitOpError("operand #")
               << operand.getOperandNumber() << " does not dominate this use";
    } else if (knowsOuterValues && !mayBeVisible(value, root)) {
      return success(state.errors.fail(
          "'" + nested->getName().getStringRef() +
          "' in its region uses a value whose definition does not "
          "dominate the insertion point"));
    }
  }
  return success();
}

LogicalResult Verifier::verifyDominanceIn(Operation *op) {
  for (Region &region : op->getRegions())
    for (Block &block : region)
      for (Operation &nested : block)
        if ((!isLive || isLive(&nested)) &&
            ((dominance.isReachableFromEntry(&block) &&
              failed(verifyUses(&nested))) ||
             failed(verifyDominanceIn(&nested))))
          return failure();
  return success();
}

LogicalResult Verifier::verifyBlock(Block &block) {
  Operation *op = block.getParentOp();
  if (!block.mightHaveTerminator() &&
      !(block.getParent()->hasOneBlock() &&
        op->mightHaveTrait<OpTrait::NoTerminator>()))
    return op->emitOpError("has a block with no terminator");
  for (Operation &nested : block) {
    bool isLast = !nested.getNextNode();
    if (isLive && (!isLive(&nested) ||
                   (nested.hasTrait<OpTrait::IsTerminator>() && !isLast)))
      continue;
    for (Block *successor : nested.getSuccessors())
      if (!isLast || successor->getParent() != block.getParent())
        return nested.emitOpError(
            isLast ? "branches to a block of another region"
                   : "has successors, but does not end its block");
    if (failed(verifyOp(&nested)))
      return failure();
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
  if (isLive)
    for (Region &region : op->getRegions())
      for (Block &block : region)
        liveTerminators.emplace_back(findTerminator(block));

  std::optional<RegisteredOperationName> name = op->getRegisteredInfo();
  Dialect *dialect = op->getDialect();
  if (!name && !(dialect ? dialect->allowsUnknownOperations()
                         : op->getContext()->allowsUnregisteredDialects()))
    return op->emitOpError("is not registered");
  if (name && failed(name->verifyInvariants(op)))
    return failure();
  for (Region &region : op->getRegions()) {
    if (name && !region.empty() && !region.hasOneBlock() &&
        !mayHaveSSADominance(region))
      return op->emitOpError("has a graph region with several blocks");
    if (!region.empty() && !region.front().hasNoPredecessors())
      return op->emitOpError("has an entry block with predecessors");
    for (Block &block : region)
      if (failed(verifyBlock(block)))
        return failure();
  }
  return name ? name->verifyRegionInvariants(op) : success();
}

std::optional<std::string>
builderkit::detail::findOwnComplaint(State &state, Operation *op,
                                     bool withRegions) {
  uint16_t flags = state.getInfo().flags;
  if (((flags & VerifiesParent) && !op->getParentOp()) ||
      ((flags & VerifiesAncestors) && !isSettled(op)))
    return std::nullopt;
  AsLastOp asLast(
      op->getBlock() && op->hasTrait<OpTrait::IsTerminator>() ? op : nullptr);
  return captureError(op->getContext(), [&] {
    return success(
        succeeded(op->getName().verifyInvariants(op)) &&
        (!withRegions || succeeded(op->getName().verifyRegionInvariants(op))));
  });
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
                                       CheckFn checkConstraints,
                                       bool isParentTyped,
                                       function_ref<bool(Operation *)> isLive) {
  ScopedDiagnosticHandler namer(op->getContext(), makeNamer(op));
  uint16_t flags = state.getInfo().flags;
  if (!checkOperandsDominate(state, op))
    return false;
  if (((flags & VerifiesParent) && !(op->getParentOp() && isParentTyped)) ||
      ((flags & VerifiesAncestors) && !isSettled(op)))
    return succeeded(checkConstraints(op));

  // A terminator before another is about to take its place, and whatever stands
  // behind that has been replaced already.
  Operation *next = op->getBlock() ? op->getNextNode() : nullptr;
  Extras *extras = state.findExtras();
  bool takesOver = next && op->hasTrait<OpTrait::IsTerminator>() &&
                   (next->mightHaveTrait<OpTrait::IsTerminator>() ||
                    (extras && extras->replaced && !next->getNextNode()));
  AsLastOp asLast(takesOver ? op : nullptr);
  return Verifier(state, op, isLive).run();
}
