//===- Grid.h - For the shard and mesh recipes ------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_HELPERS_GRID_H
#define BUILDERKIT_DETAIL_HELPERS_GRID_H

#include "BuilderKit/RecipeHelpers.h"

namespace mlir::builderkit::detail::helpers {

/// An index for each of `axes`, or if there are none, for each axis of `grid`.
recipes::Types indexPerAxis(RecipeContext &state, SymbolRefAttr grid,
                            DenseI16ArrayAttr axes);

/// The part of `source` that one device gets, if its dimension `dim` is split
/// over those `axes` of `grid`.
Type slicedOverGrid(RecipeContext &state, RankedTensorType source,
                    SymbolRefAttr grid, DenseI16ArrayAttr axes,
                    IntegerAttr dim);

} // namespace mlir::builderkit::detail::helpers

#endif // BUILDERKIT_DETAIL_HELPERS_GRID_H
