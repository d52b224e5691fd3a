//===- RewritingTest.cpp - Builders under the pattern drivers -------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Dialect/Arith/IR/Arith.h"
#include "BuilderKit/Dialect/LLVMIR/LLVMDialect.h"
#include "BuilderKit/Dialect/Math/IR/Math.h"
#include "BuilderKit/Dialect/SCF/IR/SCF.h"
#include "Fixture.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Transforms/DialectConversion.h"
#include "llvm/Support/ThreadPool.h"

using namespace mlir;

namespace {
using Rewriting = bk::test::Fixture;

/// One pattern for ops of any arity and any field names.
template <class From, class To>
struct OneToOne : OpConversionPattern<From> {
  using OpConversionPattern<From>::OpConversionPattern;
  LogicalResult
  matchAndRewrite(From op, typename From::Adaptor adaptor,
                  ConversionPatternRewriter &rewriter) const override {
    return bk::replace<To>(rewriter, op)
        .allOperands(adaptor.getOperands())
        .resultTypes(op->getResultTypes())
        .attrs(op->getDiscardableAttrs())
        .tryBuild();
  }
};

} // namespace

/// Turns `x * y` into a loop that adds `x` to itself.
template <class Rewriter>
static scf::ForOp replaceByLoop(arith::MulIOp op, Rewriter &rewriter) {
  Location loc = op.getLoc();
  Value one = bk::op<arith::ConstantOp>(rewriter, loc).index(1).build();
  return bk::replace<scf::ForOp>(rewriter, op)
      .lowerBound(one)
      .upperBound(op.getRhs())
      .step(one)
      .initArgs(op.getLhs())
      .region([&](OpBuilder &, Location, Value, Value sum) {
        return bk::op<arith::AddIOp>(rewriter, loc)
            .lhs(sum)
            .rhs(op.getLhs())
            .build();
      })
      .build();
}

namespace {
struct MulToLoop : OpConversionPattern<arith::MulIOp> {
  using OpConversionPattern::OpConversionPattern;
  LogicalResult
  matchAndRewrite(arith::MulIOp op, OpAdaptor,
                  ConversionPatternRewriter &rewriter) const override {
    return success(replaceByLoop(op, rewriter));
  }
};

/// Moves the body of a region op into a new one, after an attempt that fails.
struct RebuildRegion : OpConversionPattern<scf::ExecuteRegionOp> {
  using OpConversionPattern::OpConversionPattern;
  LogicalResult
  matchAndRewrite(scf::ExecuteRegionOp op, OpAdaptor,
                  ConversionPatternRewriter &rewriter) const override {
    auto start = [&] {
      return bk::replace<scf::ExecuteRegionOp>(rewriter, op)
          .region(bk::take(op.getRegion()))
          .discardableAttr("test.new", rewriter.getUnitAttr());
    };
    EXPECT_TRUE(failed(start().results(rewriter.getF32Type()).tryBuild()));
    return start().tryBuild();
  }
};

struct ExpandProducts
    : PassWrapper<ExpandProducts, OperationPass<func::FuncOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(ExpandProducts)
  void runOnOperation() override {
    IRRewriter rewriter(&getContext());
    getOperation().walk([&](arith::MulIOp op) {
      rewriter.setInsertionPoint(op);
      scf::ForOp loop = replaceByLoop(op, rewriter);
      if (failed(bk::replace<arith::AddIOp>(rewriter, &loop.getBody()->front())
                     .allOperands(loop.getBody()->front().getOperands())
                     .tryBuild()))
        signalPassFailure();
    });
  }
};
} // namespace

static constexpr StringLiteral product = R"(
  func.func @f(%x: index, %y: index) -> index {
    %0 = scf.execute_region -> index {
      %1 = arith.muli %x, %y : index
      scf.yield %1 : index
    }
    return %0 : index
  })";

TEST_F(Rewriting, OnePatternForManyOps) {
  parse(R"(func.func @f(%x: f32, %i: i32) -> f32 {
      %0 = arith.sitofp %i : i32 to f32
      %1 = arith.subf %0, %x {test.mark} : f32
      %2 = math.copysign %1, %x : f32
      %3 = math.sqrt %2 : f32
      return %3 : f32
    })");
  RewritePatternSet patterns(&context);
  patterns.add<OneToOne<arith::SIToFPOp, LLVM::SIToFPOp>,
               OneToOne<arith::SubFOp, LLVM::FSubOp>,
               OneToOne<math::CopySignOp, LLVM::CopySignOp>,
               OneToOne<math::SqrtOp, LLVM::SqrtOp>>(&context);
  ConversionTarget target(context);
  target.addLegalDialect<LLVM::LLVMDialect>();
  ASSERT_TRUE(
      succeeded(applyPartialConversion(*module, target, std::move(patterns))));
  EXPECT_EQ(
      listOps(),
      "llvm.sitofp llvm.fsub llvm.intr.copysign llvm.intr.sqrt func.return");
  module->walk([](LLVM::FSubOp op) {
    EXPECT_TRUE(op->hasAttr("test.mark"));
    EXPECT_TRUE(isa<BlockArgument>(op.getRhs()));
  });
  EXPECT_TRUE(verifies());
}

TEST_F(Rewriting, GreedyDriverSeesNestedOps) {
  parse(product);
  RewritePatternSet patterns(&context);
  patterns.add(+[](arith::MulIOp op, PatternRewriter &rewriter) {
    return success(replaceByLoop(op, rewriter));
  });
  patterns.add(
      +[](arith::AddIOp op, PatternRewriter &rewriter) -> LogicalResult {
        return bk::replace<arith::SubIOp>(rewriter, op)
            .allOperands(op.getOperands())
            .tryBuild();
      });
  ASSERT_TRUE(succeeded(applyGreedily(std::move(patterns))));
  EXPECT_EQ(listOps(), "arith.constant arith.subi scf.yield scf.for scf.yield "
                       "scf.execute_region func.return");
}

static LogicalResult convert(ModuleOp module, bool isSumLegal,
                             const ConversionConfig &config) {
  MLIRContext *context = module.getContext();
  RewritePatternSet patterns(context);
  patterns.add<MulToLoop, RebuildRegion>(context);
  ConversionTarget target(*context);
  target.addLegalOp<arith::ConstantOp, scf::ForOp, scf::YieldOp>();
  target.addIllegalOp<arith::MulIOp>();
  target.addDynamicallyLegalOp<arith::AddIOp>(
      [=](Operation *) { return isSumLegal; });
  target.addDynamicallyLegalOp<scf::ExecuteRegionOp>(
      [](Operation *op) { return op->hasAttr("test.new"); });
  return applyPartialConversion(module, target, std::move(patterns), config);
}

static constexpr StringLiteral converted =
    "arith.constant arith.addi scf.yield scf.for scf.yield scf.execute_region "
    "func.return";

TEST_F(Rewriting, ConversionRollsBack) {
  parse(product);
  std::string before = bk::test::printGeneric(*module);
  EXPECT_TRUE(failed(convert(*module, /*isSumLegal=*/false, {})));
  EXPECT_EQ(bk::test::printGeneric(*module), before);
  EXPECT_TRUE(succeeded(convert(*module, /*isSumLegal=*/true, {})));
  EXPECT_EQ(listOps(), converted);
  EXPECT_TRUE(verifies());
}

TEST_F(Rewriting, ConversionOfASignature) {
  // Until the conversion ends, the sum uses an argument of the old block.
  parse(R"(func.func @f(%x: i32, %unused: f32) {
      scf.execute_region {
        %0 = arith.addi %x, %x : i32
        scf.yield
      }
      return
    })");
  TypeConverter types;
  types.addConversion(
      [&](Type type) -> Type { return type.isF32() ? b.getF64Type() : type; });
  RewritePatternSet patterns(&context);
  patterns.add<RebuildRegion>(&context);
  populateFunctionOpInterfaceTypeConversionPattern<func::FuncOp>(patterns,
                                                                 types);
  ConversionTarget target(context);
  target.addDynamicallyLegalOp<func::FuncOp>([&](func::FuncOp op) {
    return types.isSignatureLegal(op.getFunctionType());
  });
  target.addDynamicallyLegalOp<scf::ExecuteRegionOp>(
      [](Operation *op) { return op->hasAttr("test.new"); });
  EXPECT_TRUE(
      succeeded(applyPartialConversion(*module, target, std::move(patterns))))
      << errors;
  EXPECT_TRUE(verifies());
}

#if LLVM_VERSION_MAJOR >= 22
TEST_F(Rewriting, ConversionWithoutRollback) {
  parse(product);
  ConversionConfig config;
  config.allowPatternRollback = false;
  EXPECT_TRUE(succeeded(convert(*module, /*isSumLegal=*/true, config)));
  EXPECT_EQ(listOps(), converted);
  EXPECT_TRUE(verifies());
}
#endif

TEST_F(Rewriting, PassRunsOnSeveralThreads) {
  constexpr int numFunctions = 400;
  std::string text;
  for (int i = 0; i != numFunctions; ++i)
    text +=
        "func.func @f" + std::to_string(i) + product.split("@f").second.str();
  parse(text);
  llvm::DefaultThreadPool threads(llvm::hardware_concurrency(4));
  context.setThreadPool(threads);
  PassManager passes(&context);
  passes.addNestedPass<func::FuncOp>(std::make_unique<ExpandProducts>());
  EXPECT_TRUE(succeeded(passes.run(*module)));
  context.disableMultithreading();
  int numLoops = 0;
  module->walk([&](scf::ForOp) { ++numLoops; });
  EXPECT_EQ(numLoops, numFunctions);
  EXPECT_EQ(listOps(), converted);
}
