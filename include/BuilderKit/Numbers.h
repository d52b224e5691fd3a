//===- Numbers.h - Numbers that convert from nothing else -------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Parameter types for the setters that a recipe adds. Unlike `int64_t` and
// `double`, they refuse a `bool` and do not truncate.
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_NUMBERS_H
#define BUILDERKIT_NUMBERS_H

#include "BuilderKit/Detail/HandleArgs.h"
#include "llvm/ADT/APFloat.h"

namespace mlir::builderkit {

/// A C++ integer, `APInt` or `APSInt`. It keeps a pointer to an `APInt` or
/// `APSInt` argument, so use it only as a parameter.
class Integer {
public:
  template <class T>
  static constexpr bool accepts =
      detail::isInteger<T> || llvm::is_one_of<T, APInt, APSInt>::value;

  template <class T, class = detail::IfAccepted<Integer, T>>
  Integer(const T &arg) {
    if constexpr (detail::isInteger<T>) {
      bits = static_cast<uint64_t>(arg);
      sign = std::is_signed_v<T> ? IntegerType::Signed : IntegerType::Unsigned;
    } else if constexpr (std::is_same_v<T, APSInt>) {
      wide = &arg;
      sign = arg.isSigned() ? IntegerType::Signed : IntegerType::Unsigned;
    } else {
      wide = &arg;
    }
  }

  /// The number as an attribute of the integer or index type `type`. Rejects
  /// another type, and a number that does not fit. A signless type holds both
  /// its signed and its unsigned range.
  IntegerAttr toAttr(RecipeContext &state, Type type) const noexcept;

  /// The number, which is rejected unless it fits in `width` signed bits.
  int64_t toSigned(RecipeContext &state, unsigned width = 64) const noexcept {
    auto value = static_cast<int64_t>(bits);
    if (LLVM_LIKELY(!wide && value >= 0 && value <= llvm::maxIntN(width)))
      return value;
    return fitSigned(state, width);
  }

private:
  int64_t fitSigned(RecipeContext &state, unsigned width) const noexcept;
  APInt fit(RecipeContext &state, unsigned width,
            IntegerType::SignednessSemantics target) const noexcept;

  uint64_t bits = 0;
  const APInt *wide = nullptr;
  IntegerType::SignednessSemantics sign = IntegerType::Signless;
};

/// A C++ floating-point number or an `APFloat`. It keeps a pointer to an
/// `APFloat`, so use it only as a parameter.
class Floating {
public:
  template <class T>
  static constexpr bool accepts =
      std::is_floating_point_v<T> || std::is_same_v<T, APFloat>;

  template <class T, class = detail::IfAccepted<Floating, T>>
  Floating(const T &arg) {
    if constexpr (std::is_floating_point_v<T>)
      value = static_cast<double>(arg);
    else
      wide = &arg;
  }

  /// The number, rounded to the float type `type`. Rejects another type, and a
  /// number beyond the type's range.
  FloatAttr toAttr(RecipeContext &state, Type type) const noexcept;

private:
  double value = 0;
  const APFloat *wide = nullptr;
};

/// An integer, a value or an `OpFoldResult`: one element of a mixed list.
class Mixed {
public:
  template <class T>
  static constexpr bool accepts =
      Integer::accepts<T> || detail::convertsTo<T, Value> ||
      detail::convertsTo<T, IntegerAttr> || std::is_same_v<T, OpFoldResult>;

  template <class T, class = detail::IfAccepted<Mixed, T>>
  Mixed(const T &arg) : isInteger(Integer::accepts<T>) {
    if constexpr (Integer::accepts<T>)
      integer = arg;
    else if constexpr (detail::convertsTo<T, Value>)
      value = detail::ValueArg(arg).get();
    else if constexpr (std::is_same_v<T, OpFoldResult>)
      unpack(arg);
    else
      attr = arg;
  }

  /// The value, or null for a constant.
  Value getValue() const { return value; }

  /// The constant. Rejects one that is null, is no integer, or does not fit in
  /// `width` signed bits.
  int64_t getConstant(RecipeContext &state, unsigned width = 64) const {
    return isInteger ? integer.toSigned(state, width)
                     : readAttribute(state, width);
  }

private:
  template <class FoldResult>
  void unpack(FoldResult arg) {
    value = llvm::dyn_cast_if_present<Value>(arg);
    attr = llvm::dyn_cast_if_present<Attribute>(arg);
  }
  int64_t readAttribute(RecipeContext &state, unsigned width) const noexcept;

  Integer integer = 0;
  bool isInteger;
  Value value;
  Attribute attr;
};

} // namespace mlir::builderkit

#endif // BUILDERKIT_NUMBERS_H
