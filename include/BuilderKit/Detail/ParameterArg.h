//===- ParameterArg.h - Arguments for parameters ----------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A parameter of an attribute or a type can have any C++ type. `ParameterArg`
// takes that type or a plain value for it, as strictly as the setter of an op
// does, and keeps a copy in the chain's state.
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_PARAMETERARG_H
#define BUILDERKIT_DETAIL_PARAMETERARG_H

#include "BuilderKit/Detail/AttrKinds.h"

#include <algorithm>

namespace mlir::builderkit::detail {

/// The element of a parameter that is a list; else `void`.
template <class T>
struct ListItem {
  using Type = void;
};
template <class T>
struct ListItem<ArrayRef<T>> {
  using Type = T;
};
template <class T, unsigned N>
struct ListItem<SmallVector<T, N>> {
  using Type = T;
};
template <class T>
inline constexpr bool isList = !std::is_void_v<typename ListItem<T>::Type>;

/// Whether `value` is a null attribute, type, map or other handle.
template <class T>
bool isNullHandle([[maybe_unused]] const T &value) {
  if constexpr (std::is_same_v<T, Location>)
    return !LocationAttr(value);
  else if constexpr (std::is_base_of_v<Attribute, T>)
    return !static_cast<const Attribute &>(value);
  else if constexpr (!isOptional<T> && std::is_constructible_v<bool, T> &&
                     std::is_constructible_v<T, std::nullptr_t> &&
                     !std::is_arithmetic_v<T>)
    return !T(value);
  else
    return false;
}

template <class Item>
Item *allocateItems(State &state, size_t size) {
  return reinterpret_cast<Item *>(state.arena.allocate<void *>(
      llvm::divideCeil(size * sizeof(Item), sizeof(void *))));
}

template <class Item>
ArrayRef<Item> keepNumbers(State &state, ArrayRef<Item> numbers) {
  Item *copy = allocateItems<Item>(state, numbers.size());
  llvm::copy(numbers, copy);
  return ArrayRef<Item>(copy, numbers.size());
}

/// Makes a list in the arena of what `convert` gives for each element of
/// `range`. Rejects an element for which it gives nothing.
template <class Item, class Range, class Convert>
ArrayRef<Item> makeList(State &state, const Range &range, Convert convert) {
  size_t size = countElements(range), index = 0;
  constexpr bool isPlain = std::is_trivially_destructible_v<Item> &&
                           alignof(Item) <= alignof(void *);
  std::conditional_t<isPlain, Item, SmallVector<Item, 0>> *items = nullptr;
  if constexpr (isPlain)
    items = allocateItems<Item>(state, size);
  else
    items = state.arena.make<SmallVector<Item, 0>>();
  for (const auto &element : range) {
    std::optional<Item> item = convert(element);
    if (LLVM_UNLIKELY(!item)) {
      rejectNullElement(state, index);
      return {};
    }
    if constexpr (isPlain)
      new (items + index) Item(*item);
    else
      items->push_back(std::move(*item));
    ++index;
  }
  if constexpr (isPlain)
    return ArrayRef<Item>(items, size);
  else
    return *items;
}

StringRef keepString(State &state, const Twine &text) noexcept;

/// `value`, with the strings and lists that it refers to in the arena.
template <class T>
T keep([[maybe_unused]] State &state, const T &value) {
  using Item = typename ListItem<T>::Type;
  if constexpr (isOptional<T>)
    return value ? T(keep(state, *value)) : std::nullopt;
  else if constexpr (std::is_same_v<T, StringRef>)
    return keepString(state, value);
  else if constexpr (std::is_arithmetic_v<Item>)
    return T(keepNumbers<Item>(state, value));
  else if constexpr (isList<T>)
    return T(makeList<Item>(state, value, [&](const Item &item) {
      return std::optional<Item>(keep(state, item));
    }));
  else
    return value;
}

/// A small value lies in its slot, and any other in the arena.
template <class T>
inline constexpr bool fitsInSlot =
    std::is_trivially_copyable_v<T> && sizeof(T) <= sizeof(Slot::data);

template <class T>
void putParameter(State &state, unsigned field, const T &value) {
  Slot &slot = state.slots[field];
  slot = {nullptr, 1, Origin::Named, Content::Given, 0};
  if constexpr (fitsInSlot<T>)
    new (static_cast<void *>(&slot.data)) T(value);
  else
    slot.data = state.arena.make<T>(value);
}

/// The value of a parameter that has one.
template <class T>
const T &readParameter(const State &state, unsigned field) {
  const Slot &slot = state.slots[field];
  if constexpr (fitsInSlot<T>)
    return *std::launder(reinterpret_cast<const T *>(&slot.data));
  else
    return *static_cast<const T *>(slot.data);
}

/// The numbers that `Kind` allows, if it is the kind of the enum `T`.
template <class Kind, class T>
struct CasesOf : AnyCase {};
template <class AttrT, class Enum, unsigned Width, class Known>
struct CasesOf<EnumKind<AttrT, Enum, Width, Known>, Enum> : Known {};

/// The argument for a parameter of the C++ type `T`. `KindT` is the kind (see
/// AttrKinds.h) that the generator has read from the name of `T`, or of its
/// element. A name can mislead, so the kind counts only if it fits the type.
template <class T, class KindT>
class ParameterArg {
  using Plain = Inner<T>;
  using Item = typename ListItem<Plain>::Type;
  using ItemArg = ParameterArg<Item, KindT>;

  static constexpr bool hasKind() {
    if constexpr (std::is_base_of_v<Attribute, Plain>)
      return convertsTo<typename KindT::Storage, Plain>;
    else
      return false;
  }

  /// How an argument of type `U` becomes a `Plain`.
  enum class Way { None, Range, OneItem, String, Conversion, Kind };
  template <class U>
  static constexpr Way findWay() {
    if constexpr (isList<Plain>) {
      // A tuple is one type. The null character of a literal is no element.
      if constexpr (isRangeFor<ItemArg, U>() && !std::is_base_of_v<Type, U> &&
                    !(std::is_array_v<U> && isString<U>))
        return Way::Range;
      else if constexpr (ItemArg::template accepts<U>)
        return Way::OneItem;
    }
    if constexpr (std::is_same_v<Plain, StringRef> ||
                  std::is_same_v<Plain, std::string>)
      return isString<U> ? Way::String : Way::None;
    // An unscoped enum, such as a DWARF tag, stands for its number.
    else if constexpr (isInteger<Plain> && std::is_enum_v<U>)
      return std::is_convertible_v<U, Plain> ? Way::Conversion : Way::None;
    else if constexpr (std::is_same_v<Plain, bool>)
      return isBool<U> ? Way::Conversion : Way::None;
    else if constexpr (convertsStrictly<U, Plain> && !std::is_array_v<U>)
      return Way::Conversion;
    // Only an insertion point tells the path of a symbol's op.
    else if constexpr (hasKind() && !isOp<U> && !std::is_same_v<U, Operation *>)
      return AttrArg<KindT>::template accepts<U> ? Way::Kind : Way::None;
    else
      return Way::None;
  }

public:
  using Value = T;
  using Kind = KindT;
  using Element = std::conditional_t<
      isList<Plain>, ItemArg,
      std::conditional_t<hasKind(), typename KindT::Element, NoElement>>;
  template <class U>
  static constexpr bool accepts =
      isNull<Inner<U>> || findWay<Inner<U>>() != Way::None;

  /// `{}` is the empty list, or for another kind of parameter null.
  ParameterArg(std::initializer_list<Element> elements)
      : arg(elements.begin()), size(elements.size()), convertFn(&fromBraces) {}
  template <class U, class = IfAccepted<ParameterArg, U>>
  ParameterArg(const U &value)
      : arg(std::addressof(value)), size(0), convertFn(&fromAny<U>) {}

  /// Gives nothing for null, and may give nothing after a rejection.
  std::optional<T> convert(State &state) const {
    return convertFn(state, arg, size);
  }

  void store(State &state, unsigned field) const {
    if (std::optional<T> value = convert(state);
        LLVM_LIKELY(value && !state.errors.hasRejection()))
      putParameter<T>(state, field, *value);
    else
      state.clear(field);
  }

  /// The same for an argument whose type is known.
  template <class U>
  static std::optional<T> convert([[maybe_unused]] State &state,
                                  [[maybe_unused]] const U &value) {
    if constexpr (isOptional<U>) {
      return value ? convert(state, *value) : getNull();
    } else if constexpr (isNull<U>) {
      return getNull();
    } else {
      if (isNullHandle(value))
        return getNull();
      std::optional<Plain> plain = toPlain(state, value);
      return plain ? std::optional<T>(std::in_place, std::move(*plain))
                   : std::nullopt;
    }
  }

private:
  /// For a `std::optional`, null is a value. It clears any other parameter.
  static std::optional<T> getNull() {
    if constexpr (isOptional<T>)
      return std::optional<T>(std::in_place);
    else
      return std::nullopt;
  }

  static std::optional<Plain> cast(Attribute attr) {
    return attr ? std::optional<Plain>(llvm::cast<Plain>(attr)) : std::nullopt;
  }

  template <class U>
  static std::optional<Plain> toPlain(State &state, const U &value) {
    constexpr Way way = findWay<U>();
    if constexpr (way == Way::Range) {
      return Plain(makeList<Item>(state, value, [&](const auto &element) {
        return ItemArg::convert(state, element);
      }));
    } else if constexpr (way == Way::OneItem) {
      return toPlain(state, llvm::make_range(&value, &value + 1));
    } else if constexpr (way == Way::String && std::is_same_v<U, Twine>) {
      return Plain(keepString(state, value));
    } else if constexpr (way == Way::String) {
      return Plain(keepString(state, StringRef(value)));
    } else if constexpr (way == Way::Kind) {
      return cast(AttrArg<KindT>(value).convert(state));
    } else if constexpr (isInteger<Plain> && std::is_enum_v<U>) {
      return toPlain(state, static_cast<std::underlying_type_t<U>>(value));
    } else {
      std::optional<Plain> plain;
      convertStrictly<Plain>(state, value, [&](const Plain &converted) {
        if (expectCase<CasesOf<KindT, Plain>>(state, converted))
          plain.emplace(keep(state, converted));
      });
      return plain;
    }
  }

  static std::optional<T> fromBraces([[maybe_unused]] State &state,
                                     [[maybe_unused]] const void *arg,
                                     [[maybe_unused]] size_t size) {
    if constexpr (std::is_same_v<Element, NoElement>) {
      return getNull();
    } else {
      ArrayRef<Element> elements(static_cast<const Element *>(arg), size);
      if constexpr (isList<Plain>)
        return T(Plain(makeList<Item>(state, elements, [&](const Element &one) {
          return one.convert(state);
        })));
      else
        return cast(KindT::make(state, elements));
    }
  }

  template <class U>
  static std::optional<T> fromAny(State &state, const void *arg, size_t) {
    return convert(state, *static_cast<const U *>(arg));
  }

  const void *arg;
  size_t size;
  std::optional<T> (*convertFn)(State &, const void *, size_t);
};

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_DETAIL_PARAMETERARG_H
