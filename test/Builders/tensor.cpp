//===- tensor.cpp - Tensor ops --------------------------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// RUN: builderkit-test-builders tensor.cpp | FileCheck %s %check-prefixes

#include "BuilderKit/Dialect/Tensor/IR/Tensor.h"
#include "BuilderKit/Dialect/Bufferization/IR/Bufferization.h"
#include "Support/Cases.h"

using namespace mlir;

// CHECK-LABEL: case emptyOfSizes{{$}}
// CHECK: tensor.empty(%arg0) : tensor<4x?xf32>
CASE(emptyOfSizes, "index") {
  SAME(bk::op<tensor::EmptyOp>(b, loc)
           .mixedSizes({4, arg(0)})
           .elementType(type("f32"))
           .build(),
       native<tensor::EmptyOp>(Mixed{at(4), arg(0)}, type("f32")));
}

// CHECK-LABEL: case emptyOfType{{$}}
// CHECK: tensor.empty() : tensor<2xf32>
CASE(emptyOfType, "") {
  SAME(bk::op<tensor::EmptyOp>(b, loc).result(type("tensor<2xf32>")).build(),
       native<tensor::EmptyOp>(ArrayRef<int64_t>{2}, type("f32")));
}

// CHECK-LABEL: case splatOfSizes{{$}}
// CHECK: tensor.splat %arg1[%arg0] : tensor<?x2xf32>
CASE(splatOfSizes, "index, f32") {
  SAME(bk::op<tensor::SplatOp>(b, loc)
           .input(arg(1))
           .mixedSizes({arg(0), 2})
           .build(),
       native<tensor::SplatOp>(arg(1), Mixed{arg(0), at(2)}));
}

// CHECK-LABEL: case fromElements{{$}}
// CHECK: tensor.from_elements %arg1, %arg0 : tensor<2xf32>
CASE(fromElements, "f32, f32") {
  SAME(
      bk::op<tensor::FromElementsOp>(b, loc).elements({arg(1), arg(0)}).build(),
      native<tensor::FromElementsOp>(ValueRange{arg(1), arg(0)}));
}

// CHECK-LABEL: case generate{{$}}
// CHECK: tensor.generate {
// CHECK-NEXT: ^bb0(%{{.*}}: index, %{{.*}}: index):
// CHECK-NEXT: tensor.yield %arg0 : f32
// CHECK-NEXT: } : tensor<2x3xf32>
CASE(generate, "f32") {
  SAME(bk::op<tensor::GenerateOp>(b, loc)
           .result(type("tensor<2x3xf32>"))
           .body(give(arg(0)))
           .build(),
       native<tensor::GenerateOp>(type("tensor<2x3xf32>"), ValueRange(),
                                  [&](OpBuilder &, Location, ValueRange) {
                                    native<tensor::YieldOp>(arg(0));
                                  }));
}

// CHECK-LABEL: case extractSlice{{$}}
// CHECK: tensor.extract_slice %arg0[0, %arg1] [2, %arg2] [3, 1] : tensor<6x?xf32> to tensor<2x?xf32>
CASE(extractSlice, "tensor<6x?xf32>, index, index") {
  SAME(bk::op<tensor::ExtractSliceOp>(b, loc)
           .source(arg(0))
           .mixedOffsets({0, arg(1)})
           .mixedSizes({2, arg(2)})
           .mixedStrides({3, 1})
           .build(),
       native<tensor::ExtractSliceOp>(arg(0), Mixed{at(0), arg(1)},
                                      Mixed{at(2), arg(2)},
                                      Mixed{at(3), at(1)}));
}

// CHECK-LABEL: case sliceOfLowerRank{{$}}
// CHECK: tensor.extract_slice %arg0[0, 1, 2] [1, 4, 1] [1, 1, 1] : tensor<6x6x6xf32> to tensor<1x4xf32>
CASE(sliceOfLowerRank, "tensor<6x6x6xf32>") {
  bk::op<tensor::ExtractSliceOp>(b, loc)
      .source(arg(0))
      .mixedOffsets({0, 1, 2})
      .mixedSizes({1, 4, 1})
      .mixedStrides({1, 1, 1})
      .dropDims({2})
      .build();
}

// CHECK-LABEL: case insertSlice{{$}}
// CHECK: tensor.insert_slice %arg3 into %arg0[0, %arg1] [2, %arg2] [3, 1] : tensor<2x?xf32> into tensor<6x?xf32>
CASE(insertSlice, "tensor<6x?xf32>, index, index, tensor<2x?xf32>") {
  SAME(bk::op<tensor::InsertSliceOp>(b, loc)
           .source(arg(3))
           .dest(arg(0))
           .mixedOffsets({0, arg(1)})
           .mixedSizes({2, arg(2)})
           .mixedStrides({3, 1})
           .build(),
       native<tensor::InsertSliceOp>(arg(3), arg(0), Mixed{at(0), arg(1)},
                                     Mixed{at(2), arg(2)},
                                     Mixed{at(3), at(1)}));
}

// CHECK-LABEL: case concat{{$}}
// CHECK: tensor.concat dim(0) %arg1, %arg0 : (tensor<2x?xf32>, tensor<6x?xf32>) -> tensor<8x?xf32>
CASE(concat, "tensor<6x?xf32>, tensor<2x?xf32>") {
  SAME(bk::op<tensor::ConcatOp>(b, loc).dim(0).inputs({arg(1), arg(0)}).build(),
       native<tensor::ConcatOp>(0, ValueRange{arg(1), arg(0)}));
}

// CHECK-LABEL: case collapseTensor{{$}}
// CHECK: tensor.collapse_shape %arg0 {{\[\[}}0, 1]] : tensor<6x?xf32> into tensor<?xf32>
CASE(collapseTensor, "tensor<6x?xf32>") {
  SAME(bk::op<tensor::CollapseShapeOp>(b, loc)
           .src(arg(0))
           .reassociation({{0, 1}})
           .build(),
       native<tensor::CollapseShapeOp>(arg(0), Groups{{0, 1}}));
}

// CHECK-LABEL: case expandTensorToShape{{$}}
// CHECK: tensor.expand_shape %arg0 {{\[\[}}0, 1], [2]] output_shape [2, 3, %arg1] : tensor<6x?xf32> into tensor<2x3x?xf32>
CASE(expandTensorToShape, "tensor<6x?xf32>, index") {
  SAME(bk::op<tensor::ExpandShapeOp>(b, loc)
           .src(arg(0))
           .reassociation({{0, 1}, {2}})
           .mixedOutputShape({2, 3, arg(1)})
           .build(),
       native<tensor::ExpandShapeOp>(type("tensor<2x3x?xf32>"), arg(0),
                                     Groups{{0, 1}, {2}},
                                     Mixed{at(2), at(3), arg(1)}));
}

// CHECK-LABEL: case expandTensorToType{{$}}
// CHECK: %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT: %[[DIM:.*]] = tensor.dim %arg0, %[[C1]] : tensor<6x?xf32>
// CHECK-NEXT: %[[C2:.*]] = arith.constant 2 : index
// CHECK-NEXT: %[[HALF:.*]] = arith.div{{[su]}}i %[[DIM]], %[[C2]] : index
// CHECK-NEXT: tensor.expand_shape %arg0 {{\[\[}}0], [1, 2]] output_shape [6, 2, %[[HALF]]] : tensor<6x?xf32> into tensor<6x2x?xf32>
CASE(expandTensorToType, "tensor<6x?xf32>") {
  SAME(bk::op<tensor::ExpandShapeOp>(b, loc)
           .src(arg(0))
           .reassociation({{0}, {1, 2}})
           .result(type("tensor<6x2x?xf32>"))
           .build(),
       native<tensor::ExpandShapeOp>(type("tensor<6x2x?xf32>"), arg(0),
                                     Groups{{0}, {1, 2}}));
}

// CHECK-LABEL: case padWithCallback{{$}}
// CHECK: tensor.pad %arg0 low[1, 0] high[2, %arg1] {
// CHECK-NEXT: ^bb0(%{{.*}}: index, %{{.*}}: index):
// CHECK-NEXT: tensor.yield %arg2 : f32
// CHECK-NEXT: } : tensor<6x?xf32> to tensor<9x?xf32>
CASE(padWithCallback, "tensor<6x?xf32>, index, f32") {
  SAME(bk::op<tensor::PadOp>(b, loc)
           .source(arg(0))
           .mixedLow({1, 0})
           .mixedHigh({2, arg(1)})
           .region(give(arg(2)))
           .build(),
       native<tensor::PadOp>(Type(), arg(0), Mixed{at(1), at(0)},
                             Mixed{at(2), arg(1)}, arg(2)));
}

// CHECK-LABEL: case padWithValue{{$}}
// CHECK: tensor.pad %arg0 low[1, 0] high[2, %arg1] {
// CHECK-NEXT: ^bb0(%{{.*}}: index, %{{.*}}: index):
// CHECK-NEXT: tensor.yield %arg2 : f32
// CHECK-NEXT: } : tensor<6x?xf32> to tensor<9x?xf32>
CASE(padWithValue, "tensor<6x?xf32>, index, f32") {
  SAME(bk::op<tensor::PadOp>(b, loc)
           .source(arg(0))
           .mixedLow({1, 0})
           .mixedHigh({2, arg(1)})
           .padding(arg(2))
           .build(),
       native<tensor::PadOp>(Type(), arg(0), Mixed{at(1), at(0)},
                             Mixed{at(2), arg(1)}, arg(2)));
}

// CHECK-LABEL: case allocTensor{{$}}
// CHECK: bufferization.alloc_tensor() : tensor<2xf32>
CASE(allocTensor, "") {
  SAME(bk::op<bufferization::AllocTensorOp>(b, loc)
           .result(type("tensor<2xf32>"))
           .build(),
       native<bufferization::AllocTensorOp>(
           type<RankedTensorType>("tensor<2xf32>"), ValueRange()));
}

// CHECK-LABEL: case materialize{{$}}
// CHECK: bufferization.materialize_in_destination %arg1 in %arg0 : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
CASE(materialize, "tensor<2xf32>, tensor<2xf32>") {
  SAME(bk::op<bufferization::MaterializeInDestinationOp>(b, loc)
           .source(arg(1))
           .dest(arg(0))
           .build(),
       native<bufferization::MaterializeInDestinationOp>(arg(1), arg(0)));
}

// CHECK-LABEL: case cloneBuffer{{$}}
// CHECK: bufferization.clone %arg0 : memref<2xf32> to memref<2xf32>
CASE(cloneBuffer, "memref<2xf32>") {
  SAME(bk::op<bufferization::CloneOp>(b, loc).input(arg(0)).build(),
       native<bufferization::CloneOp>(arg(0)));
}
