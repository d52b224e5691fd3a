//===- Structured.cpp - Helpers for structured ops ------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Detail/Helpers/Structured.h"

#include "../Diagnostics.h"

using namespace mlir;
using namespace mlir::builderkit;
using namespace mlir::builderkit::detail;

void helpers::fillNamedBody(RecipeContext &state, RegionBuilderFn fill) {
  ImplicitLocOpBuilder builder(state.getLoc(), state.getBuilder());
  Block &block = *builder.getInsertionBlock();
  NamedAttrList attrs = listAttrs(block.getParentOp());
  std::optional<ErrorCapture> error;
  fill(builder, block, attrs, [&] {
    if (!error)
      error.emplace(state.getContext());
    return emitError(state.getLoc());
  });
  if (error)
    state.reject(error->message);
}

SmallVector<AffineMap> helpers::identityMaps(RecipeContext &state,
                                             ValueRange inputs,
                                             ValueRange outputs) {
  return SmallVector<AffineMap>(
      inputs.size() + outputs.size(),
      recipes::identityFor(state, recipes::typeAt(state, outputs, 0)));
}
