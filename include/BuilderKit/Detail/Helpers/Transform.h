//===- Transform.h - Helpers for the transform dialect ----------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_HELPERS_TRANSFORM_H
#define BUILDERKIT_DETAIL_HELPERS_TRANSFORM_H

#include "BuilderKit/RecipeHelpers.h"
#include "mlir/Dialect/Transform/IR/TransformTypes.h"

namespace mlir::builderkit::detail::helpers {

/// The type of `root`; without one, that of a handle to any op.
inline Type handleType(RecipeContext &state, Value root) {
  return root ? root.getType() : transform::AnyOpType::get(state.getContext());
}

} // namespace mlir::builderkit::detail::helpers

#endif // BUILDERKIT_DETAIL_HELPERS_TRANSFORM_H
