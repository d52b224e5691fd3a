//===- LLVM.h - Helpers for the llvm dialect --------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_HELPERS_LLVM_H
#define BUILDERKIT_DETAIL_HELPERS_LLVM_H

#include "BuilderKit/Detail/Helpers/Control.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

namespace mlir::builderkit::detail::helpers {

inline IntegerAttr llvmIndexConstant(RecipeContext &state,
                                     const Integer &value) {
  return llvmConstantTakesIndex
             ? recipes::indexConstant(state, value)
             : value.toAttr(state, state.getBuilder().getI64Type());
}

/// The type of a constant. LLVM has no index type, and holds one in an i64.
inline Type llvmConstantType(RecipeContext &state, Attribute value) {
  Type type = recipes::typeOfAttr(state, value);
  if (!type || LLVM::isCompatibleType(type))
    return type;
  if (type.isIndex() && llvmConstantTakesIndex)
    return state.getBuilder().getI64Type();
  return state.reject("the value's type is not an LLVM type; set it");
}

/// What a direct call returns; null for `void` and for an indirect call.
inline Type llvmCallResult(RecipeContext &state, SymbolRefAttr callee) {
  Type type = callee ? state.getCalleeType(callee) : Type();
  if (!type)
    return {};
  auto function = dyn_cast<LLVM::LLVMFunctionType>(type);
  if (!function)
    return state.reject("the callee is not an llvm.func");
  return isa<LLVM::LLVMVoidType>(function.getReturnType())
             ? Type()
             : function.getReturnType();
}

/// The type of a variadic callee; else null. A search by name takes linear
/// time, so there is none for a chain that states its result.
inline Type llvmVariadicCallee(RecipeContext &state, SymbolRefAttr callee,
                               bool hasResult) {
  auto function = dyn_cast_if_present<LLVM::LLVMFunctionType>(
      hasResult ? state.getGivenCalleeType(callee)
                : state.findCalleeType(callee));
  return function && function.isVarArg() ? function : Type();
}

} // namespace mlir::builderkit::detail::helpers

#endif // BUILDERKIT_DETAIL_HELPERS_LLVM_H
