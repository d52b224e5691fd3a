//===- Visibility.h - Dominance at a constant price -------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_RUNTIME_VISIBILITY_H
#define BUILDERKIT_LIB_RUNTIME_VISIBILITY_H

#include "mlir/IR/Operation.h"

namespace mlir::builderkit::detail {

/// Whether `value` lies in a block that is in no region. A conversion leaves
/// such uses when it changes a signature, and mends them when it ends.
inline bool isUnlinked(Value value) {
  Block *block = value.getParentBlock();
  return block && !block->getParent();
}

/// Whether `value`, which is defined outside `op`, may be used in it.
///
/// MLIR's own answer takes time in proportion to the region, each time that has
/// changed. This looks at a fixed number of ops or blocks, and says yes if they
/// do not settle it.
bool mayBeVisible(Value value, Operation *op);

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_LIB_RUNTIME_VISIBILITY_H
