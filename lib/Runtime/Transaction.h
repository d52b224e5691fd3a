//===- Transaction.h - Building an op that may be undone --------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_RUNTIME_TRANSACTION_H
#define BUILDERKIT_LIB_RUNTIME_TRANSACTION_H

#include "mlir/IR/PatternMatch.h"

namespace mlir::builderkit::detail {

/// Stands in for a builder's listener while an op is built on trial. It holds
/// back the notifications about that op and what is in it, and passes on those
/// about anything else that a callback does.
class Transaction : private RewriterBase::ForwardingListener {
public:
  explicit Transaction(OpBuilder &builder);

  /// Until this is called, new ops count as helpers that a recipe created.
  void endPreparation() { isPreparing = false; }
  /// Names a region that is filled before its op exists.
  void adopt(Region &region) { earlyRegions.push_back(&region); }
  /// Names the op, before it is inserted.
  void adopt(Operation *op) { root = op; }

  /// Gives the builder its listener back. `commit` or `rollBack` must follow.
  void stopListening() { builder.setListener(outer); }
  /// Folds the op, and announces the ops that its folder moves out of it.
  LogicalResult tryFold(SmallVectorImpl<Value> &results);
  /// Sends the notifications that were held back.
  void commit();
  /// Erases the op, and returns blocks to where they were taken from. A helper
  /// op stays if it is in use, or if one of `kept` is its result.
  void rollBack(ValueRange kept = {});

private:
  /// The insertion of an op or a block. `previous` is set for a moved block.
  struct Event {
    void *getSubject() const { return op ? static_cast<void *>(op) : block; }

    Operation *op = nullptr;
    Block *block = nullptr;
    Region *previous = nullptr;
    Region::iterator previousIt = {};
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
  bool holdsBack(Block *block) const;
  bool holdsBack(Operation *op) const;
  void send(const Event &event);
  /// Forgets the events about ops and blocks that are gone.
  void dropStaleEvents();

  OpBuilder &builder;
  OpBuilder::Listener *outer;
  Block *home;
  bool isPreparing = true;
  Operation *root = nullptr;
  SmallVector<Region *, 2> earlyRegions;
  SmallVector<Operation *, 2> helpers;
  SmallVector<Event, 8> events;
};

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_LIB_RUNTIME_TRANSACTION_H
