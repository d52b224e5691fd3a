//===- Driver.h - Who listens to a chain ------------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_RUNTIME_FINISH_DRIVER_H
#define BUILDERKIT_LIB_RUNTIME_FINISH_DRIVER_H

#include "BuilderKit/Detail/State.h"
#include "mlir/IR/PatternMatch.h"

namespace mlir::builderkit::detail {

/// Whoever listens to a chain's builder, and the way to erase an op for them.
///
/// A dialect conversion logs each op that it hears of, and learns of an erasure
/// only from its own rewriter. Its listener cannot be told from that of any
/// other rewriter. So an op that such a listener has heard of is erased through
/// the rewriter, or not at all.
///
///   if (Driver driver(state); driver.canErase())
///     driver.erase(op, op->getParentRegion());
class Driver {
public:
  explicit Driver(State &state);

  /// The rewriter behind the builder: the one that the chain started on, or
  /// that of a `Rewriting` guard. Null if the chain does not know it.
  RewriterBase *getRewriter() const { return rewriter; }
  bool canErase() const { return rewriter || !isRewriters(); }
  /// Whether the listener could be told of an op, and then that this has gone.
  bool followsErasures() const {
    return !listener || (rewriter && isRewriters());
  }
  /// Whether the rewriter keeps a log, from which its driver can undo the
  /// pattern.
  bool rollsBack() const;
  /// Whether ops that were replaced or erased may still stand in their blocks.
  bool mayLeaveDeadOps() const { return !canErase() || rollsBack(); }

  /// Erases ops that the listener has heard of. Users come before definitions.
  /// `home` is a region that outlives the pattern, or null.
  void erase(ArrayRef<Operation *> ops, Region *home) const;

private:
  bool isRewriters() const {
    return isa_and_present<RewriterBase::Listener>(listener);
  }

  OpBuilder &builder;
  /// The builder's own listener, and not the one that `MoveLog` puts before it.
  OpBuilder::Listener *listener;
  RewriterBase *rewriter;
};

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_LIB_RUNTIME_FINISH_DRIVER_H
