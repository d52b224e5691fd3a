//===- AttrsOfTest.cpp - Attributes that go from op to op -----------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Dialect/Arith/IR/Arith.h"
#include "BuilderKit/Dialect/Func/IR/FuncOps.h"
#include "BuilderKit/Dialect/LLVMIR/LLVMDialect.h"
#include "BuilderKit/Dialect/Linalg/IR/Linalg.h"
#include "BuilderKit/Dialect/MemRef/IR/MemRef.h"
#include "Fixture.h"

using namespace mlir;

namespace {
using AttrsOf = bk::test::Fixture;
} // namespace

TEST_F(AttrsOf, TakesFieldsOfOneName) {
  Value x = value("i32"), y = value("f32");
  auto sum = op<arith::AddIOp>()
                 .lhs(x)
                 .rhs(x)
                 .overflowFlags(arith::IntegerOverflowFlags::nsw)
                 .discardableAttr("test.mark", b.getUnitAttr())
                 .build();
  EXPECT_EQ(op<arith::SubIOp>()
                .lhs(x)
                .rhs(x)
                .attrsOf(sum)
                .build()
                ->getAttrDictionary(),
            sum->getAttrDictionary());
  EXPECT_EQ(op<arith::SubIOp>()
                .overflowFlags(arith::IntegerOverflowFlags::nuw)
                .attrsOf(sum)
                .allOperands({x, x})
                .build()
                .getOverflowFlags(),
            arith::IntegerOverflowFlags::nuw);

  // An op without the field gets only the rest.
  EXPECT_EQ(op<arith::AndIOp>()
                .lhs(x)
                .rhs(x)
                .attrsOf(sum)
                .build()
                ->getAttrDictionary(),
            attr("{test.mark}"));
  auto lowered = op<LLVM::AddOp>().lhs(x).rhs(x).attrsOf(sum).build();
  EXPECT_EQ(lowered.getOverflowFlags(), LLVM::IntegerOverflowFlags::nsw);
  lowered = bk::from(b, lowered)
                .overflowFlags(LLVM::IntegerOverflowFlags::nuw)
                .build();
  EXPECT_EQ(op<LLVM::MulOp>()
                .lhs(x)
                .rhs(x)
                .attrsOf(lowered)
                .build()
                .getOverflowFlags(),
            LLVM::IntegerOverflowFlags::nuw);

  // Both of these enums are integers.
  auto less = op<arith::CmpIOp>()
                  .predicate(arith::CmpIPredicate::slt)
                  .lhs(x)
                  .rhs(x)
                  .build();
  expectRefused(op<arith::CmpFOp>().lhs(y).rhs(y).attrsOf(less),
                "attribute 'predicate': attrsOf cannot carry the value");
  EXPECT_EQ(
      op<LLVM::ICmpOp>().lhs(x).rhs(x).attrsOf(less).build().getPredicate(),
      LLVM::ICmpPredicate::slt);

  auto alloc =
      op<memref::AllocOp>().memref(type("memref<f32>")).alignment(16).build();
  EXPECT_EQ(op<memref::AllocaOp>()
                .memref(alloc.getType())
                .attrsOf(alloc)
                .build()
                .getAlignment(),
            16U);
  expectRefused(op<arith::AndIOp>().lhs(x).rhs(x).attrsOf(nullptr),
                "attrsOf: the op is null");
  EXPECT_TRUE(verifies()) << errors;
}

TEST_F(AttrsOf, CarriesCasesByName) {
  Value x = value("f32");
  auto less = op<arith::CmpFOp>()
                  .predicate(arith::CmpFPredicate::ULT)
                  .lhs(x)
                  .rhs(x)
                  .build();
  forBoth(
      [&] {
        return op<LLVM::FCmpOp>().lhs(x).rhs(x).attrsOf(less.getOperation());
      },
      [](LLVM::FCmpOp op) {
        EXPECT_EQ(op.getPredicate(), LLVM::FCmpPredicate::ult);
      });
  Value i = value("i32");
  forBoth(
      [&] {
        return op<arith::CmpIOp>().lhs(i).rhs(i).attrsOf(
            op<LLVM::ICmpOp>()
                .predicate(LLVM::ICmpPredicate::sge)
                .lhs(i)
                .rhs(i)
                .build());
      },
      [](arith::CmpIOp op) {
        EXPECT_EQ(op.getPredicate(), arith::CmpIPredicate::sge);
      });
}

TEST_F(AttrsOf, AsksWhereItCannotCarry) {
  Value x = value("f32"), i = value("i32");
  auto less = op<arith::CmpFOp>()
                  .predicate(arith::CmpFPredicate::OLT)
                  .lhs(x)
                  .rhs(x)
                  .build();
  auto start = [&] { return op<arith::CmpIOp>().lhs(i).rhs(i).attrsOf(less); };
  expectAsked(start, "arith.cmpi: attribute 'predicate': attrsOf cannot carry "
                     "the value '4 : i64' of 'arith.cmpf'; set this field");
  forBoth([&] { return start().predicate(arith::CmpIPredicate::slt); },
          [](arith::CmpIOp op) {
            EXPECT_EQ(op.getPredicate(), arith::CmpIPredicate::slt);
          });
}

TEST_F(AttrsOf, CarriesBetweenBoolAndUnit) {
  auto load = given<memref::LoadOp>(
      "%m: memref<f32>",
      R"("memref.load"(%m) <{nontemporal = true}> : (memref<f32>) -> f32)");
  Value address = value("!llvm.ptr");
  auto lower = [&] {
    return op<LLVM::LoadOp>().addr(address).res(type("f32")).attrsOf(load);
  };
  forBoth(lower, [&](LLVM::LoadOp op) {
    EXPECT_TRUE(op.getNontemporal());
    EXPECT_TRUE(this->op<memref::LoadOp>()
                    .memref(load.getMemref())
                    .indices({})
                    .attrsOf(op)
                    .build()
                    .getNontemporal());
  });
  load.setNontemporal(false);
  forBoth(lower, [](LLVM::LoadOp op) { EXPECT_FALSE(op.getNontemporal()); });
}

#if LLVM_VERSION_MAJOR >= 22
TEST_F(AttrsOf, CarriesBetweenPropertyAndAttribute) {
  given<func::ReturnOp>(
      "%p: !ptr.ptr<#ptr.generic_space>",
      "ptr.load volatile %p atomic syncscope(\"one\") acquire alignment = 8 : "
      "!ptr.ptr<#ptr.generic_space> -> i32");
  Value address = value("!llvm.ptr");
  forBoth(
      [&] {
        return op<LLVM::LoadOp>()
            .addr(address)
            .res(type("i32"))
            .attrsOf(&entry->front());
      },
      [](LLVM::LoadOp op) {
        EXPECT_TRUE(op.getVolatile_());
        EXPECT_EQ(op.getOrdering(), LLVM::AtomicOrdering::acquire);
        EXPECT_EQ(op.getSyncscope(), "one");
        EXPECT_EQ(op.getAlignment(), 8U);
        EXPECT_FALSE(op.getNontemporal());
      });
}
#endif

#if LLVM_VERSION_MAJOR >= 21
TEST_F(AttrsOf, DerivesAgainWhatWasDerived) {
  Value cube = value("tensor<2x2x2xf32>"), square = value("tensor<2x2xf32>");
  auto batch =
      op<linalg::BatchMatmulOp>().inputs({cube, cube}).outputs(cube).build();
  auto start = [&] {
    return op<linalg::MatmulOp>().inputs({square, square}).outputs(square);
  };
  ArrayAttr own = start().build().getIndexingMaps();
  forBoth([&] { return start().attrsOf(batch); },
          [&](linalg::MatmulOp op) { EXPECT_EQ(op.getIndexingMaps(), own); });
  expectAsked([&] { return start().attrsOf(batch.getOperation()); },
              "or cast<> the op to its class");
}
#endif
