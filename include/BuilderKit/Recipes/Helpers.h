//===- Helpers.h - Functions for the hooks of recipes -----------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Hooks can call these without qualification. They know builtin types only.
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_RECIPES_HELPERS_H
#define BUILDERKIT_RECIPES_HELPERS_H

#include "BuilderKit/Numbers.h"
#include "BuilderKit/Regions.h"

namespace mlir::builderkit::recipes {

using builderkit::entryBlock;
using builderkit::Floating;
using builderkit::Integer;
using builderkit::Mixed;
using builderkit::noBlocks;

using Types = SmallVector<Type, 8>;

/// The type of a value, or null for an absent one.
inline Type typeOf(Value value) { return value ? value.getType() : Type(); }
inline Type typeOf(Type type) { return type; }
/// The type that a `TypeAttr` holds, or that of a typed attribute. Rejects
/// other attributes.
Type typeOfAttr(RecipeContext &state, Attribute attr);
/// The type of the first of `values`. Rejects an empty list.
Type typeOfFirst(RecipeContext &state, ValueRange values);
inline TypeRange typesOf(ValueRange values) { return values; }

/// The element type of a shaped type, and any other type itself.
Type elementOf(Type type);
Types elementsOf(ValueRange values);
/// The types of those `values` that are ranked tensors.
Types tensorsOf(ValueRange values);

/// The number of elements of a list.
template <class Range> size_t countOf(const Range &list) { return list.size(); }
inline size_t countOf(ArrayAttr list) { return list ? list.size() : 0; }
/// The rank of a shaped type. Rejects a type without one.
size_t rankOf(RecipeContext &state, Type type);

Types indexTypes(RecipeContext &state, size_t count);
template <class T> SmallVector<T, 8> repeated(T element, size_t count) {
  return SmallVector<T, 8>(count, element);
}

/// The types of the operands of the region's last terminator without
/// successors; none if there is no such terminator.
TypeRange yieldedTypes(Region &region);

/// The argument and result types of a function-like op.
template <class Op> ArrayRef<Type> argumentsOf(Op function) {
  return function.getArgumentTypes();
}
template <class Op> bool returnsValues(Op function) {
  return !function.getResultTypes().empty();
}
/// The results of the builtin function type `type`; none if that is null.
/// Rejects other types.
ArrayRef<Type> resultsOf(RecipeContext &state, Type type);
inline Type calleeType(RecipeContext &state, SymbolRefAttr callee) {
  return state.getCalleeType(callee);
}

inline Attribute indexConstant(RecipeContext &state, const Integer &value) {
  return value.toAttr(state, IndexType::get(state.getContext()));
}
inline Attribute integerConstant(RecipeContext &state, Type type,
                                 const Integer &value) {
  return value.toAttr(state, type);
}
inline Attribute floatConstant(RecipeContext &state, Type type,
                               const Floating &value) {
  return value.toAttr(state, type);
}

/// The map `(d0, ..., dn) -> (d0, ..., dn)` for a shaped type's rank.
AffineMap identityFor(RecipeContext &state, Type type);

} // namespace mlir::builderkit::recipes

#endif // BUILDERKIT_RECIPES_HELPERS_H
