//===- TypeTraits.h - Sorting setter arguments ------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_TYPETRAITS_H
#define BUILDERKIT_DETAIL_TYPETRAITS_H

#include "mlir/IR/OpDefinition.h"

#include <optional>
#include <type_traits>

namespace mlir::builderkit::detail {

/// False, but only once instantiated.
template <class>
inline constexpr bool never = false;

template <class T>
inline constexpr bool isOptional = false;
template <class T>
inline constexpr bool isOptional<std::optional<T>> = true;

/// `T` without any `std::optional` around it.
template <class T>
struct Unwrapped {
  using Type = T;
};
template <class T>
struct Unwrapped<std::optional<T>> : Unwrapped<T> {};
template <class T>
using Inner = typename Unwrapped<T>::Type;

template <class T>
using Bare = std::remove_cv_t<std::remove_reference_t<T>>;

template <class T>
inline constexpr bool isNull =
    std::is_same_v<T, std::nullptr_t> || std::is_same_v<T, std::nullopt_t>;

template <class T>
inline constexpr bool isInteger =
    std::is_integral_v<T> && !std::is_same_v<T, bool> &&
    sizeof(T) <= sizeof(uint64_t);

template <class T>
inline constexpr bool isOp = std::is_base_of_v<OpState, T>;

/// Whether `T` converts to a handle by design, and not as a null pointer or
/// through `bool`.
template <class T, class Handle>
inline constexpr bool convertsTo =
    std::is_class_v<T> && std::is_convertible_v<T &, Handle>;

template <class T, class = void>
inline constexpr bool isRange = false;
template <class T>
inline constexpr bool
    isRange<T, std::void_t<decltype(std::begin(std::declval<const T &>()))>> =
        true;

template <class Range>
using RangeElement = Bare<decltype(*std::begin(std::declval<const Range &>()))>;

/// The element type of an argument class that takes no brace list.
struct NoElement {
  NoElement() = delete;
};

/// Lets a constructor of the argument class `Arg` take only what that accepts.
template <class Arg, class T>
using IfAccepted = std::enable_if_t<Arg::template accepts<T>>;

/// Whether `T` is a range whose elements `Arg` accepts.
template <class Arg, class T>
constexpr bool isRangeFor() {
  if constexpr (isRange<T>)
    return Arg::template accepts<RangeElement<T>>;
  else
    return false;
}

template <class T>
constexpr bool isRangeOfNamed() {
  if constexpr (isRange<T>)
    return std::is_convertible_v<RangeElement<T>, NamedAttribute>;
  else
    return false;
}

/// Counts the elements of a range, which is read again afterwards.
template <class Range>
size_t countElements(const Range &range) {
  return std::distance(std::begin(range), std::end(range));
}

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_DETAIL_TYPETRAITS_H
