//===- Replacing.cpp - Starts a chain that replaces an op -----------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "../Chain/RegionSources.h"
#include "BuilderKit/Builder.h"
#include "mlir/IR/PatternMatch.h"

using namespace mlir;
using namespace mlir::builderkit::detail;

static void noteReplaced(State &state, Operation *old) {
  RewriterBase &rewriter = *state.getRewriter();
  Extras &extras = state.getExtras();
  extras.rewriter = &rewriter;
  extras.replaced = old;
  extras.callerPoint = rewriter.saveInsertionPoint();
  // Ops that the setters' arguments create belong before the new op.
  if (old->getBlock())
    rewriter.setInsertionPoint(old);
  else
    state.errors.fail("the op to replace is in no block");
}

State *builderkit::detail::startReplacing(RewriterBase &rewriter,
                                          Operation *old, const OpInfo &info,
                                          SourceSite site) noexcept {
  if (!old)
    reportNullOp(info, "replace", site);
  State *state = State::acquire(rewriter, old->getLoc(), info);
  state->site = site;
  noteReplaced(*state, old);
  return state;
}

void builderkit::detail::takeOver(State &state, Operation *source) noexcept {
  noteReplaced(state, source);
  forEachRegion(state, [](unsigned, unsigned, RegionSource *blocks) {
    blocks->kind = RegionSource::Taken;
    return true;
  });
}
