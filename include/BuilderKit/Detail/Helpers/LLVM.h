//===- LLVM.h - Helpers for the llvm dialect --------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_HELPERS_LLVM_H
#define BUILDERKIT_DETAIL_HELPERS_LLVM_H

#include "BuilderKit/Detail/Compat.h"
#include "BuilderKit/Detail/Helpers/Control.h"
#include "BuilderKit/Detail/Helpers/Shapes.h"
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

/// A call of another convention than its callee's is undefined behaviour.
inline LLVM::CConvAttr llvmCalleeConvention(RecipeContext &state,
                                            SymbolRefAttr callee) {
  auto function =
      dyn_cast_if_present<LLVM::LLVMFuncOp>(state.findCallee(callee));
  return function && function.getCConvAttr()
             ? function.getCConvAttr()
             : LLVM::CConvAttr::get(state.getContext(), LLVM::CConv::C);
}

/// The indices of a `getelementptr`, with a number in place of each constant
/// value that selects a member of a struct. Nothing if there is no such value.
inline std::optional<SmallVector<OpFoldResult>>
foldedStructIndices(TypeAttr element, DenseI32ArrayAttr rawIndices,
                    ValueRange values) {
  // This is the common case, and quick to tell.
  auto isConstant = [](Value value) {
    Operation *op = value.getDefiningOp();
    return op && op->hasTrait<OpTrait::ConstantLike>();
  };
  if (llvm::none_of(values, isConstant) ||
      static_cast<size_t>(
          llvm::count(rawIndices.asArrayRef(), LLVM::GEPOp::kDynamicIndex)) !=
          values.size())
    return std::nullopt;
  Builder builder(element.getContext());
  SmallVector<OpFoldResult> indices;
  // The first index steps over whole elements, as if in an array of them.
  Type outer;
  for (int32_t number : rawIndices.asArrayRef()) {
    auto members = dyn_cast_if_present<LLVM::LLVMStructType>(outer);
    Value value;
    if (number == LLVM::GEPOp::kDynamicIndex) {
      value = values.front();
      values = values.drop_front();
    }
    std::optional<int64_t> constant =
        value && members ? findConstant(value) : std::nullopt;
    if (constant && llvm::isIntN(LLVM::kGEPConstantBitWidth, *constant)) {
      number = static_cast<int32_t>(*constant);
      value = nullptr;
    }
    if (indices.empty())
      outer = element.getValue();
    else if (auto array = dyn_cast_if_present<LLVM::LLVMArrayType>(outer))
      outer = array.getElementType();
    else if (members && static_cast<size_t>(number) < members.getBody().size())
      outer = members.getBody()[number];
    else
      outer = nullptr;
    indices.push_back(value ? OpFoldResult(value)
                            : builder.getI32IntegerAttr(number));
  }
  return indices;
}

/// The type of a variadic callee; else null. A search by name takes linear
/// time, so this starts none for a chain that states its result.
inline Type llvmVariadicCallee(RecipeContext &state, SymbolRefAttr callee,
                               bool hasResult) {
  auto function = dyn_cast_if_present<LLVM::LLVMFunctionType>(
      hasResult ? state.getGivenCalleeType(callee)
                : state.findCalleeType(callee));
  return function && function.isVarArg() ? function : Type();
}

/// Whether a call states its result, or its operands fit its callee.
inline bool fitsLLVMCallee(RecipeContext &state, SymbolRefAttr callee,
                           ValueRange operands, bool hasResult) {
  auto function = dyn_cast_if_present<LLVM::LLVMFunctionType>(
      hasResult ? Type() : state.findCalleeType(callee));
  if (function && function.isVarArg())
    operands = operands.take_front(function.getNumParams());
  return !function || llvm::equal(operands.getTypes(), function.getParams());
}

/// The ODS constraint takes any other type for a vector. Null counts as one.
inline bool isAtomicType(Type type) {
  return !type || type.isSignlessInteger() ||
         isa<LLVM::LLVMPointerType>(type) ||
         LLVM::isCompatibleFloatingPointType(type) ||
         LLVM::isCompatibleVectorType(type);
}

/// The type of `base`, or a vector of that if an index is a vector.
inline Type llvmAddressType(Value base, ValueRange indices) {
  if (isa<LLVM::LLVMPointerType>(base.getType()))
    for (Type type : indices.getTypes())
      if (LLVM::isCompatibleVectorType(type))
        return LLVM::getVectorType(base.getType(),
                                   LLVM::getVectorNumElements(type));
  return base.getType();
}

/// False if the two are pointers, or vectors of them, into different spaces.
inline bool isInSpaceOf(Type result, Value base) {
  if (!result || result == base.getType())
    return true;
  auto asPointer = [](Type type) {
    LLVM::LLVMPointerType found = dyn_cast<LLVM::LLVMPointerType>(type);
    if (LLVM::isCompatibleVectorType(type))
      type.walk([&](LLVM::LLVMPointerType element) { found = element; });
    return found;
  };
  LLVM::LLVMPointerType lhs = asPointer(result),
                        rhs = asPointer(base.getType());
  return !lhs || !rhs || lhs == rhs;
}

/// `Flags` is `LLVM::GEPNoWrapFlags`, which not every MLIR has.
template <class Flags>
bool hasInbounds(Flags flags) {
  return bitEnumContainsAll(flags, Flags::inboundsFlag);
}

template <class Flags>
Flags withInbounds(Flags flags, bool isSet) {
  if (isSet)
    return flags | Flags::inbounds;
  // `inbounds` has the bit of `nusw` too.
  return hasInbounds(flags) ? bitEnumClear(flags, Flags::inbounds) : flags;
}

inline Type llvmMemberType(RecipeContext &state, Type type,
                           ArrayRef<int64_t> position) {
  for (int64_t index : position) {
    auto array = dyn_cast<LLVM::LLVMArrayType>(type);
    auto members = dyn_cast<LLVM::LLVMStructType>(type);
    if (array && static_cast<uint64_t>(index) < array.getNumElements())
      type = array.getElementType();
    else if (members && static_cast<uint64_t>(index) < members.getBody().size())
      type = members.getBody()[index];
    else
      return rejectMember(state, type, index);
  }
  return type;
}

inline Type shuffledVector(RecipeContext &state, VectorType source,
                           DenseI32ArrayAttr mask) {
  return vectorType(state, mask.size(), source.getElementType(),
                    source.isScalable());
}

inline std::string withNullCharacter(StringRef text) {
  return text.str().append(1, '\0');
}

inline Type llvmCStringType(RecipeContext &state, StringRef text) {
  if (!state.getContext()->getLoadedDialect("llvm"))
    return state.reject(
        "the dialect 'llvm' was not yet loaded when its setter was called");
  return LLVM::LLVMArrayType::get(state.getBuilder().getI8Type(),
                                  text.size() + 1);
}

/// A pointer into the address space of a global, an alias or a function.
inline Type llvmPointerTo(RecipeContext &state, SymbolRefAttr symbol) {
  Operation *op = expectSymbol(state, symbol);
  if (!op)
    return {};
  unsigned space = 0;
  if (auto global = dyn_cast<LLVM::GlobalOp>(op))
    space = global.getAddrSpace();
  // An alias has that of the pointer which its initializer returns.
  if (op->getName().getStringRef() == "llvm.mlir.alias") {
    Type type = recipes::yieldedType(state, op->getRegion(0));
    if (auto pointer = dyn_cast_if_present<LLVM::LLVMPointerType>(type))
      space = pointer.getAddressSpace();
  }
  return LLVM::LLVMPointerType::get(state.getContext(), space);
}

} // namespace mlir::builderkit::detail::helpers

#endif // BUILDERKIT_DETAIL_HELPERS_LLVM_H
