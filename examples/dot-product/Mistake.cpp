//===- Mistake.cpp - A chain that does not compile ------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;
namespace bk = mlir::builderkit;

Value read(OpBuilder &b, Location loc, VectorType lanes, Value xs, Value i) {
  return bk::op<vector::TransferReadOp>(b, loc)
      .vector(lanes)
      .base(xs)
      .indices({i})
      .permutationMap(b.getDimIdentityMap())
      .build();
}
