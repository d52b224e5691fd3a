//===- Linalg.h - For the linalg recipes ------------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_HELPERS_LINALG_H
#define BUILDERKIT_DETAIL_HELPERS_LINALG_H

#include "BuilderKit/RecipeHelpers.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"

namespace mlir::builderkit::detail::helpers {

template <class Op>
SmallVector<AffineMap> defaultMaps(RecipeContext &state, OpClass<Op>) {
  return Op::getDefaultIndexingMaps(state.getContext());
}

#if LLVM_VERSION_MAJOR >= 21
/// The kinds of `linalg.elementwise` are listed by their number of inputs.
inline bool hasOperandsFor(linalg::ElementwiseKindAttr kind, ValueRange inputs,
                           ValueRange outputs) {
  auto isPast = [&](linalg::ElementwiseCaseLimits limit) {
    return llvm::to_underlying(kind.getValue()) >= llvm::to_underlying(limit);
  };
  return outputs.size() == 1 &&
         inputs.size() == 1U +
                              isPast(linalg::ElementwiseCaseLimits::LastUnary) +
                              isPast(linalg::ElementwiseCaseLimits::LastBinary);
}
#endif

} // namespace mlir::builderkit::detail::helpers

#endif // BUILDERKIT_DETAIL_HELPERS_LINALG_H
