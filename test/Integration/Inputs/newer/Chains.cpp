//===- Chains.cpp - Chains for a changed MLIR -----------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Dialect/Index/IR/IndexOps.h"
#include "BuilderKit/Dialect/SCF/IR/SCF.h"

using namespace mlir;
namespace bk = mlir::builderkit;

void build(OpBuilder &b, Location loc, Value x) {
  // An op that has lost steps keeps a builder, which asks for more.
  bk::op<scf::ForOp>(b, loc)
      .lowerBound(x)
      .upperBound(x)
      .step(x)
      .carried({})
      .results({})
      .region({x.getType()}, [](OpBuilder &, Location, Value) {})
      .build();
  bk::op<scf::ExecuteRegionOp>(b, loc).results({}).region({}, [] {}).build();

  // Their neighbours lose nothing.
  bk::op<scf::IfOp>(b, loc).condition(x).thenRegion([] {}).build();
  bk::op<index::AddOp>(b, loc).lhs(x).rhs(x).build();
}
