//===- SPIRV.h - For the spirv recipes --------------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_HELPERS_SPIRV_H
#define BUILDERKIT_DETAIL_HELPERS_SPIRV_H

#include "BuilderKit/Detail/Helpers/Control.h"
#include "mlir/Dialect/SPIRV/IR/SPIRVOps.h"

namespace mlir::builderkit::detail::helpers {

/// The type of one member of `type`. Only a struct needs to know which.
inline Type spirvMember(RecipeContext &state, Type type,
                        std::optional<int64_t> index) {
  auto composite = dyn_cast_if_present<spirv::CompositeType>(type);
  auto members = dyn_cast_if_present<spirv::StructType>(type);
  if (composite && !members)
    return composite.getElementType(0);
  if (members && index &&
      static_cast<uint64_t>(*index) < members.getNumElements())
    return members.getElementType(*index);
  return rejectMember(state, type, members ? index : index.value_or(0));
}

inline Type spirvExtracted(RecipeContext &state, Type type, ArrayAttr indices) {
  for (Attribute attr : indices) {
    auto index = dyn_cast<IntegerAttr>(attr);
    type = spirvMember(state, type,
                       index ? index.getValue().trySExtValue() : std::nullopt);
  }
  return type;
}

inline Type spirvPointee(RecipeContext &, spirv::PointerType pointer) {
  return pointer.getPointeeType();
}

/// A pointer to the member that `indices` lead to.
inline Type spirvAccessed(RecipeContext &state, spirv::PointerType base,
                          ValueRange indices) {
  Type type = base.getPointeeType();
  for (Value index : indices)
    type = spirvMember(state, type, findConstant(index));
  return type ? spirv::PointerType::get(type, base.getStorageClass()) : Type();
}

inline Type spirvPairOf(RecipeContext &, Type type) {
  return spirv::StructType::get({type, type});
}

inline Type spirvVariableType(RecipeContext &state, SymbolRefAttr symbol) {
  if (auto variable = dyn_cast_if_present<spirv::GlobalVariableOp>(
          expectSymbol(state, symbol)))
    return variable.getType();
  return state.reject("the symbol is no spirv.GlobalVariable");
}

} // namespace mlir::builderkit::detail::helpers

#endif // BUILDERKIT_DETAIL_HELPERS_SPIRV_H
