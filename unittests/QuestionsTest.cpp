//===- QuestionsTest.cpp - Input that has no single meaning ---------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Custom/Dialect/LLVMIR/LLVMDialect.h"
#include "BuilderKit/Dialect/Arith/IR/Arith.h"
#include "BuilderKit/Dialect/Func/IR/FuncOps.h"
#include "BuilderKit/Dialect/LLVMIR/LLVMDialect.h"
#include "BuilderKit/Dialect/Linalg/IR/Linalg.h"
#include "BuilderKit/Dialect/MemRef/IR/MemRef.h"
#include "BuilderKit/Dialect/SCF/IR/SCF.h"
#include "BuilderKit/Dialect/Tensor/IR/Tensor.h"
#include "BuilderKit/Dialect/Vector/IR/VectorOps.h"
#include "Fixture.h"

using namespace mlir;

namespace {
using Questions = bk::test::Fixture;
} // namespace

TEST_F(Questions, ACallbackNamesAllArguments) {
  Value row = value("tensor<4xf32>"), n = value("index");
  AffineMap identity = b.getDimIdentityMap();
  auto generic = [&](auto body) {
    return op<linalg::GenericOp>()
        .inputs({row, row})
        .outputs(row)
        .indexingMaps({identity, identity, identity})
        .iteratorTypes({utils::IteratorType::parallel})
        .region(body);
  };
  auto two = [](OpBuilder &, Location, Value, Value last) { return last; };
  expectAsked([&] { return generic(two); },
              "its callback names 2 block arguments, but the block has 3: "
              "(f32, f32, f32); name them all, or end with a ValueRange");
  forBoth(
      [&] {
        return generic([](OpBuilder &, Location, Value, ValueRange rest) {
          return rest.back();
        });
      },
      [](linalg::GenericOp op) {
        EXPECT_EQ(op.getBody()->back().getOperand(0),
                  op.getBody()->getArgument(2));
      });
  expectAsked(
      [&] {
        return op<scf::ForOp>()
            .lowerBound(n)
            .upperBound(n)
            .step(n)
            .initArgs({n, n})
            .region(two);
      },
      "the block has 3: (index, index, index)");
}

TEST_F(Questions, ConstantsStandBeforeAMask) {
  Value buffer = value("memref<4xf32>"), lanes = value("vector<4xf32>"),
        mask = value("vector<4xi1>");
  auto write = [&] {
    return op<vector::TransferWriteOp>()
        .vector(lanes)
        .base(buffer)
        .indices({0})
        .minorIdentityMap();
  };
  for (bool tries : {false, true})
    op<vector::MaskOp>()
        .mask(mask)
        .maskRegion([&] {
          EXPECT_TRUE(tries ? succeeded(write().tryBuild())
                            : bool(write().build()));
        })
        .build();
  EXPECT_EQ(listOps(),
            "arith.constant vector.transfer_write vector.yield vector.mask "
            "arith.constant vector.transfer_write vector.yield vector.mask "
            "func.return");
  EXPECT_TRUE(verifies()) << errors;

  b.clearInsertionPoint();
  expectAsked(write, "there is no insertion point for that; give a Value");
  expectAsked([&] { return op<memref::LoadOp>().memref(buffer).indices({1}); },
              "no insertion point");
}

TEST_F(Questions, ABoundKeepsItsValue) {
  Value small = value("i8");
  auto loop = [&] { return op<scf::ForOp>().lowerBound(small).region([] {}); };
  expectAsked([&] { return loop().upperBound(200).step(1); },
              "200 is out of range for a loop that compares signed numbers");
  expectAsked([&] { return loop().upperBound(1).step(128); },
              "128 is out of range");
#if LLVM_VERSION_MAJOR >= 22
  forBoth([&] { return loop().unsignedCmp().upperBound(200).step(1); },
          [](scf::ForOp op) {
            EXPECT_EQ(
                static_cast<uint8_t>(*getConstantIntValue(op.getUpperBound())),
                200);
          });
  expectAsked([&] { return loop().unsignedCmp().upperBound(-1).step(1); },
              "compares unsigned numbers");
#endif
}

#if LLVM_VERSION_MAJOR >= 22
TEST_F(Questions, UnreachableBlocksTellNoTypes) {
  auto source = given<scf::ExecuteRegionOp>("%c: i1, %x: f32", R"(
    %r = scf.execute_region -> f32 {
      cf.cond_br %c, ^give, ^never
    ^give:
      scf.yield %x : f32
    ^never:
      ub.unreachable
    })");
  expectType(
      [&] {
        return op<scf::ExecuteRegionOp>().region(
            bk::copyOf(source.getRegion()));
      },
      "f32");
}
#endif

TEST_F(Questions, ComplexTensorsHaveAZero) {
  for (auto [name, text] :
       {std::pair("tensor<4xcomplex<f32>>", "dense<(0.0, 0.0)> : "),
        std::pair("tensor<complex<i8>>", "dense<(0, 0)> : ")})
    forBoth(
        [&, name = name] { return op<arith::ConstantOp>().zero(type(name)); },
        [&, zero = text + std::string(name)](arith::ConstantOp op) {
          EXPECT_EQ(Attribute(op.getValue()), attr(zero));
        });
}

TEST_F(Questions, HandWrittenBuildersGetWholeNumbers) {
  Value address = value("!llvm.ptr");
  auto gep = [&](int64_t index) {
    return bk::custom::op<LLVM::GEPOp>(b, loc)
        .resultType(address.getType())
        .elementType(b.getI8Type())
        .basePtr(address)
        .indices({index})
        .build();
  };
  EXPECT_EQ(gep(-5).getRawConstantIndices().front(), -5);
  for (int64_t index : {(int64_t(1) << 32) + 5, int64_t(1) << 30})
    EXPECT_DEATH(gep(index), "parameter 'indices': the number does not fit");
}

TEST_F(Questions, OperandsMustFitTheCalleeThatGivesTheTypes) {
  declare("func.func private @f(i32) -> f32");
  declare("llvm.func @g(i32, ...) -> f32");
  Value right = value("i32"), wrong = value("i64");
  auto call = [&](Value x) {
    return op<func::CallOp>().callee("f").operands({x});
  };
  expectRefused(call(wrong), "its operands do not fit its callee; if that is "
                             "yet to be converted, state the result types");
  expectType([&] { return call(right); }, "f32");
  expectType([&] { return call(wrong).results(type("f64")); }, "f64");

  auto low = [&](Value x) {
    return op<LLVM::CallOp>().callee("g").calleeOperands({x, wrong});
  };
  expectRefused(low(wrong), "its operands do not fit its callee");
  expectType([&] { return low(right); }, "f32");
}

TEST_F(Questions, VerifiersGetWhatTheyTakeForGranted) {
  Value flags = value("vector<4xi1>"), x = value("f32"),
        row = value("tensor<4xf32>");
  expectRefused(
      op<arith::SelectOp>().condition(flags).trueValue(x).falseValue(x),
      "its condition has a shape, but its values have none");
  expectRefused(
      op<tensor::ConcatOp>().dim(3).inputs({row}).result(row.getType()),
      "lack the dimension to join them along");
  expectRefused(op<LLVM::AtomicRMWOp>()
                    .binOp(LLVM::AtomicBinOp::add)
                    .ptr(value("!llvm.ptr"))
                    .val(row)
                    .ordering(LLVM::AtomicOrdering::monotonic),
                "its value is no integer, float, pointer or vector");
#if LLVM_VERSION_MAJOR >= 22
  expectRefused(op<vector::ToElementsOp>().source(x),
                "operand 'source': it must be vector");
#endif
}
