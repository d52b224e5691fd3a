//===- Transaction.h - Building an op that may be undone --------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_RUNTIME_TRANSACTION_H
#define BUILDERKIT_LIB_RUNTIME_TRANSACTION_H

#include "BuilderKit/Detail/State.h"
#include "mlir/IR/PatternMatch.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace mlir::builderkit::detail {

/// Stands in for a builder's listener while an op is built. It decides when the
/// listener hears of the op and of what is in it, and it can take the op back.
///
/// The listener hears of the op after its contents, but before any block that
/// moves into it: a conversion cannot roll back a move into an op that it has
/// not seen.
///
/// An op that is built on trial is kept secret, so that a failure leaves no
/// trace. That ends when a callback mixes the new IR with IR that the listener
/// knows. The listener then hears all that was held back, and the rest at once.
/// A conversion with rollback gets no secrets about callbacks, since its
/// rewriter logs changes without telling a listener, and needs them in order.
///
/// If neither `commit` nor `rollBack` is called, as when a callback throws, the
/// destructor takes the op back.
class Transaction : private RewriterBase::ForwardingListener {
public:
  Transaction(State &state, bool isTrial);
  Transaction(const Transaction &) = delete;
  Transaction &operator=(const Transaction &) = delete;
  ~Transaction() override;

  /// Until this is called, new ops count as helpers that a recipe created.
  void endPreparation();
  /// Names the op before it is inserted, or before that the holder of its
  /// regions.
  void adopt(Operation *op) { root = op; }
  /// Lets the listener hear of the op now, and not after its contents.
  void announce();
  /// Gives the builder its listener back.
  void stopListening();

  /// Whether `op` was created in the op's regions, through the builder.
  bool isNew(Operation *op) const { return created.contains(op); }
  /// Whether ops that a rewriter has replaced or erased may still stand in the
  /// op's regions, as they do in a conversion with rollback.
  bool mayHoldDeadOps();

  /// Folds the op, and announces the ops that its folder moves out of it.
  LogicalResult tryFold(SmallVectorImpl<Value> &results);

  /// Sends the notifications that are still due.
  void commit();

  /// Erases the op, and returns what has moved into it to where it came from. A
  /// helper op stays if it is in use, or if one of `kept` is its result.
  /// Returns what a callback did that cannot be undone, or null.
  const char *rollBack(ValueRange kept = {});

  /// Whether the builder is a rewriter that can undo the whole pattern.
  bool canRewriterRollBack();

private:
  /// The insertion of an op or a block, and for a move where it came from.
  struct Event {
    void *getSubject() const { return op ? static_cast<void *>(op) : block; }
    Block *getBlock() const { return op ? op->getBlock() : block; }

    Operation *op = nullptr;
    Block *block = nullptr;
    Region *previous = nullptr;
    Region::iterator previousIt = {};
    OpBuilder::InsertPoint previousPoint = {};
  };

  void notifyOperationInserted(Operation *op,
                               OpBuilder::InsertPoint previous) override;
  void notifyBlockInserted(Block *block, Region *previous,
                           Region::iterator previousIt) override;
  void notifyBlockErased(Block *block) override;
  void notifyOperationModified(Operation *op) override;
  void notifyOperationReplaced(Operation *op, Operation *replacement) override;
  void notifyOperationReplaced(Operation *op, ValueRange replacement) override;
  void notifyOperationErased(Operation *op) override;

  bool contains(Block *block) const;
  bool hearsOfChange(const Event &event, const char *what);
  void noteMove(const Event &event);
  bool hasEmptiedNeighbor() const;

  void post(const Event &event);
  void send(const Event &event);
  /// Sends what was held back. `cause` names the op or block that ends
  /// the secret, if any.
  void reveal(const Event &cause);
  void dropStaleEvents(const Event &cause);

  void moveBack();
  void discard(Operation *op);

  State &state;
  OpBuilder &builder;
  OpBuilder::Listener *outer;
  RewriterBase *rewriter;
  /// The transaction on this thread in whose callback this one runs.
  Transaction *parent;
  OpBuilder::InsertPoint place;
  /// The op at `place`, and how many of its regions had any op in them.
  Operation *neighbor = nullptr;
  unsigned numFilledRegions = 0;

  Operation *root = nullptr;
  bool isSecret;
  bool isListening;
  bool isPreparing = true;
  bool isAnnounced = false;
  bool isOver = false;
  std::optional<bool> rewriterRollsBack;
  const char *damage = nullptr;

  SmallVector<Operation *, 2> helpers;
  /// What the listener has yet to hear.
  SmallVector<Event, 8> held;
  /// The moves of older ops and blocks, and the IR that undoing them needs.
  SmallVector<Event, 1> moves;
  SmallPtrSet<void *, 4> landmarks;
  SmallPtrSet<void *, 16> created;
};

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_LIB_RUNTIME_TRANSACTION_H
