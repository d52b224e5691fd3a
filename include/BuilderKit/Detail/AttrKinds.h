//===- AttrKinds.h - From plain values to attributes ------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A kind names an attribute class (`Storage`) and what a brace list holds
// (`Element`). Its `takes<T>` tells the plain values that it takes, and its
// `make` turns one of them into the attribute.
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_ATTRKINDS_H
#define BUILDERKIT_DETAIL_ATTRKINDS_H

#include "BuilderKit/Detail/AttrArg.h"
#include "BuilderKit/Numbers.h"
#include "mlir/IR/IntegerSet.h"
#include "mlir/IR/SymbolTable.h"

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
  static constexpr bool takes = false;
};

struct UnitKind : KindBase<UnitAttr> {
  template <class T>
  static constexpr bool takes = std::is_same_v<T, bool>;
  static Attribute make(State &state, bool isSet) {
    return isSet ? UnitAttr::get(state.getContext()) : UnitAttr();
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
  static constexpr bool takes = isBool<T>;
  static Attribute make(State &state, bool value) {
    return BoolAttr::get(state.getContext(), value);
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
  static constexpr bool takes = Integer::accepts<T>;
  template <class T>
  static Attribute make(State &state, const T &arg) {
    return Integer(arg).toAttr(state, getType(state.getContext()));
  }
};

/// The same where the native getter gives a class of its own, `Getter`.
template <class Kind, class Getter>
struct WrappedIntegerKind : Kind {
  template <class T>
  static constexpr bool isWrapped =
      std::is_same_v<T, Getter> && convertsTo<T, uint64_t>;
  template <class T>
  static constexpr bool takes = Kind::template takes<T> || isWrapped<T>;
  template <class T>
  static Attribute make(State &state, const T &arg) {
    if constexpr (isWrapped<T>)
      return Kind::make(state, static_cast<uint64_t>(arg));
    else
      return Kind::make(state, arg);
  }
};

/// An integer attribute of any width, which only an `APInt` tells.
struct AnyIntegerKind : KindBase<IntegerAttr> {
  template <class T>
  static constexpr bool takes = llvm::is_one_of<T, APInt, APSInt>::value;
  static Attribute make(State &state, const APSInt &number) {
    return IntegerAttr::get(state.getContext(), number);
  }
  static Attribute make(State &state, const APInt &number) {
    return IntegerAttr::get(
        IntegerType::get(state.getContext(), number.getBitWidth()), number);
  }
};

template <class FloatT>
struct FloatKind : KindBase<FloatAttr> {
  static Type getType(MLIRContext *context) { return FloatT::get(context); }
  template <class T>
  static constexpr bool takes = Floating::accepts<T>;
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
  static constexpr bool takes = isString<T>;
  template <class T>
  static StringAttr make(State &state, const T &arg) {
    if constexpr (std::is_pointer_v<T>)
      if (!arg)
        return {};
    if constexpr (std::is_same_v<T, Twine>)
      return StringAttr::get(state.getContext(), arg);
    else
      return StringAttr::get(state.getContext(), StringRef(arg));
  }
};

Attribute makeVisibility(State &state, SymbolTable::Visibility visibility,
                         bool mayBeAbsent) noexcept;

/// The visibility of a symbol. Where it may be absent, that stands for public.
template <bool MayBeAbsent>
struct VisibilityKind : KindBase<StringAttr> {
  template <class T>
  static constexpr bool takes =
      isString<T> || std::is_same_v<T, SymbolTable::Visibility>;
  template <class T>
  static Attribute make(State &state, const T &arg) {
    if constexpr (isString<T>)
      return StringKind::make(state, arg);
    else
      return makeVisibility(state, arg, MayBeAbsent);
  }
};

/// The parameter `StringRef` of a recipe's setter.
struct TextArg {
  template <class T>
  static constexpr bool accepts =
      std::is_convertible_v<const T &, StringRef> && !isNull<T>;
  TextArg() = default;
  template <class T, class = IfAccepted<TextArg, T>>
  TextArg(const T &arg) : text(arg) {}
  StringRef text;
};

/// Refers to the symbol that `op` defines: by its name if `isFlat`, else by its
/// path from the symbol table that holds the insertion point.
Attribute referTo(State &state, Operation *op, bool isFlat) noexcept;

template <class AttrT>
struct SymbolKind : KindBase<AttrT> {
  template <class T>
  static constexpr bool takes =
      std::is_same_v<T, Operation *> || isOp<T> || isString<T>;
  template <class T>
  static Attribute make(State &state, const T &arg) {
    constexpr bool isFlat = std::is_same_v<AttrT, FlatSymbolRefAttr>;
    if constexpr (std::is_same_v<T, Operation *>) {
      return referTo(state, arg, isFlat);
    } else if constexpr (isOp<T>) {
      return referTo(state, T(arg).getOperation(), isFlat);
    } else if constexpr (std::is_same_v<T, StringAttr>) {
      return FlatSymbolRefAttr::get(arg);
    } else {
      StringAttr name = StringKind::make(state, arg);
      return name ? FlatSymbolRefAttr::get(name) : Attribute();
    }
  }
};

/// An attribute that wraps a type, an affine map or an integer set.
template <class AttrT, class Handle>
struct WrapperKind : KindBase<AttrT> {
  template <class T>
  static constexpr bool takes = convertsTo<T, Handle>;
  static Attribute make(State &, Handle handle) {
    return handle ? AttrT::get(handle) : Attribute();
  }
};
using TypeKind = WrapperKind<TypeAttr, Type>;
using AffineMapKind = WrapperKind<AffineMapAttr, AffineMap>;
using IntegerSetKind = WrapperKind<IntegerSetAttr, IntegerSet>;

/// A field for any attribute takes the plain values that stand for only one.
template <>
struct ClassKind<Attribute> : KindBase<Attribute> {
  template <class T>
  static constexpr bool takes =
      isString<T> || convertsTo<T, Type> || std::is_same_v<T, AffineMap>;
  template <class T>
  static Attribute make(State &state, const T &arg) {
    if constexpr (isString<T>)
      return StringKind::make(state, arg);
    else if constexpr (convertsTo<T, Type>)
      return TypeKind::make(state, arg);
    else
      return AffineMapKind::make(state, arg);
  }
};

/// An enum. `Width` counts only if it is stored as a bare `IntegerAttr`.
template <class AttrT, class Enum, unsigned Width, class Known>
struct EnumKind : KindBase<AttrT> {
  template <class T>
  static constexpr bool takes = std::is_same_v<T, Enum>;
  static Attribute make(State &state, Enum arg) {
    if (!expectCase<Known>(state, arg))
      return {};
    if constexpr (std::is_same_v<AttrT, IntegerAttr>)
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
  static constexpr bool takes = convertsStrictly<T, Plain>;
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

/// Whether `T` is a range whose elements `Kind` converts. The getter of a typed
/// array gives elements of unknown class, which are checked at run time.
template <class Kind, class T>
constexpr bool isRangeOfKind() {
  if constexpr (isRange<T> && !isString<T>)
    return std::is_same_v<RangeElement<T>, Attribute> ||
           isRangeFor<AttrArg<Kind>, T>();
  else
    return false;
}

/// Converts each element of `range` by `Kind`, and rejects null ones.
template <class Kind, class Range>
SmallVector<Attribute, 8> convertElements(State &state, const Range &range) {
  SmallVector<Attribute, 8> attrs;
  for (const auto &element : range) {
    if constexpr (std::is_same_v<RangeElement<Range>, Attribute>)
      attrs.push_back(!element || isA<typename Kind::Storage>(element)
                          ? element
                          : rejectOtherClass(state, element));
    else
      attrs.push_back(AttrArg<Kind>(element).convert(state));
    if (!attrs.back())
      rejectNullElement(state, attrs.size() - 1);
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
  static constexpr bool takes = isRangeOfKind<InnerKind<Kind>, T>();
  template <class T>
  static Attribute make(State &state, const T &arg) {
    return ArrayAttr::get(state.getContext(),
                          convertElements<InnerKind<Kind>>(state, arg));
  }
};

/// One of several affine maps: the map, its attribute, or its results.
struct MapArg {
  struct Results {
    template <class T>
    static constexpr bool accepts =
        isRange<T> && std::is_convertible_v<const T &, ArrayRef<AffineExpr>>;
  };
  template <class T>
  static constexpr bool accepts =
      convertsTo<T, AffineMap> || Results::accepts<T> ||
      llvm::is_one_of<T, Attribute, AffineMapAttr>::value;

  MapArg(std::initializer_list<AffineExpr> list)
      : results(list.begin(), list.size()), isList(true) {}
  template <class T, class = IfAccepted<MapArg, T>>
  MapArg(const T &arg) : isList(Results::accepts<T>) {
    if constexpr (Results::accepts<T>)
      results = arg;
    else if constexpr (std::is_base_of_v<Attribute, T>)
      attr = arg;
    else if (AffineMap map = arg)
      attr = AffineMapAttr::get(map);
  }

  Attribute attr;
  ArrayRef<AffineExpr> results;
  bool isList;
};

/// Gives lists of results their dimensions as `AffineMap::inferFromExprList`
/// does.
Attribute makeMaps(State &state, ArrayRef<MapArg> maps) noexcept;

template <>
struct ArrayKind<AffineMapKind> : KindBase<ArrayAttr, MapArg> {
  static constexpr bool takesOneElement = true;
  template <class T>
  static constexpr bool takes = isRangeFor<MapArg, T>();
  template <class T>
  static Attribute make(State &state, const T &arg) {
    size_t size = countElements(arg);
    MapArg *maps = state.arena.allocate<MapArg>(size), *next = maps;
    for (const auto &element : arg) {
      // The range may make each of its elements anew.
      ArrayRef<AffineExpr> &results = (new (next++) MapArg(element))->results;
      auto *kept = state.arena.allocate<AffineExpr>(results.size());
      std::uninitialized_copy_n(results.begin(), results.size(), kept);
      results = {kept, results.size()};
    }
    return makeMaps(state, {maps, size});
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
  static constexpr bool takes = isRangeOfKind<Kind, T>();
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
  static constexpr bool accepts =
      std::is_same_v<Scalar, bool> ? isBool<T> : std::is_floating_point_v<T>;
  template <class T, class = IfAccepted<ScalarArg, T>>
  ScalarArg(const T &arg) : value(static_cast<Scalar>(arg)) {}

  Scalar value;
};

template <class Scalar>
struct DenseArrayKind
    : KindBase<
          mlir::detail::DenseArrayAttrImpl<Scalar>,
          std::conditional_t<isInteger<Scalar>, Integer, ScalarArg<Scalar>>> {
  static constexpr bool takesOneElement = true;

  template <class T>
  static constexpr bool takes =
      !isString<T> && isRangeFor<typename DenseArrayKind::Element, T>();
  template <class T>
  static Attribute make(State &state, const T &arg) {
    SmallVector<Scalar, 8> values;
    values.resize_for_overwrite(countElements(arg));
    Scalar *next = values.data();
    for (const auto &element : arg) {
      if constexpr (isInteger<Scalar>)
        *next++ =
            static_cast<Scalar>(static_cast<const Integer &>(element).toSigned(
                state, sizeof(Scalar) * CHAR_BIT));
      else
        *next++ = ScalarArg<Scalar>(element).value;
    }
    return DenseArrayKind::Storage::get(state.getContext(), values);
  }
};

/// Makes a dictionary, and rejects a name that occurs twice.
Attribute makeDictionary(State &state,
                         SmallVectorImpl<NamedAttribute> &entries) noexcept;

struct DictionaryKind : KindBase<DictionaryAttr, NamedAttribute> {
  template <class T>
  static constexpr bool takes = isRangeOfNamed<T>();
  template <class T>
  static Attribute make(State &state, const T &arg) {
    SmallVector<NamedAttribute, 4> entries(std::begin(arg), std::end(arg));
    return makeDictionary(state, entries);
  }
};

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_DETAIL_ATTRKINDS_H
