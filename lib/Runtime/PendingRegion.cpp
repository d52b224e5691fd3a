//===- PendingRegion.cpp - A region that comes before its op --------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PendingRegion.h"

#include "mlir/IR/BuiltinDialect.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/DialectResourceBlobManager.h"

#include <mutex>

using namespace mlir;
using namespace mlir::builderkit::detail;

/// The pending regions of one context, of all threads.
///
/// Each shared library that links the run time has its own static variables,
/// and a callback of one may build ops in another. So the list lives in the
/// context, as a resource blob: that is the one place where any thread can add
/// something at any time. No attribute refers to it, so it is never printed.
struct PendingRegion::List {
  static List &get(MLIRContext *context);

  std::mutex mutex;
  PendingRegion *first = nullptr;
};

PendingRegion::List &PendingRegion::List::get(MLIRContext *context) {
  // The number must change with the layout of `List` or `PendingRegion`.
  constexpr StringLiteral key = "BuilderKit's pending regions, layout 1";
  DialectResourceBlobManager &blobs =
      DenseResourceElementsHandle::getManagerInterface(context)
          .getBlobManager();
  if (DialectResourceBlobManager::BlobEntry *entry = blobs.lookup(key))
    return *reinterpret_cast<List *>(entry->getBlob()->getMutableData().data());

  AsmResourceBlob blob =
      HeapAsmResourceBlob::allocate(sizeof(List), alignof(List));
  new (blob.getMutableData().data()) List;
  // If another thread is quicker, this one gets another key and is never used.
  blobs.insert(key, std::move(blob));
  return get(context);
}

PendingRegion::PendingRegion(Region &region, OpBuilder::InsertPoint place,
                             MLIRContext *context)
    : region(region), place(place), list(List::get(context)) {
  std::scoped_lock lock(list.mutex);
  next = std::exchange(list.first, this);
}

PendingRegion::~PendingRegion() {
  std::scoped_lock lock(list.mutex);
  PendingRegion **link = &list.first;
  while (*link != this)
    link = &(*link)->next;
  *link = next;
}

PendingRegion *PendingRegion::find(Block *block, MLIRContext *context) {
  if (!block || !block->getParent() || block->getParentOp())
    return nullptr;
  List &list = List::get(context);
  std::scoped_lock lock(list.mutex);
  PendingRegion *pending = list.first;
  while (pending && &pending->region != block->getParent())
    pending = pending->next;
  return pending;
}

Operation *PendingRegion::getParentOp(Block *block, MLIRContext *context) {
  while (PendingRegion *pending = find(block, context))
    block = pending->place.getBlock();
  return block ? block->getParentOp() : nullptr;
}

bool PendingRegion::whileLinked(Operation *op, function_ref<bool()> fn) {
  while (op->getParentOp())
    op = op->getParentOp();
  PendingRegion *pending = find(op->getBlock(), op->getContext());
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
