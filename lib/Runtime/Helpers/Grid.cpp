//===- Grid.cpp - For the shard and mesh recipes --------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Detail/Helpers/Grid.h"

#include "BuilderKit/Detail/Compat.h"
#include "BuilderKit/Detail/Helpers/Control.h"
#include "BuilderKit/Detail/Helpers/Shapes.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::builderkit;
using namespace mlir::builderkit::detail;

static ArrayRef<int64_t> getGridShape(RecipeContext &state,
                                      SymbolRefAttr grid) {
  Operation *op = helpers::expectSymbol(state, grid);
  if (auto shape = dyn_cast_if_present<DenseI64ArrayAttr>(
          op ? findAttr(op, "shape") : Attribute()))
    return shape;
  state.reject(llvm::formatv("{0} is no grid", Attribute(grid)));
  return {};
}

recipes::Types helpers::indexPerAxis(RecipeContext &state, SymbolRefAttr grid,
                                     DenseI16ArrayAttr axes) {
  return recipes::indexTypes(state, axes && !axes.empty()
                                        ? axes.size()
                                        : getGridShape(state, grid).size());
}

Type helpers::slicedOverGrid(RecipeContext &state, RankedTensorType source,
                             SymbolRefAttr grid, DenseI16ArrayAttr axes,
                             IntegerAttr dim) {
  ArrayRef<int64_t> gridShape = getGridShape(state, grid);
  SmallVector<int64_t> sizes(source.getShape());
  if (dim.getValue().uge(sizes.size()))
    return state.reject(llvm::formatv("'{0}' has no dimension {1}",
                                      Type(source),
                                      dim.getValue().getSExtValue()));
  int64_t &size = sizes[dim.getValue().getZExtValue()];
  for (int16_t axis : axes ? axes.asArrayRef() : ArrayRef<int16_t>()) {
    if (static_cast<size_t>(axis) >= gridShape.size() || gridShape[axis] == 0)
      return state.reject(llvm::formatv("{0} has no devices on axis {1}",
                                        Attribute(grid), axis));
    bool isDynamic =
        ShapedType::isDynamic(size) || ShapedType::isDynamic(gridShape[axis]);
    size = isDynamic ? ShapedType::kDynamic : size / gridShape[axis];
  }
  return tensorType(state, sizes, source.getElementType(),
                    source.getEncoding());
}
