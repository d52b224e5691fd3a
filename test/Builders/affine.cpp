//===- affine.cpp - Affine ops --------------------------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// RUN: builderkit-test-builders affine.cpp | FileCheck %s %check-prefixes

#include "BuilderKit/Dialect/Affine/IR/AffineOps.h"
#include "Support/Cases.h"

using namespace mlir;

// CHECK-LABEL: case affineLoad{{$}}
// CHECK: affine.load %arg0[%arg2, %arg1] : memref<4x4xf32>
CASE(affineLoad, "memref<4x4xf32>, index, index") {
  SAME(bk::op<affine::AffineLoadOp>(b, loc)
           .memref(arg(0))
           .indices({arg(2), arg(1)})
           .build(),
       native<affine::AffineLoadOp>(arg(0), ValueRange{arg(2), arg(1)}));
}

// CHECK-LABEL: case affineStore{{$}}
// CHECK: affine.store %arg3, %arg0[%arg2, %arg1] : memref<4x4xf32>
CASE(affineStore, "memref<4x4xf32>, index, index, f32") {
  SAME(bk::op<affine::AffineStoreOp>(b, loc)
           .value(arg(3))
           .memref(arg(0))
           .indices({arg(2), arg(1)})
           .build(),
       native<affine::AffineStoreOp>(arg(3), arg(0),
                                     ValueRange{arg(2), arg(1)}));
}

// CHECK-LABEL: case affineVectorLoad{{$}}
// CHECK: affine.vector_load %arg0[%arg2, %arg1] : memref<4x4xf32>, vector<2xf32>
CASE(affineVectorLoad, "memref<4x4xf32>, index, index") {
  auto lanes = type<VectorType>("vector<2xf32>");
  SAME(bk::op<affine::AffineVectorLoadOp>(b, loc)
           .result(lanes)
           .memref(arg(0))
           .indices({arg(2), arg(1)})
           .build(),
       native<affine::AffineVectorLoadOp>(lanes, arg(0),
                                          ValueRange{arg(2), arg(1)}));
}

// CHECK-LABEL: case constantBounds{{$}}
// CHECK: affine.for %{{.*}} = 0 to 10 {
// CHECK-NEXT: }
CASE(constantBounds, "") {
  SAME(bk::op<affine::AffineForOp>(b, loc)
           .lowerBound(0)
           .upperBound(10)
           .region(nothing)
           .build(),
       native<affine::AffineForOp>(0, 10));
}

// CHECK-LABEL: case symbolicBound{{$}}
// CHECK: affine.for %{{.*}} = 2 to %arg0 step 4 iter_args(%{{.*}} = %arg1) -> (f32) {
// CHECK-NEXT: affine.yield %arg2 : f32
// CHECK-NEXT: }
CASE(symbolicBound, "index, f32, f32") {
  SAME(bk::op<affine::AffineForOp>(b, loc)
           .lowerBound(2)
           .upperBound(arg(0))
           .step(4)
           .inits(arg(1))
           .region(give(arg(2)))
           .build(),
       native<affine::AffineForOp>(
           ValueRange(), b.getConstantAffineMap(2), ValueRange{arg(0)},
           b.getSymbolIdentityMap(), 4, ValueRange{arg(1)},
           [&](OpBuilder &, Location, Value, ValueRange) {
             native<affine::AffineYieldOp>(arg(2));
           }));
}

// CHECK-LABEL: case affineIf{{$}}
// CHECK: affine.if affine_set<(d0) : (d0 >= 0)>(%arg0) {
// CHECK-NEXT: }
CASE(affineIf, "index") {
  auto positive =
      cast<IntegerSetAttr>(attr("affine_set<(d0) : (d0 >= 0)>")).getValue();
  SAME(bk::op<affine::AffineIfOp>(b, loc)
           .condition(positive)
           .operands(arg(0))
           .thenRegion(nothing)
           .build(),
       native<affine::AffineIfOp>(positive, ValueRange{arg(0)},
                                  /*withElseRegion=*/false));
}

// CHECK-LABEL: case affineIfWithResult{{$}}
// CHECK: affine.if affine_set<(d0) : (d0 >= 0)>(%arg0) -> f32 {
// CHECK-NEXT: affine.yield %arg1 : f32
// CHECK-NEXT: } else {
// CHECK-NEXT: affine.yield %arg2 : f32
// CHECK-NEXT: }
CASE(affineIfWithResult, "index, f32, f32") {
  auto positive =
      cast<IntegerSetAttr>(attr("affine_set<(d0) : (d0 >= 0)>")).getValue();
  bk::op<affine::AffineIfOp>(b, loc)
      .condition(positive)
      .operands(arg(0))
      .thenRegion(give(arg(1)))
      .elseRegion(give(arg(2)))
      .build();
}

// CHECK-LABEL: case affineParallel{{$}}
// CHECK: affine.parallel (%{{.*}}, %{{.*}}) = (0, 0) to (4, 8) {
// CHECK-NEXT: }
CASE(affineParallel, "") {
  SAME(bk::op<affine::AffineParallelOp>(b, loc)
           .lowerBoundsMap(map("() -> (0, 0)"))
           .upperBoundsMap(map("() -> (4, 8)"))
           .region(nothing)
           .build(),
       native<affine::AffineParallelOp>(TypeRange(),
                                        ArrayRef<arith::AtomicRMWKind>(),
                                        ArrayRef<int64_t>{4, 8}));
}

#if LLVM_VERSION_MAJOR >= 21
// SINCE21-LABEL: case delinearize{{$}}
// SINCE21: affine.delinearize_index %arg0 into (2, %arg1) : index, index
CASE(delinearize, "index, index") {
  SAME(bk::op<affine::AffineDelinearizeIndexOp>(b, loc)
           .linearIndex(arg(0))
           .mixedBasis({2, arg(1)})
           .build(),
       native<affine::AffineDelinearizeIndexOp>(arg(0), Mixed{at(2), arg(1)}));
}

// SINCE21-LABEL: case linearize{{$}}
// SINCE21: affine.linearize_index [%arg1, %arg0] by (2, 3) : index
CASE(linearize, "index, index") {
  SAME(bk::op<affine::AffineLinearizeIndexOp>(b, loc)
           .multiIndex({arg(1), arg(0)})
           .mixedBasis({2, 3})
           .build(),
       native<affine::AffineLinearizeIndexOp>(ValueRange{arg(1), arg(0)},
                                              Mixed{at(2), at(3)}));
}
#endif

#if LLVM_VERSION_MAJOR >= 23
// SINCE23-LABEL: case delinearizeVector{{$}}
// SINCE23: affine.delinearize_index %arg0 into (2, 3) : vector<4xindex>, vector<4xindex>
CASE(delinearizeVector, "vector<4xindex>") {
  SAME((void)bk::op<affine::AffineDelinearizeIndexOp>(b, loc)
           .linearIndex(arg(0))
           .mixedBasis({2, 3})
           .tryBuild(),
       native<affine::AffineDelinearizeIndexOp>(arg(0), Mixed{at(2), at(3)}));
}

// SINCE23-LABEL: case linearizeVector{{$}}
// SINCE23: affine.linearize_index [%arg0, %arg0] by (2, 3) : vector<4xindex>
CASE(linearizeVector, "vector<4xindex>") {
  SAME(bk::op<affine::AffineLinearizeIndexOp>(b, loc)
           .multiIndex({arg(0), arg(0)})
           .mixedBasis({2, 3})
           .build(),
       native<affine::AffineLinearizeIndexOp>(ValueRange{arg(0), arg(0)},
                                              Mixed{at(2), at(3)}));
}

// SINCE23-LABEL: case dmaWait{{$}}
// SINCE23: affine.dma_wait %arg0[%arg1], %arg2 : memref<1xi32>
CASE(dmaWait, "memref<1xi32>, index, index") {
  SAME(bk::op<affine::AffineDmaWaitOp>(b, loc)
           .operands({arg(0), arg(1), arg(2)})
           .tagMap(map("(i) -> (i)"))
           .build(),
       native<affine::AffineDmaWaitOp>(arg(0), map("(i) -> (i)"),
                                       ValueRange{arg(1)}, arg(2)));
}
#endif
