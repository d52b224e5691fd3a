//===- Shapes.h - Result types of reshapes and slices -----------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each of these rejects what the dialect's own function would assert on, and
// then gives a null type.
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_HELPERS_SHAPES_H
#define BUILDERKIT_DETAIL_HELPERS_SHAPES_H

#include "BuilderKit/RecipeHelpers.h"
#include "mlir/IR/Diagnostics.h"

namespace mlir::builderkit::detail::helpers {

/// The same type as `mlir::ReassociationIndices`.
using Group = SmallVector<int64_t, 2>;

/// Calls `make`, and rejects what that reports if it gives a null type.
Type rejectIfNull(RecipeContext &state,
                  function_ref<Type(function_ref<InFlightDiagnostic()>)> make);

/// Makes a type by `getChecked`, and rejects what that reports.
template <class TypeT, class... Args>
Type makeChecked(RecipeContext &state, Args... args) {
  return rejectIfNull(state, [&](function_ref<InFlightDiagnostic()> emit) {
    return TypeT::getChecked(emit, args...);
  });
}

Type vectorType(RecipeContext &state, ArrayRef<int64_t> sizes, Type element,
                ArrayRef<bool> scalable);
Type tensorType(RecipeContext &state, ArrayRef<int64_t> sizes, Type element,
                Attribute encoding = {});
Type memRefType(RecipeContext &state, ArrayRef<int64_t> sizes, Type element,
                Attribute memorySpace, Attribute layout = {});

template <class ShapedT>
ArrayRef<int64_t> shapeOf(ShapedT type) {
  return type.getShape();
}
inline Attribute encodingOf(RankedTensorType type) {
  return type.getEncoding();
}
inline Attribute memorySpaceOf(MemRefType type) {
  return type.getMemorySpace();
}
/// Null for the identity, which fits any rank.
inline Attribute layoutOf(MemRefType type) {
  return isa<AffineMapAttr>(type.getLayout()) && type.getLayout().isIdentity()
             ? Attribute()
             : type.getLayout();
}

bool areAllOne(DenseI64ArrayAttr list);

/// Returns `list`, and rejects it unless it has one entry for each dimension of
/// `whole`. The op's verifier deals with a value that has no rank.
DenseI64ArrayAttr perDimension(RecipeContext &state, Value whole,
                               DenseI64ArrayAttr list, StringRef what);

/// Checks that `list` has one entry for each dimension of `type`.
bool checkRank(RecipeContext &state, ShapedType type, ArrayRef<int64_t> list,
               StringRef what);

/// Checks that `sizes` has no negative static entry.
bool checkSizes(RecipeContext &state, ArrayRef<int64_t> sizes);

/// Reads a reassociation, which must list 0 to `rank` - 1 in order.
std::optional<SmallVector<Group>>
readGroups(RecipeContext &state, ArrayAttr reassociation, size_t rank);

/// The same, for expanding `source` to `shape`.
std::optional<SmallVector<Group>> readExpansion(RecipeContext &state,
                                                ArrayAttr reassociation,
                                                ShapedType source,
                                                ArrayRef<int64_t> shape);

inline Type tensorOfElements(RecipeContext &state, ValueRange elements) {
  return tensorType(state, static_cast<int64_t>(elements.size()),
                    recipes::typeAt(state, elements, 0));
}
/// The sizes of `source` once each of `groups` is collapsed into one.
std::optional<SmallVector<int64_t>>
collapsedSizes(RecipeContext &state, ShapedType source, ArrayRef<Group> groups);

/// Checks that the strides of `source` leave no gap in any of `groups`, as far
/// as they are known.
bool checkContiguous(RecipeContext &state, MemRefType source,
                     ArrayRef<Group> groups);

/// Checks that each dynamic size of `result` follows from one of `source`.
bool checkDynamicSizes(RecipeContext &state, ShapedType source,
                       ShapedType result, ArrayRef<Group> groups);

Type slicedTensor(RecipeContext &state, RankedTensorType source,
                  ArrayRef<int64_t> sizes);
/// `type`, a slice, without the dimensions `dims`. Each must be of size 1.
Type withoutDims(RecipeContext &state, Type type, DenseI64ArrayAttr dims);
/// The dimensions that a slice of `source` with the type `result` lacks;
/// nothing if there are none. Of several that would do, MLIR too drops the
/// first.
std::optional<SmallVector<int64_t>> droppedDims(Value source,
                                                ArrayRef<int64_t> sizes,
                                                ArrayRef<int64_t> steps,
                                                Type result);

Type paddedTensor(RecipeContext &state, RankedTensorType source,
                  ArrayRef<int64_t> low, ArrayRef<int64_t> high);
Type collapsedTensor(RecipeContext &state, RankedTensorType source,
                     ArrayAttr reassociation);
Type expandedTensor(RecipeContext &state, RankedTensorType source,
                    ArrayAttr reassociation, ArrayRef<int64_t> shape);
Type concatenatedTensor(RecipeContext &state, ValueRange inputs,
                        IntegerAttr dim);
/// The type of a buffer that has the elements and memory space of `source`.
Type reinterpretedMemRef(RecipeContext &state, BaseMemRefType source,
                         ArrayRef<int64_t> offsets, ArrayRef<int64_t> sizes,
                         ArrayRef<int64_t> strides);
Type transposedMemRef(RecipeContext &state, MemRefType source,
                      AffineMapAttr permutation);
bool checkStrided(RecipeContext &state, MemRefType type);

/// The output shape for expanding `source` to `result`. For a dynamic size,
/// `ExpandOp` creates the ops that compute it from `getSourceSizes()`.
template <class ExpandOp, class ResultType, class GetSizes>
SmallVector<OpFoldResult>
inferOutputShape(RecipeContext &state, ShapedType source, ResultType result,
                 ArrayAttr reassociation, GetSizes getSourceSizes) {
  auto groups = readExpansion(state, reassociation, source, result.getShape());
  if (!groups || !checkDynamicSizes(state, source, result, *groups))
    return {};
  if (!result.hasStaticShape() && !state.getBuilder().getInsertionBlock()) {
    state.reject(
        "there is no insertion point for the ops that compute it; set it");
    return {};
  }
  auto shape = ExpandOp::inferOutputShape(state.getBuilder(), state.getLoc(),
                                          result, *groups, getSourceSizes());
  if (succeeded(shape))
    return *shape;
  state.reject("the output shape does not follow from the result type");
  return {};
}

} // namespace mlir::builderkit::detail::helpers

#endif // BUILDERKIT_DETAIL_HELPERS_SHAPES_H
