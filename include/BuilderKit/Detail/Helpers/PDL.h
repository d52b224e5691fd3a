//===- PDL.h - For the pdl_interp recipes -----------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_HELPERS_PDL_H
#define BUILDERKIT_DETAIL_HELPERS_PDL_H

#include "BuilderKit/RecipeHelpers.h"
#include "mlir/Dialect/PDL/IR/PDLTypes.h"

namespace mlir::builderkit::detail::helpers {

inline Type pdlElementOf(RecipeContext &state, Value range) {
  if (auto type = dyn_cast<pdl::RangeType>(range.getType()))
    return type.getElementType();
  return state.reject("the operand is no range");
}

inline Type pdlValueRange(RecipeContext &state) {
  return pdl::RangeType::get(pdl::ValueType::get(state.getContext()));
}

/// `!pdl.type`, or a range of it if `value` is a range.
inline Type pdlTypeFor(RecipeContext &state, Value value) {
  Type type = pdl::TypeType::get(state.getContext());
  return isa<pdl::RangeType>(value.getType()) ? pdl::RangeType::get(type)
                                              : type;
}

} // namespace mlir::builderkit::detail::helpers

#endif // BUILDERKIT_DETAIL_HELPERS_PDL_H
