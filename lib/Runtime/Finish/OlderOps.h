//===- OlderOps.h - Finding older IR in a new op ----------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_RUNTIME_FINISH_OLDEROPS_H
#define BUILDERKIT_LIB_RUNTIME_FINISH_OLDEROPS_H

#include "MoveLog.h"

namespace mlir::builderkit::detail {

/// Finds older IR in an op that is about to be erased.
///
/// No listener hears of a plain `moveBefore` or `takeBody`, or of a merge in a
/// conversion with rollback. Such a move shows in three ways: the op holds one
/// of the ops that were noted here beforehand, its values have users outside,
/// or an entry block has seen a move and holds an op whose creation nobody has
/// heard of.
///
///   OlderOps older;
///   older.note(opAtTheInsertionPoint, /*isDeep=*/true);
///   if (!runCallbacks() && !older.findIn(op, log, false, moved).cause)
///     erase(op);
class OlderOps {
public:
  /// Notes `op` and what is in it. Unless `isDeep` is set, that is only the
  /// first op of each region, which takes constant time.
  void note(Operation *op, bool isDeep);

  struct Finding {
    /// What a callback has done, or null if the ops can be erased.
    const char *cause = nullptr;
    /// Whether no rewriter has a record of that.
    bool isPlainMove = false;
  };
  Finding findIn(ArrayRef<Operation *> doomed, const MoveLog *log,
                 bool rollsBack, bool hasSeenMoves) const;

private:
  struct Noted {
    Operation *op;
    /// Tells the op from a later one at the same address.
    OperationName name;
    Block *block;
  };
  SmallVector<Noted, 4> noted;
};

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_LIB_RUNTIME_FINISH_OLDEROPS_H
