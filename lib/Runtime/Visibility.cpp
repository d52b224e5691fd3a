//===- Visibility.cpp - Dominance at a constant price ---------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Visibility.h"
#include "mlir/IR/RegionKindInterface.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace mlir;
using namespace mlir::builderkit::detail;

/// The most ops, or edges between blocks, that one search goes over.
static constexpr unsigned maxSteps = 64;

/// Walks from both ops in both directions, until they meet or a walk ends.
static bool mayComeBefore(Operation *definition, Operation *user) {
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
  return true;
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
    for (Block *predecessor : queue[next]->getPredecessors()) {
      if (++numSteps > maxSteps)
        return true;
      // A conversion's dead blocks still branch, but lie in no region.
      if (predecessor && predecessor->getParent() == user->getParent() &&
          seen.insert(predecessor).second)
        queue.push_back(predecessor);
    }
  }
  return true;
}

bool builderkit::detail::mayBeVisible(Value value, Operation *op) {
  Block *source = value.getParentBlock();
  if (!source)
    return false;
  if (isUnlinked(value))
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
  return !definition || mayComeBefore(definition, user) ||
         !mayHaveSSADominance(*source->getParent());
}
