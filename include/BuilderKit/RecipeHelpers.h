//===- RecipeHelpers.h - Functions for hooks --------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The hooks of a recipe can call these without qualification. They know builtin
// types only, and the Python package has each of them too.
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_RECIPEHELPERS_H
#define BUILDERKIT_RECIPEHELPERS_H

#include "BuilderKit/Numbers.h"
#include "BuilderKit/Regions.h"

/// What only the recipes of the upstream dialects call.
namespace mlir::builderkit::detail::helpers {}

namespace mlir::builderkit::recipes {

using builderkit::entryBlock;
using builderkit::Floating;
using builderkit::Integer;
using builderkit::Mixed;
using builderkit::noBlocks;

using Types = SmallVector<Type, 8>;

//===----------------------------------------------------------------------===//
// Lists
//===----------------------------------------------------------------------===//

template <class Range>
size_t countOf(const Range &list) {
  return list.size();
}
inline size_t countOf(ArrayAttr list) { return list ? list.size() : 0; }
inline size_t countOf(DenseI64ArrayAttr list) { return list ? list.size() : 0; }
inline size_t countOf(DenseIntElementsAttr list) {
  return list ? list.size() : 0;
}
/// The number of the map's results.
inline size_t countOf(AffineMapAttr map) {
  return map.getValue().getNumResults();
}
template <class Range>
bool isAny(const Range &list) {
  return countOf(list) != 0;
}

template <class T>
SmallVector<T, 8> repeated(T element, size_t count) {
  return SmallVector<T, 8>(count, element);
}
template <class T>
T choose(bool condition, T ifTrue, T ifFalse) {
  return condition ? ifTrue : ifFalse;
}

//===----------------------------------------------------------------------===//
// Types
//===----------------------------------------------------------------------===//

/// The type of a value, or null for an absent one.
inline Type typeOf(Value value) { return value ? value.getType() : Type(); }
/// The type that a `TypeAttr` holds, or that of a typed attribute. Rejects
/// other attributes.
Type typeOfAttr(RecipeContext &state, Attribute attr);
/// The type of one of `values`. Rejects a list that is too short.
Type typeAt(RecipeContext &state, ValueRange values, size_t index);
inline TypeRange typesOf(ValueRange values) { return values; }

/// The element type of a shaped type, and any other type itself.
Type elementOf(Type type);
template <class ShapedT>
auto elementOf(ShapedT type) -> decltype(type.getElementType()) {
  return type.getElementType();
}
/// The element types of tensors and memrefs, and other types themselves.
Types elementsOf(ValueRange values);
/// The types of those `values` that are ranked tensors.
Types tensorsOf(ValueRange values);
/// The type of `value` if that is a ranked tensor, else null.
inline Type tensorOf(Value value) {
  return dyn_cast<RankedTensorType>(value.getType());
}
/// The rank of a shaped type. Rejects a type without one.
size_t rankOf(RecipeContext &state, Type type);
Types indexTypes(RecipeContext &state, size_t count);

//===----------------------------------------------------------------------===//
// Regions and functions
//===----------------------------------------------------------------------===//

/// The types of the values with which the region is left. A terminator that has
/// successors does not leave it, and one such as `ub.unreachable` tells
/// nothing.
TypeRange yieldedTypes(Region &region);

/// The type yielded by the first region that yields exactly one value. Rejects
/// the chain if no region does.
template <class... Regions>
Type yieldedType(RecipeContext &state, Regions &...regions) {
  for (Region *region : {&regions...})
    if (TypeRange types = yieldedTypes(*region); types.size() == 1)
      return types.front();
  return state.reject(
      "no region yields one value to take its type from; set it");
}

/// The callback for a region that only yields `value`.
inline auto yielding(Value value) {
  return [value] { return value; };
}

/// The argument types of a function-like op.
template <class Op>
ArrayRef<Type> argumentsOf(Op function) {
  return function.getArgumentTypes();
}
template <class Op>
bool returnsValues(Op function) {
  return !function.getResultTypes().empty();
}
/// The results of the builtin function type `type`; none if that is null.
/// Rejects other types.
ArrayRef<Type> resultsOf(RecipeContext &state, Type type);
inline Type calleeType(RecipeContext &state, SymbolRefAttr callee) {
  return state.getCalleeType(callee);
}

/// Whether a call states its result types, or its operands are those that its
/// callee takes. An unknown callee takes any.
bool fitsCallee(RecipeContext &state, SymbolRefAttr callee, ValueRange operands,
                bool hasResults);

//===----------------------------------------------------------------------===//
// Attributes
//===----------------------------------------------------------------------===//

inline IntegerAttr indexConstant(RecipeContext &state, const Integer &value) {
  return value.toAttr(state, IndexType::get(state.getContext()));
}
inline IntegerAttr integerConstant(RecipeContext &state, Type type,
                                   const Integer &value) {
  return value.toAttr(state, type);
}
inline FloatAttr floatConstant(RecipeContext &state, Type type,
                               const Floating &value) {
  return value.toAttr(state, type);
}

/// These three also take a vector or tensor type, and then give a splat.
TypedAttr integerOrSplat(RecipeContext &state, Type type, const Integer &value);
TypedAttr floatOrSplat(RecipeContext &state, Type type, const Floating &value);
TypedAttr zeroOf(RecipeContext &state, Type type);

inline ArrayAttr emptyArray(RecipeContext &state) {
  return ArrayAttr::get(state.getContext(), {});
}

/// The map `(d0, ..., dn) -> (d0, ..., dn)` for a shaped type's rank.
AffineMap identityFor(RecipeContext &state, Type type);

//===----------------------------------------------------------------------===//
// Constants for operands. The `arith` dialect must be loaded.
//===----------------------------------------------------------------------===//

/// Creates an `arith.constant` of an integer or index type.
Value constantOf(RecipeContext &state, int64_t number, Type type);
Value indexValue(RecipeContext &state, int64_t number);
/// The same with the type of the first of `others` that is not null, and else
/// of index type.
template <class... Values>
Value constantLike(RecipeContext &state, int64_t number, Values... others) {
  for (Value other : {others...})
    if (other)
      return constantOf(state, number, other.getType());
  return indexValue(state, number);
}

} // namespace mlir::builderkit::recipes

#endif // BUILDERKIT_RECIPEHELPERS_H
