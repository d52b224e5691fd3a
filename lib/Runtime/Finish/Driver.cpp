//===- Driver.cpp - Who listens to a chain --------------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Driver.h"
#include "BuilderKit/Rewriting.h"
#include "MoveLog.h"
#include "mlir/IR/BuiltinOps.h"

using namespace mlir;
using namespace mlir::builderkit;
using namespace mlir::builderkit::detail;

static thread_local Rewriting *innermostGuard = nullptr;

Rewriting::Rewriting(RewriterBase &rewriter)
    : rewriter(rewriter), outer(std::exchange(innermostGuard, this)) {}

Rewriting::~Rewriting() { innermostGuard = outer; }

Driver::Driver(State &state)
    : builder(state.getBuilder()), listener(MoveLog::getOwnListener(builder)),
      rewriter(state.getRewriter()) {
  for (Rewriting *guard = innermostGuard; guard && !rewriter;
       guard = guard->outer)
    if (MoveLog::getOwnListener(guard->rewriter) == listener)
      rewriter = &guard->rewriter;
}

// No rewriter says whether it does, but only one that does takes back a change
// when that is cancelled.
bool Driver::rollsBack() const {
  if (!rewriter || !isRewriters())
    return false;
  Location before = builder.getUnknownLoc();
  OwningOpRef<Operation *> probe = Operation::create(
      OperationState(before, UnrealizedConversionCastOp::getOperationName()));
  rewriter->startOpModification(*probe);
  (*probe)->setLoc(NameLoc::get(builder.getStringAttr("changed")));
  rewriter->cancelOpModification(*probe);
  return (*probe)->getLoc() == before;
}

void Driver::erase(ArrayRef<Operation *> ops, Region *home) const {
  if (!rollsBack()) {
    IRRewriter plain(builder.getContext(), builder.getListener());
    for (Operation *op : ops) {
      op->dropAllDefinedValueUses();
      (rewriter ? *rewriter : plain).eraseOp(op);
    }
    return;
  }
  // This rewriter leaves an erased op in place until the conversion ends, but
  // takes an erased block out at once. Its log then refers to that block's
  // region.
  Block *bin = home ? OpBuilder(*rewriter).createBlock(home) : nullptr;
  for (Operation *op : ops) {
    if (op->getBlock() && bin)
      rewriter->moveOpBefore(op, bin, bin->begin());
    else if (op->getBlock())
      rewriter->eraseOp(op);
    else
      // It cannot erase an op that is in no block, and needs its regions to
      // last.
      for (Region &region : op->getRegions())
        while (!region.empty())
          rewriter->eraseBlock(&region.back());
  }
  if (bin)
    rewriter->eraseBlock(bin);
}
