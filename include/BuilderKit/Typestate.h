//===- Typestate.h - States of a field --------------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A builder's type has one parameter for each required field, which says
// whether the field has a value yet:
//
//   bk::op<arith::AddIOp>(b, loc)         AddIOpBuilder<AddIOp, Unset, Unset>
//   bk::op<arith::AddIOp>(b, loc).rhs(y)  AddIOpBuilder<AddIOp, Unset, Set>
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_TYPESTATE_H
#define BUILDERKIT_TYPESTATE_H

#include <type_traits>

namespace mlir::builderkit {

/// The field has no value.
struct Unset {
  static constexpr bool isGiven = false;
  static constexpr bool isOpen = true;
};

/// The field has a value from its own setter.
struct Set {
  static constexpr bool isGiven = true;
  static constexpr bool isOpen = false;
};

namespace detail {
/// The field has a value from `from` or a general setter, which its own setter
/// may replace once.
struct Preset {
  static constexpr bool isGiven = true;
  static constexpr bool isOpen = true;
};
} // namespace detail

/// Whether a builder of this type has every required field, and can be
/// finished.
template <class BuilderT>
inline constexpr bool isComplete = std::decay_t<BuilderT>::Completeness::value;

} // namespace mlir::builderkit

#endif // BUILDERKIT_TYPESTATE_H
