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
CASE(emptyOfSizes, "index") {

  SAME(bk::op<tensor::EmptyOp>(b, loc)
           .mixedSizes({4, arg(0)})
           .elementType(type("f32"))
           .build(),
       native<tensor::EmptyOp>(Mixed{at(4), arg(0)}, type("f32")));
}

// CHECK-LABEL: case emptyOfType{{$}}
CASE(emptyOfType, "") {

  SAME(bk::op<tensor::EmptyOp>(b, loc).result(type("tensor<2xf32>")).build(),
       native<tensor::EmptyOp>(ArrayRef<int64_t>{2}, type("f32")));
}

// CHECK-LABEL: case splatOfSizes{{$}}
CASE(splatOfSizes, "index, f32") {

  SAME(bk::op<tensor::SplatOp>(b, loc)
           .input(arg(1))
           .mixedSizes({arg(0), 2})
           .build(),
       native<tensor::SplatOp>(arg(1), Mixed{arg(0), at(2)}));
}

// CHECK-LABEL: case fromElements{{$}}
CASE(fromElements, "f32, f32") {

  SAME(
      bk::op<tensor::FromElementsOp>(b, loc).elements({arg(1), arg(0)}).build(),
      native<tensor::FromElementsOp>(ValueRange{arg(1), arg(0)}));
}

// CHECK-LABEL: case generate{{$}}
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
CASE(concat, "tensor<6x?xf32>, tensor<2x?xf32>") {

  SAME(bk::op<tensor::ConcatOp>(b, loc).dim(0).inputs({arg(1), arg(0)}).build(),
       native<tensor::ConcatOp>(0, ValueRange{arg(1), arg(0)}));
}

// CHECK-LABEL: case collapseTensor{{$}}
CASE(collapseTensor, "tensor<6x?xf32>") {

  SAME(bk::op<tensor::CollapseShapeOp>(b, loc)
           .src(arg(0))
           .reassociation({{0, 1}})
           .build(),
       native<tensor::CollapseShapeOp>(arg(0), Groups{{0, 1}}));
}

// CHECK-LABEL: case expandTensorToShape{{$}}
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
CASE(allocTensor, "") {

  SAME(bk::op<bufferization::AllocTensorOp>(b, loc)
           .result(type("tensor<2xf32>"))
           .build(),
       native<bufferization::AllocTensorOp>(
           type<RankedTensorType>("tensor<2xf32>"), ValueRange()));
}

// CHECK-LABEL: case materialize{{$}}
CASE(materialize, "tensor<2xf32>, tensor<2xf32>") {

  SAME(bk::op<bufferization::MaterializeInDestinationOp>(b, loc)
           .source(arg(1))
           .dest(arg(0))
           .build(),
       native<bufferization::MaterializeInDestinationOp>(arg(1), arg(0)));
}

// CHECK-LABEL: case cloneBuffer{{$}}
CASE(cloneBuffer, "memref<2xf32>") {

  SAME(bk::op<bufferization::CloneOp>(b, loc).input(arg(0)).build(),
       native<bufferization::CloneOp>(arg(0)));
}
