//===- Kernel.cpp - A vectorised dot product ------------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Kernel.h"

#include "BuilderKit/Dialect/Arith/IR/Arith.h"
#include "BuilderKit/Dialect/Func/IR/FuncOps.h"
#include "BuilderKit/Dialect/MemRef/IR/MemRef.h"
#include "BuilderKit/Dialect/SCF/IR/SCF.h"
#include "BuilderKit/Dialect/Vector/IR/VectorOps.h"
#include "BuilderKit/IR/BuiltinOps.h"

using namespace mlir;
namespace bk = mlir::builderkit;

/// Sums `xs[i] * ys[i]`, eight elements at a time.
static Value buildSum(OpBuilder &b, Location loc, Value xs, Value ys) {
  auto lanes = VectorType::get({8}, b.getF32Type());
  Value size = bk::op<memref::DimOp>(b, loc).source(xs).index(0).build();
  Value zero = bk::op<arith::ConstantOp>(b, loc).zero(b.getF32Type()).build();
  Value zeros = bk::op<arith::ConstantOp>(b, loc).zero(lanes).build();

  // Past the end of a buffer, a read gives the padding.
  auto read = [&](Value buffer, Value i) {
    return bk::op<vector::TransferReadOp>(b, loc)
        .vector(lanes)
        .base(buffer)
        .indices({i})
        .padding(zero)
        .minorIdentityMap()
        .build();
  };
  auto addProducts = [&](ImplicitLocOpBuilder &b, Value i, Value sums) {
    Value x = read(xs, i);
    Value y = read(ys, i);
    return bk::op<vector::FMAOp>(b).lhs(x).rhs(y).acc(sums).build();
  };
  Value sums = bk::op<scf::ForOp>(b, loc)
                   .lowerBound(0)
                   .upperBound(size)
                   .step(8)
                   .initArgs({zeros})
                   .region(addProducts)
                   .buildValue();

  return bk::op<vector::ReductionOp>(b, loc)
      .kind(vector::CombiningKind::ADD)
      .vector(sums)
      .build();
}

OwningOpRef<ModuleOp> buildDotProduct(MLIRContext &context) {
  context.loadDialect<arith::ArithDialect, func::FuncDialect,
                      memref::MemRefDialect, scf::SCFDialect,
                      vector::VectorDialect>();
  OpBuilder b(&context);
  Location loc = b.getUnknownLoc();
  auto buffer = MemRefType::get({ShapedType::kDynamic}, b.getF32Type());

  OwningOpRef<ModuleOp> module = bk::op<ModuleOp>(b, loc).build();
  b.setInsertionPointToEnd(module->getBody());
  bk::op<func::FuncOp>(b, loc)
      .symName("dot")
      .functionType(b.getFunctionType({buffer, buffer}, b.getF32Type()))
      .discardableAttr("llvm.emit_c_interface", b.getUnitAttr())
      .body(buildSum)
      .build();
  return module;
}
