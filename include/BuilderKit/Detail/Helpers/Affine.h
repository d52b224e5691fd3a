//===- Affine.h - Helpers for the affine dialect ----------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_HELPERS_AFFINE_H
#define BUILDERKIT_DETAIL_HELPERS_AFFINE_H

#include "BuilderKit/RecipeHelpers.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"

namespace mlir::builderkit::detail::helpers {

/// The map of a loop bound: a constant, or the symbol or dimension that a value
/// binds.
inline AffineMap boundMap(RecipeContext &state, const Mixed &bound) {
  OpBuilder &builder = state.getBuilder();
  Value value = bound.getValue();
  if (!value)
    return builder.getConstantAffineMap(bound.getConstant(state));
  // The two functions that are asked need the value to lie in an op.
  Block *block = value.getParentBlock();
  bool isDimension = block && block->getParentOp() &&
                     !affine::isValidSymbol(value) && affine::isValidDim(value);
  return isDimension ? builder.getDimIdentityMap()
                     : builder.getSymbolIdentityMap();
}

inline Type firstTypeOrIndex(RecipeContext &state, ValueRange values) {
  return values.empty() ? IndexType::get(state.getContext())
                        : values.front().getType();
}

inline SmallVector<Value, 1> boundOperands(const Mixed &bound) {
  return SmallVector<Value, 1>(bound.getValue() ? 1 : 0, bound.getValue());
}

} // namespace mlir::builderkit::detail::helpers

#endif // BUILDERKIT_DETAIL_HELPERS_AFFINE_H
