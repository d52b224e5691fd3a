//===- PendingRegion.cpp - A region that comes before its op --------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PendingRegion.h"

#include "mlir/IR/BuiltinOps.h"

using namespace mlir;
using namespace mlir::builderkit::detail;

static thread_local PendingRegion *innermost = nullptr;

PendingRegion::PendingRegion(Region &region, OpBuilder::InsertPoint place)
    : region(region), place(place), outer(std::exchange(innermost, this)) {}

PendingRegion::~PendingRegion() { innermost = outer; }

PendingRegion *PendingRegion::find(Block *block) {
  PendingRegion *pending = block ? innermost : nullptr;
  while (pending && &pending->region != block->getParent())
    pending = pending->outer;
  return pending;
}

Operation *PendingRegion::getParentOp(Block *block) {
  while (PendingRegion *pending = find(block))
    block = pending->place.getBlock();
  return block ? block->getParentOp() : nullptr;
}

bool PendingRegion::whileLinked(Operation *op, function_ref<bool()> fn) {
  while (innermost && op->getParentOp())
    op = op->getParentOp();
  PendingRegion *pending = find(op->getBlock());
  if (!pending || !pending->place.isSet())
    return fn();

  OperationState native(op->getLoc(),
                        UnrealizedConversionCastOp::getOperationName());
  native.addRegion()->takeBody(pending->region);
  Operation *standIn = Operation::create(native);
  pending->place.getBlock()->getOperations().insert(pending->place.getPoint(),
                                                    standIn);
  bool result = whileLinked(standIn, fn);
  pending->region.takeBody(standIn->getRegion(0));
  standIn->erase();
  return result;
}
