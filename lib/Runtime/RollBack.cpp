//===- RollBack.cpp - How a transaction takes its op back -----------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "RegionFiller.h"
#include "Transaction.h"

using namespace mlir;
using namespace mlir::builderkit::detail;

/// Undoes the moves, the latest first.
void Transaction::moveBack() {
  for (const Event &move : llvm::reverse(moves)) {
    Event back = move;
    if (move.op) {
      back.previousPoint = {move.op->getBlock(),
                            std::next(move.op->getIterator())};
      move.op->moveBefore(move.previousPoint.getBlock(),
                          move.previousPoint.getPoint());
    } else {
      back.previous = move.block->getParent();
      back.previousIt = std::next(move.block->getIterator());
      move.previous->getBlocks().splice(move.previousIt,
                                        back.previous->getBlocks(),
                                        move.block->getIterator());
    }
    if (!isSecret)
      send(back);
  }
  // What a callback has added to that IR does not go back with it.
  SmallVector<Operation *> added;
  SmallPtrSet<Operation *, 4> seen;
  auto note = [&](Operation *op) {
    if (isNew(op) && seen.insert(op).second)
      added.push_back(op);
    return isNew(op) ? WalkResult::skip() : WalkResult::advance();
  };
  for (const Event &move : moves) {
    if (move.op)
      move.op->walk<WalkOrder::PreOrder>(note);
    else
      move.block->walk<WalkOrder::PreOrder>(note);
  }
  for (Operation *op : llvm::reverse(added))
    discard(op);
}

/// Erases an op, and tells the listener if that knows of it.
void Transaction::discard(Operation *op) {
  if (isSecret || !outer) {
    op->dropAllDefinedValueUses();
    return op->erase();
  }
  if (!canRewriterRollBack()) {
    op->dropAllDefinedValueUses();
    IRRewriter plain(state.getContext(), outer);
    // A conversion learns of an erasure only through its own rewriter.
    RewriterBase &eraser = rewriter ? *rewriter : plain;
    if (op->getBlock())
      return eraser.eraseOp(op);
    // Of a holder, the listener knows only the contents.
    for (Region &region : op->getRegions())
      while (!region.empty()) {
        region.dropAllReferences();
        eraser.eraseBlock(&region.back());
      }
    return op->erase();
  }
  if (op != root)
    return rewriter->eraseOp(op);
  // This rewriter's log refers to the op, so only the rewriter may free it. It
  // would leave an erased op in place, but takes an erased block out at once.
  // That block needs a region which outlives all chains.
  Block *home = place.getBlock();
  for (Transaction *other = parent; other; other = other->parent)
    if (&other->builder == &builder && other->place.isSet())
      home = other->place.getBlock();
  Block *bin = &home->getParent()->emplaceBlock();
  send({nullptr, bin});
  if (op->getBlock())
    op->remove();
  bin->push_back(op);
  announce();
  rewriter->eraseBlock(bin);
}

const char *Transaction::rollBack(ValueRange kept) {
  isOver = true;
  if (isPreparing)
    endPreparation();
  if (!isListening)
    returnTakenBlocks(state);
  else if (!damage)
    moveBack();
  if (!damage && hasEmptiedNeighbor())
    damage = "moved the body of an older op";
  if (root)
    discard(root);
  root = nullptr;

  SmallVector<Operation *> survivors;
  for (Operation *helper : llvm::reverse(helpers)) {
    if (helper->use_empty() && llvm::none_of(kept, [&](Value value) {
          return value.getDefiningOp() == helper;
        }))
      discard(helper);
    else
      survivors.push_back(helper);
  }
  if (isSecret)
    for (Operation *helper : llvm::reverse(survivors))
      send({helper});
  builder.restoreInsertionPoint(place);
  return damage;
}
