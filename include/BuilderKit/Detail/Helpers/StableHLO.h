//===- StableHLO.h - Regions of StableHLO -----------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_HELPERS_STABLEHLO_H
#define BUILDERKIT_DETAIL_HELPERS_STABLEHLO_H

#include "BuilderKit/RecipeHelpers.h"

namespace mlir::builderkit::detail::helpers {

/// For each value, `count` tensors of rank 0 with its element type.
inline recipes::Types scalarsOf(ValueRange values, size_t count) {
  recipes::Types types;
  for (Type element : recipes::elementsOf(values))
    types.append(count, RankedTensorType::get({}, element));
  return types;
}

/// The same for the first value alone.
inline recipes::Types scalarsOfFirst(ValueRange values, size_t count) {
  return scalarsOf(values.take_front(), count);
}

} // namespace mlir::builderkit::detail::helpers

#endif // BUILDERKIT_DETAIL_HELPERS_STABLEHLO_H
