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
CASE(transposeVector, "vector<2x4xf32>") {

  SAME(bk::op<vector::TransposeOp>(b, loc)
           .vector(arg(0))
           .permutation({1, 0})
           .build(),
       native<vector::TransposeOp>(arg(0), ArrayRef<int64_t>{1, 0}));
}

// CHECK-LABEL: case extractElement{{$}}
CASE(extractElement, "vector<2x4xf32>, index") {

  SAME(bk::op<vector::ExtractOp>(b, loc)
           .source(arg(0))
           .mixedPosition({1, arg(1)})
           .build(),
       native<vector::ExtractOp>(arg(0), Mixed{at(1), arg(1)}));
}

// CHECK-LABEL: case reduction{{$}}
CASE(reduction, "vector<4xf32>") {

  SAME(bk::op<vector::ReductionOp>(b, loc)
           .kind(vector::CombiningKind::ADD)
           .vector(arg(0))
           .build(),
       native<vector::ReductionOp>(vector::CombiningKind::ADD, arg(0)));
}

// CHECK-LABEL: case contraction{{$}}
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
