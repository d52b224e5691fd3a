//===- OlderOps.cpp - Finding older IR in a new op ------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "OlderOps.h"
#include "mlir/IR/BuiltinOps.h"

using namespace mlir;
using namespace mlir::builderkit::detail;

void OlderOps::note(Operation *op, bool isDeep) {
  auto add = [&](Operation *each) {
    noted.push_back({each, each->getName(), each->getBlock()});
  };
  if (isDeep)
    return op->walk<WalkOrder::PreOrder>(add);
  add(op);
  for (Region &region : op->getRegions())
    if (!region.empty() && !region.front().empty())
      add(&region.front().front());
}

/// Whether a conversion has taken `op` out of the IR, with an erased block.
static bool isInErasedBlock(Operation *op) {
  while (op->getParentOp())
    op = op->getParentOp();
  return op->getBlock() && !op->getBlock()->getParent();
}

OlderOps::Finding OlderOps::findIn(ArrayRef<Operation *> doomed,
                                   const MoveLog *log, bool rollsBack,
                                   bool hasSeenMoves) const {
  DenseSet<Operation *> inside;
  for (Operation *top : doomed)
    top->walk([&](Operation *op) { inside.insert(op); });
  auto isUsedOutside = [&](Value value) {
    return llvm::any_of(value.getUsers(), [&](Operation *user) {
      return !inside.contains(user) && !(rollsBack && isInErasedBlock(user));
    });
  };

  Finding finding;
  const char *moved = "moved older IR into it";
  DenseSet<Operation *> merged;
  for (auto [op, name, block] : noted) {
    if (!inside.contains(op) || op->getName() != name ||
        (log && log->isNew(op)) || merged.contains(op))
      continue;
    // A merge erases the block that the op comes from.
    if (!rollsBack || block->getParent())
      return {moved, /*isPlainMove=*/true};
    finding.cause = moved;
    op->walk([&](Operation *nested) { merged.insert(nested); });
  }
  for (Operation *op : inside) {
    bool isUnheard = log && !log->isNew(op) && !merged.contains(op);
    bool isTied = llvm::any_of(op->getResults(), isUsedOutside);
    if (isTied && isUnheard)
      return {moved, /*isPlainMove=*/true};
    for (Region &region : op->getRegions())
      for (Block &block : region)
        isTied |= llvm::any_of(block.getArguments(), isUsedOutside);
    // MLIR adds empty terminators and casts without a word. Any other such op
    // may have come with a merge.
    bool isEmptyEnd =
        op->hasTrait<OpTrait::IsTerminator>() && !op->getNumOperands();
    bool isForeign =
        isUnheard && !isEmptyEnd && !isa<UnrealizedConversionCastOp>(op);
    if (isForeign &&
        (rollsBack || (hasSeenMoves && op->getParentOp() == doomed.back())))
      finding.cause = moved;
    else if (isTied && !finding.cause)
      finding.cause = "made older ops use its values";
  }
  if (!finding.cause && !log && hasSeenMoves)
    return {"moved ops into it, which only tryBuild can put back",
            /*isPlainMove=*/true};
  return finding;
}
