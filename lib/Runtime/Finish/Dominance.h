//===- Dominance.h - Dominance without a tree -------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_RUNTIME_FINISH_DOMINANCE_H
#define BUILDERKIT_LIB_RUNTIME_FINISH_DOMINANCE_H

#include "mlir/IR/Operation.h"

namespace mlir::builderkit::detail {

/// Whether `value`, which is defined outside `op`, may be used in it.
///
/// MLIR's own answer takes time in proportion to the region, each time that has
/// changed. This one is exact within a block. Between blocks it follows a fixed
/// number of branches, and says yes if they do not settle it.
bool mayBeVisible(Value value, Operation *op);

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_LIB_RUNTIME_FINISH_DOMINANCE_H
