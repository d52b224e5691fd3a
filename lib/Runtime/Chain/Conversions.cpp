//===- Conversions.cpp - From plain values to attributes ------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Builder.h"

#include "BuilderKit/Detail/Compat.h"
#include "BuilderKit/Detail/ParameterArg.h"
#include "Fields.h"
#include "llvm/ADT/APSInt.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::builderkit;
using namespace mlir::builderkit::detail;

//===----------------------------------------------------------------------===//
// Numbers
//===----------------------------------------------------------------------===//

APInt Integer::fit(RecipeContext &state, unsigned width,
                   IntegerType::SignednessSemantics target) const noexcept {
  APInt value = wide ? *wide : APInt(64, bits);
  // A bare APInt has no sign, and takes that of its target.
  bool isSigned =
      sign == IntegerType::Signless
          ? target != IntegerType::Unsigned && value.getBitWidth() > 1
          : sign == IntegerType::Signed;
  bool isNegative = isSigned && value.isNegative();
  bool fits =
      isNegative
          ? target != IntegerType::Unsigned && value.isSignedIntN(width)
          : value.getActiveBits() + (target == IntegerType::Signed) <= width;
  if (!fits) {
    const char *kind = target == IntegerType::Signed     ? " signed"
                       : target == IntegerType::Unsigned ? " unsigned"
                                                         : "";
    state.reject(llvm::toString(value, 10, isSigned) + " does not fit in " +
                 Twine(width) + kind + " bits");
  }
  return isNegative ? value.sextOrTrunc(width) : value.zextOrTrunc(width);
}

int64_t Integer::fitSigned(RecipeContext &state,
                           unsigned width) const noexcept {
  auto value = static_cast<int64_t>(bits);
  if (!wide && sign == IntegerType::Signed && llvm::isIntN(width, value))
    return value;
  return fit(state, width, IntegerType::Signed).getSExtValue();
}

IntegerAttr Integer::toAttr(RecipeContext &state, Type type) const noexcept {
  if (!wide && isa_and_present<IndexType>(type))
    return IntegerAttr::get(type,
                            APInt(IndexType::kInternalStorageBitWidth, bits));
  if (auto integer = dyn_cast_if_present<IntegerType>(type))
    return IntegerAttr::get(
        type, fit(state, integer.getWidth(), integer.getSignedness()));
  if (isa_and_present<IndexType>(type))
    return IntegerAttr::get(
        type,
        fit(state, IndexType::kInternalStorageBitWidth, IntegerType::Signless));
  return state.reject(
      llvm::formatv("expected an integer or index type, but got '{0}'", type));
}

/// Whether `rounded` stands for `number`. Types of 8 bits or fewer may lack a
/// sign, infinity or NaN, and may saturate without an overflow.
static bool isFaithful(const APFloat &rounded, const APFloat &number) {
  if (APFloat::getSizeInBits(rounded.getSemantics()) > 8)
    return true;
  // APFloat has no bits for this, and asserts when it is asked for them.
  if (!number.isFinite() && !hasNaN(rounded.getSemantics()))
    return false;
  APFloat stored(rounded.getSemantics(), rounded.bitcastToAPInt());
  if (!number.isFinite() || !stored.isFinite())
    return stored.getCategory() == number.getCategory();
  return number.isZero() || stored.isZero() ||
         (stored.isNegative() == number.isNegative() &&
          ilogb(stored) >= ilogb(number));
}

FloatAttr Floating::toAttr(RecipeContext &state, Type type) const noexcept {
  auto floatType = dyn_cast_if_present<FloatType>(type);
  if (!floatType)
    return state.reject(
        llvm::formatv("expected a float type, but got '{0}'", type));
  APFloat number = wide ? *wide : APFloat(value);
  APFloat rounded = number;
  bool losesInfo = false;
  APFloat::opStatus status = rounded.convert(
      floatType.getFloatSemantics(), APFloat::rmNearestTiesToEven, &losesInfo);
  if ((status & APFloat::opOverflow) || !isFaithful(rounded, number))
    return state.reject(
        llvm::formatv("the number is beyond the range of '{0}'", type));
  return FloatAttr::get(type, rounded);
}

int64_t Mixed::readAttribute(RecipeContext &state,
                             unsigned width) const noexcept {
  if (auto constant = dyn_cast_if_present<IntegerAttr>(attr)) {
    APSInt number(constant.getValue(), constant.getType().isUnsignedInteger());
    if (!isa<BoolAttr>(attr))
      return Integer(number).toSigned(state, width);
  }
  if (attr)
    state.reject(llvm::formatv("expected an integer, but got '{0}'", attr));
  else
    state.reject("an element is null");
  return 0;
}

//===----------------------------------------------------------------------===//
// Mixed lists
//===----------------------------------------------------------------------===//

void MixedListArg::Halves::rejectMarker(State &state, size_t index) noexcept {
  state.reject("element " + Twine(index) +
               " is the integer that marks a dynamic entry; give the value");
}

static Attribute getArray(MLIRContext *context, ArrayRef<int64_t> constants,
                          unsigned width) {
  if (width == 32)
    return DenseI32ArrayAttr::get(context,
                                  llvm::to_vector_of<int32_t, 8>(constants));
  return DenseI64ArrayAttr::get(context, constants);
}

LLVM_ATTRIBUTE_ALWAYS_INLINE void
MixedListArg::Halves::store(unsigned dynamicField, unsigned staticField) const {
  state.setList(dynamicField, values, numValues);
  if (state.getInfo().fields[staticField].kind == FieldKind::Input)
    return state.setList(staticField, constants, numConstants);
  state.setHandle(staticField,
                  getArray(state.getContext(), {constants, numConstants}, width)
                      .getAsOpaquePointer());
}

void MixedListArg::store(State &state, unsigned dynamicField,
                         unsigned staticField, unsigned width) const noexcept {
  if (!splitFn) {
    // Nothing takes the address of these halves, so they stay in registers.
    Halves halves{state, width};
    halves.reserve(size);
    for (const Mixed &element : ArrayRef(static_cast<const Mixed *>(arg), size))
      halves.append(element);
    halves.store(dynamicField, staticField);
  } else if (Halves halves{state, width}; splitFn(halves, arg)) {
    halves.store(dynamicField, staticField);
  } else {
    state.clear(dynamicField);
    state.clear(staticField);
  }
}

//===----------------------------------------------------------------------===//
// Integers for operands
//===----------------------------------------------------------------------===//

bool IndexArg::read(State &state, PendingOperand &operand) const noexcept {
  operand = {value, 0};
  if (isValue())
    return static_cast<bool>(value);
  Mixed given = 0;
  if (!readFn(arg, given))
    return false;
  operand = {given.getValue(), given.getValue() ? 0 : given.getConstant(state)};
  return true;
}

void IndexArg::storeAny(State &state, unsigned field) const noexcept {
  if (PendingOperand operand; read(state, operand))
    state.setPending(field, copyInto<PendingOperand>(state, ArrayRef(operand)));
  else
    state.clear(field);
}

void IndexListArg::append(State &state, const IndexArg &one,
                          Operands &all) noexcept {
  if (!one.read(state, all.emplace_back()))
    rejectNullElement(state, all.size() - 1);
}

void IndexListArg::append(State &state, const ValuesArg &values,
                          Operands &all) noexcept {
  ValuesArg::List list = values.copy(state);
  if (!list)
    return rejectNullElement(state, all.size());
  for (Value value : *list)
    all.push_back({value, 0});
}

void IndexListArg::storeBraces(State &state, unsigned field, const void *arg,
                               size_t size) noexcept {
  ArrayRef elements(static_cast<const Element *>(arg), size);
  Value *values = state.arena.allocate<Value>(size);
  size_t i = 0;
  for (; i != size && !elements[i].appendFn && elements[i].value; ++i)
    new (values + i) Value(elements[i].value);
  if (LLVM_LIKELY(i == size))
    return state.setList(field, values, size);

  SmallVector<PendingOperand, 8> all;
  for (const Element &element : elements) {
    if (element.appendFn)
      element.appendFn(state, element.other, all);
    else
      append(state, IndexArg(element.value), all);
  }
  state.setPending(field, copyInto<PendingOperand>(state, all));
}

//===----------------------------------------------------------------------===//
// Collections
//===----------------------------------------------------------------------===//

StringRef builderkit::detail::keepString(State &state,
                                         const Twine &text) noexcept {
  SmallString<64> buffer;
  StringRef whole = text.toStringRef(buffer);
  auto *copy = reinterpret_cast<char *>(state.arena.allocate<void *>(
      llvm::divideCeil(whole.size(), sizeof(void *))));
  llvm::copy(whole, copy);
  return {copy, whole.size()};
}

Attribute builderkit::detail::rejectOtherClass(State &state,
                                               Attribute attr) noexcept {
  return state.reject(
      llvm::formatv("'{0}' is not of the class of its elements", attr));
}

Attribute builderkit::detail::makeElements(State &state, Type type,
                                           ArrayRef<Attribute> elements,
                                           bool isVector) noexcept {
  for (Attribute element : elements) {
    if (!element)
      return {};
    if (cast<TypedAttr>(element).getType() != type)
      return state.reject(llvm::formatv(
          "expected elements of type '{0}', but got '{1}'", type, element));
  }
  if (isVector && elements.empty())
    return state.reject("a vector needs at least one element");
  auto size = static_cast<int64_t>(elements.size());
  return DenseElementsAttr::get(
      isVector ? ShapedType(VectorType::get(size, type))
               : ShapedType(RankedTensorType::get(size, type)),
      elements);
}

Attribute builderkit::detail::makeMaps(State &state,
                                       ArrayRef<MapArg> maps) noexcept {
  SmallVector<Attribute> attrs;
  SmallVector<ArrayRef<AffineExpr>> lists;
  for (auto [index, map] : llvm::enumerate(maps)) {
    if (map.isList ? llvm::is_contained(map.results, AffineExpr())
                   : !map.attr) {
      rejectNullElement(state, index);
      return {};
    }
    if (map.isList)
      lists.push_back(map.results);
    else if (isa<AffineMapAttr>(map.attr))
      attrs.push_back(map.attr);
    else
      return rejectOtherClass(state, map.attr);
  }
  if (!lists.empty() && !attrs.empty())
    return state.reject("give all its maps as lists of expressions, or none, "
                        "since the lists together tell their dimensions");
  for (AffineMap map : AffineMap::inferFromExprList(lists, state.getContext()))
    attrs.push_back(AffineMapAttr::get(map));
  return ArrayAttr::get(state.getContext(), attrs);
}

Attribute builderkit::detail::makeVisibility(State &state,
                                             SymbolTable::Visibility visibility,
                                             bool mayBeAbsent) noexcept {
  switch (visibility) {
  case SymbolTable::Visibility::Public:
    return mayBeAbsent ? nullptr
                       : StringAttr::get(state.getContext(), "public");
  case SymbolTable::Visibility::Private:
    return StringAttr::get(state.getContext(), "private");
  case SymbolTable::Visibility::Nested:
    return StringAttr::get(state.getContext(), "nested");
  }
  rejectNoCase(state, static_cast<uint64_t>(visibility));
  return {};
}

Attribute builderkit::detail::makeDictionary(
    State &state, SmallVectorImpl<NamedAttribute> &entries) noexcept {
  for (auto [index, entry] : llvm::enumerate(entries)) {
    if (!entry.getValue()) {
      rejectNullElement(state, index);
      return {};
    }
  }
  if (std::optional<NamedAttribute> twice =
          DictionaryAttr::findDuplicate(entries, /*isSorted=*/false))
    return state.reject("the name '" + twice->getName().getValue() +
                        "' occurs twice");
  return DictionaryAttr::get(state.getContext(), entries);
}
