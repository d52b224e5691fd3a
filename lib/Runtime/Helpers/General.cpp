//===- General.cpp - The helpers for any recipe ---------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "../Chain/RegionSources.h"
#include "BuilderKit/RecipeHelpers.h"

#include "mlir/IR/Dialect.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::builderkit;

// The common classes are tested first here, since a cast to an interface costs
// as much as a tenth of creating an op.

Type recipes::typeOfAttr(RecipeContext &state, Attribute attr) {
  if (auto integer = dyn_cast_if_present<IntegerAttr>(attr))
    return integer.getType();
  if (auto number = dyn_cast_if_present<FloatAttr>(attr))
    return number.getType();
  if (auto typed = dyn_cast_if_present<TypedAttr>(attr))
    return typed.getType();
  if (auto wrapper = dyn_cast_if_present<TypeAttr>(attr))
    return wrapper.getValue();
  return state.reject(
      llvm::formatv("the attribute '{0}' has no type to derive it from", attr));
}

Type recipes::typeAt(RecipeContext &state, ValueRange values, size_t index) {
  if (index >= values.size())
    return state.reject("there is no operand " + Twine(index) +
                        " to take a type from");
  return values[index].getType();
}

Type recipes::elementOf(Type type) {
  if (auto tensor = dyn_cast_if_present<RankedTensorType>(type))
    return tensor.getElementType();
  if (auto buffer = dyn_cast_if_present<MemRefType>(type))
    return buffer.getElementType();
  auto shaped = dyn_cast_if_present<ShapedType>(type);
  return shaped ? shaped.getElementType() : type;
}

recipes::Types recipes::elementsOf(ValueRange values) {
  Types types;
  for (Type type : values.getTypes()) {
    if (auto tensor = dyn_cast<RankedTensorType>(type))
      type = tensor.getElementType();
    else if (auto buffer = dyn_cast<MemRefType>(type))
      type = buffer.getElementType();
    types.push_back(type);
  }
  return types;
}

recipes::Types recipes::tensorsOf(ValueRange values) {
  Types types;
  for (Value value : values)
    if (isa<RankedTensorType>(value.getType()))
      types.push_back(value.getType());
  return types;
}

size_t recipes::rankOf(RecipeContext &state, Type type) {
  if (auto tensor = dyn_cast_if_present<RankedTensorType>(type))
    return tensor.getShape().size();
  if (auto buffer = dyn_cast_if_present<MemRefType>(type))
    return buffer.getShape().size();
  auto shaped = dyn_cast_if_present<ShapedType>(type);
  if (shaped && shaped.hasRank())
    return shaped.getRank();
  state.reject(llvm::formatv("expected a ranked type, but got '{0}'", type));
  return 0;
}

recipes::Types recipes::indexTypes(RecipeContext &state, size_t count) {
  return Types(count, IndexType::get(state.getContext()));
}

TypeRange recipes::yieldedTypes(Region &region) {
  for (Block &block : llvm::reverse(region))
    if (Operation *terminator = builderkit::detail::findTerminator(block);
        terminator && terminator->getNumSuccessors() == 0 &&
        terminator->getNumOperands() != 0)
      return ValueRange(terminator->getOperands());
  return {};
}

ArrayRef<Type> recipes::resultsOf(RecipeContext &state, Type type) {
  if (auto function = dyn_cast_if_present<FunctionType>(type))
    return function.getResults();
  if (type)
    state.reject(
        llvm::formatv("expected a function type, but got '{0}'", type));
  return {};
}

bool recipes::fitsCallee(RecipeContext &state, SymbolRefAttr callee,
                         ValueRange operands, bool hasResults) {
  auto function = dyn_cast_if_present<FunctionType>(
      hasResults ? Type() : state.findCalleeType(callee));
  return !function || llvm::equal(operands.getTypes(), function.getInputs());
}

AffineMap recipes::identityFor(RecipeContext &state, Type type) {
  return AffineMap::getMultiDimIdentityMap(rankOf(state, type),
                                           state.getContext());
}

/// Calls `make` for `type`, or for its element type and then makes a splat.
static TypedAttr makeOrSplat(RecipeContext &state, Type type,
                             function_ref<Attribute(Type)> make) {
  if (!isa_and_present<VectorType, RankedTensorType, UnrankedTensorType>(type))
    return cast_if_present<TypedAttr>(make(type));
  auto shaped = cast<ShapedType>(type);
  if (!shaped.hasStaticShape())
    return state.reject(
        llvm::formatv("a splat needs a static shape, but got '{0}'", type));
  Attribute element = make(shaped.getElementType());
  return element ? DenseElementsAttr::get(shaped, element) : TypedAttr();
}

TypedAttr recipes::integerOrSplat(RecipeContext &state, Type type,
                                  const Integer &value) {
  return makeOrSplat(state, type,
                     [&](Type scalar) { return value.toAttr(state, scalar); });
}

TypedAttr recipes::floatOrSplat(RecipeContext &state, Type type,
                                const Floating &value) {
  return makeOrSplat(state, type,
                     [&](Type scalar) { return value.toAttr(state, scalar); });
}

static TypedAttr zeroOfScalar(RecipeContext &state, Type type) {
  if (isa_and_present<IntegerType, IndexType>(type))
    return IntegerAttr::get(type, 0);
  if (isa_and_present<FloatType>(type))
    if (auto zero = FloatAttr::get(type, 0.0); zero.getValue().isZero())
      return zero;
  return state.reject(llvm::formatv("'{0}' has no zero", type));
}

TypedAttr recipes::zeroOf(RecipeContext &state, Type type) {
  // A complex number is a pair, which has no type outside of a splat.
  bool isSplat = isa_and_present<ShapedType>(type);
  return makeOrSplat(state, type, [&](Type element) -> Attribute {
    auto complex = dyn_cast_if_present<ComplexType>(element);
    if (!complex || !isSplat)
      return zeroOfScalar(state, element);
    Attribute part = zeroOfScalar(state, complex.getElementType());
    return part ? ArrayAttr::get(state.getContext(), {part, part})
                : Attribute();
  });
}

Value recipes::constantOf(RecipeContext &state, int64_t number, Type type) {
  // Through the dialect's hook, a user needs neither its header nor its
  // library.
  Dialect *arith = state.getContext()->getLoadedDialect("arith");
  if (!arith)
    return state.reject("an integer becomes an arith.constant, but the dialect "
                        "'arith' is not loaded");
  IntegerAttr value = Integer(number).toAttr(state, type);
  Operation *op = value ? arith->materializeConstant(state.getBuilder(), value,
                                                     type, state.getLoc())
                        : nullptr;
  if (!op)
    return state.reject(llvm::formatv("there is no constant of '{0}'", type));
  return op->getResult(0);
}

Value recipes::indexValue(RecipeContext &state, int64_t number) {
  return constantOf(state, number, IndexType::get(state.getContext()));
}
