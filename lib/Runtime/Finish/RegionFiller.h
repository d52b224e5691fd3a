//===- RegionFiller.h - Giving regions their blocks -------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_RUNTIME_FINISH_REGIONFILLER_H
#define BUILDERKIT_LIB_RUNTIME_FINISH_REGIONFILLER_H

#include "BuilderKit/Detail/RegionArg.h"

namespace mlir::builderkit::detail {

/// Tells `listener` of a new op, and then of all that is in it.
void announceNew(Operation *op, OpBuilder::Listener &listener);

/// Whether the only region of `op` holds just what the recipe would put there.
/// `state` is a rehearsal in which the rules have given that region its source.
bool hasRecipesBody(State &state, Operation *op);

/// Gives the regions of a new op their blocks.
///
/// A listener must hear of an op before the user's callbacks run, but not
/// before the op is sure to get that far. So `open` does all that needs no
/// user's code, and is meant for a builder without a listener. Both `open` and
/// `runCallbacks` leave the builder's insertion point undefined, and return
/// false after a failure.
///
///   RegionFiller filler(state);
///   if (filler.open(op, /*hasResults=*/true)) {
///     filler.announce(listener);
///     filler.runCallbacks(mayBeDead);
///   }
class RegionFiller {
public:
  /// Whether a rewriter may have erased this op, although it still stands.
  using DeadnessFn = function_ref<bool(Operation *)>;

  explicit RegionFiller(State &state) : state(state) {}

  /// Moves and clones blocks, makes the entry blocks and runs the recipe's
  /// bodies. `hasResults` is false while the result types are yet to come from
  /// the regions.
  bool open(Operation *op, bool hasResults);
  /// Tells `listener` of the blocks that `open` has made or moved.
  void announce(OpBuilder::Listener &listener) const;
  bool runCallbacks(DeadnessFn mayBeDead);
  /// Moves all blocks on to `typed`, the op that has the result types.
  void handOver(Operation *typed, OpBuilder::Listener *listener);
  /// Checks that each callback has ended its blocks as the op needs.
  bool checkTerminators();

  /// Whether the op has blocks whose contents were not created for it.
  bool hasOlderBlocks() const { return !older.empty(); }
  /// Whether a callback has moved any op, old or new, into an entry block.
  bool hasSeenMoves();
  /// Returns the blocks of `bk::take` that the op still has. Gives the last
  /// region that got any.
  Region *giveBack(OpBuilder::Listener *listener);

private:
  template <class Fn>
  bool forEachSource(Fn fn);
  bool openRegion(RegionSource &source, unsigned field, unsigned index,
                  Region &region);
  bool addArguments(RegionSource &source, unsigned field, unsigned index);
  bool fill(RegionSource &source, unsigned field, unsigned index,
            DeadnessFn mayBeDead);
  bool checkArguments(unsigned field, unsigned index, Region &given);

  State &state;
  Operation *op = nullptr;
  /// `op`, once it has its result types.
  Operation *typedOp = nullptr;
  /// The blocks that existed before, each with the region that it was taken
  /// from. That is null for a `std::unique_ptr<Region>`, of whose blocks no
  /// listener hears.
  DenseMap<Block *, Region *> older;
  bool sawMoves = false;
};

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_LIB_RUNTIME_FINISH_REGIONFILLER_H
