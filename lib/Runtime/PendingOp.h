//===- PendingOp.h - An op that waits for its result types ------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_RUNTIME_PENDINGOP_H
#define BUILDERKIT_LIB_RUNTIME_PENDINGOP_H

#include "mlir/IR/Builders.h"

namespace mlir::builderkit::detail {

/// Notes where an op will stand whose result types come from its regions. Until
/// those are filled they belong to `holder`, an op of the same kind that lies
/// in no block, so that no listener finds its way to it.
class PendingOp {
public:
  PendingOp(Operation *holder, OpBuilder::InsertPoint place);
  PendingOp(const PendingOp &) = delete;
  PendingOp &operator=(const PendingOp &) = delete;
  ~PendingOp();

  static bool isHolder(Operation *op) { return find(op) != nullptr; }

  /// The block of `op`, or for a holder that of its place.
  static Block *getBlock(Operation *op);

  /// Calls `fn` while each holder around `op` stands at its place.
  static bool whileLinked(Operation *op, function_ref<bool()> fn);

private:
  struct List;

  static PendingOp *find(Operation *op);

  Operation *holder;
  OpBuilder::InsertPoint place;
  List &list;
  PendingOp *next;
};

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_LIB_RUNTIME_PENDINGOP_H
