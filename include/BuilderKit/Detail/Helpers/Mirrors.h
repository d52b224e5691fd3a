//===- Mirrors.h - Fields that follow from an operand -----------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// These serve the step `Follows`. Python has no copies, and so no twins of
// them.
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_HELPERS_MIRRORS_H
#define BUILDERKIT_DETAIL_HELPERS_MIRRORS_H

#include "BuilderKit/RecipeHelpers.h"
#include "mlir/Dialect/Traits.h"

namespace mlir::builderkit::detail::helpers {

/// The type that `value` points to, or its own if that is no `PointerLike`.
template <class PointerLike>
Type pointeeOf(Value value) {
  auto pointer = dyn_cast<PointerLike>(value.getType());
  return pointer ? pointer.getElementType() : value.getType();
}

inline Type broadcastType(RecipeContext &state, Value lhs, Value rhs) {
  if (lhs.getType() == rhs.getType())
    return lhs.getType();
  if (Type type =
          OpTrait::util::getBroadcastedType(lhs.getType(), rhs.getType()))
    return type;
  return state.reject("the operands have no common shape or element type");
}

} // namespace mlir::builderkit::detail::helpers

#endif // BUILDERKIT_DETAIL_HELPERS_MIRRORS_H
