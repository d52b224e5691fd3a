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

inline Type anyOp(RecipeContext &state) { return handleType(state, Value()); }

/// The type of a handle to ops of one name.
inline Type handleTo(RecipeContext &state, StringRef name) {
  return transform::OperationType::get(state.getContext(), name);
}

/// A handle for each loop that tiling by `sizes` makes. A size of 0 makes none.
inline recipes::Types loopHandles(RecipeContext &state, DenseI64ArrayAttr sizes,
                                  bool isOneLoop) {
  size_t count = sizes ? sizes.size() - llvm::count(sizes.asArrayRef(), 0) : 0;
  return recipes::Types(isOneLoop ? 1 : count, anyOp(state));
}

inline recipes::Types splitHandles(RecipeContext &state, Value whole,
                                   IntegerAttr count) {
  if (count.getValue().isIntN(16))
    return recipes::Types(count.getInt(), whole.getType());
  state.reject("it cannot have " + Twine(count.getInt()) + " results");
  return {};
}

} // namespace mlir::builderkit::detail::helpers

#endif // BUILDERKIT_DETAIL_HELPERS_TRANSFORM_H
