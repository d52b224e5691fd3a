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

template <class T>
inline constexpr bool isIteratorRange = false;
template <class T>
inline constexpr bool isIteratorRange<llvm::iterator_range<T>> = true;

/// MLIR's ranges convert to any class that takes an `iterator_range`. This
/// keeps them from doing so for an argument that is no list.
template <class T>
using NoIteratorRange = std::enable_if_t<!isIteratorRange<T>>;

/// Counts the elements of a range, which is read again afterwards.
template <class Range>
size_t countElements(const Range &range) {
  return std::distance(std::begin(range), std::end(range));
}

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_DETAIL_TYPETRAITS_H
