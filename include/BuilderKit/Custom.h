//===- Custom.h - Hand-written builders, by name ----------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The setters of these chains are the parameters of an op's hand-written
// builders, and the finisher calls the builder that fits them:
//
//   #include "BuilderKit/Custom/Dialect/SCF/IR/SCF.h"
//
//   bk::custom::op<scf::IfOp>(b, loc).cond(flag).withElseRegion(true).build();
//
// For your own dialect, include the output of `builderkit-tblgen
// -gen-custom-builders` after that of `-gen-builders`.
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_CUSTOM_H
#define BUILDERKIT_CUSTOM_H

#include "BuilderKit/Detail/CustomChain.h"

namespace mlir::builderkit::custom {

/// Starts a chain that ends in one of the `OpBuilder<>`s of the op's ODS.
template <class Op>
typename detail::named::Generated<Op>::Start
op(OpBuilder &builder, Location loc, detail::Site site = detail::here()) {
  using Scope = typename detail::named::Generated<Op>::Scope;
  return {{noteSite(
      detail::State::acquire(builder, loc, detail::named::infoOf<Scope>),
      site)}};
}

/// The same for a rewriter, which the chains in its callbacks then know.
template <class Op>
typename detail::named::Generated<Op>::Start
op(RewriterBase &rewriter, Location loc, detail::Site site = detail::here()) {
  using Scope = typename detail::named::Generated<Op>::Scope;
  return {{noteSite(
      detail::State::acquire(rewriter, loc, detail::named::infoOf<Scope>),
      site)}};
}

/// Starts one at the current location of `builder`.
template <class Op>
typename detail::named::Generated<Op>::Start
op(ImplicitLocOpBuilder &builder, detail::Site site = detail::here()) {
  return custom::op<Op>(builder, builder.getLoc(), site);
}

/// Starts one at `old` and its location. The finisher replaces `old`.
template <class Op>
typename detail::named::Generated<Op>::Start
replace(RewriterBase &rewriter, Operation *old,
        detail::Site site = detail::here()) {
  using Scope = typename detail::named::Generated<Op>::Scope;
  return {{*detail::startReplacing(rewriter, old, detail::named::infoOf<Scope>,
                                   site)}};
}

// Each of these is one error, whose line compilers quote.
// clang-format off
template <class Op, std::enable_if_t<!detail::named::hasBuilder<Op>, int> = 0, class... Args> auto op(Args &&...) {
  return detail::named::Generated<Op>::builder; // Include BuilderKit/Custom/ in place of mlir/. If that is included already, the op has no hand-written builder; use bk::op.
}
template <class Op, std::enable_if_t<!detail::named::hasBuilder<Op>, int> = 0, class... Args> auto replace(Args &&...) {
  return detail::named::Generated<Op>::builder; // Include BuilderKit/Custom/ in place of mlir/. If that is included already, the op has no hand-written builder; use bk::replace.
}
// clang-format on

} // namespace mlir::builderkit::custom

#endif // BUILDERKIT_CUSTOM_H
