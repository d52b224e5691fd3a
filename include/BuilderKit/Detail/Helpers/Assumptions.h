//===- Assumptions.h - What verifiers assume --------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Some verifiers and inferences of MLIR take a condition for granted. They
// crash without it, or let a wrong op pass. So recipes check it first.
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_HELPERS_ASSUMPTIONS_H
#define BUILDERKIT_DETAIL_HELPERS_ASSUMPTIONS_H

#include "BuilderKit/RecipeHelpers.h"

namespace mlir::builderkit::detail::helpers {

inline bool canSelect(Value condition, Value value) {
  return !isa<ShapedType>(condition.getType()) ||
         isa<ShapedType>(value.getType());
}

/// Whether the ranked ones of `inputs` are of one rank, and have the dimension.
bool canJoinAlong(ValueRange inputs, IntegerAttr dim);

/// Whether `count` is absent, or can be added to another without an overflow.
inline bool isCount(IntegerAttr count) {
  return !count || count.getValue().isIntN(31);
}

/// Whether `callee` is unknown, or has at least `count` arguments.
bool calleeTakes(RecipeContext &state, SymbolRefAttr callee, size_t count);

/// Before MLIR 21, the LLVM dialect has vector types of its own.
inline bool areLLVMVectors(Type operand, Type result) {
  return !result || isa<VectorType>(operand) == isa<VectorType>(result);
}

/// Whether `type` is an integer or a float, or a vector of them.
inline bool hasBitWidth(Type type) {
  auto vector = dyn_cast<VectorType>(type);
  return (vector ? vector.getElementType() : type).isIntOrFloat();
}

/// Whether both are static shapes of integers or floats. Null counts as one.
bool haveSizesInBits(Type source, Type result);

/// False only for a buffer in the default memory space.
inline bool hasMemorySpace(Value buffer) {
  auto type = dyn_cast<MemRefType>(buffer.getType());
  return !type || type.getMemorySpace();
}

/// Whether `type` is null, or PTX has an accumulator for it or its first
/// member.
bool isAccumulator(Type type);
inline bool areAccumulators(ValueRange values) {
  return !values.empty() && isAccumulator(values.front().getType());
}

/// Whether `result` is null, or has the element type of `source`.
inline bool hasElementsOf(Type result, Value source) {
  return !result ||
         recipes::elementOf(result) == recipes::elementOf(source.getType());
}

} // namespace mlir::builderkit::detail::helpers

#endif // BUILDERKIT_DETAIL_HELPERS_ASSUMPTIONS_H
