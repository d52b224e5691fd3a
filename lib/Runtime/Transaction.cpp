//===- Transaction.cpp - What the listener hears, and when ----------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Transaction.h"
#include "PendingOp.h"
#include "RegionFiller.h"
#include "mlir/IR/BuiltinOps.h"

using namespace mlir;
using namespace mlir::builderkit::detail;

static thread_local Transaction *innermost = nullptr;

/// The builder's listener, or one that ignores everything.
static OpBuilder::Listener *getListener(OpBuilder &builder) {
  static OpBuilder::Listener nobody;
  return builder.getListener() ? builder.getListener() : &nobody;
}

static unsigned countFilledRegions(Operation *op) {
  return llvm::count_if(op->getRegions(), [](Region &region) {
    return !region.empty() && !region.front().empty();
  });
}

Transaction::Transaction(State &state, bool isTrial)
    : ForwardingListener(getListener(state.getBuilder())), state(state),
      builder(state.getBuilder()), outer(builder.getListener()),
      rewriter(state.getRewriter()), parent(std::exchange(innermost, this)),
      place(builder.saveInsertionPoint()), isSecret(isTrial),
      isListening(isTrial || outer) {
  // A callback gets the rewriter as a plain `OpBuilder`.
  if (!rewriter && parent && &parent->builder == &builder)
    rewriter = parent->rewriter;
  if (!isListening)
    return;
  builder.setListener(this);
  if (!hasSource(state, RegionSource::Callback))
    return;
  if (place.isSet() && place.getPoint() != place.getBlock()->end()) {
    neighbor = &*place.getPoint();
    numFilledRegions = countFilledRegions(neighbor);
  }
  isSecret = isTrial && !canRewriterRollBack();
}

Transaction::~Transaction() {
  if (!isOver) {
    stopListening();
    rollBack();
  }
  innermost = parent;
}

void Transaction::stopListening() {
  if (isListening)
    builder.setListener(outer);
}

// No rewriter says whether it can, but only one that can takes back a change
// when that is cancelled.
bool Transaction::canRewriterRollBack() {
  if (!rewriter || !outer || !place.isSet())
    return false;
  if (!rewriterRollsBack) {
    Location before = builder.getUnknownLoc();
    OperationState native(before,
                          UnrealizedConversionCastOp::getOperationName());
    Operation *probe = Operation::create(native);
    rewriter->startOpModification(probe);
    probe->setLoc(NameLoc::get(builder.getStringAttr("changed")));
    rewriter->cancelOpModification(probe);
    rewriterRollsBack = probe->getLoc() == before;
    probe->destroy();
  }
  return *rewriterRollsBack;
}

/// A callback may move IR without any notification. Nearly always that comes
/// from the op which is being replaced, and which stands at the insertion
/// point.
bool Transaction::hasEmptiedNeighbor() const {
  return neighbor && countFilledRegions(neighbor) < numFilledRegions;
}

bool Transaction::mayHoldDeadOps() {
  if (rewriter)
    return canRewriterRollBack();
  return isa_and_present<RewriterBase::Listener>(outer) &&
         (!moves.empty() || hasEmptiedNeighbor());
}

//===----------------------------------------------------------------------===//
// Hearing
//===----------------------------------------------------------------------===//

/// The outermost block around `block`, or null if `stop` lies between them.
static Block *getOutermost(Block *block, Operation *stop = nullptr) {
  while (Operation *op = block->getParentOp()) {
    if (op == stop)
      return nullptr;
    Block *next = PendingOp::getBlock(op);
    if (!next)
      break;
    block = next;
  }
  return block;
}

bool Transaction::contains(Block *block) const {
  if (!block)
    return false;
  Block *outermost = getOutermost(block, root);
  // A region without an op is on its way into one that a native builder is
  // making, unless the insertion point itself lies in it.
  return !outermost ||
         (!outermost->getParentOp() &&
          (!place.isSet() || getOutermost(place.getBlock())->getParent() !=
                                 outermost->getParent()));
}

void Transaction::noteMove(const Event &event) {
  moves.push_back(event);
  landmarks.insert(event.getSubject());
  if (event.op) {
    Block *block = event.previousPoint.getBlock();
    landmarks.insert(block);
    if (event.previousPoint.getPoint() != block->end())
      landmarks.insert(&*event.previousPoint.getPoint());
  } else {
    landmarks.insert(event.previous->getParentOp());
    if (event.previousIt != event.previous->end())
      landmarks.insert(&*event.previousIt);
  }
}

void Transaction::notifyOperationInserted(Operation *op,
                                          OpBuilder::InsertPoint previous) {
  if (op == root && !previous.isSet())
    return;
  if (isPreparing && op->getBlock() == place.getBlock()) {
    helpers.push_back(op);
    return;
  }
  Event event{op, nullptr, nullptr, {}, previous};
  bool isInside = contains(op->getBlock());
  if (!previous.isSet() && isInside) {
    created.insert(op);
    return post(event);
  }
  if (isNew(op)) {
    if (isSecret && isInside)
      return;
    reveal(event);
  } else if (previous.isSet() && (isInside || contains(previous.getBlock()))) {
    reveal(event);
    noteMove(event);
  }
  send(event);
}

void Transaction::notifyBlockInserted(Block *block, Region *previous,
                                      Region::iterator previousIt) {
  Event event{nullptr, block, previous, previousIt};
  bool isInside = contains(block);
  if (!previous && isInside) {
    created.insert(block);
    return post(event);
  }
  if (previous && block->getParentOp() == root && !created.contains(block))
    announce();
  if (created.contains(block)) {
    if (isSecret && isInside)
      return;
    reveal(event);
  } else if (previous && isInside) {
    noteMove(event);
    return post(event);
  } else if (landmarks.contains(block)) {
    reveal(event);
    noteMove(event);
  }
  send(event);
}

/// Decides whether the listener hears of a change to an op or a block, and
/// notes if the change is one that `rollBack` cannot undo.
bool Transaction::hearsOfChange(const Event &event, const char *what) {
  void *subject = event.getSubject();
  if (subject == root)
    return isAnnounced && !isSecret;
  if (created.contains(subject))
    return !isSecret;
  if (!contains(event.getBlock()) && !landmarks.contains(subject))
    return true;
  reveal(event);
  // If nothing has moved here, this may be the work of another builder.
  if (!damage && !moves.empty())
    damage = what;
  return true;
}

void Transaction::notifyBlockErased(Block *block) {
  if (hearsOfChange({nullptr, block}, "erased or merged an older block"))
    ForwardingListener::notifyBlockErased(block);
  created.erase(block);
}

void Transaction::notifyOperationModified(Operation *op) {
  bool isInside = contains(op->getBlock());
  if (!isInside && op != root &&
      llvm::any_of(op->getOperands(), [&](Value value) {
        return value && contains(value.getParentBlock());
      })) {
    reveal({op});
    damage = damage ? damage : "made older ops use its values";
  }
  if ((!isInside && op != root) || hearsOfChange({op}, "modified an older op"))
    ForwardingListener::notifyOperationModified(op);
}

void Transaction::notifyOperationReplaced(Operation *op,
                                          Operation *replacement) {
  if (hearsOfChange({op}, "replaced an older op"))
    ForwardingListener::notifyOperationReplaced(op, replacement);
}

void Transaction::notifyOperationReplaced(Operation *op,
                                          ValueRange replacement) {
  if (hearsOfChange({op}, "replaced an older op"))
    ForwardingListener::notifyOperationReplaced(op, replacement);
}

void Transaction::notifyOperationErased(Operation *op) {
  if (hearsOfChange({op}, "erased an older op"))
    ForwardingListener::notifyOperationErased(op);
  created.erase(op);
  if (op == neighbor) {
    place = {place.getBlock(), std::next(place.getPoint())};
    neighbor = nullptr;
  }
}

//===----------------------------------------------------------------------===//
// Telling
//===----------------------------------------------------------------------===//

void Transaction::send(const Event &event) {
  if (!outer)
    return;
  if (event.op)
    outer->notifyOperationInserted(event.op, event.previousPoint);
  else
    outer->notifyBlockInserted(event.block, event.previous, event.previousIt);
}

void Transaction::post(const Event &event) {
  if (isSecret)
    held.push_back(event);
  else
    send(event);
}

void Transaction::endPreparation() {
  isPreparing = false;
  if (!isSecret)
    for (Operation *helper : helpers)
      send({helper});
}

void Transaction::announce() {
  if (root->getBlock() && !std::exchange(isAnnounced, true))
    post({root});
}

static void collect(Block &block, SmallPtrSetImpl<void *> &contents);

static void collect(Operation &op, SmallPtrSetImpl<void *> &contents) {
  contents.insert(&op);
  for (Region &region : op.getRegions())
    for (Block &block : region)
      collect(block, contents);
}

static void collect(Block &block, SmallPtrSetImpl<void *> &contents) {
  contents.insert(&block);
  for (Operation &op : block)
    collect(op, contents);
}

/// Forgets the events about ops and blocks that are gone.
void Transaction::dropStaleEvents(const Event &cause) {
  SmallPtrSet<void *, 16> alive;
  if (root)
    collect(*root, alive);
  // The holders of inner chains lie in no block.
  for (Transaction *inner = innermost; inner != this; inner = inner->parent)
    if (inner->root && !inner->root->getBlock())
      collect(*inner->root, alive);
  if (cause.op)
    collect(*cause.op, alive);
  if (cause.block)
    collect(*cause.block, alive);
  if (Block *block = cause.getBlock())
    if (Block *outermost = getOutermost(block, root);
        outermost && outermost->getParent() && contains(outermost))
      for (Block &sibling : *outermost->getParent())
        collect(sibling, alive);
  // An address can be used again, so only its last creation counts.
  for (Event &event : llvm::reverse(held)) {
    void *subject = event.getSubject();
    if (!(event.previous ? alive.contains(subject) : alive.erase(subject)))
      event = {};
  }
  llvm::erase_if(held, [](const Event &event) { return !event.getSubject(); });
}

void Transaction::reveal(const Event &cause) {
  if (!std::exchange(isSecret, false) || !outer)
    return;
  dropStaleEvents(cause);
  for (Operation *helper : helpers)
    send({helper});
  for (const Event &event : std::exchange(held, {}))
    send(event);
}

LogicalResult Transaction::tryFold(SmallVectorImpl<Value> &results) {
  if (!isSecret || !outer || !root->getBlock() || !root->getNumRegions())
    return builder.tryFold(root, results);
  dropStaleEvents({});
  Operation *before = root->getPrevNode();
  LogicalResult result = builder.tryFold(root, results);
  SmallPtrSet<void *, 16> hoisted;
  for (Operation *op = root->getPrevNode(); op && op != before;
       op = op->getPrevNode())
    collect(*op, hoisted);
  for (const Event &event : held)
    if (hoisted.contains(event.getSubject()))
      send(event);
  return result;
}

void Transaction::commit() {
  isOver = true;
  announce();
  reveal({});
}
