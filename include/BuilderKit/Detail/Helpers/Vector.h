//===- Vector.h - For the vector recipes ------------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_HELPERS_VECTOR_H
#define BUILDERKIT_DETAIL_HELPERS_VECTOR_H

#include "BuilderKit/Detail/Helpers/Shapes.h"

namespace mlir::builderkit::detail::helpers {

Type transposedVector(RecipeContext &state, VectorType source,
                      ArrayRef<int64_t> permutation);
/// `sizes` are those of the leading dimensions.
Type slicedVector(RecipeContext &state, VectorType source, ArrayAttr sizes);
Type outerProductType(RecipeContext &state, VectorType lhs, Type rhs);
/// A buffer of rank 0 that holds all of `source` as one vector.
Type memRefOfVector(RecipeContext &state, MemRefType source);
/// The map with which a transfer moves along the last dimensions of `whole`.
AffineMap minorIdentityFor(RecipeContext &state, ShapedType whole,
                           VectorType vector);

inline bool isMinorIdentity(AffineMapAttr map) {
  return map && map.getValue().isMinorIdentity();
}

} // namespace mlir::builderkit::detail::helpers

#endif // BUILDERKIT_DETAIL_HELPERS_VECTOR_H
