//===- Transaction.cpp - Building an op that may be undone ----------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Transaction.h"

#include "llvm/ADT/SmallPtrSet.h"

using namespace mlir;
using namespace mlir::builderkit::detail;

/// The builder's listener, or one that ignores everything.
static OpBuilder::Listener *getListener(OpBuilder &builder) {
  static OpBuilder::Listener nobody;
  return builder.getListener() ? builder.getListener() : &nobody;
}

Transaction::Transaction(OpBuilder &builder)
    : ForwardingListener(getListener(builder)), builder(builder),
      outer(builder.getListener()), home(builder.getInsertionBlock()) {
  builder.setListener(this);
}

/// The outermost block around `block`, or null if `stop` lies between them.
static Block *getOutermost(Block *block, Operation *stop = nullptr) {
  while (Operation *op = block->getParentOp()) {
    if (op == stop)
      return nullptr;
    if (!op->getBlock())
      break;
    block = op->getBlock();
  }
  return block;
}

bool Transaction::holdsBack(Block *block) const {
  Block *outermost = getOutermost(block, root);
  if (!outermost)
    return true;
  // A region without an op is on its way into one that is being built, unless
  // the insertion point itself lies in it.
  return !outermost->getParentOp() &&
         (!home || getOutermost(home)->getParent() != outermost->getParent());
}

bool Transaction::holdsBack(Operation *op) const {
  return op == root || (op->getBlock() && holdsBack(op->getBlock()));
}

void Transaction::notifyOperationInserted(Operation *op,
                                          OpBuilder::InsertPoint previous) {
  if (isPreparing && op->getBlock() == home)
    helpers.push_back(op);
  else if (!previous.isSet() && holdsBack(op))
    events.push_back({op});
  else
    ForwardingListener::notifyOperationInserted(op, previous);
}

void Transaction::notifyBlockInserted(Block *block, Region *previous,
                                      Region::iterator previousIt) {
  if (holdsBack(block))
    events.push_back({nullptr, block, previous, previousIt});
  else
    ForwardingListener::notifyBlockInserted(block, previous, previousIt);
}

void Transaction::notifyBlockErased(Block *block) {
  if (!holdsBack(block))
    ForwardingListener::notifyBlockErased(block);
}

void Transaction::notifyOperationModified(Operation *op) {
  if (!holdsBack(op))
    ForwardingListener::notifyOperationModified(op);
}

void Transaction::notifyOperationReplaced(Operation *op,
                                          Operation *replacement) {
  if (!holdsBack(op))
    ForwardingListener::notifyOperationReplaced(op, replacement);
}

void Transaction::notifyOperationReplaced(Operation *op,
                                          ValueRange replacement) {
  if (!holdsBack(op))
    ForwardingListener::notifyOperationReplaced(op, replacement);
}

void Transaction::notifyOperationErased(Operation *op) {
  if (!holdsBack(op))
    ForwardingListener::notifyOperationErased(op);
}

static void collectContents(Region &region, SmallPtrSetImpl<void *> &contents) {
  for (Block &block : region) {
    contents.insert(&block);
    for (Operation &op : block) {
      contents.insert(&op);
      for (Region &nested : op.getRegions())
        collectContents(nested, contents);
    }
  }
}

void Transaction::dropStaleEvents() {
  SmallPtrSet<void *, 16> alive;
  for (Region *region : earlyRegions)
    collectContents(*region, alive);
  if (root) {
    alive.insert(root);
    for (Region &region : root->getRegions())
      collectContents(region, alive);
  }

  // An address can be used again, so only its last creation counts.
  for (Event &event : llvm::reverse(events)) {
    void *subject = event.getSubject();
    if (!(event.previous ? alive.contains(subject) : alive.erase(subject)))
      event = {};
  }
  llvm::erase_if(events,
                 [](const Event &event) { return !event.op && !event.block; });
}

void Transaction::send(const Event &event) {
  if (event.op)
    outer->notifyOperationInserted(event.op, {});
  else
    outer->notifyBlockInserted(event.block, event.previous, event.previousIt);
}

LogicalResult Transaction::tryFold(SmallVectorImpl<Value> &results) {
  if (!outer || !root->getBlock() || !root->getNumRegions())
    return builder.tryFold(root, results);
  dropStaleEvents();
  Operation *before = root->getPrevNode();
  LogicalResult result = builder.tryFold(root, results);

  SmallPtrSet<void *, 16> hoisted;
  for (Operation *op = root->getPrevNode(); op && op != before;
       op = op->getPrevNode()) {
    hoisted.insert(op);
    for (Region &region : op->getRegions())
      collectContents(region, hoisted);
  }
  for (const Event &event : events)
    if (hoisted.contains(event.getSubject()))
      send(event);
  return result;
}

void Transaction::commit() {
  if (!outer)
    return;
  dropStaleEvents();
  for (Operation *helper : helpers)
    outer->notifyOperationInserted(helper, {});
  for (const Event &event : events)
    send(event);
}

static void eraseWithUses(Operation *op) {
  op->dropAllDefinedValueUses();
  op->erase();
}

void Transaction::rollBack(ValueRange kept) {
  dropStaleEvents();
  SmallPtrSet<Block *, 4> movedBlocks;
  for (const Event &event : llvm::reverse(events)) {
    if (!event.previous)
      continue;
    event.previous->getBlocks().splice(event.previousIt,
                                       event.block->getParent()->getBlocks(),
                                       event.block->getIterator());
    movedBlocks.insert(event.block);
  }
  // What a callback added to those blocks does not go back with them.
  SmallVector<Operation *> added;
  for (const Event &event : events)
    if (event.op && movedBlocks.contains(event.op->getBlock()))
      added.push_back(event.op);
  llvm::for_each(llvm::reverse(added), eraseWithUses);

  if (root)
    eraseWithUses(root);
  for (Region *region : earlyRegions) {
    region->dropAllReferences();
    region->getBlocks().clear();
  }

  llvm::SmallVector<Operation *> survivors;
  for (Operation *helper : llvm::reverse(helpers)) {
    if (helper->use_empty() && llvm::none_of(kept, [&](Value value) {
          return value.getDefiningOp() == helper;
        }))
      helper->erase();
    else
      survivors.push_back(helper);
  }
  if (outer)
    for (Operation *helper : llvm::reverse(survivors))
      outer->notifyOperationInserted(helper, {});
}
