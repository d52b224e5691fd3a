//===- MemRef.h - Helpers for the memref dialect ----------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_HELPERS_MEMREF_H
#define BUILDERKIT_DETAIL_HELPERS_MEMREF_H

#include "BuilderKit/Detail/Compat.h"
#include "BuilderKit/Detail/Helpers/Shapes.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

namespace mlir::builderkit::detail::helpers {

inline Type slicedMemRef(RecipeContext &state, MemRefType source,
                         ArrayRef<int64_t> offsets, ArrayRef<int64_t> sizes,
                         ArrayRef<int64_t> strides) {
  if (!checkRank(state, source, offsets, "offsets") ||
      !checkRank(state, source, sizes, "sizes") ||
      !checkRank(state, source, strides, "strides") ||
      !checkSizes(state, sizes) || !checkStrided(state, source))
    return {};
  return memref::SubViewOp::inferResultType(source, offsets, sizes, strides);
}

inline Type collapsedMemRef(RecipeContext &state, MemRefType source,
                            ArrayAttr reassociation) {
  auto groups = readGroups(state, reassociation, source.getRank());
  if (!groups || !checkStrided(state, source) ||
      !collapsedSizes(state, source, *groups) ||
      !checkContiguous(state, source, *groups))
    return {};
  return memref::CollapseShapeOp::computeCollapsedType(source, *groups);
}

inline Type expandedMemRef(RecipeContext &state, MemRefType source,
                           ArrayAttr reassociation, ArrayRef<int64_t> shape) {
  auto groups = readExpansion(state, reassociation, source, shape);
  if (!groups || !checkStrided(state, source))
    return {};
  FailureOr<MemRefType> type =
      memref::ExpandShapeOp::computeExpandedType(source, shape, *groups);
  if (failed(type))
    return state.reject("the layout of the source cannot be expanded");
  return *type;
}

inline SmallVector<OpFoldResult>
memRefOutputShape(RecipeContext &state, Value source, MemRefType sourceType,
                  MemRefType result, ArrayAttr reassociation) {
  return inferOutputShape<memref::ExpandShapeOp>(
      state, sourceType, result, reassociation, [&] {
        return memref::getMixedSizes(state.getBuilder(), state.getLoc(),
                                     source);
      });
}

} // namespace mlir::builderkit::detail::helpers

#endif // BUILDERKIT_DETAIL_HELPERS_MEMREF_H
