//===- Mutation.cpp - Other contents for a field --------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Modes.h"
#include "Support/Dialects.h"

using namespace mlir;
using namespace mlir::builderkit;
using namespace mlir::builderkit::test;
using builderkit::detail::Arity;
using builderkit::detail::FieldInfo;

template <class Range>
static auto pick(const Range &range, std::mt19937 &random) {
  return *std::next(std::begin(range), random() % std::size(range));
}

SmallVector<Type> test::listOtherTypes(Type type) {
  Builder b(type.getContext());
  SmallVector<Type> types;
  auto shaped = isa<RankedTensorType, MemRefType, VectorType>(type)
                    ? cast<ShapedType>(type)
                    : nullptr;
  for (Type scalar : std::array<Type, 4>{b.getI1Type(), b.getI32Type(),
                                         b.getF32Type(), b.getIndexType()})
    types.append({scalar, shaped ? Type(shaped.clone(scalar))
                                 : RankedTensorType::get(4, scalar)});
  if (!shaped)
    return types;

  types.push_back(RankedTensorType::get(4, b.getF32Type()));
  auto addShape = [&](ArrayRef<int64_t> shape) {
    Type element = shaped.getElementType();
    if (isa<RankedTensorType>(type))
      types.push_back(RankedTensorType::get(shape, element));
    else if (isa<MemRefType>(type))
      types.push_back(MemRefType::get(shape, element));
    else if (!ShapedType::isDynamicShape(shape))
      types.push_back(VectorType::get(shape, element));
  };
  SmallVector<int64_t> shape(shaped.getShape());
  if (!shape.empty()) {
    addShape(ArrayRef(shape).drop_back());
    for (int64_t size : {int64_t(16), ShapedType::kDynamic}) {
      SmallVector<int64_t> other = shape;
      (size == 16 ? other.back() : other.front()) = size;
      addShape(other);
    }
  }
  shape.push_back(2);
  addShape(shape);
  if (auto tensor = dyn_cast<RankedTensorType>(type))
    types.append(
        {UnrankedTensorType::get(tensor.getElementType()),
         RankedTensorType::get(tensor.getShape(), tensor.getElementType(),
                               b.getStringAttr("tag"))});
  if (auto buffer = dyn_cast<MemRefType>(type))
    types.push_back(
        MemRefType::Builder(buffer).setMemorySpace(b.getI64IntegerAttr(3)));
  return types;
}

static Type changeType(Type type, std::mt19937 &random) {
  return pick(listOtherTypes(type), random);
}

Value test::makeValue(Run &run, Type type) {
  return createNative<UnrealizedConversionCastOp>(run.rewriter, run.loc, type,
                                                  ValueRange())
      .getResult(0);
}

static int64_t pickNumber(std::mt19937 &random) {
  return pick(std::array<int64_t, 4>{-1, 0, 7, 1000}, random);
}

/// Shortens or lengthens a list, or else changes one of its elements.
template <class T, class Fn>
static bool changeList(SmallVectorImpl<T> &list, bool isFixed,
                       std::mt19937 &random, Fn change) {
  if (list.empty())
    return false;
  unsigned way = isFixed ? 0 : random() % 4;
  T &element = list[random() % list.size()];
  if (way == 2)
    list.pop_back();
  else if (way == 3)
    list.push_back(T(element));
  else
    element = change(element);
  return true;
}

template <class T>
static Attribute changeArray(mlir::detail::DenseArrayAttrImpl<T> array,
                             std::mt19937 &random) {
  SmallVector<T> numbers(array.asArrayRef());
  if (!changeList(numbers, false, random,
                  [&](T) { return static_cast<T>(pickNumber(random)); }))
    numbers.push_back(1);
  return decltype(array)::get(array.getContext(), numbers);
}

static Attribute changeAttribute(Attribute attr, std::mt19937 &random) {
  if (auto integer = dyn_cast<IntegerAttr>(attr))
    return IntegerAttr::get(integer.getType(),
                            APInt(64, pickNumber(random))
                                .sextOrTrunc(integer.getValue().getBitWidth()));
  if (auto wrapper = dyn_cast<TypeAttr>(attr))
    return TypeAttr::get(changeType(wrapper.getValue(), random));
  if (auto array = dyn_cast<DenseI64ArrayAttr>(attr))
    return changeArray(array, random);
  if (auto array = dyn_cast<DenseI32ArrayAttr>(attr))
    return changeArray(array, random);
  auto array = dyn_cast<ArrayAttr>(attr);
  if (!array)
    return attr;
  SmallVector<Attribute> elements(array.getValue());
  changeList(elements, false, random,
             [&](Attribute old) { return changeAttribute(old, random); });
  return ArrayAttr::get(attr.getContext(), elements);
}

bool test::mutate(Run &run, const FieldInfo &what, Contents &contents,
                  std::mt19937 &random) {
  if (contents.number &&
      what.kind == builderkit::detail::FieldKind::Attribute) {
    contents.number = *contents.number + pick(std::array{1, 200}, random);
    return true;
  }
  if (Attribute old = contents.attr) {
    contents.attr = changeAttribute(old, random);
    return contents.attr != old && what.accepts(contents.attr);
  }
  auto changeValue = [&](Value old) {
    return makeValue(run, changeType(old.getType(), random));
  };
  bool isFixed = what.arity < Arity::List;
  return changeList(contents.values, isFixed, random, changeValue) ||
         changeList(contents.types, isFixed, random,
                    [&](Type old) { return changeType(old, random); }) ||
         changeList(contents.groups, false, random,
                    [&](SmallVector<Value> group) {
                      changeList(group, false, random, changeValue);
                      return group;
                    });
}
