//===- GPU.h - Helpers for the gpu dialect ----------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_HELPERS_GPU_H
#define BUILDERKIT_DETAIL_HELPERS_GPU_H

#include "BuilderKit/RecipeContext.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"

namespace mlir::builderkit::detail::helpers {

/// The op's methods need the count even if it is 0, but blocks that come from
/// another op bring along whatever that had.
inline std::optional<size_t> attributionCount(TypeRange types, Region &given) {
  if (types.empty() && !given.empty())
    return std::nullopt;
  return types.size();
}

inline size_t numInputsOf(TypeAttr signature) {
  auto function = dyn_cast<FunctionType>(signature.getValue());
  return function ? function.getNumInputs() : 0;
}

/// The entry block of `body` has `numOthers` arguments, then `count` workgroup
/// attributions, and then the private ones.
inline TypeRange privateTypes(Region &body, size_t numOthers,
                              IntegerAttr count) {
  TypeRange types = ValueRange(body.getArguments());
  size_t numBefore =
      numOthers + (count ? count.getValue().getLimitedValue() : 0);
  return types.drop_front(std::min(numBefore, types.size()));
}

inline TypeRange workgroupTypes(Region &body, size_t numOthers,
                                IntegerAttr count) {
  return privateTypes(body, numOthers, {})
      .drop_back(privateTypes(body, numOthers, count).size());
}

inline Attribute firstObjectHandler(RecipeContext &state) {
  return gpu::SelectObjectAttr::get(state.getContext(), nullptr);
}

} // namespace mlir::builderkit::detail::helpers

#endif // BUILDERKIT_DETAIL_HELPERS_GPU_H
