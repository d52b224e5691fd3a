//===- Sum.cpp - A unit with precompiled builders -------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Dialect/Arith/IR/Arith.h"

using namespace mlir;
namespace bk = mlir::builderkit;

Value addSeven(OpBuilder &b, Value x) {
  Location loc = x.getLoc();
  Value seven =
      bk::op<arith::ConstantOp>(b, loc).integer(x.getType(), 7).build();
  return bk::op<arith::AddIOp>(b, loc).lhs(x).rhs(seven).build();
}
