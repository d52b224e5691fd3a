//===- CustomArgs.h - The arguments of bk::custom ---------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A custom chain does not know which builder it will call until its finisher.
// So a setter keeps its argument in a type of its own, and the finisher weighs
// and makes the conversions to each builder's parameters.
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_CUSTOMARGS_H
#define BUILDERKIT_DETAIL_CUSTOMARGS_H

#include "BuilderKit/Detail/AttrKinds.h"
#include "llvm/ADT/PointerEmbeddedInt.h"

namespace mlir::builderkit::detail::named {

template <class... Ts>
struct Types {};

/// What a parameter holds, without its reference and its `std::optional`.
template <class P>
using Core = Inner<Bare<P>>;

template <class P>
inline constexpr bool isMutableRef =
    std::is_lvalue_reference_v<P> &&
    !std::is_const_v<std::remove_reference_t<P>>;

template <class T>
inline constexpr bool isText =
    isString<T> && !std::is_base_of_v<Attribute, T> && !isNull<T>;

template <class T>
inline constexpr bool isSequence =
    isRange<T> && !isText<T> && !isOp<T> && !std::is_base_of_v<Attribute, T> &&
    !std::is_base_of_v<Type, T>;

/// The type of the elements, if `T` is a list that can be made of them. Aliases
/// hide such types from the generator, so only C++ can tell.
template <class T, bool = isSequence<T>>
struct ListTraits {
  using Element = NoElement;
};
template <class T>
struct ListTraits<T, true> {
  using Found = RangeElement<T>;
  using Element =
      std::conditional_t<std::is_constructible_v<T, ArrayRef<Found>> ||
                             std::is_constructible_v<T, Found *, Found *> ||
                             std::is_same_v<T, SmallVectorImpl<Found>>,
                         Found, NoElement>;
};
template <class P>
using ElementOf = typename ListTraits<Core<P>>::Element;
template <class P>
inline constexpr bool isList = !std::is_same_v<ElementOf<P>, NoElement>;

//===----------------------------------------------------------------------===//
// Owning an argument
//===----------------------------------------------------------------------===//

/// A list in the chain's arena. `{}` gives one of `NoElement`.
template <class E>
struct List {
  using Element = E;
  E *data;
  size_t size;
};
/// An argument that the builder may change, or that cannot be copied.
template <class T>
struct Ref {
  using Target = T;
  T *pointer;
};

template <class T>
inline constexpr bool isOwnedList = false;
template <class E>
inline constexpr bool isOwnedList<List<E>> = true;
template <class T>
inline constexpr bool isRef = false;
template <class T>
inline constexpr bool isRef<Ref<T>> = true;

StringRef saveText(State &state, const Twine &text) noexcept;

/// Makes a list of what `make` gives for `size` elements.
template <class E, class Iterator, class Make>
List<E> collect(State &state, Iterator it, size_t size, Make make) {
  if constexpr (std::is_trivially_destructible_v<E> &&
                alignof(E) <= alignof(void *)) {
    // NOLINTNEXTLINE(bugprone-sizeof-expression): an element may be a pointer.
    size_t words = (size * sizeof(E) + sizeof(void *) - 1) / sizeof(void *);
    auto *data = reinterpret_cast<E *>(state.arena.allocate<void *>(words));
    for (size_t i = 0; i != size; ++i, ++it)
      new (data + i) E(make(*it));
    return {data, size};
  } else {
    auto &all = *state.arena.make<SmallVector<E, 0>>();
    all.reserve(size);
    for (size_t i = 0; i != size; ++i, ++it)
      all.push_back(make(*it));
    return {all.data(), size};
  }
}

/// Copies an argument, and whatever it only refers to, into the chain. `Ps` are
/// the types that its name has in the op's builders.
template <class... Ps, class T>
auto own([[maybe_unused]] State &state, Types<Ps...>, T &&value) {
  using U = Bare<T>;
  if constexpr (std::is_lvalue_reference_v<T> &&
                ((std::is_lvalue_reference_v<Ps> &&
                  (std::is_same_v<Bare<Ps>, U> ||
                   std::is_base_of_v<Bare<Ps>, U>) &&
                  (isMutableRef<Ps> || !std::is_copy_constructible_v<U>)) ||
                 ...)) {
    return Ref<std::remove_reference_t<T>>{std::addressof(value)};
  } else if constexpr (isOptional<U>) {
    using Owned =
        decltype(own(state, Types<Core<Ps>...>(), *std::forward<T>(value)));
    return value ? std::optional<Owned>(own(state, Types<Core<Ps>...>(),
                                            *std::forward<T>(value)))
                 : std::nullopt;
  } else if constexpr (std::is_same_v<U, Twine>) {
    return saveText(state, value);
  } else if constexpr (isText<U>) {
    return saveText(state, StringRef(value));
  } else if constexpr (isBool<U>) {
    return static_cast<bool>(value);
  } else if constexpr (((!isList<Ps> && std::is_same_v<Core<Ps>, U>) || ...) ||
                       !isSequence<U> || !(isList<Ps> || ...)) {
    return std::decay_t<T>(std::forward<T>(value));
  } else if constexpr (std::is_same_v<U, MutableOperandRange>) {
    return own(state, Types<Ps...>(), OperandRange(value));
  } else if constexpr (!std::is_copy_constructible_v<RangeElement<U>>) {
    // Elements that cannot be copied stay in their container, which the chain
    // takes over if that is a temporary.
    if constexpr (std::is_lvalue_reference_v<T>)
      return List<RangeElement<U>>{
          const_cast<RangeElement<U> *>(std::data(value)), std::size(value)};
    else
      return own(state, Types<Ps...>(),
                 *state.arena.make<U>(std::forward<T>(value)));
  } else {
    auto ownOne = [&](const auto &element) {
      return own(state, Types<ElementOf<Ps>...>(), element);
    };
    return collect<decltype(ownOne(*std::begin(value)))>(
        state, std::begin(value), countElements(value), ownOne);
  }
}

//===----------------------------------------------------------------------===//
// Passing it on
//===----------------------------------------------------------------------===//

/// The cost of a conversion that does not exist. Sums of costs stay above it.
inline constexpr unsigned noWay = 1000;

/// What it costs to make a `P` of the owned argument `S`: 0 for the same type,
/// 1 for a base class or another number type, and more for a constructor.
template <class S, class P>
constexpr unsigned getCost() {
  using To = Bare<P>;
  if constexpr (isRef<S>) {
    return std::is_convertible_v<typename S::Target &, P> ? 0 : noWay;
  } else if constexpr (isMutableRef<P>) {
    return noWay;
  } else if constexpr (std::is_same_v<S, To>) {
    return 0;
  } else if constexpr (isOptional<To>) {
    if constexpr (isNull<S>)
      return 1;
    else
      return getCost<Inner<S>, Core<P>>() + !isOptional<S>;
  } else if constexpr (isOwnedList<S>) {
    if constexpr (!isList<To>)
      return noWay;
    else if constexpr (std::is_same_v<typename S::Element, NoElement>)
      return 0;
    else
      return getCost<typename S::Element, ElementOf<To>>();
  } else if constexpr (isList<To>) {
    // A list takes one element, and an attribute that is such a list.
    if constexpr (std::is_same_v<S, std::nullopt_t>)
      return 2;
    else if constexpr (std::is_base_of_v<Attribute, S> &&
                       std::is_convertible_v<S &, To> &&
                       !std::is_base_of_v<ElementOf<To>, S>)
      return 2;
    else if constexpr (std::is_same_v<S, ArrayAttr> &&
                       std::is_same_v<To, ArrayRef<Attribute>>)
      return 2;
    else
      return isNull<S> ? noWay : getCost<S, ElementOf<To>>() + 3;
  } else if constexpr (std::is_same_v<S, bool> || std::is_same_v<To, bool>) {
    return noWay;
  } else if constexpr (std::is_arithmetic_v<S> && std::is_arithmetic_v<To>) {
    return std::is_integral_v<S> == std::is_integral_v<To> ? 1 : noWay;
  } else if constexpr (isText<To>) {
    return std::is_convertible_v<S &, StringRef> && !isNull<S> ? 2 : noWay;
  } else if constexpr (std::is_base_of_v<To, S>) {
    return 1;
  } else {
    return std::is_convertible_v<S &, To> || std::is_convertible_v<S, To>
               ? 2
               : noWay;
  }
}

/// Ends the program, since a number does not fit the parameter `name`.
[[noreturn]] void reportMisfit(State &state, const char *name) noexcept;
/// The same for a null value in a brace list, which may have been a literal 0.
[[noreturn]] void reportNullValue(State &state, const char *name) noexcept;

template <class To, class T>
bool isInRange(T number) {
  auto converted = static_cast<To>(number);
  return static_cast<T>(converted) == number &&
         (converted < To(1)) == (number < T(1));
}

template <class To, class T>
using TakesWithoutNarrowing = decltype(To{std::declval<T>()});

/// The bits that a class such as `LLVM::GEPArg` has for an integer.
template <class Pointer, class Int, int Bits>
constexpr unsigned
countBits(const PointerUnion<Pointer, llvm::PointerEmbeddedInt<Int, Bits>> *) {
  return Bits;
}
constexpr unsigned countBits(const void *) { return 64; }

/// Whether the constructor of the class `To` gets all of `number`.
template <class To, class T>
bool isKeptBy(T number) {
  auto holds = [&](auto narrow) {
    using Narrow = decltype(narrow);
    return llvm::is_detected<TakesWithoutNarrowing, To, Narrow>::value &&
           isInRange<Narrow>(number);
  };
  return std::apply([&](auto... narrow) { return (holds(narrow) || ...); },
                    std::tuple<T, int64_t, int32_t, uint32_t, int16_t, uint16_t,
                               int8_t, uint8_t>()) &&
         llvm::isIntN(countBits(static_cast<const To *>(nullptr)),
                      static_cast<int64_t>(number));
}

/// An element of a brace list of handles. C++ would take a literal 0 for a null
/// handle, and cut an integer short for a class that takes one.
template <class E>
struct Guarded {
  Guarded() : element(std::in_place) {}
  template <class T,
            std::enable_if_t<!isInteger<Bare<T>> && std::is_convertible_v<T, E>,
                             int> = 0>
  Guarded(T &&given) : element(static_cast<E>(std::forward<T>(given))) {}
  template <class T, std::enable_if_t<isInteger<T>, long> = 0>
  constexpr Guarded([[maybe_unused]] T number) {
    static_assert(std::is_convertible_v<T, E>,
                  "this list of bk::custom takes no integers; make a constant, "
                  "or use bk::op");
    if constexpr (std::is_convertible_v<T, E>)
      if (isKeptBy<E>(number))
        element.emplace(number);
  }

  /// Empty for an integer that does not fit.
  std::optional<E> element;
};

template <class T>
inline constexpr bool isGuardedList = false;
template <class E>
inline constexpr bool isGuardedList<std::initializer_list<Guarded<E>>> = true;

template <class P, class S>
P pass(State &state, const char *name, S &owned);

template <class To, class S>
List<ElementOf<To>> passElements(State &state, const char *name, S &owned) {
  using E = ElementOf<To>;
  auto passOne = [&](auto &element) { return pass<E>(state, name, element); };
  if constexpr (std::is_same_v<S, List<E>>)
    return owned;
  else if constexpr (std::is_same_v<S, List<NoElement>> || isNull<S>)
    return {nullptr, 0};
  else if constexpr (isOwnedList<S>)
    return collect<E>(state, owned.data, owned.size, passOne);
  else
    return collect<E>(state, std::addressof(owned), 1, passOne);
}

/// Makes a `P` of an owned argument. All that it refers to lies in the chain.
template <class P, class S>
P pass([[maybe_unused]] State &state, [[maybe_unused]] const char *name,
       [[maybe_unused]] S &owned) {
  using To = Bare<P>;
  if constexpr (isRef<S>) {
    if constexpr (std::is_reference_v<P> &&
                  !std::is_convertible_v<typename S::Target *, const To *>)
      return *state.arena.make<To>(*owned.pointer);
    else
      return *owned.pointer;
  } else if constexpr (std::is_same_v<S, To> || std::is_base_of_v<To, S>) {
    return std::move(owned);
  } else if constexpr (std::is_same_v<To, SmallVectorImpl<ElementOf<To>>>) {
    using Vector = SmallVector<ElementOf<To>>;
    return std::move(
        *state.arena.make<Vector>(pass<Vector>(state, name, owned)));
  } else if constexpr (std::is_reference_v<P>) {
    return std::move(*state.arena.make<To>(pass<To>(state, name, owned)));
  } else if constexpr (isOptional<To>) {
    if constexpr (isNull<S>)
      return std::nullopt;
    else if constexpr (isOptional<S>)
      return owned ? To(pass<Core<P>>(state, name, *owned)) : To();
    else
      return pass<Core<P>>(state, name, owned);
  } else if constexpr (isList<To> && !(std::is_base_of_v<Attribute, S> &&
                                       getCost<S, To>() == 2)) {
    auto [data, size] = passElements<To>(state, name, owned);
    if constexpr (std::is_constructible_v<To, ArrayRef<ElementOf<To>>>)
      return To(ArrayRef<ElementOf<To>>(data, size));
    else
      return To(data, data + size);
  } else if constexpr (std::is_same_v<S, ArrayAttr> && isList<To>) {
    return owned.getValue();
  } else if constexpr (isInteger<S> && isInteger<To>) {
    if (!isInRange<To>(owned))
      reportMisfit(state, name);
    return static_cast<To>(owned);
  } else if constexpr (isInteger<S> && std::is_class_v<To>) {
    if (!isKeptBy<To>(owned))
      reportMisfit(state, name);
    return owned;
  } else if constexpr (isText<To>) {
    return To(StringRef(owned));
  } else if constexpr (std::is_convertible_v<S &, To>) {
    return owned;
  } else {
    return std::move(owned);
  }
}

} // namespace mlir::builderkit::detail::named

#endif // BUILDERKIT_DETAIL_CUSTOMARGS_H
