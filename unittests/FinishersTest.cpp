//===- FinishersTest.cpp - Regions, finishers and rewriters ---------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Dialect/Affine/IR/AffineOps.h"
#include "BuilderKit/Dialect/Arith/IR/Arith.h"
#include "BuilderKit/Dialect/Func/IR/FuncOps.h"
#include "BuilderKit/Dialect/LLVMIR/LLVMDialect.h"
#include "BuilderKit/Dialect/Linalg/IR/Linalg.h"
#include "BuilderKit/Dialect/MemRef/IR/MemRef.h"
#include "BuilderKit/Dialect/SCF/IR/SCF.h"
#include "BuilderKit/Dialect/Tensor/IR/Tensor.h"
#include "BuilderKit/Dialect/Transform/IR/TransformOps.h"
#include "BuilderKit/Dialect/Vector/IR/VectorOps.h"
#include "Fixture.h"

using namespace mlir;

namespace {
struct Regions : bk::test::Fixture {
  auto loop() { return op<scf::ForOp>().lowerBound(n).upperBound(n).step(n); }
  Value one() { return op<arith::ConstantOp>().index(1).build(); }

  Value n = value("index");
  Value flag = value("i1");
};
using Finishers = Regions;
} // namespace

TEST_F(Regions, CallbackRunsInsideTheLinkedOp) {
  bool hasRun = false;
  scf::ForOp outer =
      loop()
          .initArgs({flag, n})
          .region([&](OpBuilder &inner, Location, Value i, Value first,
                      ValueRange rest) {
            hasRun = true;
            EXPECT_EQ(&inner, &b);
            EXPECT_EQ(inner.getInsertionBlock()->getParentOp()->getBlock(),
                      entry);
            EXPECT_EQ(rest.size(), 1U);
            return SmallVector<Value>{first, i};
          })
          .build();
  EXPECT_TRUE(hasRun);
  EXPECT_EQ(one().getDefiningOp()->getPrevNode(), outer);
  EXPECT_EQ(heard.events, "scf.for block scf.yield arith.constant");
  EXPECT_TRUE(verifies());
}

TEST_F(Regions, NextOpIsTheSibling) {
  auto sequence =
      op<transform::SequenceOp>()
          .failurePropagationMode(transform::FailurePropagationMode::Propagate)
          .body([] {})
          .build();
  EXPECT_EQ(one().getDefiningOp()->getPrevNode(), sequence);
}

TEST_F(Regions, ChainOwnsItsCallback) {
  auto chain = [&] {
    return loop().region([this, size = std::make_unique<int>(7)] {
      op<arith::ConstantOp>().index(*size).build();
    });
  }();
  EXPECT_EQ(std::move(chain).build().getBody()->front().getAttr("value"),
            b.getIndexAttr(7));
}

TEST_F(Regions, BranchesGiveTheResultTypes) {
  auto number = [&] { return one(); };
  scf::IfOp branch = op<scf::IfOp>()
                         .condition(flag)
                         .elseRegion(number)
                         .thenRegion(number)
                         .build();
  EXPECT_TRUE(branch.getResultTypes() == TypeRange(n.getType()));
  EXPECT_EQ(
      heard.events,
      "scf.if block block arith.constant scf.yield arith.constant scf.yield "
      "scf.if moved moved -scf.if");
  op<scf::IfOp>().condition(flag).thenRegion([] {}).elseRegion([] {}).build();
  EXPECT_TRUE(verifies());
  expectRefused(op<scf::IfOp>()
                    .condition(flag)
                    .results(n.getType())
                    .thenRegion(number)
                    .elseRegion([&] { one(); }),
                "block with no terminator");
}

TEST_F(Regions, BlocksFromElsewhere) {
  scf::ForOp source = loop().region([&] { one(); }).build();
  heard.events.clear();
  EXPECT_EQ(loop()
                .region(bk::copyOf(source.getRegion()))
                .build()
                .getBody()
                ->getOperations()
                .size(),
            2U);
  EXPECT_EQ(heard.events, "scf.for block arith.constant scf.yield");

  heard.events.clear();
  Block *body = source.getBody();
  scf::ForOp taker = loop().region(bk::take(source.getRegion())).build();
  EXPECT_EQ(taker.getBody(), body);
  EXPECT_EQ(heard.events, "scf.for moved");
  source.erase();

  auto prebuilt = std::make_unique<Region>();
  prebuilt->takeBody(taker.getRegion());
  taker.erase();
  EXPECT_EQ(loop().region(std::move(prebuilt)).build().getBody(), body);
  EXPECT_TRUE(verifies());
}

TEST_F(Regions, StatedArgumentsWin) {
  auto stated = op<scf::ExecuteRegionOp>()
                    .region({flag.getType()}, bk::entryBlock)
                    .build();
  EXPECT_TRUE(stated.getRegion().getArgumentTypes() ==
              TypeRange(flag.getType()));
}

TEST_F(Regions, BadCallbacksAreNamed) {
  expectRefused(loop().region([](OpBuilder &, Location, Value, Value) {}),
                "scf.for: region 'region': its callback names 2 block "
                "arguments, but the block has 1");
  expectRefused(loop().initArgs(n).region([] { return Value(); }),
                "its callback returned null");
  expectRefused(loop().region([&] {
    one();
    return failure();
  }),
                "its callback failed");
  expectRefused(loop().initArgs(n).region([&] {
    op<scf::YieldOp>().results(n).build();
    return n;
  }),
                "but also created a terminator");
  expectRefused(loop().initArgs(n).region(bk::entryBlock), "'scf.for' op");
  expectRefused(loop().region(bk::take(*entry->getParent())),
                "the given region holds the insertion point");
}

TEST_F(Regions, NamedOpGetsItsBody) {
  Value matrix = value("tensor<4x4xf32>");
  auto matmul = [&] {
    return op<linalg::MatmulOp>().inputs({matrix, matrix}).outputs(matrix);
  };
  StringRef all = "linalg.matmul block arith.mulf arith.addf linalg.yield";
  matmul().build();
  EXPECT_EQ(std::exchange(heard.events, ""), all);
  EXPECT_TRUE(succeeded(matmul().tryBuild()));
  EXPECT_EQ(heard.events, all);
}

TEST_F(Finishers, WhatCrashesNativelyIsRefused) {
  Value x = value("i32");
  Value matrix = value("tensor<4x4xf32>");
  expectRefused(
      op<memref::ExtractStridedMetadataOp>().source(x),
      "memref.extract_strided_metadata: operand 'source': it must be");
  expectRefused(op<memref::LoadOp>().memref(x).indices({}),
                "memref.load: operand 'memref': it must be");
  expectRefused(op<tensor::ExtractOp>().tensor(x).indices({}),
                "tensor.extract: operand 'tensor': it must be");
  expectRefused(op<linalg::MatmulOp>().inputs(matrix).outputs(matrix),
                "linalg.matmul: the number of inputs or outputs");
  expectRefused(
      op<tensor::CollapseShapeOp>().src(matrix).reassociation({{0, 2}}),
      "does not list 2 dimensions in order");
  expectRefused(op<tensor::ExtractSliceOp>()
                    .source(matrix)
                    .mixedOffsets({0})
                    .mixedSizes({1})
                    .mixedStrides({1}),
                "there are 1 sizes for 'tensor<4x4xf32>'");
  expectRefused(op<tensor::EmptyOp>().mixedSizes({-2}).elementType(x.getType()),
                "the size -2 is negative");
  expectRefused(op<linalg::ReduceOp>()
                    .inputs({matrix, matrix})
                    .inits(matrix)
                    .dimensions({0})
                    .combiner([] {}),
                "linalg.reduce: operand 'inits': its size is 1, but must be "
                "that of 'inputs', 2");
#if LLVM_VERSION_MAJOR >= 21
  Value odd = value("tensor<4xvector<2xf32>>");
  expectRefused(op<linalg::ElementwiseOp>()
                    .kind(linalg::ElementwiseKind::add)
                    .inputs({odd, odd})
                    .outputs(odd),
                "linalg.elementwise: region 'region'");
#endif
  EXPECT_DEATH(
      op<memref::LoadOp>().memref(x).indices({}).build(),
      "memref.load: operand 'memref': expected MemRefType, but got 'i32'");
  EXPECT_DEATH(op<memref::ExtractStridedMetadataOp>().source(x).build(),
               "type inference failed for the operand types \\(i32\\)");
}

TEST_F(Finishers, GivenTypesSkipInference) {
  Value x = value("i32");
  Operation *metadata = op<memref::ExtractStridedMetadataOp>()
                            .source(x)
                            .resultTypes({x.getType(), n.getType()})
                            .build();
  EXPECT_EQ(metadata->getNumResults(), 2U);
}

TEST_F(Finishers, FailureUndoesEverything) {
  // The verifier fails, after a callback has used outer values.
  expectRefused(loop().initArgs(flag).region([&] {
    return op<arith::AddIOp>().lhs(n).rhs(one()).build();
  }),
                "'scf.for' op");
  // The recipe has created a constant.
  expectRefused(op<tensor::DimOp>().source(n).index(0),
                "tensor.dim: operand 'source'");
  // A region has moved.
  scf::ForOp source = loop().region([&] { one(); }).build();
  expectRefused(loop().initArgs(n).region(bk::take(source.getRegion())),
                "'scf.for' op");
  // A value comes too late.
  Value late = one();
  b.setInsertionPoint(source);
  expectRefused(op<arith::AddIOp>().lhs(n).rhs(late),
                "operand 'rhs': its definition does not dominate");
}

TEST_F(Finishers, TryBuildNests) {
  auto outer =
      loop()
          .region([&] {
            EXPECT_TRUE(
                failed(op<arith::AddIOp>().lhs(n).rhs(flag).tryBuild()));
            EXPECT_TRUE(
                succeeded(op<arith::AddIOp>().lhs(n).rhs(n).tryBuild()));
            EXPECT_EQ(heard.events, "scf.for block arith.addi");
          })
          .tryBuild();
  EXPECT_TRUE(succeeded(outer));
  EXPECT_EQ(heard.events, "scf.for block arith.addi scf.yield");
}

TEST_F(Finishers, TryBuildInAParentWithoutResultTypes) {
  Value buffer = value("memref<?xf32>");
  auto branch = [&] { return op<scf::IfOp>().condition(flag); };
  auto needsAncestors = [&] {
    op<affine::AffineLoadOp>().memref(buffer).indices({n}).build();
    op<memref::AllocaOp>().mixedSizes({4}).elementType(n.getType()).build();
  };
  Value late = one();
  b.setInsertionPoint(late.getDefiningOp());
  branch()
      .thenRegion([&] {
        EXPECT_TRUE(succeeded(loop().region(needsAncestors).tryBuild()))
            << errors;
        branch()
            .thenRegion([&] {
              EXPECT_TRUE(
                  succeeded(branch().thenRegion(needsAncestors).tryBuild()))
                  << errors;
              expectRefused(op<arith::AddIOp>().lhs(n).rhs(late),
                            "does not dominate");
              EXPECT_TRUE(succeeded(op<scf::YieldOp>().tryBuild())) << errors;
            })
            .build();
      })
      .build();
  EXPECT_TRUE(verifies());
}

TEST_F(Finishers, NoInsertionPoint) {
  b.clearInsertionPoint();
  OwningOpRef<scf::ForOp> built = loop().region([&] { one(); }).build();
  EXPECT_FALSE(b.getInsertionBlock());
  EXPECT_FALSE(built.get()->getBlock());
  FailureOr<func::ReturnOp> orphan = op<func::ReturnOp>().tryBuild();
  ASSERT_TRUE(succeeded(orphan));
  orphan->erase();
  expectRefused(op<arith::AddIOp>().lhs(n).rhs(flag), "'arith.addi' op");
}

TEST_F(Finishers, BuildOrFold) {
  Value zero = op<arith::ConstantOp>().index(0).build();
  Value square = value("tensor<4x4xf32>");
  heard.events.clear();
  EXPECT_EQ(op<arith::AddIOp>().lhs(n).rhs(zero).buildOrFold(), n);
  EXPECT_EQ(heard.events, "");
  Value size = op<tensor::DimOp>().source(square).index(1).buildOrFold();
  EXPECT_EQ(getConstantIntValue(size), 4);
  EXPECT_EQ(std::exchange(heard.events, ""), "arith.constant");
  Value x = value("i32");
  SmallVector<Value> halves =
      op<arith::MulUIExtendedOp>().lhs(x).rhs(x).buildOrFold();
  EXPECT_EQ(halves.size(), 2U);
  EXPECT_EQ(heard.events, "arith.mului_extended");
}

TEST_F(Finishers, BuildOrFoldPassesChangesOn) {
  Operation *unused = one().getDefiningOp();
  heard.events.clear();
  loop()
      .region([&] {
        b.eraseOp(unused);
        b.eraseOp(one().getDefiningOp());
      })
      .buildOrFold();
  EXPECT_EQ(
      heard.events,
      "scf.for block -arith.constant arith.constant -arith.constant scf.yield");
}

TEST_F(Finishers, BuildOrFoldKeepsWhatAFolderHoists) {
  Value lanes = value("vector<4xf32>");
  Value all = op<arith::ConstantOp>()
                  .value(cast<TypedAttr>(attr("dense<true> : vector<4xi1>")))
                  .build();
  heard.events.clear();
  op<vector::MaskOp>()
      .mask(all)
      .maskRegion([&] {
        return op<vector::ReductionOp>()
            .kind(vector::CombiningKind::ADD)
            .vector(lanes)
            .build();
      })
      .buildOrFold();
  EXPECT_EQ(heard.events,
            "vector.mask block vector.reduction vector.yield vector.mask moved "
            "-vector.mask -vector.yield -vector.mask");
  EXPECT_TRUE(verifies());
}

TEST_F(Finishers, VariadicCalleeByName) {
  Value format = value("!llvm.ptr");
  OpBuilder top = OpBuilder::atBlockEnd(module->getBody());
  bk::op<LLVM::LLVMFuncOp>(top, loc)
      .symName("printf")
      .functionType(type("!llvm.func<i32 (ptr, ...)>"))
      .body(bk::noBlocks)
      .build();
  op<LLVM::CallOp>().callee("printf").calleeOperands({format, flag}).build();
  EXPECT_TRUE(verifies()) << errors;
}

TEST_F(Finishers, Replace) {
  auto old = op<arith::AddIOp>().lhs(n).rhs(n).build();
  auto user = op<arith::SubIOp>().lhs(old).rhs(n).build();
  std::string before = bk::test::printGeneric(*module);
  heard.events.clear();
  EXPECT_TRUE(
      failed(bk::replace<arith::MulIOp>(b, old).lhs(n).rhs(flag).tryBuild()));
  EXPECT_TRUE(failed(bk::replace<arith::MulUIExtendedOp>(b, old)
                         .lhs(flag)
                         .rhs(flag)
                         .tryBuild()));
  EXPECT_PRED_FORMAT2(
      testing::IsSubstring,
      "it has 2 results, but replaces 'arith.addi', which has 1", errors);
  EXPECT_EQ(bk::test::printGeneric(*module), before);
  EXPECT_EQ(&*b.getInsertionPoint(), user->getNextNode());

  arith::MulIOp product =
      bk::replace<arith::MulIOp>(b, old).lhs(n).rhs(n).build();
  EXPECT_EQ(user.getLhs(), product.getResult());
  EXPECT_EQ(heard.events, "arith.muli -arith.addi");
  EXPECT_EQ(bk::replace<arith::AndIOp>(b, product)
                .lhs(n)
                .rhs(op<arith::ConstantOp>().index(-1).build())
                .buildOrFold(),
            n);
  EXPECT_EQ(user.getLhs(), n);
}
