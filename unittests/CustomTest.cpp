//===- CustomTest.cpp - Tests of bk::custom -------------------------------===//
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
#include "BuilderKit/Dialect/Arith/IR/Arith.h"
#include "Fixture.h"

using namespace mlir;

namespace {

struct Custom : bk::test::Fixture {
  template <class Op>
  auto custom() {
    return bk::custom::op<Op>(b, loc);
  }

  static void expectSame(Operation *chained, Operation *byHand) {
    EXPECT_TRUE(OperationEquivalence::isEquivalentTo(
        chained, byHand, OperationEquivalence::None))
        << bk::test::printGeneric(chained) << bk::test::printGeneric(byHand);
  }

  Value n = value("index");
  Type f32 = type("f32");
};

} // namespace

TEST_F(Custom, ChoosesByName) {
  Value flag = value("i1");
  expectSame(custom<scf::IfOp>().withElseRegion(true).cond(flag).build(),
             native<scf::IfOp>(flag, true));
  expectSame(
      custom<tensor::EmptyOp>().staticShape({4, 8}).elementType(f32).build(),
      native<tensor::EmptyOp>(ArrayRef<int64_t>{4, 8}, f32));
  EXPECT_EQ(custom<tensor::EmptyOp>()
                .sizes({n, b.getIndexAttr(2)})
                .elementType(f32)
                .build()
                .getType(),
            type("tensor<?x2xf32>"));

  auto chain = custom<scf::IfOp>().withElseRegion(true);
  static_assert(!bk::isComplete<decltype(chain)>);
  static_assert(bk::isComplete<decltype(std::move(chain).cond(flag))>);
  static_assert(!bk::isComplete<decltype(std::move(chain).cond(f32))>);
}

TEST_F(Custom, OpsWithTheSameSettersKeepTheirOwnBuilders) {
  Value flag = value("i1");
  Type i64 = type("i64");
  expectSame(custom<LLVM::SExtOp>().resultType(i64).operands({flag}).build(),
             native<LLVM::SExtOp>(i64, flag));
  expectSame(custom<LLVM::ZExtOp>().resultType(i64).operands({flag}).build(),
             native<LLVM::ZExtOp>(i64, flag));
}

TEST_F(Custom, ChoosesByType) {
  Value row = value("tensor<8xf32>");
  auto slice = [&] { return custom<tensor::ExtractSliceOp>().source(row); };
  OpFoldResult two = b.getIndexAttr(2);
  EXPECT_EQ(slice().offsets({n}).sizes({n}).strides({n}).build().getType(),
            type("tensor<?xf32>"));
  EXPECT_EQ(slice()
                .offsets({n})
                .sizes({two})
                .strides(ValueRange(n))
                .build()
                .getType(),
            type("tensor<2xf32>"));
  EXPECT_EQ(custom<tensor::ExtractSliceOp>()
                .source(value("tensor<f32>"))
                .offsets({})
                .sizes({})
                .strides({})
                .build()
                .getType(),
            type("tensor<f32>"));
  EXPECT_EQ(custom<tensor::CollapseShapeOp>()
                .src(value("tensor<2x3x4xf32>"))
                .reassociation({{0, 1}, {2}})
                .build()
                .getType(),
            type("tensor<6x4xf32>"));
  EXPECT_EQ(
      custom<tensor::DimOp>().source(row).index(0).build().getConstantIndex(),
      0);
  EXPECT_TRUE(verifies()) << errors;
}

TEST_F(Custom, FillsDefaults) {
  // The alignment comes before this flag.
  Value address = value("!llvm.ptr");
  expectSame(
      custom<LLVM::LoadOp>().type(f32).addr(address).isVolatile(true).build(),
      native<LLVM::LoadOp>(f32, address, 0, true));
  // The defaults of this builder name enums of the op's namespace.
  Type signature = type("!llvm.func<void ()>");
  b.setInsertionPointToEnd(module->getBody());
  expectSame(
      custom<LLVM::LLVMFuncOp>()
          .name(b.getStringAttr("f"))
          .type(signature)
          .dsoLocal(true)
          .build(),
      native<LLVM::LLVMFuncOp>("f", signature, LLVM::Linkage::External, true));
}

TEST_F(Custom, OwnsItsArguments) {
  auto loop = [&] {
    return custom<scf::ForOp>()
#if LLVM_VERSION_MAJOR >= 20
        .initArgs(ValueRange(std::vector<Value>(20, n)))
#else
        .iterArgs(ValueRange(std::vector<Value>(20, n)))
#endif
        .body([number = std::make_unique<int>(7)](OpBuilder &b, Location loc,
                                                  Value, ValueRange carried) {
          bk::op<arith::ConstantOp>(b, loc).index(*number).build();
          bk::op<scf::YieldOp>(b, loc).results(carried).build();
        });
  }();
  auto function =
      custom<LLVM::LLVMFuncOp>().name(std::string(40, 'f') + Twine(1));
  auto write = custom<vector::TransferWriteOp>().inBounds(
      std::optional<ArrayRef<bool>>(SmallVector<bool, 0>(1, true)));

  scf::ForOp built =
      std::move(loop).lowerBound(n).upperBound(n).step(n).build();
  EXPECT_EQ(built.getNumResults(), 20U);
  EXPECT_EQ(built.getBody()->front().getAttr("value"), b.getIndexAttr(7));
  EXPECT_TRUE(std::move(write)
                  .vector(value("vector<4xf32>"))
                  .dest(value("memref<?xf32>"))
                  .indices(n)
                  .build()
                  .isDimInBounds(0));
  b.setInsertionPointToEnd(module->getBody());
  EXPECT_EQ(
      std::move(function).type(type("!llvm.func<void ()>")).build().getName(),
      std::string(40, 'f') + "1");
  EXPECT_TRUE(verifies()) << errors;
}

TEST_F(Custom, ReplacesAndFolds) {
  Value row = value("tensor<8xf32>");
  auto old = op<arith::AddIOp>().lhs(n).rhs(n).build();
  auto user = op<arith::SubIOp>().lhs(old).rhs(n).build();
  tensor::DimOp size =
      bk::custom::replace<tensor::DimOp>(b, old).source(row).index(0).build();
  EXPECT_EQ(user.getLhs(), size.getResult());
  EXPECT_DEATH(bk::custom::replace<scf::IfOp>(b, size)
                   .cond(n)
                   .withElseRegion(false)
                   .build(),
               "scf.if: it has 0 results, but replaces 'tensor.dim'");
  bk::custom::replace<tensor::DimOp>(b, size)
      .source(row)
      .index(0)
      .buildOrFold();
  EXPECT_EQ(getConstantIntValue(user.getLhs()), 8);
  EXPECT_TRUE(verifies()) << errors;
}

TEST_F(Custom, FatalErrors) {
  EXPECT_DEATH(custom<LLVM::LoadOp>().type(f32).addr(n).alignment(-1).build(),
               "llvm.load: parameter 'alignment': the number does not fit");
  MLIRContext bare(MLIRContext::Threading::DISABLED);
  OpBuilder builder(&bare);
  EXPECT_DEATH(bk::custom::op<scf::IfOp>(builder, builder.getUnknownLoc())
                   .cond(n)
                   .withElseRegion(true)
                   .build(),
               "scf.if.* the dialect may not be loaded");
}
