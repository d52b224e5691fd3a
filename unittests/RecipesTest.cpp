//===- RecipesTest.cpp - What recipes make of odd input -------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Dialect/Affine/IR/AffineOps.h"
#include "BuilderKit/Dialect/Arith/IR/Arith.h"
#include "BuilderKit/Dialect/GPU/IR/GPUDialect.h"
#include "BuilderKit/Dialect/LLVMIR/LLVMDialect.h"
#include "BuilderKit/Dialect/Linalg/IR/Linalg.h"
#include "BuilderKit/Dialect/MemRef/IR/MemRef.h"
#include "BuilderKit/Dialect/SCF/IR/SCF.h"
#include "BuilderKit/Dialect/Tensor/IR/Tensor.h"
#include "Fixture.h"

using namespace mlir;

namespace {

struct Recipes : bk::test::Fixture {
  auto loop() { return op<scf::ForOp>().lowerBound(n).upperBound(n).step(n); }

  Value n = value("index");
  Value flag = value("i1");
  Type f32 = type("f32");
};

} // namespace

TEST_F(Recipes, InputsMustAgree) {
  Attribute space = b.getI64IntegerAttr(3);
  auto alloc = [&](StringRef text) {
    return op<memref::AllocOp>().memref(type(text));
  };
  expectRefused(alloc("memref<4xf32>").elementType(f32).memorySpace(space),
                "memref.alloc: field 'memorySpace': it has no effect, since "
                "'memref' is set, and does not agree with that");
  expectRefused(alloc("memref<4xf32>").mixedSizes({5}), "field 'staticSizes'");
  alloc("memref<4xf32, 3>").memorySpace(space).build();
  alloc("memref<?xf32, 3>").mixedSizes({n}).build();
  expectRefused(op<tensor::EmptyOp>()
                    .result(type("tensor<4xf32>"))
                    .mixedSizes({4})
                    .elementType(n.getType()),
                "field 'elementType'");
  EXPECT_TRUE(verifies()) << errors;
}

TEST_F(Recipes, TypesAreValid) {
#if LLVM_VERSION_MAJOR < 24
  expectRefused(
      op<memref::AllocOp>().mixedSizes({4}).elementType(f32).memorySpace(
          attr("1.5 : f32")),
      "memref.alloc: result 'memref': unsupported memory space");
#endif
  expectRefused(
      op<memref::AllocOp>().mixedSizes({4}).elementType(f32).layout(
          StridedLayoutAttr::get(&context, 0, {4, 1})),
      "memref.alloc: result 'memref': expected the number of strides");
  expectRefused(
      op<tensor::EmptyOp>().mixedSizes({4, 4}).elementType(f32).encoding(
          attr("#sparse_tensor.encoding<{map = (i) -> (i : compressed)}>")),
      "tensor.empty: result 'result': dimension-rank mismatch");
  StringRef tooLarge = "one of its sizes would not fit in 64 bits";
  expectRefused(op<tensor::CollapseShapeOp>()
                    .src(value("tensor<4294967296x4294967296xf32>"))
                    .reassociation({{0, 1}}),
                tooLarge);
  expectRefused(op<memref::CollapseShapeOp>()
                    .src(value("memref<4294967296x4294967296xf32>"))
                    .reassociation({{0, 1}}),
                tooLarge);
  Value huge = value("tensor<9223372036854775807xf32>");
  expectRefused(op<tensor::ConcatOp>().dim(0).inputs({huge, huge, huge}),
                tooLarge);
}

TEST_F(Recipes, ReshapesKeepWhatTheSourceHas) {
  auto flat = op<tensor::CollapseShapeOp>()
                  .src(value("tensor<4x6xf32, \"tag\">"))
                  .reassociation({{0, 1}})
                  .build();
  EXPECT_EQ(flat.getType(), type("tensor<24xf32, \"tag\">"));
  EXPECT_EQ(op<tensor::ExpandShapeOp>()
                .src(flat)
                .reassociation({{0, 1}})
                .mixedOutputShape({2, 12})
                .build()
                .getType(),
            type("tensor<2x12xf32, \"tag\">"));
  SmallVector<ReassociationIndices> groups = {{0, 1}};
  for (StringRef text : {"memref<?x?xf32, strided<[?, 1]>>",
                         "memref<4x1xf32, strided<[2, 7], offset: ?>, 3>"}) {
    Value source = value(text);
    EXPECT_EQ(op<memref::CollapseShapeOp>()
                  .src(source)
                  .reassociation(groups)
                  .build()
                  .getType(),
              native<memref::CollapseShapeOp>(source, groups).getType());
  }
  EXPECT_TRUE(verifies()) << errors;
  expectRefused(op<memref::CollapseShapeOp>()
                    .src(value("memref<4x4xf32, strided<[8, 1]>>"))
                    .reassociation(groups),
                "are not contiguous");
}

TEST_F(Recipes, HelpersGetNoBadInput) {
  expectRefused(
      op<tensor::ExpandShapeOp>()
          .src(value("tensor<8xf32>"))
          .reassociation({{0, 1}})
          .result(type("tensor<?x4xf32>")),
      "'tensor<?x4xf32>' has a dynamic size where 'tensor<8xf32>' has none");
  expectRefused(op<memref::ExpandShapeOp>()
                    .src(value("memref<f32>"))
                    .reassociation({})
                    .result(type("memref<?xf32>")),
                "has a dynamic size where");

  StringRef cannot =
      "region 'region': the op cannot compute with the element types";
  for (StringRef text : {"tensor<2x2x2xindex>", "tensor<*xf32>"}) {
    Value cube = value(text);
    expectRefused(
        op<linalg::BatchMatmulOp>().inputs({cube, cube}).outputs(cube), cannot);
  }
  Value reals = value("tensor<2x2xf32>"), integers = value("tensor<2x2xi32>");
  Value indices = value("tensor<2x2xindex>");
  expectRefused(op<linalg::MatmulOp>().inputs({indices, reals}).outputs(reals),
                cannot);
  Value pairs = value("tensor<2x2xcomplex<f32>>");
  expectRefused(op<linalg::MatmulOp>().inputs({pairs, pairs}).outputs(reals),
                cannot);
#if LLVM_VERSION_MAJOR < 24
  expectRefused(op<linalg::ExpOp>().inputs(integers).outputs(integers), cannot);
  expectRefused(op<linalg::AddOp>().inputs({reals, integers}).outputs(reals),
                cannot);
#endif
#if LLVM_VERSION_MAJOR >= 21
  // Every kind that this MLIR has is known, and refuses what it cannot take.
  for (unsigned number = 0; number <= linalg::getMaxEnumValForElementwiseKind();
       ++number) {
    using Limits = linalg::ElementwiseCaseLimits;
    bool isUnary = number < llvm::to_underlying(Limits::LastUnary);
    size_t count =
        1 + !isUnary + (number >= llvm::to_underlying(Limits::LastBinary));
    Value operand = isUnary ? integers : indices;
    expectRefused(op<linalg::ElementwiseOp>()
                      .kind(static_cast<linalg::ElementwiseKind>(number))
                      .inputs(SmallVector<Value>(count, operand))
                      .outputs(operand),
                  cannot);
  }
  expectRefused(op<linalg::ElementwiseOp>()
                    .kind(linalg::ElementwiseKind::add)
                    .inputs({reals, integers})
                    .outputs(reals),
                cannot);
#endif
  op<linalg::MatmulOp>().inputs({integers, reals}).outputs(reals).build();
  EXPECT_TRUE(verifies()) << errors;
}

TEST_F(Recipes, EnumsMustBeCases) {
  expectRefused(
      op<arith::CmpIOp>().lhs(n).rhs(n).predicate(arith::CmpIPredicate(10)),
      "arith.cmpi: attribute 'predicate': the number 10 is no value of its "
      "enum");
  expectRefused(op<arith::AddIOp>().lhs(n).rhs(n).overflowFlags(
                    arith::IntegerOverflowFlags(5)),
                "attribute 'overflowFlags': the number 5");
  Value x = value("i32");
  expectRefused(op<LLVM::AddOp>().lhs(x).rhs(x).overflowFlags(
                    LLVM::IntegerOverflowFlags(4)),
                "property 'overflowFlags': the number 4");
  expectRefused(op<gpu::ThreadIdOp>().dimension(gpu::Dimension(3)),
                "attribute 'dimension': the number 3");
}

TEST_F(Recipes, ListsTakeOneElementAndWhatTheirGetterGives) {
  EXPECT_EQ(op<LLVM::ExtractValueOp>()
                .res(f32)
                .container(value("!llvm.array<4 x f32>"))
                .position(2)
                .build()
                .getPosition(),
            ArrayRef<int64_t>(2));
  auto collapse = [&] {
    return op<tensor::CollapseShapeOp>().src(value("tensor<2x3xf32>"));
  };
  auto old = collapse().reassociation({{0, 1}}).build();
  EXPECT_EQ(collapse()
                .reassociation(old.getReassociation().getValue())
                .build()
                .getType(),
            old.getType());
  expectRefused(
      collapse().reassociation(ArrayRef<Attribute>(b.getUnitAttr())),
      "attribute 'reassociation': 'unit' is not of the class of its elements");
}

TEST_F(Recipes, AffineLoopsKnowTheirDimensions) {
  Value buffer = value("memref<8xf32>");
  auto nest = [&](OpBuilder &, Location, Value i) {
    EXPECT_TRUE(succeeded(
        op<affine::AffineLoadOp>().memref(buffer).indices({i}).tryBuild()));
    EXPECT_TRUE(succeeded(op<affine::AffineForOp>()
                              .lowerBound(n)
                              .upperBound(i)
                              .region([] {})
                              .tryBuild()));
  };
  op<affine::AffineForOp>().lowerBound(0).upperBound(n).region(nest).build();
  op<affine::AffineParallelOp>()
      .lowerBoundsMap(b.getConstantAffineMap(0))
      .upperBoundsMap(b.getConstantAffineMap(8))
      .region(nest)
      .build();
  EXPECT_TRUE(verifies());
  EXPECT_EQ(errors, "");
}

TEST_F(Recipes, StructIndicesAreFolded) {
  Value address = value("!llvm.ptr");
  Value one = op<LLVM::ConstantOp>().integer(type("i32"), 1).build();
  Type nested = type("!llvm.struct<(i1, array<4 x struct<(i8, i16)>>)>");
  auto gep = op<LLVM::GEPOp>()
                 .res(address.getType())
                 .base(address)
                 .elemType(nested)
                 .mixedIndices({one, one, one, one})
                 .build();
  EXPECT_EQ(gep.getRawConstantIndicesAttr(),
            native<LLVM::GEPOp>(address.getType(), nested, address,
                                ValueRange{one, one, one, one})
                .getRawConstantIndicesAttr());
  EXPECT_TRUE(verifies()) << errors;
}

TEST_F(Recipes, MessagesNameOpAndField) {
  Value square = value("tensor<4x4xf32>");
  auto insert = [&] {
    return op<tensor::InsertSliceOp>().source(square).dest(square).mixedSizes(
        {4, 4});
  };
  expectRefused(insert().mixedOffsets({0}).mixedStrides({1, 1}),
                "tensor.insert_slice: attribute 'static_offsets': there are 1 "
                "offsets for 'tensor<4x4xf32>'");
  // This complaint of the op's verifier does not name it.
  expectRefused(insert().mixedOffsets({0, -1}).mixedStrides({1, 1}),
                "tensor.insert_slice: expected offsets to be non-negative");
  expectRefused(
      loop().initArgs(n).region([] {}),
      "scf.for: region 'region': its callback left a block with no terminator");
  expectRefused(op<scf::IfOp>()
                    .condition(flag)
                    .thenRegion([&] { return n; })
                    .elseRegion([] {}),
                "scf.if: region 'elseRegion': its callback left a block");
}

TEST_F(Recipes, DialectMayBeLoadedLate) {
  MLIRContext bare(MLIRContext::Threading::DISABLED);
  OpBuilder builder(&bare);
  auto early =
      bk::op<arith::ConstantOp>(builder, builder.getUnknownLoc()).index(1);
  auto tooEarly = bk::op<gpu::ThreadIdOp>(builder, builder.getUnknownLoc())
                      .dimension(gpu::Dimension::x);
  bare.loadDialect<arith::ArithDialect, gpu::GPUDialect>();
  EXPECT_TRUE(OwningOpRef<arith::ConstantOp>(std::move(early).build()));
  EXPECT_DEATH(
      std::move(tooEarly).build(),
      "gpu.thread_id: attribute 'dimension': the dialect 'gpu' was not "
      "yet loaded when its setter was called");
}
