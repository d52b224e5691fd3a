//===- CustomWays.cpp - Hand-written builders, natively and by name -------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Custom/Dialect/LLVMIR/LLVMDialect.h"
#include "BuilderKit/Custom/Dialect/SCF/IR/SCF.h"
#include "BuilderKit/Custom/Dialect/Tensor/IR/Tensor.h"
#include "BuilderKit/Custom/Dialect/Vector/IR/VectorOps.h"
#include "Ways.h"

using namespace mlir;
using namespace mlir::builderkit::benchmarks;
namespace bk = mlir::builderkit;

static void yieldCarried(OpBuilder &b, Location loc, Value,
                         ValueRange carried) {
  scf::YieldOp::create(b, loc, carried);
}

static const Ways customWays[] = {
    {"llvm.load", false,
     [](Fixture &f) {
       LLVM::LoadOp::create(f.b, f.loc, f.i32, f.address, 4, true);
     },
     [](Fixture &f) {
       bk::custom::op<LLVM::LoadOp>(f.b, f.loc)
           .type(f.i32)
           .addr(f.address)
           .alignment(4)
           .isVolatile(true)
           .build();
     },
     nullptr},
    {"scf.for", true,
     [](Fixture &f) {
       scf::ForOp::create(f.b, f.loc, f.i, f.j, f.i, ValueRange{f.x},
                          yieldCarried);
     },
     [](Fixture &f) {
       bk::custom::op<scf::ForOp>(f.b, f.loc)
           .lowerBound(f.i)
           .upperBound(f.j)
           .step(f.i)
           .initArgs({f.x})
           .body(yieldCarried)
           .build();
     },
     nullptr},
    {"scf.if", true,
     [](Fixture &f) { scf::IfOp::create(f.b, f.loc, f.flag, true); },
     [](Fixture &f) {
       bk::custom::op<scf::IfOp>(f.b, f.loc)
           .cond(f.flag)
           .withElseRegion(true)
           .build();
     },
     nullptr},
    {"tensor.empty", false,
     [](Fixture &f) {
       tensor::EmptyOp::create(f.b, f.loc, ArrayRef<int64_t>{4, 8}, f.f32);
     },
     [](Fixture &f) {
       bk::custom::op<tensor::EmptyOp>(f.b, f.loc)
           .staticShape({4, 8})
           .elementType(f.f32)
           .build();
     },
     nullptr},
    {"vector.transfer_read", false,
     [](Fixture &f) {
       vector::TransferReadOp::create(f.b, f.loc, cast<VectorType>(f.lanes),
                                      f.buffer, ValueRange{f.i, f.j}, f.zero);
     },
     [](Fixture &f) {
       bk::custom::op<vector::TransferReadOp>(f.b, f.loc)
           .vectorType(cast<VectorType>(f.lanes))
           .source(f.buffer)
           .indices({f.i, f.j})
           .padding(f.zero)
           .build();
     },
     nullptr},
};

ArrayRef<Ways> bk::benchmarks::getCustomWays() { return customWays; }
