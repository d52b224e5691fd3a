//===- Builder.h - Typestate builders for MLIR ops --------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The ways to start a builder:
//
//   namespace bk = mlir::builderkit;
//   Value sum = bk::op<arith::AddIOp>(builder, loc).lhs(x).rhs(y).build();
//
// The builder headers of the upstream dialects include this file. For your own
// dialect, include the native ops header, this file, and then the output of
// `builderkit-tblgen -gen-builders`.
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_BUILDER_H
#define BUILDERKIT_BUILDER_H

#include "BuilderKit/Detail/AttrKinds.h"
#include "BuilderKit/Detail/Chain.h"
#include "BuilderKit/Detail/MixedArgs.h"
#include "BuilderKit/Detail/RegionArg.h"
#include "BuilderKit/RecipeHelpers.h"
#include "BuilderKit/Rewriting.h"

// This comes last, so that it is not among the includes that an error lists.
#include "BuilderKit/AttrsAndTypes.h"

#if __has_include("BuilderKitIsPrecompiled.h")
#include "BuilderKitIsPrecompiled.h"
#endif

namespace mlir::builderkit {
namespace detail {

/// Fills `state` from `op`, all but the properties that are not attributes.
void copyFields(State &state, Operation *op) noexcept;
/// Lets the recipe read its inputs back, and notes what the fields now hold.
void endCopying(State &state, Operation *op) noexcept;

/// Makes the finisher move the regions of the source, and then replace it.
void takeOver(State &state, Operation *source) noexcept;

/// Makes the finisher replace `old`.
State *startReplacing(RewriterBase &rewriter, Operation *old,
                      const OpInfo &info, SourceSite site) noexcept;
[[noreturn]] void reportNullOp(const OpInfo &info, const char *starter,
                               SourceSite site) noexcept;

/// Whether `T` is the class of one op, and no interface or `Operation *`.
template <class T, class = void>
inline constexpr bool isOpClass = false;
template <class T>
inline constexpr bool
    isOpClass<T, std::void_t<decltype(T::getOperationName())>> = true;
template <class T>
struct NeedsOpClass {};

template <class Op, class BuilderT>
auto &startFrom(BuilderT &builder, Op source, const char *starter, Site site) {
  if constexpr (isNoBuilder<Op>)
    Generated<Op>::template explain<Op>();
  Operation *raw = source.getOperation();
  if (!raw)
    reportNullOp(*infoOf<Op>, starter, site);
  State &state =
      noteSite(State::acquire(builder, raw->getLoc(), *infoOf<Op>), site);
  copyFields(state, raw);
  using Properties = PropertiesOf<Op>;
  if constexpr (!std::is_empty_v<Properties>) {
    state.getProperties<Properties>() = source.getProperties();
    state.getExtras().originalProperties =
        state.arena.make<Properties>(source.getProperties());
  }
  endCopying(state, raw);
  return state;
}

} // namespace detail

/// Starts a builder for an op of class `Op`.
template <class Op>
detail::StartOf<Op> op(OpBuilder &builder, Location loc,
                       detail::Site site = detail::here()) {
  if constexpr (detail::isNoBuilder<Op>)
    detail::Generated<Op>::template explain<Op>();
  return {{noteSite(detail::State::acquire(builder, loc, *detail::infoOf<Op>),
                    site)}};
}

/// The same for a rewriter, through which the chain can then erase its op.
template <class Op>
detail::StartOf<Op> op(RewriterBase &rewriter, Location loc,
                       detail::Site site = detail::here()) {
  if constexpr (detail::isNoBuilder<Op>)
    detail::Generated<Op>::template explain<Op>();
  return {{noteSite(detail::State::acquire(rewriter, loc, *detail::infoOf<Op>),
                    site)}};
}

/// Starts a builder at the current location of `builder`.
template <class Op>
detail::StartOf<Op> op(ImplicitLocOpBuilder &builder,
                       detail::Site site = detail::here()) {
  if constexpr (detail::isNoBuilder<Op>)
    detail::Generated<Op>::template explain<Op>();
  detail::State *state =
      detail::State::acquire(builder, builder.getLoc(), *detail::infoOf<Op>);
  state->hasImplicitBuilder = true;
  return {{noteSite(state, site)}};
}

/// Starts a builder with the fields, discardable attributes and location of
/// `source`. Any field can be set once more, and the finisher then works out
/// again what followed from it. The finisher clones the regions, so an op that
/// has any must live until then.
template <class Op>
typename detail::StartOf<Op>::Filled from(OpBuilder &builder, Op source,
                                          detail::Site site = detail::here()) {
  return {{detail::startFrom(builder, source, "from", site)}};
}

template <class Op>
typename detail::StartOf<Op>::Filled from(RewriterBase &rewriter, Op source,
                                          detail::Site site = detail::here()) {
  return {{detail::startFrom(rewriter, source, "from", site)}};
}

/// Starts a builder at `old` and its location. The finisher replaces `old` with
/// the new op, as `RewriterBase::replaceOpWithNewOp` does.
template <class Op>
detail::StartOf<Op> replace(RewriterBase &rewriter, Operation *old,
                            detail::Site site = detail::here()) {
  if constexpr (detail::isNoBuilder<Op>)
    detail::Generated<Op>::template explain<Op>();
  return {{*detail::startReplacing(rewriter, old, *detail::infoOf<Op>, site)}};
}

/// Starts a builder at `old`, with all its fields, as `from` does. The finisher
/// moves the regions of `old` into the new op, and replaces `old` with it.
template <class Op>
typename detail::StartOf<Op>::Filled
rebuild(RewriterBase &rewriter, Op old, detail::Site site = detail::here()) {
  detail::State &state = detail::startFrom(rewriter, old, "rebuild", site);
  detail::takeOver(state, old.getOperation());
  return {{state}};
}

// Each of these is one error, whose line compilers quote. Since no return type
// can be deduced, they do not go on to complain about the setters.
// clang-format off
template <class Op, detail::IfNoBuilder<Op> = 0, class... Args> auto op(Args &&...) {
  return detail::Generated<Op>::builder; // Include the op's builder header: BuilderKit/ in place of mlir/.
}
template <class T, std::enable_if_t<!detail::isOpClass<T>, long> = 0> auto from(OpBuilder &, T) {
  return detail::NeedsOpClass<T>::from_needs_the_class_of_the_op; // bk::from needs the op's class; cast<> the Operation * or the interface to it.
}
template <class Op, std::enable_if_t<detail::isOpClass<Op> && !detail::hasBuilder<Op>, int> = 0> auto from(OpBuilder &, Op) {
  return detail::Generated<Op>::builder; // Include the op's builder header: BuilderKit/ in place of mlir/.
}
template <class T, std::enable_if_t<!detail::isOpClass<T>, long> = 0> auto rebuild(RewriterBase &, T) {
  return detail::NeedsOpClass<T>::rebuild_needs_the_class_of_the_op; // bk::rebuild needs the op's class; cast<> the Operation * or the interface to it.
}
template <class Op, std::enable_if_t<detail::isOpClass<Op> && !detail::hasBuilder<Op>, int> = 0> auto rebuild(RewriterBase &, Op) {
  return detail::Generated<Op>::builder; // Include the op's builder header: BuilderKit/ in place of mlir/.
}
template <class Op, detail::IfNoBuilder<Op> = 0, class... Args> auto replace(Args &&...) {
  return detail::Generated<Op>::builder; // Include the op's builder header: BuilderKit/ in place of mlir/.
}
// clang-format on

} // namespace mlir::builderkit

#endif // BUILDERKIT_BUILDER_H
