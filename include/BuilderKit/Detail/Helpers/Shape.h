//===- Shape.h - For the shape recipes --------------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_HELPERS_SHAPE_H
#define BUILDERKIT_DETAIL_HELPERS_SHAPE_H

#include "BuilderKit/RecipeHelpers.h"
#include "mlir/Dialect/Shape/IR/Shape.h"

namespace mlir::builderkit::detail::helpers {

/// The type of one extent of a `!shape.shape` or of a tensor of extents.
inline Type extentOf(RecipeContext &state, Value shape) {
  auto tensor = dyn_cast<TensorType>(shape.getType());
  return tensor ? tensor.getElementType()
                : shape::SizeType::get(state.getContext());
}

} // namespace mlir::builderkit::detail::helpers

#endif // BUILDERKIT_DETAIL_HELPERS_SHAPE_H
