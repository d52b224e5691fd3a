//===- Main.cpp - A program that uses BuilderKit --------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Dialect/Arith/IR/Arith.h"
#include "BuilderKit/IR/BuiltinOps.h"
#include "Toy.h"

using namespace mlir;
namespace bk = mlir::builderkit;

Value addSeven(OpBuilder &b, Value x);

int main() {
  MLIRContext context;
  context.loadDialect<arith::ArithDialect, toy::ToyDialect>();
  OpBuilder b(&context);
  Location loc = b.getUnknownLoc();
  OwningOpRef<ModuleOp> module = bk::op<ModuleOp>(b, loc).build();
  b.setInsertionPointToEnd(module->getBody());
  Value x =
      bk::op<arith::ConstantOp>(b, loc).integer(b.getI32Type(), 7).build();
  bk::op<toy::ScaleOp>(b, loc).factor(6).input(x).build();
#ifdef SPLIT
  addSeven(b, x);
#endif
  module->print(llvm::outs());
  return 0;
}
