//===- KeptFieldsTest.cpp - What a copy keeps, derives or asks ------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Dialect/Arith/IR/Arith.h"
#include "BuilderKit/Dialect/Func/IR/FuncOps.h"
#include "BuilderKit/Dialect/LLVMIR/LLVMDialect.h"
#include "BuilderKit/Dialect/MemRef/IR/MemRef.h"
#include "BuilderKit/Dialect/OpenACC/OpenACC.h"
#include "BuilderKit/Dialect/OpenMP/OpenMPDialect.h"
#include "BuilderKit/Dialect/SCF/IR/SCF.h"
#include "BuilderKit/Dialect/Tensor/IR/Tensor.h"
#include "BuilderKit/Dialect/Tosa/IR/TosaOps.h"
#include "BuilderKit/Dialect/Vector/IR/VectorOps.h"
#include "Fixture.h"

using namespace mlir;

namespace {
using KeptFields = bk::test::Fixture;
} // namespace

TEST_F(KeptFields, AnAddressFollowsItsBase) {
  auto gep = given<LLVM::GEPOp>(
      "%p: !llvm.ptr",
      "llvm.getelementptr %p[1] : (!llvm.ptr) -> !llvm.ptr, i32");
  Value shared = value("!llvm.ptr<3>");
  expectType([&] { return bk::from(b, gep).base(shared); }, "!llvm.ptr<3>");
  auto start = [&] {
    return op<LLVM::GEPOp>()
        .base(shared)
        .elemType(type("i32"))
        .mixedIndices({1});
  };
  static_assert(!bk::isComplete<decltype(start())>);
  expectAsked([&] { return start().res(gep.getType()); },
              "its result must point into the address space of its base");
}

TEST_F(KeptFields, ResultsFollowWhereTheSourcesDid) {
  auto magnitude = given<LLVM::AbsOp>(
      "%x: i32",
      R"("llvm.intr.abs"(%x) <{is_int_min_poison = false}> : (i32) -> i32)");
  Value wide = value("i64");
  expectType([&] { return bk::from(b, magnitude).in(wide); }, "i64");

  auto sum = given<tosa::AddOp>(
      "%x: tensor<1xf32>",
      "tosa.add %x, %x : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>");
  Value row = value("tensor<4xf32>");
  expectType([&] { return bk::from(b, sum).input2(row); }, "tensor<4xf32>");
  sum.getResult().setType(cast<TensorType>(type("tensor<?xf32>")));
  expectType([&] { return bk::from(b, sum).input2(row); }, "tensor<?xf32>");

#if LLVM_VERSION_MAJOR >= 20
  auto copyIn = given<acc::CopyinOp>(
      "%m: memref<4xf32>",
      "acc.copyin varPtr(%m : memref<4xf32>) -> memref<4xf32>");
  Value bytes = value("memref<4xi8>");
  forBoth([&] { return bk::from(b, copyIn).var(bytes); },
          [&](acc::CopyinOp op) { EXPECT_EQ(op.getVarType(), type("i8")); });
#endif
}

TEST_F(KeptFields, InferredTypesStayIfTheyWereRefined) {
#if LLVM_VERSION_MAJOR >= 21
  StringRef quantized = "tensor<1x!quant.uniform<i8:f32, 0.5>>";
  auto constant = given<tosa::ConstOp>(
      "", (R"("tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> )" +
           quantized)
              .str());
  auto other = cast<ElementsAttr>(attr("dense<2> : tensor<1xi8>"));
  expectType([&] { return bk::from(b, constant).values(other); }, quantized);
#endif

  auto joined = given<tosa::ConcatOp>(
      "%x: tensor<?xf32>", R"("tosa.concat"(%x, %x) <{axis = 0 : i32}> : )"
                           "(tensor<?xf32>, tensor<?xf32>) -> tensor<8xf32>");
  Value unknown = entry->getArgument(0), known = value("tensor<4xf32>");
  expectType([&] { return bk::from(b, joined).input1({unknown, known}); },
             "tensor<8xf32>");
}

TEST_F(KeptFields, AKeptTypeMustStillVerify) {
  auto wider = given<arith::ExtSIOp>("%x: i8", "arith.extsi %x : i8 to i32");
  Value lanes = value("vector<4xi8>"), half = value("i16");
  expectAsked([&] { return bk::from(b, wider).in(lanes); },
              "arith.extsi: the copy keeps the source's result 'out'");
  expectType([&] { return bk::from(b, wider).in(half); }, "i32");
  // What the chain states is not checked.
  bk::from(b, wider).in(lanes).out(wider.getType()).build().erase();

  auto turned = given<vector::TransposeOp>(
      "%v: vector<2x3xf32>",
      "vector.transpose %v, [1, 0] : vector<2x3xf32> to vector<3x2xf32>");
  Value other = value("vector<4x5xf32>");
  expectType([&] { return bk::from(b, turned).vector(other); },
             "vector<5x4xf32>");
}

#if LLVM_VERSION_MAJOR >= 21
TEST_F(KeptFields, AttributesForEachArgumentAreAskedFor) {
  declare("llvm.func @f(...)");
  auto call = given<LLVM::CallOp>("%x: i8, %y: i32",
                                  "llvm.call @f(%x) vararg(!llvm.func<void "
                                  "(...)>) : (i8 {llvm.signext}) -> ()");
  Value x = entry->getArgument(0), y = entry->getArgument(1);
  auto longer = [&] { return bk::from(b, call).calleeOperands({y, x}); };
  expectAsked(
      longer,
      "attribute 'arg_attrs': it describes the elements of 'callee_operands', "
      "whose length goes from 1 to 2; set it in the copy too");
  auto moved = cast<ArrayAttr>(attr("[{}, {llvm.signext}]"));
  forBoth([&] { return longer().argAttrs(moved); },
          [&](LLVM::CallOp op) { EXPECT_EQ(op.getArgAttrsAttr(), moved); });

  declare("func.func private @g(i8)");
  auto plain = given<func::CallOp>(
      "%x: i8",
      R"mlir("func.call"(%x) <{callee = @g, arg_attrs = [{test.mark}]}>
          : (i8) -> ())mlir");
  expectAsked([&] { return bk::from(b, plain).operands({}); },
              "attribute 'arg_attrs'");
}
#endif

#if LLVM_VERSION_MAJOR >= 20
TEST_F(KeptFields, ClausesGiveBlockArguments) {
#if LLVM_VERSION_MAJOR == 20
  declare("omp.private {type = private} @own : !llvm.ptr alloc {"
          "^bb0(%x: !llvm.ptr): omp.yield(%x : !llvm.ptr) }");
#else
  declare("omp.private {type = private} @own : i32");
#endif
  auto team = given<omp::ParallelOp>(
      "%p: !llvm.ptr",
      "omp.parallel private(@own %p -> %mine : !llvm.ptr) { omp.terminator }");
  auto without = [&] {
    return bk::from(b, team).privateVars({}).privateSyms(nullptr);
  };
  expectAsked(without, "its entry block has the arguments (!llvm.ptr), but the "
                       "other fields ask for ()");
  auto end = [&] { op<omp::TerminatorOp>().build(); };
  expectAsked([&] { return bk::from(b, team).privateVars({}).region(end); },
              "attribute 'private_syms'");
  forBoth([&] { return without().region(end); },
          [](omp::ParallelOp op) {
            EXPECT_EQ(op.getRegion().getNumArguments(), 0U);
          });

  Value address = value("!llvm.ptr<3>");
  forBoth(
      [&] {
        return op<omp::SingleOp>()
            .privateVars({address})
            .privateSyms(team.getPrivateSymsAttr())
            .region([&](OpBuilder &, Location, Value mine) {
              EXPECT_EQ(mine.getType(), address.getType());
              end();
            });
      },
      [](omp::SingleOp op) {
        EXPECT_EQ(op.getRegion().getNumArguments(), 1U);
      });
}
#endif

TEST_F(KeptFields, LoopsOfAccKnowTheirArguments) {
  Value n = value("i32");
  auto loop = op<acc::LoopOp>()
                  .lowerbound({n})
                  .upperbound({n})
                  .step({n})
                  .region([&](OpBuilder &, Location, Value) {
                    op<acc::YieldOp>().build();
                  })
                  .build();
  EXPECT_EQ(loop.getRegion().getArgumentTypes()[0], n.getType());
}

TEST_F(KeptFields, InputsAreReadBack) {
  auto view = given<memref::SubViewOp>(
      "%m: memref<8x8xf32>",
      "memref.subview %m[1, 0] [1, 4] [1, 1] : memref<8x8xf32> to "
      "memref<4xf32, strided<[1], offset: 8>>");
  expectType([&] { return bk::from(b, view).mixedOffsets({2, 1}); },
             "memref<4xf32, strided<[1], offset: 17>>");

  auto slice = given<tensor::ExtractSliceOp>(
      "%t: tensor<8x8xf32>", "tensor.extract_slice %t[0, 0] [4, 1] [1, 1] : "
                             "tensor<8x8xf32> to tensor<4xf32>");
  expectType([&] { return bk::from(b, slice).mixedSizes({2, 1}); },
             "tensor<2xf32>");

  auto write = given<vector::TransferWriteOp>(
      "%v: vector<4xf32>, %m: memref<8xf32>, %i: index",
      "vector.transfer_write %v, %m[%i] : vector<4xf32>, memref<8xf32>");
  Value matrix = value("memref<8x8xf32>");
  forBoth([&] { return bk::from(b, write).base(matrix).indices({0, 0}); },
          [](vector::TransferWriteOp op) {
            EXPECT_EQ(op.getPermutationMap().getNumDims(), 2U);
          });
}

#if LLVM_VERSION_MAJOR >= 21
TEST_F(KeptFields, InboundsTakesItsOwnFlagsAlong) {
  using Flags = LLVM::GEPNoWrapFlags;
  for (auto [before, after] : {std::pair("inbounds", Flags::none),
                               std::pair("inbounds|nuw", Flags::nuw),
                               std::pair("nusw", Flags::nusw)}) {
    auto gep = given<LLVM::GEPOp>("%p: !llvm.ptr",
                                  "llvm.getelementptr " + std::string(before) +
                                      " %p[1] : (!llvm.ptr) -> !llvm.ptr, i32");
    forBoth([&] { return bk::from(b, gep).inbounds(false); },
            [after = after](LLVM::GEPOp op) {
              EXPECT_EQ(op.getNoWrapFlags(), after);
            });
  }
}
#endif

TEST_F(KeptFields, RebuildKeepsAllAndMovesTheRegions) {
  auto old = given<scf::ForOp>("%n: i32", R"(
    %sum = scf.for %i = %n to %n step %n iter_args(%x = %n) -> i32 : i32 { scf.yield %i : i32 } {test.mark}
    arith.addi %sum, %sum : i32)");
  Operation *user = old->getNextNode();
  Block *body = old.getBody();
  Value wide = value("i64");
  expectRefused(bk::rebuild(b, old).initArgs({wide}),
                "its entry block has the arguments");
  EXPECT_EQ(old.getBody(), body);

  FailureOr<scf::ForOp> tried = bk::rebuild(b, old).step(3).tryBuild();
  ASSERT_TRUE(succeeded(tried)) << errors;
  scf::ForOp loop = bk::rebuild(b, *tried).step(2).build();
  EXPECT_EQ(loop.getBody(), body);
  EXPECT_EQ(getConstantIntValue(loop.getStep()), 2);
  EXPECT_TRUE(loop->hasAttr("test.mark"));
  EXPECT_EQ(user->getOperand(0), loop.getResult(0));
  EXPECT_EQ(llvm::range_size(entry->getOps<scf::ForOp>()), 1U);
  EXPECT_TRUE(verifies()) << errors;
}
