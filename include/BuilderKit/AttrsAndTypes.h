//===- AttrsAndTypes.h - Start an attribute or a type -----------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The ways to start a builder for an attribute or a type:
//
//   auto buffer = bk::type<MemRefType>(b).shape({4, 8}).elementType(t).build();
//   auto flat = bk::from(buffer).shape({32}).build();
//
// Builder.h includes this file. Each builder stands in the header that mirrors
// the native one, or in the output of `-gen-attr-type-builders`.
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_ATTRSANDTYPES_H
#define BUILDERKIT_ATTRSANDTYPES_H

#include "BuilderKit/Detail/Chain.h"

namespace mlir::builderkit {
namespace detail {

template <class Def>
State &startAttrOrType(MLIRContext *context, Site site) {
  return noteSite(State::acquire(context, SpecOf<Def>::info), site);
}

[[noreturn]] void reportNullSource(const OpInfo &info,
                                   SourceSite site) noexcept;

} // namespace detail

/// Starts a builder for an attribute of class `Def`.
template <class Def>
detail::StartOf<Def> attr(MLIRContext *context,
                          detail::Site site = detail::here()) {
  static_assert(!std::is_base_of_v<Type, Def>, "this is a type; use bk::type");
  if constexpr (detail::isNoBuilder<Def>)
    detail::Generated<Def>::template explain<Def>();
  return {{{detail::startAttrOrType<Def>(context, site)}}};
}

template <class Def>
detail::StartOf<Def> attr(const Builder &builder,
                          detail::Site site = detail::here()) {
  static_assert(!std::is_base_of_v<Type, Def>, "this is a type; use bk::type");
  if constexpr (detail::isNoBuilder<Def>)
    detail::Generated<Def>::template explain<Def>();
  return {{{detail::startAttrOrType<Def>(builder.getContext(), site)}}};
}

/// Starts a builder for a type of class `Def`.
template <class Def>
detail::StartOf<Def> type(MLIRContext *context,
                          detail::Site site = detail::here()) {
  static_assert(std::is_base_of_v<Type, Def>, "this is no type; use bk::attr");
  if constexpr (detail::isNoBuilder<Def>)
    detail::Generated<Def>::template explain<Def>();
  return {{{detail::startAttrOrType<Def>(context, site)}}};
}

template <class Def>
detail::StartOf<Def> type(const Builder &builder,
                          detail::Site site = detail::here()) {
  static_assert(std::is_base_of_v<Type, Def>, "this is no type; use bk::attr");
  if constexpr (detail::isNoBuilder<Def>)
    detail::Generated<Def>::template explain<Def>();
  return {{{detail::startAttrOrType<Def>(builder.getContext(), site)}}};
}

/// Starts a builder with the parameters of an attribute or a type. Each can be
/// set once more. One that had the value which its default works out from the
/// others is worked out again.
template <class Def, std::enable_if_t<!detail::isOp<Def>, int> = 0>
typename detail::StartOf<Def>::Filled from(Def source,
                                           detail::Site site = detail::here()) {
  if constexpr (detail::isNoBuilder<Def>)
    detail::Generated<Def>::template explain<Def>();
  if (!source)
    detail::reportNullSource(detail::SpecOf<Def>::info, site);
  detail::State &state =
      detail::startAttrOrType<Def>(source.getContext(), site);
  detail::SpecOf<Def>::Parameters::copyFields(state, source);
  return {{{state}}};
}

// Each of these is one error. See the same in Builder.h.
// clang-format off
template <class Def, detail::IfNoBuilder<Def> = 0, class... Args> auto attr(Args &&...) {
  return detail::Generated<Def>::builder; // Include BuilderKit/ in place of mlir/. Only an ODS class with two or more parameters has a builder.
}
template <class Def, detail::IfNoBuilder<Def> = 0, class... Args> auto type(Args &&...) {
  return detail::Generated<Def>::builder; // Include BuilderKit/ in place of mlir/. Only an ODS class with two or more parameters has a builder.
}
template <class T, std::enable_if_t<!detail::hasBuilder<T> && !detail::isOp<T>, long> = 0> auto from(T) {
  return detail::Generated<T>::builder; // cast<> an attribute or a type to its own class, and include its builder header.
}
template <class T, std::enable_if_t<detail::isOp<T>, short> = 0> auto from(T) {
  return detail::Generated<T>::builder; // For an op, call bk::from(builder, op).
}
// clang-format on

} // namespace mlir::builderkit

#endif // BUILDERKIT_ATTRSANDTYPES_H
