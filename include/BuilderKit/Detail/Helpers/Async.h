//===- Async.h - Helpers for the async dialect ------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_HELPERS_ASYNC_H
#define BUILDERKIT_DETAIL_HELPERS_ASYNC_H

#include "BuilderKit/RecipeHelpers.h"
#include "mlir/Dialect/Async/IR/Async.h"

namespace mlir::builderkit::detail::helpers {

/// What an async value holds; null for a token.
inline Type awaitedType(Value operand) {
  auto value = dyn_cast<async::ValueType>(operand.getType());
  return value ? value.getValueType() : Type();
}

inline recipes::Types awaitedTypes(ValueRange operands) {
  recipes::Types types;
  for (Value operand : operands)
    types.push_back(awaitedType(operand) ? awaitedType(operand)
                                         : operand.getType());
  return types;
}

inline recipes::Types asyncValuesOf(TypeRange types) {
  recipes::Types values;
  for (Type type : types)
    values.push_back(async::ValueType::get(type));
  return values;
}

inline bool returnsAsyncValues(async::FuncOp function) {
  return llvm::any_of(function.getResultTypes(),
                      llvm::IsaPred<async::ValueType>);
}

} // namespace mlir::builderkit::detail::helpers

#endif // BUILDERKIT_DETAIL_HELPERS_ASYNC_H
