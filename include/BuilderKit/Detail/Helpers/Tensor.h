//===- Tensor.h - Helpers for the tensor dialect ----------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_HELPERS_TENSOR_H
#define BUILDERKIT_DETAIL_HELPERS_TENSOR_H

#include "BuilderKit/Detail/Helpers/Shapes.h"
#include "mlir/Dialect/Arith/IR/Arith.h" // IWYU pragma: export
#include "mlir/Dialect/Tensor/IR/Tensor.h"

namespace mlir::builderkit::detail::helpers {

inline SmallVector<OpFoldResult> tensorOutputShape(RecipeContext &state,
                                                   Value source,
                                                   RankedTensorType sourceType,
                                                   RankedTensorType result,
                                                   ArrayAttr reassociation) {
  return inferOutputShape<tensor::ExpandShapeOp>(
      state, sourceType, result, reassociation, [&] {
        return tensor::getMixedSizes(state.getBuilder(), state.getLoc(),
                                     source);
      });
}

} // namespace mlir::builderkit::detail::helpers

#endif // BUILDERKIT_DETAIL_HELPERS_TENSOR_H
