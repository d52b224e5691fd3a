//===- Vector.cpp - For the vector recipes --------------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Detail/Helpers/Vector.h"

#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::builderkit;
using namespace mlir::builderkit::detail;

Type helpers::transposedVector(RecipeContext &state, VectorType source,
                               ArrayRef<int64_t> permutation) {
  if (!checkRank(state, source, permutation, "entries in the permutation"))
    return {};
  SmallVector<int64_t> sizes;
  SmallVector<bool> scalable;
  for (int64_t dim : permutation) {
    if (dim < 0 || dim >= source.getRank())
      return state.reject(
          llvm::formatv("'{0}' has no dimension {1}", Type(source), dim));
    sizes.push_back(source.getDimSize(dim));
    scalable.push_back(source.getScalableDims()[dim]);
  }
  return VectorType::get(sizes, source.getElementType(), scalable);
}

Type helpers::slicedVector(RecipeContext &state, VectorType source,
                           ArrayAttr sizes) {
  SmallVector<int64_t> shape(source.getShape());
  if (sizes.size() > shape.size())
    return state.reject(llvm::formatv("there are {0} sizes for '{1}'",
                                      sizes.size(), Type(source)));
  for (auto [size, attr] : llvm::zip(shape, sizes)) {
    auto number = dyn_cast<IntegerAttr>(attr);
    size = number ? number.getValue().trySExtValue().value_or(0) : 0;
  }
  return vectorType(state, shape, source.getElementType(),
                    source.getScalableDims());
}

Type helpers::outerProductType(RecipeContext &state, VectorType lhs, Type rhs) {
  SmallVector<int64_t> sizes(lhs.getShape());
  SmallVector<bool> scalable(lhs.getScalableDims());
  if (auto vector = dyn_cast<VectorType>(rhs)) {
    llvm::append_range(sizes, vector.getShape());
    llvm::append_range(scalable, vector.getScalableDims());
  }
  return vectorType(state, sizes, lhs.getElementType(), scalable);
}

Type helpers::memRefOfVector(RecipeContext &state, MemRefType source) {
  SmallVector<int64_t> sizes(source.getShape());
  Type element = source.getElementType();
  if (auto inner = dyn_cast<VectorType>(element)) {
    llvm::append_range(sizes, inner.getShape());
    element = inner.getElementType();
  }
  Type vector = vectorType(state, sizes, element, {});
  return vector ? memRefType(state, {}, vector, source.getMemorySpace())
                : Type();
}

AffineMap helpers::minorIdentityFor(RecipeContext &state, ShapedType whole,
                                    VectorType vector) {
  MLIRContext *context = state.getContext();
  auto rank = static_cast<int64_t>(recipes::rankOf(state, whole));
  // One element of something of rank 0 is a broadcast.
  if (rank == 0 && vector.getShape() == ArrayRef<int64_t>{1})
    return AffineMap::getConstantMap(0, context);
  auto inner = dyn_cast<VectorType>(whole.getElementType());
  int64_t numMoved = vector.getRank() - (inner ? inner.getRank() : 0);
  if (numMoved >= 0 && numMoved <= rank)
    return AffineMap::getMinorIdentityMap(rank, numMoved, context);
  state.reject(
      llvm::formatv("there is no minor identity map from '{0}' to '{1}'",
                    Type(whole), Type(vector)));
  return {};
}
