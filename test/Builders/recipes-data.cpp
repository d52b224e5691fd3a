//===- recipes-data.cpp - Recipes for shaped data -------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// `SAME` compares a chain with the op's hand-written builder.
//
//===----------------------------------------------------------------------===//

// RUN: builderkit-test-recipes-data | FileCheck %s --check-prefixes=CHECK,%since21 --allow-unused-prefixes

#include "BuilderKit/Dialect/Arith/IR/Arith.h"
#include "BuilderKit/Dialect/Bufferization/IR/Bufferization.h"
#include "BuilderKit/Dialect/Linalg/IR/Linalg.h"
#include "BuilderKit/Dialect/MemRef/IR/MemRef.h"
#include "BuilderKit/Dialect/SparseTensor/IR/SparseTensor.h"
#include "BuilderKit/Dialect/Tensor/IR/Tensor.h"
#include "BuilderKit/Dialect/Vector/IR/VectorOps.h"
#include "Support/Cases.h"

using namespace mlir;
using Mixed = SmallVector<OpFoldResult>;
using Groups = SmallVector<ReassociationIndices>;

// CHECK-LABEL: case constants
// CHECK: arith.constant 3 : index
// CHECK: arith.constant -7 : i8
// CHECK: arith.constant 1.500000e+00 : f16
CASE(constants, "") {
  SAME(bk::op<arith::ConstantOp>(b, loc).index(3).build(),
       native<arith::ConstantIndexOp>(3));
  SAME(bk::op<arith::ConstantOp>(b, loc).integer(b.getI8Type(), -7).build(),
       native<arith::ConstantOp>(b.getI8IntegerAttr(-7)));
  SAME(bk::op<arith::ConstantOp>(b, loc).floating(b.getF16Type(), 1.5).build(),
       native<arith::ConstantOp>(b.getF16FloatAttr(1.5)));
}

// CHECK-LABEL: case newTensors
// CHECK: tensor.empty(%arg0) : tensor<4x?xf32>
// CHECK: tensor.empty() : tensor<2xf32>
// CHECK: tensor.splat %arg1[%arg0] : tensor<?x2xf32>
// CHECK: tensor.from_elements %arg1, %arg1 : tensor<2xf32>
// CHECK: tensor.generate
// CHECK-NEXT: ^bb0(%arg2: index, %arg3: index):
// CHECK-NEXT: tensor.yield %arg1
CASE(newTensors, "index, f32") {
  Type f32 = b.getF32Type();
  SAME(bk::op<tensor::EmptyOp>(b, loc)
           .mixedSizes({4, arg(0)})
           .elementType(f32)
           .build(),
       native<tensor::EmptyOp>(Mixed{b.getIndexAttr(4), arg(0)}, f32));
  SAME(bk::op<tensor::EmptyOp>(b, loc).result(type("tensor<2xf32>")).build(),
       native<tensor::EmptyOp>(ArrayRef<int64_t>{2}, f32));
  SAME(bk::op<tensor::SplatOp>(b, loc)
           .input(arg(1))
           .mixedSizes({arg(0), 2})
           .build(),
       native<tensor::SplatOp>(arg(1), Mixed{arg(0), b.getIndexAttr(2)}));
  SAME(
      bk::op<tensor::FromElementsOp>(b, loc).elements({arg(1), arg(1)}).build(),
      native<tensor::FromElementsOp>(ValueRange{arg(1), arg(1)}));
  SAME(bk::op<tensor::GenerateOp>(b, loc)
           .result(type("tensor<2x3xf32>"))
           .body([&] { return arg(1); })
           .build(),
       native<tensor::GenerateOp>(type("tensor<2x3xf32>"), ValueRange(),
                                  [&](OpBuilder &, Location, ValueRange) {
                                    native<tensor::YieldOp>(arg(1));
                                  }));
}

// CHECK-LABEL: case tensorShapes
// CHECK: tensor.dim %arg0, %c1
// CHECK: tensor.extract_slice %arg0[0, %arg1] [2, %arg1] [1, 1] : tensor<6x?xf32> to tensor<2x?xf32>
// CHECK: tensor.insert_slice %arg0 into %arg0
// CHECK: tensor.concat dim(0) {{.*}} -> tensor<12x?xf32>
// CHECK: tensor.collapse_shape %arg0 {{.*}} into tensor<?xf32>
// CHECK: tensor.expand_shape {{.*}} output_shape [2, 3, %arg1] {{.*}} into tensor<2x3x?xf32>
// CHECK: tensor.expand_shape {{.*}} output_shape [6, 2, %{{.*}}] {{.*}} into tensor<6x2x?xf32>
// CHECK: tensor.pad %arg0 low[1, 0] high[2, %arg1]
// CHECK: tensor<6x?xf32> to tensor<9x?xf32>
CASE(tensorShapes, "tensor<6x?xf32>, index, f32") {
  Value x = arg(0);
  Value n = arg(1);
  auto at = [&](int64_t value) -> OpFoldResult {
    return b.getIndexAttr(value);
  };
  SAME(bk::op<tensor::DimOp>(b, loc).source(x).index(1).build(),
       native<tensor::DimOp>(x, 1));
  SAME(bk::op<tensor::ExtractSliceOp>(b, loc)
           .source(x)
           .mixedOffsets({0, n})
           .mixedSizes({2, n})
           .mixedStrides({1, 1})
           .build(),
       native<tensor::ExtractSliceOp>(x, Mixed{at(0), n}, Mixed{at(2), n},
                                      Mixed{at(1), at(1)}));
  SAME(bk::op<tensor::InsertSliceOp>(b, loc)
           .source(x)
           .dest(x)
           .mixedOffsets({0, 0})
           .mixedSizes(Mixed{at(6), n})
           .mixedStrides({1, 1})
           .build(),
       native<tensor::InsertSliceOp>(x, x, Mixed{at(0), at(0)}, Mixed{at(6), n},
                                     Mixed{at(1), at(1)}));
  SAME(bk::op<tensor::ConcatOp>(b, loc).dim(0).inputs({x, x}).build(),
       native<tensor::ConcatOp>(0, ValueRange{x, x}));
  SAME(bk::op<tensor::CollapseShapeOp>(b, loc)
           .src(x)
           .reassociation({{0, 1}})
           .build(),
       native<tensor::CollapseShapeOp>(x, Groups{{0, 1}}));
  SAME(bk::op<tensor::ExpandShapeOp>(b, loc)
           .src(x)
           .reassociation({{0, 1}, {2}})
           .mixedOutputShape({2, 3, n})
           .build(),
       native<tensor::ExpandShapeOp>(type("tensor<2x3x?xf32>"), x,
                                     Groups{{0, 1}, {2}},
                                     Mixed{at(2), at(3), n}));
  SAME(bk::op<tensor::ExpandShapeOp>(b, loc)
           .src(x)
           .reassociation(Groups{{0}, {1, 2}})
           .result(type("tensor<6x2x?xf32>"))
           .build(),
       native<tensor::ExpandShapeOp>(type("tensor<6x2x?xf32>"), x,
                                     Groups{{0}, {1, 2}}));
  SAME(bk::op<tensor::PadOp>(b, loc)
           .source(x)
           .mixedLow({1, 0})
           .mixedHigh({2, n})
           .region([&] { return arg(2); })
           .build(),
       native<tensor::PadOp>(Type(), x, Mixed{at(1), at(0)}, Mixed{at(2), n},
                             arg(2)));
}

// CHECK-LABEL: case memRefs
// CHECK: memref.alloc() : memref<4xf32>
// CHECK: memref.alloc(%arg1) : memref<?x2xf32, 1>
// CHECK: memref.alloca() : memref<3xf32>
// CHECK: memref.view %arg2[%arg1][]
// CHECK: memref.dim %arg0, %c0
// CHECK: memref.subview {{.*}} to memref<2x2xf32, strided<[8, 2], offset: ?>>
// CHECK: memref.collapse_shape {{.*}} into memref<48xf32>
// CHECK-COUNT-2: memref.expand_shape {{.*}} output_shape [2, 3, 8] {{.*}} into memref<2x3x8xf32>
CASE(memRefs, "memref<6x8xf32>, index, memref<64xi8>") {
  Value x = arg(0);
  Value n = arg(1);
  Type f32 = b.getF32Type();
  auto at = [&](int64_t value) -> OpFoldResult {
    return b.getIndexAttr(value);
  };
  auto four = type<MemRefType>("memref<4xf32>");
  SAME(bk::op<memref::AllocOp>(b, loc).memref(four).build(),
       native<memref::AllocOp>(four));
  SAME(bk::op<memref::AllocOp>(b, loc)
           .mixedSizes({n, 2})
           .elementType(f32)
           .memorySpace(attr("1"))
           .build(),
       native<memref::AllocOp>(Mixed{n, at(2)}, f32, attr("1")));
  SAME(
      bk::op<memref::AllocaOp>(b, loc).mixedSizes({3}).elementType(f32).build(),
      native<memref::AllocaOp>(Mixed{at(3)}, f32));
  SAME(bk::op<memref::ViewOp>(b, loc)
           .source(arg(2))
           .byteShift(n)
           .result(four)
           .build(),
       native<memref::ViewOp>(four, arg(2), n, ValueRange()));
  SAME(bk::op<memref::DimOp>(b, loc).source(x).index(0).build(),
       native<memref::DimOp>(x, 0));
  SAME(bk::op<memref::SubViewOp>(b, loc)
           .source(x)
           .mixedOffsets({n, 0})
           .mixedSizes({2, 2})
           .mixedStrides({1, 2})
           .build(),
       native<memref::SubViewOp>(x, Mixed{n, at(0)}, Mixed{at(2), at(2)},
                                 Mixed{at(1), at(2)}));
  SAME(bk::op<memref::CollapseShapeOp>(b, loc)
           .src(x)
           .reassociation({{0, 1}})
           .build(),
       native<memref::CollapseShapeOp>(x, Groups{{0, 1}}));
  auto expandByHand = [&] {
    native<memref::ExpandShapeOp>(ArrayRef<int64_t>{2, 3, 8}, x,
                                  Groups{{0, 1}, {2}});
  };
  SAME(bk::op<memref::ExpandShapeOp>(b, loc)
           .src(x)
           .reassociation({{0, 1}, {2}})
           .mixedOutputShape({2, 3, 8})
           .build(),
       expandByHand());
  SAME(bk::op<memref::ExpandShapeOp>(b, loc)
           .src(x)
           .reassociation({{0, 1}, {2}})
           .result(type("memref<2x3x8xf32>"))
           .build(),
       expandByHand());
}

// CHECK-LABEL: case memRefRegions
// CHECK:      memref.generic_atomic_rmw %arg0[]
// CHECK-NEXT: ^bb0(%arg2: f32):
// CHECK-NEXT:   memref.atomic_yield %arg2
// CHECK:      memref.alloca_scope -> (f32)
// CHECK-NEXT:   memref.alloca_scope.return %arg1
CASE(memRefRegions, "memref<f32>, f32") {
  SAME(bk::op<memref::GenericAtomicRMWOp>(b, loc)
           .memref(arg(0))
           .indices({})
           .atomicBody([](OpBuilder &, Location, Value old) { return old; })
           .build(),
       {
         auto op = native<memref::GenericAtomicRMWOp>(arg(0), ValueRange());
         b.setInsertionPointToEnd(op.getBody());
         native<memref::AtomicYieldOp>(op.getCurrentValue());
       });
  bk::op<memref::AllocaScopeOp>(b, loc)
      .bodyRegion([&] { return arg(1); })
      .build();
}

// CHECK-LABEL: case bufferization
// CHECK: bufferization.alloc_tensor() : tensor<2xf32>
// CHECK: bufferization.materialize_in_destination {{.*}} -> tensor<2xf32>
// CHECK: bufferization.clone %arg1
CASE(bufferization, "tensor<2xf32>, memref<2xf32>") {
  using namespace bufferization;
  SAME(bk::op<AllocTensorOp>(b, loc).result(arg(0).getType()).build(),
       native<AllocTensorOp>(type<RankedTensorType>("tensor<2xf32>"),
                             ValueRange()));
  SAME(bk::op<MaterializeInDestinationOp>(b, loc)
           .source(arg(0))
           .dest(arg(0))
           .build(),
       native<MaterializeInDestinationOp>(arg(0), arg(0)));
  SAME(bk::op<CloneOp>(b, loc).input(arg(1)).build(), native<CloneOp>(arg(1)));
}

// The custom form of a named op hides its body, so `SAME` compares those too.
// CHECK-LABEL: case namedOps
// CHECK: linalg.matmul ins(%arg0, %arg0 {{.*}} -> tensor<4x4xf32>
// CHECK: linalg.matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%arg1, %arg1 {{.*}} outs(%arg2 : memref<4x4xi32>){{$}}
// CHECK: linalg.fill
// CHECK: linalg.exp
// CHECK: linalg.conv_2d
// CHECK: linalg.transpose
// CHECK: linalg.broadcast
CASE(namedOps, "tensor<4x4xf32>, memref<4x4xi8>, memref<4x4xi32>, f32, "
               "tensor<4xf32>, tensor<1x1xf32>") {
  Value x = arg(0);
  SAME(bk::op<linalg::MatmulOp>(b, loc).inputs({x, x}).outputs(x).build(),
       native<linalg::MatmulOp>(ValueRange{x, x}, ValueRange{x}));
  NamedAttribute cast =
      b.getNamedAttr("cast", attr("#linalg.type_fn<cast_unsigned>"));
  SAME(bk::op<linalg::MatmulOp>(b, loc)
           .inputs({arg(1), arg(1)})
           .outputs(arg(2))
           .cast(linalg::TypeFn::cast_unsigned)
           .build(),
       native<linalg::MatmulOp>(ValueRange{arg(1), arg(1)}, ValueRange{arg(2)},
                                ArrayRef(cast)));
  SAME(bk::op<linalg::FillOp>(b, loc).inputs(arg(3)).outputs(x).build(),
       native<linalg::FillOp>(ValueRange{arg(3)}, ValueRange{x}));
  SAME(bk::op<linalg::ExpOp>(b, loc).inputs(x).outputs(x).build(),
       native<linalg::ExpOp>(ValueRange{x}, ValueRange{x}));
  SAME(bk::op<linalg::Conv2DOp>(b, loc).inputs({x, arg(5)}).outputs(x).build(),
       native<linalg::Conv2DOp>(ValueRange{x, arg(5)}, ValueRange{x}));
  SAME(bk::op<linalg::TransposeOp>(b, loc)
           .input(x)
           .init(x)
           .permutation({1, 0})
           .build(),
       native<linalg::TransposeOp>(x, x, ArrayRef<int64_t>{1, 0}));
  SAME(bk::op<linalg::BroadcastOp>(b, loc)
           .input(arg(4))
           .init(x)
           .dimensions({1})
           .build(),
       native<linalg::BroadcastOp>(arg(4), x, ArrayRef<int64_t>{1}));
}

#if LLVM_VERSION_MAJOR >= 21
// SINCE21-LABEL: case elementwise
// SINCE21: body: arith.addf
// SINCE21: linalg.elementwise kind=#linalg.elementwise_kind<add>
CASE(elementwise, "tensor<4xf32>") {
  Value x = arg(0);
  auto chain = [&] {
    return bk::op<linalg::ElementwiseOp>(b, loc)
        .kind(linalg::ElementwiseKind::add)
        .inputs({x, x})
        .outputs(x)
        .build();
  };
  SAME(chain(), native<linalg::ElementwiseOp>(
                    ValueRange{x, x}, ValueRange{x},
                    linalg::ElementwiseKindAttr::get(
                        context, linalg::ElementwiseKind::add),
                    b.getAffineMapArrayAttr(
                        SmallVector<AffineMap>(3, b.getDimIdentityMap()))));
  llvm::outs() << "body: " << chain().getBody()->front().getName() << "\n";
}
#endif

// CHECK-LABEL: case structuredOps
// CHECK:      linalg.generic {indexing_maps = {{.*}}, iterator_types = ["parallel", "reduction"]}
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK:      } -> tensor<4xf32>
// CHECK:      linalg.map
// CHECK:      linalg.reduce
CASE(structuredOps, "tensor<4x8xf32>, tensor<4xf32>") {
  using utils::IteratorType;
  auto sum = [](OpBuilder &b, Location loc, ValueRange args) -> Value {
    return bk::op<arith::AddFOp>(b, loc).lhs(args[0]).rhs(args[1]).build();
  };
  auto sumByHand = [&](OpBuilder &b, Location loc, ValueRange args) {
    bk::op<linalg::YieldOp>(b, loc).values(sum(b, loc, args)).build();
  };
  SmallVector<AffineMap> maps = {map("(i, j) -> (i, j)"), map("(i, j) -> (i)")};
  SAME(bk::op<linalg::GenericOp>(b, loc)
           .inputs(arg(0))
           .outputs(arg(1))
           .indexingMaps(maps)
           .iteratorTypes({IteratorType::parallel, IteratorType::reduction})
           .region(sum)
           .build(),
       native<linalg::GenericOp>(
           TypeRange(arg(1).getType()), ValueRange{arg(0)}, ValueRange{arg(1)},
           maps, ArrayRef{IteratorType::parallel, IteratorType::reduction},
           sumByHand));
  SAME(bk::op<linalg::MapOp>(b, loc)
           .inputs({arg(1), arg(1)})
           .init(arg(1))
           .mapper(sum)
           .build(),
       native<linalg::MapOp>(ValueRange{arg(1), arg(1)}, arg(1), sumByHand));
  SAME(bk::op<linalg::ReduceOp>(b, loc)
           .inputs(arg(0))
           .inits(arg(1))
           .dimensions({1})
           .combiner(sum)
           .build(),
       native<linalg::ReduceOp>(ValueRange{arg(0)}, ValueRange{arg(1)},
                                ArrayRef<int64_t>{1}, sumByHand));
}

// CHECK-LABEL: case vectors
// CHECK: vector.transfer_write %arg0, %arg1[%arg2, %arg2] : vector<2x4xf32>, tensor<8x8xf32>
// CHECK: vector.transpose {{.*}} to vector<4x2xf32>
// CHECK: vector.extract %arg0[1, %arg2] : f32
// CHECK: vector.reduction <add>, %arg3 : vector<4xf32> into f32
// CHECK: vector.contract {{.*}} into f32
// CHECK: vector.mask %arg4 { vector.reduction <mul>, %arg3 {{.*}} } : vector<4xi1> -> f32
CASE(vectors, "vector<2x4xf32>, tensor<8x8xf32>, index, vector<4xf32>, "
              "vector<4xi1>, f32") {
  using namespace vector;
  Value i = arg(2);
  SAME(bk::op<TransferWriteOp>(b, loc)
           .valueToStore(arg(0))
           .base(arg(1))
           .indices({i, i})
           .permutationMap(b.getMultiDimIdentityMap(2))
           .build(),
       native<TransferWriteOp>(arg(0), arg(1), ValueRange{i, i}));
  SAME(bk::op<TransposeOp>(b, loc).vector(arg(0)).permutation({1, 0}).build(),
       native<TransposeOp>(arg(0), ArrayRef<int64_t>{1, 0}));
  SAME(bk::op<ExtractOp>(b, loc).source(arg(0)).mixedPosition({1, i}).build(),
       native<ExtractOp>(arg(0), Mixed{b.getIndexAttr(1), i}));
  SAME(bk::op<ReductionOp>(b, loc)
           .kind(CombiningKind::ADD)
           .vector(arg(3))
           .build(),
       native<ReductionOp>(CombiningKind::ADD, arg(3)));
  SmallVector<AffineMap> maps = {map("(k) -> (k)"), map("(k) -> (k)"),
                                 map("(k) -> ()")};
  SAME(bk::op<ContractionOp>(b, loc)
           .lhs(arg(3))
           .rhs(arg(3))
           .acc(arg(5))
           .indexingMaps(maps)
           .iteratorTypes({IteratorType::reduction})
           .build(),
       native<ContractionOp>(arg(3), arg(3), arg(5),
                             b.getAffineMapArrayAttr(maps),
                             b.getArrayAttr(IteratorTypeAttr::get(
                                 context, IteratorType::reduction))));
  SAME(bk::op<MaskOp>(b, loc)
           .mask(arg(4))
           .maskRegion(
               [&] { return native<ReductionOp>(CombiningKind::MUL, arg(3)); })
           .build(),
       maskOperation(b, native<ReductionOp>(CombiningKind::MUL, arg(3)),
                     arg(4)));
}

// These ops have no hand-written builder that fills their regions.
// CHECK-LABEL: case sparseRegions
// CHECK:      sparse_tensor.binary %arg0, %arg1 : f32, i8 to f32
// CHECK-NEXT:   overlap = {
// CHECK-NEXT:   ^bb0(%[[X:.*]]: f32, %{{.*}}: i8):
// CHECK-NEXT:     sparse_tensor.yield %[[X]]
// CHECK:      sparse_tensor.unary %arg1 : i8 to i8
// CHECK:      sparse_tensor.reduce %arg0, %arg0, %arg0 : f32
// CHECK:      sparse_tensor.select %arg0 : f32
CASE(sparseRegions, "f32, i8") {
  using namespace sparse_tensor;
  auto first = [](OpBuilder &, Location, Value x) { return x; };
  bk::op<BinaryOp>(b, loc)
      .x(arg(0))
      .y(arg(1))
      .overlapRegion(first)
      .leftRegion(first)
      .build();
  bk::op<UnaryOp>(b, loc).x(arg(1)).presentRegion(first).build();
  bk::op<ReduceOp>(b, loc)
      .x(arg(0))
      .y(arg(0))
      .identity(arg(0))
      .region(first)
      .build();
  bk::op<SelectOp>(b, loc)
      .x(arg(0))
      .region([](OpBuilder &b, Location loc, Value x) {
        return bk::op<arith::CmpFOp>(b, loc)
            .predicate(arith::CmpFPredicate::ORD)
            .lhs(x)
            .rhs(x)
            .build();
      })
      .build();
}

// CHECK-LABEL: case sparseLoops
// CHECK: sparse_tensor.iterate %{{.*}} in %arg0 at(%{{.*}}) iter_args(%{{.*}} = %arg1)
// SINCE21: sparse_tensor.coiterate (%arg0, %arg0)
// SINCE21: case %{{.*}}, _ {
// SINCE21: case %{{.*}}, %{{.*}} {
CASE(sparseLoops, "!sparse_tensor.iter_space<#sparse_tensor.encoding<{map = "
                  "(i) -> (i : compressed)}>, lvls = 0>, f32") {
  using namespace sparse_tensor;
  auto iterate = [&] {
    bk::op<IterateOp>(b, loc)
        .iterSpace(arg(0))
        .initArgs(arg(1))
        .crdUsedLvls(1)
        .region([&] { return arg(1); })
        .build();
  };
#if LLVM_VERSION_MAJOR >= 20
  SAME(iterate(), {
    b.setInsertionPointToEnd(
        native<IterateOp>(arg(0), ValueRange{arg(1)}, I64BitSet(1)).getBody());
    native<YieldOp>(arg(1));
  });
#else
  iterate();
#endif
#if LLVM_VERSION_MAJOR >= 21
  bk::op<CoIterateOp>(b, loc)
      .iterSpaces({arg(0), arg(0)})
      .cases({1, 3})
      .caseRegions([] {})
      .caseRegions([] {})
      .build();
#endif
}
