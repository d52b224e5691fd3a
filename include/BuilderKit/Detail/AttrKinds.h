//===- AttrKinds.h - From plain values to attributes ------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A kind names an attribute class (`Storage`) and what a brace list holds
// (`Element`), and its `make` turns a plain value into the attribute.
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_ATTRKINDS_H
#define BUILDERKIT_DETAIL_ATTRKINDS_H

#include "BuilderKit/Detail/AttrArg.h"
#include "BuilderKit/Numbers.h"
#include "mlir/IR/IntegerSet.h"

namespace mlir::builderkit::detail {

template <class StorageT, class ElementT = NoElement>
struct KindBase {
  using Storage = StorageT;
  using Element = ElementT;
  /// Whether it is a flat list, for which one element may stand.
  static constexpr bool takesOneElement = false;
};

/// An attribute with no plain form.
template <class AttrT>
struct ClassKind : KindBase<AttrT> {
  template <class T>
  static Attribute make(State &, const T &) {
    static_assert(never<T>, "this field takes an attribute of its own class, "
                            "and no plain value or Attribute of unknown class");
    return {};
  }
};

struct UnitKind : KindBase<UnitAttr> {
  template <class T>
  static Attribute make(State &state, const T &arg) {
    if constexpr (std::is_same_v<T, bool>)
      return arg ? UnitAttr::get(state.getContext()) : UnitAttr();
    else
      static_assert(never<T>, "a flag takes nothing, a bool or a UnitAttr");
    return {};
  }
};

/// Also the element of a `std::vector<bool>`.
template <class T>
inline constexpr bool isBool =
    std::is_same_v<T, bool> ||
    std::is_same_v<T, std::vector<bool>::reference> ||
    std::is_same_v<T, std::vector<bool>::const_reference>;

template <class AttrT = BoolAttr>
struct BoolKind : KindBase<AttrT> {
  template <class T>
  static Attribute make(State &state, const T &arg) {
    if constexpr (isBool<T>)
      return BoolAttr::get(state.getContext(), arg);
    else
      static_assert(never<T>, "this field takes a bool or a BoolAttr");
    return {};
  }
};

/// An integer attribute; of index type if `Width` is 0.
template <unsigned Width,
          IntegerType::SignednessSemantics Sign = IntegerType::Signless>
struct IntegerKind : KindBase<IntegerAttr> {
  static Type getType(MLIRContext *context) {
    if constexpr (Width == 0)
      return IndexType::get(context);
    else
      return IntegerType::get(context, Width, Sign);
  }
  template <class T>
  static Attribute make(State &state, const T &arg) {
    return Integer(arg).toAttr(state, getType(state.getContext()));
  }
};

/// An integer attribute of any width, which only an `APInt` tells.
struct AnyIntegerKind : KindBase<IntegerAttr> {
  template <class T>
  static Attribute make(State &state, const T &arg) {
    if constexpr (std::is_same_v<T, APSInt>)
      return IntegerAttr::get(state.getContext(), arg);
    else if constexpr (std::is_same_v<T, APInt>)
      return IntegerAttr::get(
          IntegerType::get(state.getContext(), arg.getBitWidth()), arg);
    else
      static_assert(never<T>, "this field has no fixed width; give an APInt "
                              "or an IntegerAttr");
    return {};
  }
};

template <class FloatT>
struct FloatKind : KindBase<FloatAttr> {
  static Type getType(MLIRContext *context) { return FloatT::get(context); }
  template <class T>
  static Attribute make(State &state, const T &arg) {
    return Floating(arg).toAttr(state, getType(state.getContext()));
  }
};

template <class T>
inline constexpr bool isString =
    std::is_same_v<T, Twine> || std::is_convertible_v<const T &, StringRef>;

struct StringKind : KindBase<StringAttr> {
  template <class T>
  static StringAttr make(State &state, const T &arg) {
    if constexpr (std::is_pointer_v<T>)
      if (!arg)
        return {};
    if constexpr (std::is_same_v<T, Twine>)
      return StringAttr::get(state.getContext(), arg);
    else if constexpr (isString<T>)
      return StringAttr::get(state.getContext(), StringRef(arg));
    else
      static_assert(never<T>, "this field takes a string, a Twine or a "
                              "StringAttr");
    return {};
  }
};

/// Refers to the symbol that `op` defines: by its name if `isFlat`, else by its
/// path from the symbol table that holds the insertion point.
Attribute referTo(State &state, Operation *op, bool isFlat) noexcept;

template <class AttrT>
struct SymbolKind : KindBase<AttrT> {
  template <class T>
  static Attribute make(State &state, const T &arg) {
    constexpr bool isFlat = std::is_same_v<AttrT, FlatSymbolRefAttr>;
    if constexpr (std::is_same_v<T, Operation *>) {
      return referTo(state, arg, isFlat);
    } else if constexpr (isOp<T>) {
      return referTo(state, T(arg).getOperation(), isFlat);
    } else if constexpr (std::is_same_v<T, StringAttr>) {
      return FlatSymbolRefAttr::get(arg);
    } else if constexpr (isString<T>) {
      StringAttr name = StringKind::make(state, arg);
      return name ? FlatSymbolRefAttr::get(name) : Attribute();
    } else {
      static_assert(never<T>, "this field takes a symbol's name, its op, or a "
                              "reference of the field's class");
      return {};
    }
  }
};

/// An attribute that wraps a type, an affine map or an integer set.
template <class AttrT, class Handle>
struct WrapperKind : KindBase<AttrT> {
  template <class T>
  static Attribute make(State &, const T &arg) {
    if constexpr (convertsTo<T, Handle>)
      return Handle(arg) ? AttrT::get(arg) : Attribute();
    else
      static_assert(never<T>, "this field takes the Type, AffineMap or "
                              "IntegerSet that the setter's comment names");
    return {};
  }
};
using TypeKind = WrapperKind<TypeAttr, Type>;
using AffineMapKind = WrapperKind<AffineMapAttr, AffineMap>;
using IntegerSetKind = WrapperKind<IntegerSetAttr, IntegerSet>;

/// A field for any attribute takes the plain values that stand for only one.
template <>
struct ClassKind<Attribute> : KindBase<Attribute> {
  template <class T>
  static Attribute make(State &state, const T &arg) {
    if constexpr (isString<T>)
      return StringKind::make(state, arg);
    else if constexpr (convertsTo<T, Type>)
      return TypeKind::make(state, arg);
    else if constexpr (std::is_same_v<T, AffineMap>)
      return AffineMapKind::make(state, arg);
    else
      static_assert(never<T>, "this field takes an attribute; a number needs "
                              "a type, as from Builder::getI32IntegerAttr");
    return {};
  }
};

/// An enum. `Width` counts only if it is stored as a bare `IntegerAttr`.
template <class AttrT, class Enum, unsigned Width, class Known>
struct EnumKind : KindBase<AttrT> {
  template <class T>
  static Attribute make(State &state, const T &arg) {
    if constexpr (!std::is_same_v<T, Enum>)
      static_assert(never<T>, "this field takes its own enum or that enum's "
                              "attribute, and no other enum or integer");
    else if (!expectCase<Known>(state, arg))
      return {};
    else if constexpr (std::is_same_v<AttrT, IntegerAttr>)
      return IntegerKind<Width>::make(state, static_cast<uint64_t>(arg));
    // An attribute of the op's dialect can be made only once that is loaded.
    else if (std::is_base_of_v<IntegerAttr, AttrT> ||
             state.expectRegisteredNow())
      return AttrT::get(state.getContext(), arg);
    return {};
  }
};

/// An attribute made by its `constBuilderCall`, which `Maker::build` holds.
template <class Maker, class AttrT, class Plain>
struct CustomKind : KindBase<AttrT, typename PropertyElement<Plain>::Type> {
  template <class T>
  static Attribute make(State &state, const T &arg) {
    Attribute attr;
    if (state.expectRegisteredNow())
      convertStrictly<Plain>(state, arg, [&](const Plain &value) {
        attr = Maker::build(state.getBuilder(), value);
      });
    return attr;
  }
};

Attribute rejectOtherClass(State &state, Attribute attr) noexcept;

/// Converts each element of `range` by `Kind`, and rejects null ones.
template <class Kind, class Range>
SmallVector<Attribute, 8> convertElements(State &state, const Range &range) {
  SmallVector<Attribute, 8> attrs;
  if constexpr (isRange<Range> && !isString<Range>) {
    for (const auto &element : range) {
      // The getter of a typed array gives elements of unknown class.
      if constexpr (std::is_same_v<std::decay_t<decltype(element)>, Attribute>)
        attrs.push_back(!element || isA<typename Kind::Storage>(element)
                            ? element
                            : rejectOtherClass(state, element));
      else
        attrs.push_back(AttrArg<Kind>(element).convert(state));
      if (!attrs.back())
        rejectNullElement(state, attrs.size() - 1);
    }
  } else {
    static_assert(never<Range>, "this field takes a brace list, a range, or "
                                "its attribute class");
  }
  return attrs;
}

/// The element of an array. If it is a list itself, it keeps its braces.
template <class Kind>
struct InnerKind : Kind {
  static constexpr bool takesOneElement = false;
};

template <class Kind>
struct ArrayKind : KindBase<ArrayAttr, AttrArg<InnerKind<Kind>>> {
  static constexpr bool takesOneElement =
      std::is_same_v<typename Kind::Element, NoElement>;

  template <class T>
  static Attribute make(State &state, const T &arg) {
    return ArrayAttr::get(state.getContext(),
                          convertElements<InnerKind<Kind>>(state, arg));
  }
};

/// Makes a vector, or else a tensor, of rank 1. Null if an element is null, or
/// is not of `type`, which it rejects.
Attribute makeElements(State &state, Type type, ArrayRef<Attribute> elements,
                       bool isVector) noexcept;

template <class AttrT, class Kind, bool IsVector = false>
struct ElementsKind : KindBase<AttrT, AttrArg<Kind>> {
  static constexpr bool takesOneElement = true;

  template <class T>
  static Attribute make(State &state, const T &arg) {
    return makeElements(state, Kind::getType(state.getContext()),
                        convertElements<Kind>(state, arg), IsVector);
  }
};

/// One element of a dense array of `bool` or of floats.
template <class Scalar>
struct ScalarArg {
  template <class T>
  ScalarArg(const T &arg) {
    if constexpr (std::is_same_v<Scalar, bool> ? isBool<T>
                                               : std::is_floating_point_v<T>)
      value = static_cast<Scalar>(arg);
    else
      static_assert(never<T>, "an element is not of this array's type; bools, "
                              "integers and floats do not mix");
  }
  Scalar value{};
};

template <class Scalar>
struct DenseArrayKind
    : KindBase<
          mlir::detail::DenseArrayAttrImpl<Scalar>,
          std::conditional_t<isInteger<Scalar>, Integer, ScalarArg<Scalar>>> {
  static constexpr bool takesOneElement = true;

  template <class T>
  static Attribute make(State &state, const T &arg) {
    SmallVector<Scalar, 8> values;
    if constexpr (!isRange<T> || isString<T>) {
      static_assert(never<T>, "this field takes a brace list, a range, or its "
                              "attribute class");
    } else if constexpr (isInteger<Scalar>) {
      for (const auto &element : arg)
        values.push_back(static_cast<Scalar>(
            Integer(element).toSigned(state, sizeof(Scalar) * CHAR_BIT)));
    } else {
      for (const auto &element : arg)
        values.push_back(ScalarArg<Scalar>(element).value);
    }
    return DenseArrayKind::Storage::get(state.getContext(), values);
  }
};

/// Makes a dictionary, and rejects a name that occurs twice.
Attribute makeDictionary(State &state,
                         SmallVectorImpl<NamedAttribute> &entries) noexcept;

struct DictionaryKind : KindBase<DictionaryAttr, NamedAttribute> {
  template <class T>
  static Attribute make(State &state, const T &arg) {
    SmallVector<NamedAttribute, 4> entries;
    if constexpr (isRange<T> && !isString<T>)
      entries.append(std::begin(arg), std::end(arg));
    else
      static_assert(never<T>, "this field takes a DictionaryAttr, or a list of "
                              "NamedAttribute");
    return makeDictionary(state, entries);
  }
};

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_DETAIL_ATTRKINDS_H
