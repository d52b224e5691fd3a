//===- SparseTensor.h - Helpers for the sparse_tensor dialect ---*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_HELPERS_SPARSETENSOR_H
#define BUILDERKIT_DETAIL_HELPERS_SPARSETENSOR_H

#include "BuilderKit/Detail/Compat.h"
#include "BuilderKit/RecipeHelpers.h"
#include "mlir/Dialect/SparseTensor/IR/SparseTensor.h"

namespace mlir::builderkit::detail::helpers {

/// An index for each level of a set whose coordinates are used.
inline recipes::Types coordinateTypes(RecipeContext &state,
                                      IntegerAttr levels) {
  return recipes::indexTypes(state, levels.getValue().popcount());
}

inline recipes::Types iterateArguments(RecipeContext &state,
                                       sparse_tensor::IterSpaceType space,
                                       ValueRange carried, IntegerAttr levels) {
  recipes::Types types = coordinateTypes(state, levels);
  types.insert(iteratorComesFirst ? types.begin() : types.end(),
               space.getIteratorType());
  TypeRange carriedTypes(carried);
  types.insert(iteratorComesFirst ? types.end() : types.begin(),
               carriedTypes.begin(), carriedTypes.end());
  return types;
}

/// The iterators of the spaces that case number `index` lists.
inline recipes::Types caseIterators(RecipeContext &state, ValueRange spaces,
                                    ArrayAttr cases, unsigned index) {
  auto set = index < cases.size() ? dyn_cast<IntegerAttr>(cases[index])
                                  : IntegerAttr();
  if (!set) {
    state.reject("there is no case for region " + Twine(index));
    return {};
  }
  recipes::Types types;
  for (auto [bit, type] : llvm::enumerate(spaces.getTypes())) {
    auto space = dyn_cast<sparse_tensor::IterSpaceType>(type);
    if (bit < set.getValue().getBitWidth() && set.getValue()[bit])
      types.push_back(space ? space.getIteratorType() : Type());
  }
  return types;
}

} // namespace mlir::builderkit::detail::helpers

#endif // BUILDERKIT_DETAIL_HELPERS_SPARSETENSOR_H
