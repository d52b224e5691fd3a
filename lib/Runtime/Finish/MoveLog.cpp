//===- MoveLog.cpp - Undoing a callback's moves ---------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "MoveLog.h"

#include <map>
#include <mutex>

using namespace mlir;
using namespace mlir::builderkit::detail;

static thread_local MoveLog *innermostLog = nullptr;

/// Stands before one listener, or before none, and tells the logs of the
/// thread.
class MoveLog::Watcher final : public RewriterBase::ForwardingListener {
public:
  /// The watcher for `listener`, which may be a watcher itself. There is one
  /// for each address, so a program keeps only as many as its listeners have
  /// had addresses.
  static Watcher *get(OpBuilder::Listener *listener, bool mayCreate) {
    static std::mutex mutex;
    static auto &all = *new std::map<std::pair<void *, bool>, Watcher *>;
    std::scoped_lock<std::mutex> lock(mutex);
    std::pair<void *, bool> key(
        listener, isa_and_present<RewriterBase::Listener>(listener));
    if (auto found = all.find(key); found != all.end() || !mayCreate)
      return found == all.end() ? nullptr : found->second;
    auto *watcher = new Watcher(listener);
    return all[key] = all[{static_cast<OpBuilder::Listener *>(watcher), true}] =
               watcher;
  }

  OpBuilder::Listener *const own;

private:
  explicit Watcher(OpBuilder::Listener *own)
      : ForwardingListener(own ? own : &nobody), own(own) {}

  void notifyOperationInserted(Operation *op,
                               OpBuilder::InsertPoint previous) override {
    for (MoveLog *log = innermostLog; log; log = log->outer)
      log->noteInsertion(op, previous);
    ForwardingListener::notifyOperationInserted(op, previous);
  }
  void notifyBlockInserted(Block *block, Region *previous,
                           Region::iterator next) override {
    for (MoveLog *log = innermostLog; log; log = log->outer)
      log->noteInsertion(block, previous, next);
    ForwardingListener::notifyBlockInserted(block, previous, next);
  }
  void notifyOperationErased(Operation *op) override {
    for (MoveLog *log = innermostLog; log; log = log->outer) {
      log->noteDeparture(op, std::next(op->getIterator()));
      log->noteErasure(op, op->getBlock());
    }
    ForwardingListener::notifyOperationErased(op);
  }
  void notifyBlockErased(Block *block) override {
    for (MoveLog *log = innermostLog; log; log = log->outer)
      log->noteErasure(block, block);
    ForwardingListener::notifyBlockErased(block);
  }

  /// MLIR 19 cannot forward to null.
  static inline OpBuilder::Listener nobody;
};

MoveLog::MoveLog(Operation *const &op, OpBuilder &builder, OpBuilder &other)
    : root(op), builder(builder), other(other), listener(builder.getListener()),
      otherListener(other.getListener()),
      outer(std::exchange(innermostLog, this)) {
  builder.setListener(Watcher::get(listener, /*mayCreate=*/true));
  other.setListener(Watcher::get(otherListener, /*mayCreate=*/true));
}

MoveLog::~MoveLog() {
  other.setListener(otherListener);
  builder.setListener(listener);
  innermostLog = outer;
}

OpBuilder::Listener *MoveLog::getOwnListener(OpBuilder &builder) {
  OpBuilder::Listener *listener = builder.getListener();
  Watcher *watcher =
      listener ? Watcher::get(listener, /*mayCreate=*/false) : nullptr;
  return watcher ? watcher->own : listener;
}

void MoveLog::noteUnannounced(Operation *op) {
  for (MoveLog *log = innermostLog; log; log = log->outer)
    log->created.insert(op);
}

bool MoveLog::isInside(Block *block) const {
  Operation *parent = block ? block->getParentOp() : nullptr;
  return parent && root->isAncestor(parent);
}

/// An op that stood before `op`, which is leaving, now belongs before `next`.
void MoveLog::noteDeparture(Operation *op, Block::iterator next) {
  if (!mentioned.contains(op) || origins.count(op))
    return;
  for (Origin &origin : llvm::make_second_range(origins))
    if (origin.nextOp == op)
      mentioned.insert(origin.nextOp =
                           next == origin.block->end() ? nullptr : &*next);
  mentioned.erase(op);
}

void MoveLog::noteInsertion(Operation *op, OpBuilder::InsertPoint previous) {
  Block *from = previous.getBlock();
  Block::iterator next = previous.getPoint();
  if (!from) {
    created.insert(op);
  } else if (isNew(op) || !(isInside(op->getBlock()) || isInside(from))) {
    noteDeparture(op, next);
  } else if (Operation *nextOp = next == from->end() ? nullptr : &*next;
             origins.insert({op, {from, nextOp, nullptr, nullptr}}).second) {
    mention({op, from, nextOp});
  }
}

void MoveLog::noteInsertion(Block *block, Region *previous,
                            Region::iterator next) {
  if (!previous) {
    created.insert(block);
    return;
  }
  Block *nextBlock = next == previous->end() ? nullptr : &*next;
  if (!isNew(block) && (isInside(block) || mentioned.contains(block)) &&
      origins.insert({block, {nullptr, nullptr, previous, nextBlock}}).second)
    mention({block, previous->getParentOp(), nextBlock});
}

void MoveLog::noteErasure(const void *opOrBlock, Block *block) {
  // While nothing has moved, all that is inside is new, heard of or not.
  bool isOlder = !created.erase(opOrBlock) && !origins.empty();
  if (mentioned.contains(opOrBlock) || (isOlder && isInside(block)))
    damage = "erased, replaced or merged older IR";
}

const char *MoveLog::putBack(SmallVectorImpl<Operation *> &strays) {
  if (damage)
    return damage;
  IRRewriter mover(builder.getContext(), builder.getListener());
  auto moves = origins.takeVector();
  mentioned.clear();
  for (auto [subject, from] : llvm::reverse(moves)) {
    auto *op = dyn_cast<Operation *>(subject);
    auto *block = dyn_cast<Block *>(subject);
    // A conversion with rollback only takes an erased block out of its region.
    if (op ? !from.block->getParent() ||
                 (from.nextOp && from.nextOp->getBlock() != from.block)
           : !block->getParent() ||
                 (from.nextBlock && from.nextBlock->getParent() != from.region))
      return "changed the place from which it moved older IR";
    if (op)
      mover.moveOpBefore(op, from.block,
                         from.nextOp ? from.nextOp->getIterator()
                                     : from.block->end());
    else
      mover.moveBlockBefore(block, from.region,
                            from.nextBlock ? from.nextBlock->getIterator()
                                           : from.region->end());
  }
  SetVector<Operation *> added;
  auto collect = [&](Operation *op) {
    return isNew(op) ? (added.insert(op), WalkResult::skip())
                     : WalkResult::advance();
  };
  for (auto subject : llvm::make_first_range(moves)) {
    if (auto *op = dyn_cast<Operation *>(subject))
      op->walk<WalkOrder::PreOrder>(collect);
    else
      cast<Block *>(subject)->walk<WalkOrder::PreOrder>(collect);
  }
  llvm::append_range(strays, llvm::reverse(added));
  return nullptr;
}
