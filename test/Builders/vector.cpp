//===- vector.cpp - Vector ops --------------------------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// RUN: builderkit-test-builders vector.cpp | FileCheck %s %check-prefixes

#include "BuilderKit/Dialect/Vector/IR/VectorOps.h"
#include "Support/Cases.h"

using namespace mlir;

// CHECK-LABEL: case transferWrite{{$}}
// CHECK: vector.transfer_write %arg0, %arg1[%arg3, %arg2] : vector<2x4xf32>, tensor<8x8xf32>
CASE(transferWrite, "vector<2x4xf32>, tensor<8x8xf32>, index, index") {
  SAME(bk::op<vector::TransferWriteOp>(b, loc)
           .valueToStore(arg(0))
           .base(arg(1))
           .indices({arg(3), arg(2)})
           .permutationMap(map("(i, j) -> (i, j)"))
           .build(),
       native<vector::TransferWriteOp>(arg(0), arg(1),
                                       ValueRange{arg(3), arg(2)}));
}

// CHECK-LABEL: case minorIdentityWrite{{$}}
// CHECK: vector.transfer_write %arg0, %arg1[%arg3, %arg2] : vector<4xf32>, memref<8x8xf32>
CASE(minorIdentityWrite, "vector<4xf32>, memref<8x8xf32>, index, index") {
  SAME(bk::op<vector::TransferWriteOp>(b, loc)
           .valueToStore(arg(0))
           .base(arg(1))
           .indices({arg(3), arg(2)})
           .minorIdentityMap()
           .build(),
       native<vector::TransferWriteOp>(arg(0), arg(1),
                                       ValueRange{arg(3), arg(2)}));
}

// CHECK-LABEL: case minorIdentityRead{{$}}
// CHECK: vector.transfer_read %arg0[%arg2, %arg1], %arg3 : memref<8x8xvector<4xf32>>, vector<2x4xf32>
CASE(minorIdentityRead,
     "memref<8x8xvector<4xf32>>, index, index, vector<4xf32>") {
  auto lanes = type<VectorType>("vector<2x4xf32>");
  SAME(bk::op<vector::TransferReadOp>(b, loc)
           .vector(lanes)
           .base(arg(0))
           .indices({arg(2), arg(1)})
           .padding(arg(3))
           .minorIdentityMap()
           .build(),
       native<vector::TransferReadOp>(lanes, arg(0), ValueRange{arg(2), arg(1)},
                                      arg(3)));
}

// CHECK-LABEL: case minorIdentityOfRankZero{{$}}
// CHECK: vector.transfer_read %arg0[], %arg1 {in_bounds = [true], permutation_map = affine_map<() -> (0)>} : memref<f32>, vector<1xf32>
CASE(minorIdentityOfRankZero, "memref<f32>, f32") {
  auto lanes = type<VectorType>("vector<1xf32>");
  SAME(bk::op<vector::TransferReadOp>(b, loc)
           .vector(lanes)
           .base(arg(0))
           .indices({})
           .padding(arg(1))
           .minorIdentityMap()
           .inBounds({true})
           .build(),
       native<vector::TransferReadOp>(lanes, arg(0), ValueRange(), arg(1),
                                      ArrayRef{true}));
}

// CHECK-LABEL: case transposeVector{{$}}
// CHECK: vector.transpose %arg0, [1, 0] : vector<2x4xf32> to vector<4x2xf32>
CASE(transposeVector, "vector<2x4xf32>") {
  SAME(bk::op<vector::TransposeOp>(b, loc)
           .vector(arg(0))
           .permutation({1, 0})
           .build(),
       native<vector::TransposeOp>(arg(0), ArrayRef<int64_t>{1, 0}));
}

// CHECK-LABEL: case extractElement{{$}}
// CHECK: vector.extract %arg0[1, %arg1] : f32 from vector<2x4xf32>
CASE(extractElement, "vector<2x4xf32>, index") {
  SAME(bk::op<vector::ExtractOp>(b, loc)
           .source(arg(0))
           .mixedPosition({1, arg(1)})
           .build(),
       native<vector::ExtractOp>(arg(0), Mixed{at(1), arg(1)}));
}

// CHECK-LABEL: case reduction{{$}}
// CHECK: vector.reduction <add>, %arg0 : vector<4xf32> into f32
CASE(reduction, "vector<4xf32>") {
  SAME(bk::op<vector::ReductionOp>(b, loc)
           .kind(vector::CombiningKind::ADD)
           .vector(arg(0))
           .build(),
       native<vector::ReductionOp>(vector::CombiningKind::ADD, arg(0)));
}

// CHECK-LABEL: case contraction{{$}}
// CHECK: vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<add>} %arg1, %arg0, %arg2 : vector<4xf32>, vector<4xf32> into f32
CASE(contraction, "vector<4xf32>, vector<4xf32>, f32") {
  SmallVector<AffineMap> maps = {map("(k) -> (k)"), map("(k) -> (k)"),
                                 map("(k) -> ()")};
  SAME(bk::op<vector::ContractionOp>(b, loc)
           .lhs(arg(1))
           .rhs(arg(0))
           .acc(arg(2))
           .indexingMaps(maps)
           .iteratorTypes({vector::IteratorType::reduction})
           .build(),
       native<vector::ContractionOp>(
           arg(1), arg(0), arg(2), b.getAffineMapArrayAttr(maps),
           b.getArrayAttr(vector::IteratorTypeAttr::get(
               context, vector::IteratorType::reduction))));
}

// CHECK-LABEL: case maskedOp{{$}}
// CHECK: vector.mask %arg1 { vector.reduction <mul>, %arg0 : vector<4xf32> into f32 } : vector<4xi1> -> f32
CASE(maskedOp, "vector<4xf32>, vector<4xi1>") {
  auto multiply = [&] {
    return bk::op<vector::ReductionOp>(b, loc)
        .kind(vector::CombiningKind::MUL)
        .vector(arg(0))
        .build();
  };
  SAME(bk::op<vector::MaskOp>(b, loc).mask(arg(1)).maskRegion(multiply).build(),
       vector::maskOperation(b, multiply(), arg(1)));
}
