//===- Dominance.cpp - Dominance without a tree ---------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Dominance.h"
#include "mlir/IR/RegionKindInterface.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace mlir;
using namespace mlir::builderkit::detail;

/// The most ops, or edges between blocks, that one search goes over.
static constexpr unsigned maxSteps = 64;

/// Walks from both ops in both directions, until they meet or a walk ends.
static bool comesBefore(Operation *definition, Operation *user) {
  Operation *aboveUser = user, *belowUser = user;
  Operation *aboveDefinition = definition, *belowDefinition = definition;
  for (unsigned step = 0; step != maxSteps; ++step) {
    if (belowUser == definition || !aboveUser || !belowDefinition)
      return false;
    if (aboveUser == definition || !belowUser || !aboveDefinition)
      return true;
    aboveUser = aboveUser->getPrevNode();
    belowUser = belowUser->getNextNode();
    aboveDefinition = aboveDefinition->getPrevNode();
    belowDefinition = belowDefinition->getNextNode();
  }
  // MLIR numbers the whole block anew when it is asked about a new op. The op
  // behind `user` most often has its number still.
  return definition->isBeforeInBlock(user->getNextNode());
}

/// Looks for a way from the entry block to `user` that goes around `source`.
static bool mayDominate(Block *source, Block *user) {
  if (source->isEntryBlock())
    return true;
  SmallPtrSet<Block *, 16> seen = {source, user};
  SmallVector<Block *, 16> queue = {user};
  unsigned numSteps = 0;
  for (size_t next = 0; next != queue.size(); ++next) {
    if (queue[next]->isEntryBlock())
      return false;
    for (Operation *branch : queue[next]->getUsers()) {
      if (++numSteps > maxSteps)
        return true;
      // A conversion's dead blocks still branch, but lie in no region. A branch
      // that it has replaced stands beside the new one, and cannot be told from
      // that.
      if (!branch->getBlock())
        continue;
      Operation *before = branch->getPrevNode();
      bool isOnlyEnd = !branch->getNextNode() &&
                       !(before && before->hasTrait<OpTrait::IsTerminator>());
      if (isOnlyEnd && branch->getParentRegion() == user->getParent() &&
          seen.insert(branch->getBlock()).second)
        queue.push_back(branch->getBlock());
    }
  }
  return true;
}

bool builderkit::detail::mayBeVisible(Value value, Operation *op) {
  Block *source = value.getParentBlock();
  if (!source)
    return false;
  // A conversion leaves uses of an unlinked block when it changes a signature.
  if (!source->getParent())
    return true;
  Operation *user = op;
  while (user && user->getParentRegion() != source->getParent()) {
    user = user->getParentOp();
    if (user && user->hasTrait<OpTrait::IsIsolatedFromAbove>())
      return false;
  }
  if (!user || !user->getBlock())
    return false;
  if (user->getBlock() != source)
    return mayDominate(source, user->getBlock());
  Operation *definition = value.getDefiningOp();
  return !definition || comesBefore(definition, user) ||
         !mayHaveSSADominance(*source->getParent());
}
