//===- MoveLog.h - Undoing a callback's moves -------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_RUNTIME_FINISH_MOVELOG_H
#define BUILDERKIT_LIB_RUNTIME_FINISH_MOVELOG_H

#include "mlir/IR/PatternMatch.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/MapVector.h"

namespace mlir::builderkit::detail {

/// Notes what the callbacks of a `tryBuild` move into its op.
///
/// Erasing a failed op would also erase any older IR that a callback has moved
/// there. So while the log lives, the builder has a listener that watches, and
/// that passes each notification on at once. That listener is never destroyed,
/// so a copy of the builder stays valid.
///
///   MoveLog log(op, builder, rewriter);
///   if (!runCallbacks() && !log.putBack(strays))
///     erase(op);
class MoveLog {
public:
  /// `op` is the variable that names the chain's op. `other` is the rewriter
  /// behind `builder`, which may be another object, or else `builder` again.
  MoveLog(Operation *const &op, OpBuilder &builder, OpBuilder &other);
  MoveLog(const MoveLog &) = delete;
  MoveLog &operator=(const MoveLog &) = delete;
  ~MoveLog();

  /// The listener that `builder` has when no log is watching.
  static OpBuilder::Listener *getOwnListener(OpBuilder &builder);
  /// Tells this thread's logs of a new op that no listener will hear of.
  static void noteUnannounced(Operation *op);

  /// Whether this op or block has been created since the log began.
  bool isNew(const void *opOrBlock) const {
    return created.contains(opOrBlock);
  }

  /// Moves the older IR back, and adds the new ops in it to `strays`. Returns
  /// what a callback has done that cannot be undone, or null.
  const char *putBack(SmallVectorImpl<Operation *> &strays);

private:
  class Watcher;

  bool isInside(Block *block) const;
  void mention(ArrayRef<const void *> all) {
    mentioned.insert(all.begin(), all.end());
  }
  void noteInsertion(Operation *op, OpBuilder::InsertPoint previous);
  void noteInsertion(Block *block, Region *previous, Region::iterator next);
  void noteErasure(const void *opOrBlock, Block *block);
  void noteDeparture(Operation *op, Block::iterator next);

  /// Where an older op or block stood. A null `next` stands for the end.
  struct Origin {
    Block *block;
    Operation *nextOp;
    Region *region;
    Block *nextBlock;
  };

  Operation *const &root;
  OpBuilder &builder, &other;
  OpBuilder::Listener *listener, *otherListener;
  MoveLog *outer;
  DenseSet<const void *> created;
  llvm::MapVector<llvm::PointerUnion<Operation *, Block *>, Origin> origins;
  /// The ops and blocks that `origins` names.
  DenseSet<const void *> mentioned;
  const char *damage = nullptr;
};

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_LIB_RUNTIME_FINISH_MOVELOG_H
