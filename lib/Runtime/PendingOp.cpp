//===- PendingOp.cpp - An op that waits for its result types --------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PendingOp.h"

#include "mlir/IR/BuiltinDialect.h"
#include "mlir/IR/DialectResourceBlobManager.h"

#include <mutex>

using namespace mlir;
using namespace mlir::builderkit::detail;

/// The pending ops of one context, of all threads.
///
/// Each shared library that links the run time has its own static variables,
/// and a callback of one may build ops in another. So the list lives in the
/// context, as a resource blob: that is the one place where any thread can add
/// something at any time. No attribute refers to it, so it is never printed.
struct PendingOp::List {
  static List &get(MLIRContext *context);

  std::mutex mutex;
  PendingOp *first = nullptr;
};

PendingOp::List &PendingOp::List::get(MLIRContext *context) {
  // The number must change with the layout of `List` or `PendingOp`.
  constexpr StringLiteral key = "BuilderKit's pending ops, layout 1";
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

PendingOp::PendingOp(Operation *holder, OpBuilder::InsertPoint place)
    : holder(holder), place(place), list(List::get(holder->getContext())) {
  std::scoped_lock lock(list.mutex);
  next = std::exchange(list.first, this);
}

PendingOp::~PendingOp() {
  std::scoped_lock lock(list.mutex);
  PendingOp **link = &list.first;
  while (*link != this)
    link = &(*link)->next;
  *link = next;
}

PendingOp *PendingOp::find(Operation *op) {
  if (op->getBlock() || !op->getNumRegions())
    return nullptr;
  List &list = List::get(op->getContext());
  std::scoped_lock lock(list.mutex);
  PendingOp *pending = list.first;
  while (pending && pending->holder != op)
    pending = pending->next;
  return pending;
}

Block *PendingOp::getBlock(Operation *op) {
  PendingOp *pending = find(op);
  return pending ? pending->place.getBlock() : op->getBlock();
}

bool PendingOp::whileLinked(Operation *op, function_ref<bool()> fn) {
  while (op->getParentOp())
    op = op->getParentOp();
  PendingOp *pending = find(op);
  if (!pending || !pending->place.isSet())
    return fn();
  pending->place.getBlock()->getOperations().insert(pending->place.getPoint(),
                                                    op);
  bool result = whileLinked(op, fn);
  op->remove();
  return result;
}
