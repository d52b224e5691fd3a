//===- linalg.cpp - Structured ops ----------------------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// RUN: builderkit-test-builders linalg.cpp | FileCheck %s %check-prefixes

#include "BuilderKit/Dialect/Linalg/IR/Linalg.h"
#include "Support/Cases.h"

using namespace mlir;

// The custom form of a named op hides its body, but `SAME` compares that too.
// CHECK-LABEL: case matmul{{$}}
// CHECK: linalg.matmul ins(%arg1, %arg0 : tensor<4x4xf32>, tensor<4x4xf32>) outs(%arg2 : tensor<4x4xf32>) -> tensor<4x4xf32>
CASE(matmul, "tensor<4x4xf32>, tensor<4x4xf32>, tensor<4x4xf32>") {
  SAME(
      bk::op<linalg::MatmulOp>(b, loc)
          .inputs({arg(1), arg(0)})
          .outputs(arg(2))
          .build(),
      native<linalg::MatmulOp>(ValueRange{arg(1), arg(0)}, ValueRange{arg(2)}));
}

// CHECK-LABEL: case unsignedMatmul{{$}}
// CHECK: linalg.matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0, %arg1 : memref<4x4xi8>, memref<4x4xi8>) outs(%arg2 : memref<4x4xi32>)
CASE(unsignedMatmul, "memref<4x4xi8>, memref<4x4xi8>, memref<4x4xi32>") {
  SAME(bk::op<linalg::MatmulOp>(b, loc)
           .inputs({arg(0), arg(1)})
           .outputs(arg(2))
           .cast(linalg::TypeFn::cast_unsigned)
           .build(),
       native<linalg::MatmulOp>(
           ValueRange{arg(0), arg(1)}, ValueRange{arg(2)},
           ArrayRef(b.getNamedAttr("cast",
                                   attr("#linalg.type_fn<cast_unsigned>")))));
}

// CHECK-LABEL: case fill{{$}}
// CHECK: linalg.fill ins(%arg0 : f32) outs(%arg1 : tensor<4x4xf32>) -> tensor<4x4xf32>
CASE(fill, "f32, tensor<4x4xf32>") {
  SAME(bk::op<linalg::FillOp>(b, loc).inputs(arg(0)).outputs(arg(1)).build(),
       native<linalg::FillOp>(ValueRange{arg(0)}, ValueRange{arg(1)}));
}

#if LLVM_VERSION_MAJOR < 24
// BEFORE24-LABEL: case exp{{$}}
// BEFORE24: linalg.exp ins(%arg1 : tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
CASE(exp, "tensor<4x4xf32>, tensor<4x4xf32>") {
  SAME(bk::op<linalg::ExpOp>(b, loc).inputs(arg(1)).outputs(arg(0)).build(),
       native<linalg::ExpOp>(ValueRange{arg(1)}, ValueRange{arg(0)}));
}
#endif

// CHECK-LABEL: case convolution{{$}}
// CHECK: linalg.conv_2d ins(%arg0, %arg1 : tensor<4x4xf32>, tensor<2x2xf32>) outs(%arg2 : tensor<3x3xf32>) -> tensor<3x3xf32>
CASE(convolution, "tensor<4x4xf32>, tensor<2x2xf32>, tensor<3x3xf32>") {
  SAME(
      bk::op<linalg::Conv2DOp>(b, loc)
          .inputs({arg(0), arg(1)})
          .outputs(arg(2))
          .build(),
      native<linalg::Conv2DOp>(ValueRange{arg(0), arg(1)}, ValueRange{arg(2)}));
}

// CHECK-LABEL: case transposeTensor{{$}}
// CHECK: linalg.transpose ins(%arg1 : tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) permutation = [1, 0]
CASE(transposeTensor, "tensor<4x4xf32>, tensor<4x4xf32>") {
  SAME(bk::op<linalg::TransposeOp>(b, loc)
           .input(arg(1))
           .init(arg(0))
           .permutation({1, 0})
           .build(),
       native<linalg::TransposeOp>(arg(1), arg(0), ArrayRef<int64_t>{1, 0}));
}

// CHECK-LABEL: case broadcast{{$}}
// CHECK: linalg.broadcast ins(%arg0 : tensor<4xf32>) outs(%arg1 : tensor<4x4xf32>) dimensions = [1]
CASE(broadcast, "tensor<4xf32>, tensor<4x4xf32>") {
  SAME(bk::op<linalg::BroadcastOp>(b, loc)
           .input(arg(0))
           .init(arg(1))
           .dimensions(1)
           .build(),
       native<linalg::BroadcastOp>(arg(0), arg(1), ArrayRef<int64_t>{1}));
}

#if LLVM_VERSION_MAJOR >= 21
// SINCE21-LABEL: case elementwise{{$}}
// SINCE21: linalg.elementwise {{(kind=#linalg.elementwise_kind)?}}<sub> ins(%arg1, %arg0 : tensor<4xf32>, tensor<4xf32>) outs(%arg2 : tensor<4xf32>) -> tensor<4xf32>
CASE(elementwise, "tensor<4xf32>, tensor<4xf32>, tensor<4xf32>") {
  auto kind =
      linalg::ElementwiseKindAttr::get(context, linalg::ElementwiseKind::sub);
  ArrayAttr maps =
      b.getAffineMapArrayAttr(SmallVector<AffineMap>(3, b.getDimIdentityMap()));
  SAME(bk::op<linalg::ElementwiseOp>(b, loc)
           .kind(linalg::ElementwiseKind::sub)
           .inputs({arg(1), arg(0)})
           .outputs(arg(2))
           .build(),
       native<linalg::ElementwiseOp>(
           ValueRange{arg(1), arg(0)}, ValueRange{arg(2)},
           ArrayRef{b.getNamedAttr("kind", kind),
                    b.getNamedAttr("indexing_maps", maps)}));
}

// SINCE21-LABEL: case packAndUnpack{{$}}
// SINCE21: %[[PACKED:.*]] = linalg.pack %arg0 inner_dims_pos = [0, 1] inner_tiles = [2, %arg2] into %arg1
// SINCE21: linalg.unpack %[[PACKED]] inner_dims_pos = [0, 1] inner_tiles = [2, %arg2] into %arg0
CASE(packAndUnpack, "tensor<4x?xf32>, tensor<2x?x2x?xf32>, index") {
  Operation *packed = nullptr;
  SAME(packed = bk::op<linalg::PackOp>(b, loc)
                    .source(arg(0))
                    .dest(arg(1))
                    .innerDimsPos({0, 1})
                    .mixedInnerTiles({2, arg(2)})
                    .build(),
       native<linalg::PackOp>(arg(0), arg(1), ArrayRef<int64_t>{0, 1},
                              Mixed{at(2), arg(2)}));
  SAME(bk::op<linalg::UnPackOp>(b, loc)
           .source(packed->getResult(0))
           .dest(arg(0))
           .innerDimsPos({0, 1})
           .mixedInnerTiles({2, arg(2)})
           .build(),
       native<linalg::UnPackOp>(packed->getResult(0), arg(0),
                                ArrayRef<int64_t>{0, 1}, Mixed{at(2), arg(2)}));
}
#endif

#if LLVM_VERSION_MAJOR >= 24
// SINCE24-LABEL: case scaledContract{{$}}
// SINCE24: linalg.scaled_contract
// SINCE24-SAME: ins(%arg0, %arg1, %arg0, %arg1 : {{.*}}) outs(%arg2 : tensor<4x4xf32>)
CASE(scaledContract,
     "tensor<4x4xf8E5M2>, tensor<4xf8E8M0FNU>, tensor<4x4xf32>") {
  SmallVector<Value> inputs = {arg(0), arg(1), arg(0), arg(1)};
  SmallVector<AffineMap> maps;
  for (StringRef results : {"(m, k)", "(m)", "(n, k)", "(n)", "(m, n)"})
    maps.push_back(map(("(m, n, k) -> " + results).str()));
  SAME(bk::op<linalg::ScaledContractOp>(b, loc)
           .inputs(inputs)
           .outputs(arg(2))
           .indexingMaps(maps)
           .build(),
       native<linalg::ScaledContractOp>(ValueRange(inputs), ValueRange{arg(2)},
                                        b.getAffineMapArrayAttr(maps)));
}
#endif

// CHECK-LABEL: case generic{{$}}
// CHECK: linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} ins(%arg0 : tensor<4x8xf32>) outs(%arg1 : tensor<4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:.*]]: f32, %[[OUT:.*]]: f32):
// CHECK-NEXT: %[[SUBF:.*]] = arith.subf %[[OUT]], %[[IN]] : f32
// CHECK-NEXT: linalg.yield %[[SUBF]] : f32
// CHECK-NEXT: } -> tensor<4xf32>
CASE(generic, "tensor<4x8xf32>, tensor<4xf32>") {
  auto subtract = [&](OpBuilder &, Location, ValueRange args) -> Value {
    return bk::op<arith::SubFOp>(b, loc).lhs(args[1]).rhs(args[0]).build();
  };
  auto byHand = [&](OpBuilder &b, Location loc, ValueRange args) {
    native<linalg::YieldOp>(subtract(b, loc, args));
  };
  SmallVector<AffineMap> maps = {map("(i, j) -> (i, j)"), map("(i, j) -> (i)")};
  SAME(bk::op<linalg::GenericOp>(b, loc)
           .inputs(arg(0))
           .outputs(arg(1))
           .indexingMaps(maps)
           .iteratorTypes(
               {utils::IteratorType::parallel, utils::IteratorType::reduction})
           .region(subtract)
           .build(),
       native<linalg::GenericOp>(TypeRange(arg(1).getType()),
                                 ValueRange{arg(0)}, ValueRange{arg(1)}, maps,
                                 ArrayRef{utils::IteratorType::parallel,
                                          utils::IteratorType::reduction},
                                 byHand));
}

// The verifier of `linalg.index` looks at the op around it.
// CHECK-LABEL: case genericWithoutInputs{{$}}
// CHECK: linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} outs(%arg0 : tensor<4xindex>) {
// CHECK-NEXT: ^bb0(%{{.*}}: index):
// CHECK-NEXT: %[[INDEX:.*]] = linalg.index 0 : index
// CHECK-NEXT: linalg.yield %[[INDEX]] : index
// CHECK-NEXT: } -> tensor<4xindex>
CASE(genericWithoutInputs, "tensor<4xindex>") {
  bk::op<linalg::GenericOp>(b, loc)
      .outputs(arg(0))
      .indexingMaps(map("(i) -> (i)"))
      .iteratorTypes(utils::IteratorType::parallel)
      .region([&] { return bk::op<linalg::IndexOp>(b, loc).dim(0).tryBuild(); })
      .build();
}

// CHECK-LABEL: case mapTensors{{$}}
// CHECK: linalg.map ins(%arg1, %arg0 : tensor<4xf32>, tensor<4xf32>) outs(%arg2 : tensor<4xf32>)
// CHECK-NEXT: (%[[FIRST:[^:]*]]: f32, %[[SECOND:[^:]*]]: f32{{.*}}) {
// CHECK-NEXT: %[[SUBF:.*]] = arith.subf %[[SECOND]], %[[FIRST]] : f32
// CHECK-NEXT: linalg.yield %[[SUBF]] : f32
// CHECK-NEXT: }
CASE(mapTensors, "tensor<4xf32>, tensor<4xf32>, tensor<4xf32>") {
  auto subtract = [&](OpBuilder &, Location, ValueRange args) -> Value {
    return bk::op<arith::SubFOp>(b, loc).lhs(args[1]).rhs(args[0]).build();
  };
  auto byHand = [&](OpBuilder &b, Location loc, ValueRange args) {
    native<linalg::YieldOp>(subtract(b, loc, args));
  };
  SAME(bk::op<linalg::MapOp>(b, loc)
           .inputs({arg(1), arg(0)})
           .init(arg(2))
           .mapper(subtract)
           .build(),
       native<linalg::MapOp>(ValueRange{arg(1), arg(0)}, arg(2), byHand));
}

// CHECK-LABEL: case reduceTensor{{$}}
// CHECK: linalg.reduce { arith.subf } ins(%arg0 : tensor<4x8xf32>) outs(%arg1 : tensor<4xf32>) dimensions = [1]
CASE(reduceTensor, "tensor<4x8xf32>, tensor<4xf32>") {
  auto subtract = [&](OpBuilder &, Location, ValueRange args) -> Value {
    return bk::op<arith::SubFOp>(b, loc).lhs(args[1]).rhs(args[0]).build();
  };
  auto byHand = [&](OpBuilder &b, Location loc, ValueRange args) {
    native<linalg::YieldOp>(subtract(b, loc, args));
  };
  SAME(bk::op<linalg::ReduceOp>(b, loc)
           .inputs(arg(0))
           .inits(arg(1))
           .dimensions({1})
           .combiner(subtract)
           .build(),
       native<linalg::ReduceOp>(ValueRange{arg(0)}, ValueRange{arg(1)},
                                ArrayRef<int64_t>{1}, byHand));
}
