//===- PendingRegion.h - A region that comes before its op ------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_RUNTIME_PENDINGREGION_H
#define BUILDERKIT_LIB_RUNTIME_PENDINGREGION_H

#include "mlir/IR/Builders.h"

namespace mlir::builderkit::detail {

/// Notes where the op of a region will stand, while that region is filled
/// before the op exists.
class PendingRegion {
public:
  PendingRegion(Region &region, OpBuilder::InsertPoint place,
                MLIRContext *context);
  PendingRegion(const PendingRegion &) = delete;
  PendingRegion &operator=(const PendingRegion &) = delete;
  ~PendingRegion();

  /// The op around `block`, or if that is yet to be created, the op around its
  /// place. Null if there is none.
  static Operation *getParentOp(Block *block, MLIRContext *context);

  /// Calls `fn` while each pending region around `op` stands at its place, in
  /// a stand-in for its op. No listener hears of those.
  static bool whileLinked(Operation *op, function_ref<bool()> fn);

private:
  struct List;

  static PendingRegion *find(Block *block, MLIRContext *context);

  Region &region;
  OpBuilder::InsertPoint place;
  List &list;
  PendingRegion *next;
};

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_LIB_RUNTIME_PENDINGREGION_H
