//===- Rewriting.h - Naming the rewriter ------------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_REWRITING_H
#define BUILDERKIT_REWRITING_H

namespace mlir {
class RewriterBase;
} // namespace mlir

namespace mlir::builderkit {
namespace detail {
class Driver;
} // namespace detail

/// Tells the chains of this thread which rewriter stands behind a builder.
///
/// A chain may have to erase an op of which a listener has heard, as when
/// `tryBuild` fails after a callback. In a dialect conversion only the rewriter
/// itself can do that, and an `OpBuilder &` does not lead to it.
///
/// While the guard lives, a chain knows `rewriter` if its builder has the same
/// listener. That holds for a reference to the rewriter, and for a copy of it.
///
///   bk::Rewriting guard(rewriter);
///   ImplicitLocOpBuilder b(op.getLoc(), rewriter);
///   return bk::op<scf::IfOp>(b).condition(flag).thenRegion(fill).tryBuild();
class Rewriting {
public:
  explicit Rewriting(RewriterBase &rewriter);
  Rewriting(const Rewriting &) = delete;
  Rewriting &operator=(const Rewriting &) = delete;
  ~Rewriting();

private:
  friend class detail::Driver;

  RewriterBase &rewriter;
  Rewriting *outer;
};

} // namespace mlir::builderkit

#endif // BUILDERKIT_REWRITING_H
