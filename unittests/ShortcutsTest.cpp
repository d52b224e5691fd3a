//===- ShortcutsTest.cpp - Constants and other short forms ----------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Dialect/Arith/IR/Arith.h"
#include "BuilderKit/Dialect/MemRef/IR/MemRef.h"
#include "BuilderKit/Dialect/SCF/IR/SCF.h"
#include "BuilderKit/Dialect/Tensor/IR/Tensor.h"
#include "BuilderKit/Dialect/Vector/IR/VectorOps.h"
#include "Fixture.h"

using namespace mlir;

namespace {

struct Shortcuts : bk::test::Fixture {
  auto load() { return op<memref::LoadOp>().memref(buffer); }

  Value n = value("index");
  Value buffer = value("memref<4x4xf32>");
  Type f32 = type("f32");
};

} // namespace

TEST_F(Shortcuts, ZeroIsAConstantAndNullIsNot) {
  std::optional<int64_t> none, two = 2;
  load().indices({0, two}).build();
  EXPECT_EQ(listOps(), "arith.constant arith.constant memref.load func.return");
  EXPECT_EQ(heard.events, "arith.constant arith.constant memref.load");
  expectRefused(load().indices({0, nullptr}), "operand 'indices': element 1");
  expectRefused(load().indices({0, none}), "operand 'indices': element 1");
  expectRefused(op<memref::DimOp>().source(buffer).index(none),
                "operand 'index': it is required, but is null");
}

TEST_F(Shortcuts, ARefusedOpLeavesNoConstants) {
  expectRefused(load().indices({1, 2, 3}), "number of indices");
  expectRefused(load().indices({UINT64_MAX, 0}), "does not fit");
}

TEST_F(Shortcuts, BoundsTakeTheTypeOfTheOthers) {
  Value narrow = value("i8");
  auto loop = [&] { return op<scf::ForOp>().upperBound(narrow).region([] {}); };
  scf::ForOp small = loop().lowerBound(0).step(2).build();
  EXPECT_EQ(small.getStep().getType(), narrow.getType());
  expectRefused(loop().lowerBound(0).step(300),
                "operand 'step': 300 is out of range");
  EXPECT_TRUE(verifies()) << errors;
}

TEST_F(Shortcuts, ConstantsCheckTheirType) {
  auto constant = [&] { return op<arith::ConstantOp>(); };
  expectRefused(constant().zero(buffer.getType()), "attribute 'value'");
  expectRefused(constant().zero(type("tensor<?xf32>")), "attribute 'value'");
  expectRefused(constant().integer(type("vector<4xf32>"), 1),
                "attribute 'value'");
  expectRefused(constant().integer(type("vector<4xi8>"), 300),
                "300 does not fit in 8 bits");
  expectRefused(constant().floating(type("tensor<2xi8>"), 1.0),
                "attribute 'value'");
}

TEST_F(Shortcuts, OnlyUnitDimensionsAreDropped) {
  auto slice = [&] {
    return op<memref::SubViewOp>()
        .source(buffer)
        .mixedOffsets({0, 0})
        .mixedSizes({1, 4})
        .mixedStrides({1, 1});
  };
  EXPECT_EQ(slice().dropDims({0}).build().getType().getRank(), 1);
  expectRefused(slice().dropDims({1}), "memref.subview: result 'result'");
  expectRefused(slice().dropDims({2}), "memref.subview: result 'result'");
  expectRefused(slice().dropDims({-1}), "memref.subview: result 'result'");
}

TEST_F(Shortcuts, AMinorIdentityNeedsTheRank) {
  expectRefused(op<vector::TransferReadOp>()
                    .vector(type("vector<2x2x2xf32>"))
                    .base(buffer)
                    .indices({n, n})
                    .padding(value("f32"))
                    .minorIdentityMap(),
                "vector.transfer_read: attribute 'permutation_map'");
}

TEST_F(Shortcuts, PaddingMustBeAValue) {
  expectRefused(op<tensor::PadOp>()
                    .source(value("tensor<4xf32>"))
                    .mixedLow({1})
                    .mixedHigh({1})
                    .padding(Value()),
                "tensor.pad: region 'region'");
}

TEST_F(Shortcuts, FatalErrorsNameTheLineOfTheChain) {
  auto at = [](unsigned line) {
    return "the chain is at .*ShortcutsTest.cpp:" + std::to_string(line);
  };
  auto dim = [&] { bk::op<memref::DimOp>(b, loc).source({}).index(0).build(); };
  EXPECT_DEATH(dim(), "it is required, but is null.*" + at(__LINE__ - 1));
  auto chain = load();
  std::move(chain).indices({n, n}).build();
  // NOLINTNEXTLINE(bugprone-use-after-move)
  auto again = [&] { std::move(chain).indices({n, n}).build(); };
  EXPECT_DEATH(again(), "used after std::move.*" + at(__LINE__ - 1));
}

TEST_F(Shortcuts, CallbackTakesOnlyAnOpThatHasItsResults) {
  Value flag = value("i1");
  auto branch = [&] {
    return op<scf::IfOp>()
        .condition(flag)
        .thenRegion([&](OpBuilder &, Location, scf::IfOp own) {
          EXPECT_EQ(own.getNumResults(), 1U);
          return n;
        })
        .elseRegion([&] { return n; });
  };
  expectRefused(branch(), "region 'thenRegion': its callback takes the op, "
                          "which would have no results yet");
  EXPECT_TRUE(succeeded(branch().results(n.getType()).tryBuild()));
}

TEST_F(Shortcuts, ImplicitBuilderIsTheCallersOwn) {
  Location outer = NameLoc::get(b.getStringAttr("outer"));
  ImplicitLocOpBuilder implicit(outer, b);
  auto loop = bk::op<scf::ForOp>(implicit).lowerBound(n).upperBound(n).step(n);
  implicit.setLoc(loc);
  std::move(loop)
      .region([&](ImplicitLocOpBuilder &inner) {
        EXPECT_EQ(&inner, &implicit);
        EXPECT_EQ(inner.getLoc(), outer);
      })
      .build();
  EXPECT_EQ(implicit.getLoc(), loc);
}

TEST_F(Shortcuts, BuildValueWantsOneResult) {
  auto loop = [&] {
    return op<scf::ForOp>().lowerBound(n).upperBound(n).step(n).region(
        bk::entryBlock);
  };
  EXPECT_DEATH(loop().buildValue(), "scf.for: buildValue.. returns the only "
                                    "result, but the op has 0");
  EXPECT_DEATH(loop().initArgs({n, n}).buildValue(), "but the op has 2");
}

TEST_F(Shortcuts, NullAmongRanges) {
  Value withNull[] = {n, Value()};
  std::optional<ValueRange> none;
  expectRefused(load().indices({withNull}), "element 1 is null");
  expectRefused(load().indices({n, none}), "element 1 is null");
  expectRefused(op<scf::YieldOp>().results({ValueRange(n), none}),
                "element 1 is null");
}

TEST_F(Shortcuts, UnitStridesAgreeWithTheOthers) {
  auto view = [&] {
    return op<memref::SubViewOp>()
        .source(buffer)
        .mixedOffsets({0, 0})
        .mixedSizes({2, 2});
  };
  expectRefused(view().mixedStrides({n, 1}).unitStrides(),
                "field 'unitStrides': it has no effect");
  expectRefused(view().unitStrides(false), "neither has 'unitStrides'");

  memref::SubViewOp strided = view().mixedStrides({n, 2}).build();
  memref::SubViewOp dense = bk::from(b, strided).unitStrides().build();
  EXPECT_TRUE(dense.hasUnitStride());
  EXPECT_EQ(dense.getType(), type("memref<2x2xf32, strided<[4, 1]>>"));
  EXPECT_EQ(bk::from(b, dense).mixedStrides({n, 2}).build().getType(),
            strided.getType());
}

TEST_F(Shortcuts, MapsAreAllListsOrNone) {
  Value lanes = value("vector<4xf32>");
  auto contract = [&] {
    return op<vector::ContractionOp>()
        .lhs(lanes)
        .rhs(lanes)
        .acc(lanes)
        .iteratorTypes(vector::IteratorType::parallel);
  };
  AffineExpr i = b.getAffineDimExpr(0);
  expectRefused(contract().indexingMaps({{i}, b.getDimIdentityMap(), {i}}),
                "give all its maps as lists of expressions, or none");
  expectRefused(contract().indexingMaps({{i}, {AffineExpr()}, {i}}),
                "element 1 is null");
}
