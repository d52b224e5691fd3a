//===- CopiesTest.cpp - Tests of bk::from and attrsOf ---------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Dialect/Affine/IR/AffineOps.h"
#include "BuilderKit/Dialect/Arith/IR/Arith.h"
#include "BuilderKit/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "BuilderKit/Dialect/Func/IR/FuncOps.h"
#include "BuilderKit/Dialect/GPU/IR/GPUDialect.h"
#include "BuilderKit/Dialect/LLVMIR/LLVMDialect.h"
#include "BuilderKit/Dialect/Linalg/IR/Linalg.h"
#include "BuilderKit/Dialect/MemRef/IR/MemRef.h"
#include "BuilderKit/Dialect/SCF/IR/SCF.h"
#include "BuilderKit/Dialect/Tensor/IR/Tensor.h"
#include "Fixture.h"

using namespace mlir;

namespace {

struct Copies : bk::test::Fixture {
  auto loop() { return op<scf::ForOp>().lowerBound(n).upperBound(n).step(n); }

  Value n = value("index");
  Value flag = value("i1");
  Type f32 = type("f32");
};

} // namespace

TEST_F(Copies, FromFollowsARecipesInputs) {
  auto alloc =
      op<memref::AllocOp>().mixedSizes({4}).elementType(n.getType()).build();
  auto moved = [&] {
    return bk::from(b, alloc).memorySpace(b.getI64IntegerAttr(3));
  };
  EXPECT_EQ(moved().mixedSizes({2}).elementType(n.getType()).build().getType(),
            type("memref<2xindex, 3>"));
  EXPECT_EQ(moved().build().getType(), type("memref<4xindex, 3>"));

  Value address = value("!llvm.ptr");
  auto inside = op<LLVM::GEPOp>()
                    .res(address.getType())
                    .base(address)
                    .elemType(flag.getType())
                    .mixedIndices({1})
                    .inbounds()
                    .build();
  auto isInside = [](Operation *gep) {
    std::string text;
    llvm::raw_string_ostream(text) << *gep;
    return StringRef(text).contains("inbounds");
  };
  EXPECT_TRUE(isInside(bk::from(b, inside).build()));
  EXPECT_FALSE(isInside(bk::from(b, inside).inbounds(false).build()));

  auto launch = op<gpu::LaunchOp>()
                    .gridSizeX(n)
                    .gridSizeY(n)
                    .gridSizeZ(n)
                    .blockSizeX(n)
                    .blockSizeY(n)
                    .blockSizeZ(n)
                    .body([] {})
                    .build();
  EXPECT_EQ(bk::from(b, launch)
                .workgroupAttributions({type("memref<4xf32, 3>")})
                .body([] {})
                .build()
                .getNumWorkgroupAttributions(),
            1U);

  Block *target = &entry->getParent()->emplaceBlock();
  auto choice = op<cf::SwitchOp>()
                    .flag(value("i32"))
                    .defaultDestination(target)
                    .cases({1})
                    .caseDestinations({target})
                    .build();
  EXPECT_EQ(bk::from(b, choice).cases({42}).build().getCaseValuesAttr(),
            attr("dense<42> : vector<1xi32>"));
}

TEST_F(Copies, FromChangesOnlyWhatIsSet) {
  Value lanes = value("vector<4xi32>");
  auto source = op<arith::CmpIOp>()
                    .predicate(arith::CmpIPredicate::ult)
                    .lhs(n)
                    .rhs(n)
                    .discardableAttr("test.mark", b.getUnitAttr())
                    .build();
  arith::CmpIOp wide = bk::from(b, source).lhs(lanes).rhs(lanes).build();
  EXPECT_EQ(wide.getType(), type("vector<4xi1>"));
  EXPECT_EQ(wide->getAttrDictionary(), source->getAttrDictionary());
  EXPECT_EQ(wide.getLoc(), loc);

  // This op does not infer its type.
  auto cast = op<arith::IndexCastOp>().in(value("i8")).out(n.getType()).build();
  EXPECT_EQ(bk::from(b, cast).in(value("i16")).build().getType(), n.getType());

  scf::ForOp original = loop().region([] {}).build();
  b.setInsertionPointAfter(original);
  EXPECT_NE(bk::from(b, original).build().getBody(), original.getBody());
  EXPECT_TRUE(verifies());
}

TEST_F(Copies, RecipesReadTheirInputsBack) {
  auto alloc = op<memref::AllocOp>().memref(type("memref<4xf32, 3>")).build();
  EXPECT_EQ(bk::from(b, alloc).mixedSizes({8}).build().getType(),
            type("memref<8xf32, 3>"));
  auto strided = op<memref::AllocaOp>()
                     .memref(type("memref<4xf32, strided<[2]>>"))
                     .build();
  EXPECT_EQ(bk::from(b, strided).elementType(n.getType()).build().getType(),
            type("memref<4xindex, strided<[2]>>"));
  auto empty = op<tensor::EmptyOp>().result(type("tensor<4xf32, 1>")).build();
  EXPECT_EQ(bk::from(b, empty).mixedSizes({n, 2}).build().getType(),
            type("tensor<?x2xf32, 1>"));
  auto splat = op<tensor::SplatOp>().input(n).mixedSizes({3}).build();
  EXPECT_EQ(bk::from(b, splat).input(flag).build().getType(),
            type("tensor<3xi1>"));
  EXPECT_TRUE(verifies()) << errors;

  Block *target = &entry->getParent()->emplaceBlock();
  auto choice = op<cf::SwitchOp>()
                    .flag(value("i32"))
                    .defaultDestination(target)
                    .cases({-1})
                    .caseDestinations({target})
                    .build();
  EXPECT_EQ(bk::from(b, choice).flag(value("i64")).build().getCaseValuesAttr(),
            attr("dense<-1> : vector<1xi64>"));
  expectRefused(bk::from(b, choice).cases({}),
                "cf.switch: it has case destinations, but no cases");
}

TEST_F(Copies, WhatWasDerivedIsDerivedAgain) {
  auto view = op<memref::SubViewOp>()
                  .source(value("memref<8x8xf32>"))
                  .mixedOffsets({1, 0})
                  .mixedSizes({1, 4})
                  .mixedStrides({1, 1})
                  .build();
  Value other = value("memref<8x16xf32, 3>");
  EXPECT_EQ(bk::from(b, view).source(other).build().getType(),
            type("memref<1x4xf32, strided<[16, 1], offset: 16>, 3>"));

  // An encoding of the source's own stays, on a type that is otherwise derived.
  auto joined = op<tensor::ConcatOp>()
                    .dim(0)
                    .inputs(value("tensor<2xf32>"))
                    .result(type("tensor<2xf32, 1>"))
                    .build();
  EXPECT_EQ(
      bk::from(b, joined).inputs(value("tensor<5xf32>")).build().getType(),
      type("tensor<5xf32, 1>"));

  // The shape and the type follow from each other.
  auto expanded = op<tensor::ExpandShapeOp>()
                      .src(value("tensor<8xf32>"))
                      .reassociation({{0, 1}})
                      .mixedOutputShape({2, 4})
                      .build();
  EXPECT_EQ(bk::from(b, expanded).src(value("tensor<8xi1>")).build().getType(),
            type("tensor<2x4xi1>"));
  bk::from(b, expanded).result(type("tensor<4x2xf32>")).build();

  auto load = op<affine::AffineLoadOp>()
                  .memref(value("memref<4xf32>"))
                  .indices({n})
                  .build();
  bk::from(b, load).memref(value("memref<4x4xi1>")).indices({n, n}).build();
  EXPECT_TRUE(verifies()) << errors;
}

TEST_F(Copies, CallsFollowTheirCallee) {
  Operation *one = declare("func.func private @one() -> i1");
  declare("func.func private @two() -> (f32, f32)");
  auto call = op<func::CallOp>().callee(one).operands({}).build();
  EXPECT_EQ(bk::from(b, call).callee("two").build().getNumResults(), 2U);
  EXPECT_EQ(bk::from(b, call).callee("later").build().getNumResults(), 1U);
  one->erase();
  EXPECT_EQ(bk::from(b, call).callee("two").build().getNumResults(), 2U);

  Operation *fast = declare("llvm.func fastcc @fast(i1, ...) -> f32");
  declare("llvm.func @plain(i1)");
  auto start = [&] { return op<LLVM::CallOp>().calleeOperands({flag}); };
  LLVM::CallOp byOp = start().callee(fast).build();
  EXPECT_EQ(byOp.getCConv(), LLVM::CConv::Fast);
  EXPECT_EQ(start().callee("fast").result(f32).build().getCConv(),
            LLVM::CConv::Fast);
  EXPECT_EQ(start().callee(fast).cConv(LLVM::CConv::Cold).build().getCConv(),
            LLVM::CConv::Cold);
  LLVM::CallOp plain = bk::from(b, byOp).callee("plain").build();
  EXPECT_EQ(plain.getCConv(), LLVM::CConv::C);
  EXPECT_FALSE(plain.getVarCalleeType());
  EXPECT_EQ(plain.getNumResults(), 0U);
}

TEST_F(Copies, ClonedBlocksMustFit) {
  auto pass = [](OpBuilder &, Location, Value, ValueRange all) { return all; };
  scf::ForOp source = loop().initArgs(n).region(pass).build();
  expectRefused(bk::from(b, source).initArgs(flag),
                "scf.for: region 'region': its entry block has the arguments "
                "(index, index), but the other fields ask for (index, i1)");
  EXPECT_EQ(bk::from(b, source)
                .initArgs({flag, n})
                .region(pass)
                .build()
                .getNumResults(),
            2U);
  bk::from(b, source).initArgs(value("index")).build();

  auto function =
      cast<func::FuncOp>(declare("func.func @f(%x: i1) { return }"));
  EXPECT_DEATH(bk::from(b, function).functionType(type("(f32) -> ()")).build(),
               "func.func: region 'body': its entry block has the arguments");
  EXPECT_TRUE(verifies()) << errors;
}

TEST_F(Copies, CachesAreNotCarried) {
  Value kernel = value("tensor<1x1x1xf32>"),
        output = value("tensor<1x4x1xf32>");
  Value input = value("tensor<1x8x1xf32>");
  auto start = [&] {
    return op<linalg::Conv1DNwcWcfOp>().inputs({input, kernel}).outputs(output);
  };
  auto old = start().build();
  ArrayAttr maps = old.getIndexingMaps();
  ASSERT_TRUE(old->hasAttr("linalg.memoized_indexing_maps"));
  for (linalg::Conv1DNwcWcfOp strided :
       {start().strides({2}).attrs(old->getDiscardableAttrs()).build(),
        start()
            .strides({2})
            .discardableAttrs(old->getDiscardableAttrs())
            .build(),
        start().strides({2}).attrsOf(old).build(),
        bk::from(b, old).strides({2}).build()})
    EXPECT_NE(strided.getIndexingMaps(), maps);
}
