//===- EmitC.h - For the emitc recipes --------------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_HELPERS_EMITC_H
#define BUILDERKIT_DETAIL_HELPERS_EMITC_H

#include "BuilderKit/Detail/Compat.h"
#include "BuilderKit/Detail/Helpers/Shapes.h"
#include "mlir/Dialect/EmitC/IR/EmitC.h"

namespace mlir::builderkit::detail::helpers {

/// The type of one element of an array, or of what a pointer points to.
template <class LValue = emitc::LValueType>
Type subscriptType(RecipeContext &state, Value whole) {
  Type element;
  if (auto array = dyn_cast<emitc::ArrayType>(whole.getType()))
    element = array.getElementType();
  else if (auto pointer = dyn_cast<emitc::PointerType>(whole.getType()))
    element = pointer.getPointee();
  else
    return state.reject("only an array or a pointer tells it; set it");
  if constexpr (subscriptGivesLValue)
    return makeChecked<LValue>(state, state.getContext(), element);
  else
    return element;
}

/// The type of both operands, or that of a pointer which is moved by a number.
inline Type emitcArithmeticType(RecipeContext &state, Value lhs, Value rhs) {
  if (lhs.getType() == rhs.getType() ||
      (isa<emitc::PointerType>(lhs.getType()) &&
       !isa<emitc::PointerType>(rhs.getType())))
    return lhs.getType();
  return state.reject("the operands now differ in type; set it");
}

} // namespace mlir::builderkit::detail::helpers

#endif // BUILDERKIT_DETAIL_HELPERS_EMITC_H
