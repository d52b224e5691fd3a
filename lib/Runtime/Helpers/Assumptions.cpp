//===- Assumptions.cpp - What verifiers assume ----------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Detail/Helpers/Assumptions.h"

using namespace mlir;
using namespace mlir::builderkit::detail;

bool helpers::canJoinAlong(ValueRange inputs, IntegerAttr dim) {
  std::optional<int64_t> rank;
  for (Type type : inputs.getTypes()) {
    auto tensor = dyn_cast<RankedTensorType>(type);
    if (!tensor)
      continue;
    if (dim.getValue().uge(tensor.getRank()) ||
        rank.value_or(tensor.getRank()) != tensor.getRank())
      return false;
    rank = tensor.getRank();
  }
  return true;
}

bool helpers::calleeTakes(RecipeContext &state, SymbolRefAttr callee,
                          size_t count) {
  auto function =
      dyn_cast_if_present<FunctionType>(state.findCalleeType(callee));
  return !function || count <= function.getNumInputs();
}

bool helpers::haveSizesInBits(Type source, Type result) {
  auto hasSize = [](Type type) {
    auto shaped = dyn_cast<ShapedType>(type);
    return shaped && shaped.hasStaticShape() &&
           shaped.getElementType().isIntOrFloat();
  };
  return hasSize(source) && (!result || hasSize(result));
}

bool helpers::isAccumulator(Type type) {
  if (!type || isa<IntegerType, Float16Type, Float32Type, Float64Type>(type))
    return true;
  if (auto vector = dyn_cast<VectorType>(type))
    return vector == VectorType::get(2, Float16Type::get(type.getContext()));
  SmallVector<Type> members;
  type.walkImmediateSubElements(
      [](Attribute) {}, [&](Type member) { members.push_back(member); });
  return !isa<ShapedType>(type) && !members.empty() &&
         isAccumulator(members.front());
}
