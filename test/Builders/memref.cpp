//===- memref.cpp - MemRef ops --------------------------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// RUN: builderkit-test-builders memref.cpp | FileCheck %s %check-prefixes

#include "BuilderKit/Dialect/MemRef/IR/MemRef.h"
#include "Support/Cases.h"

using namespace mlir;

// CHECK-LABEL: case allocOfType{{$}}
// CHECK: memref.alloc() : memref<4xf32>
CASE(allocOfType, "") {
  SAME(bk::op<memref::AllocOp>(b, loc).memref(type("memref<4xf32>")).build(),
       native<memref::AllocOp>(type<MemRefType>("memref<4xf32>")));
}

// CHECK-LABEL: case allocOfSizes{{$}}
// CHECK: memref.alloc(%arg0) : memref<?x2xf32, 1>
CASE(allocOfSizes, "index") {
  SAME(bk::op<memref::AllocOp>(b, loc)
           .mixedSizes({arg(0), 2})
           .elementType(type("f32"))
           .memorySpace(attr("1"))
           .build(),
       native<memref::AllocOp>(Mixed{arg(0), at(2)}, type("f32"), attr("1")));
}

// CHECK-LABEL: case allocaOfSizes{{$}}
// CHECK: memref.alloca() : memref<3xf32>
CASE(allocaOfSizes, "") {
  SAME(bk::op<memref::AllocaOp>(b, loc)
           .mixedSizes({3})
           .elementType(type("f32"))
           .build(),
       native<memref::AllocaOp>(Mixed{at(3)}, type("f32")));
}

// CHECK-LABEL: case view{{$}}
// CHECK: memref.view %arg0[%arg1][] : memref<64xi8> to memref<4xf32>
CASE(view, "memref<64xi8>, index") {
  SAME(bk::op<memref::ViewOp>(b, loc)
           .source(arg(0))
           .byteShift(arg(1))
           .result(type("memref<4xf32>"))
           .build(),
       native<memref::ViewOp>(type("memref<4xf32>"), arg(0), arg(1),
                              ValueRange()));
}

// CHECK-LABEL: case subview{{$}}
// CHECK: memref.subview %arg0[%arg1, 0] [2, 3] [1, 2] : memref<6x8xf32> to memref<2x3xf32, strided<[8, 2], offset: ?>>
CASE(subview, "memref<6x8xf32>, index") {
  SAME(bk::op<memref::SubViewOp>(b, loc)
           .source(arg(0))
           .mixedOffsets({arg(1), 0})
           .mixedSizes({2, 3})
           .mixedStrides({1, 2})
           .build(),
       native<memref::SubViewOp>(arg(0), Mixed{arg(1), at(0)},
                                 Mixed{at(2), at(3)}, Mixed{at(1), at(2)}));
}

// The strides tell which of the two dimensions of size 1 is gone.
// CHECK-LABEL: case subviewOfLowerRank{{$}}
// CHECK: memref.subview %arg0[1, 0, 2] [1, 1, 4] [1, 1, 1] : memref<4x6x8xf32, 3> to memref<1x4xf32, strided<[48, 1], offset: 50>, 3>
CASE(subviewOfLowerRank, "memref<4x6x8xf32, 3>") {
  bk::op<memref::SubViewOp>(b, loc)
      .source(arg(0))
      .mixedOffsets({1, 0, 2})
      .mixedSizes({1, 1, 4})
      .mixedStrides({1, 1, 1})
      .dropDims({1})
      .build();
}

// CHECK-LABEL: case collapseBuffer{{$}}
// CHECK: memref.collapse_shape %arg0 {{\[\[}}0, 1]] : memref<6x8xf32> into memref<48xf32>
CASE(collapseBuffer, "memref<6x8xf32>") {
  SAME(bk::op<memref::CollapseShapeOp>(b, loc)
           .src(arg(0))
           .reassociation({{0, 1}})
           .build(),
       native<memref::CollapseShapeOp>(arg(0), Groups{{0, 1}}));
}

// CHECK-LABEL: case expandBufferToShape{{$}}
// CHECK: memref.expand_shape %arg0 {{\[\[}}0, 1], [2]] output_shape [2, 3, 8] : memref<6x8xf32> into memref<2x3x8xf32>
CASE(expandBufferToShape, "memref<6x8xf32>") {
  SAME(bk::op<memref::ExpandShapeOp>(b, loc)
           .src(arg(0))
           .reassociation({{0, 1}, {2}})
           .mixedOutputShape({2, 3, 8})
           .build(),
       native<memref::ExpandShapeOp>(ArrayRef<int64_t>{2, 3, 8}, arg(0),
                                     Groups{{0, 1}, {2}}));
}

// CHECK-LABEL: case expandBufferToType{{$}}
// CHECK: memref.expand_shape %arg0 {{\[\[}}0, 1], [2]] output_shape [2, 3, 8] : memref<6x8xf32> into memref<2x3x8xf32>
CASE(expandBufferToType, "memref<6x8xf32>") {
  SAME(bk::op<memref::ExpandShapeOp>(b, loc)
           .src(arg(0))
           .reassociation({{0, 1}, {2}})
           .result(type("memref<2x3x8xf32>"))
           .build(),
       native<memref::ExpandShapeOp>(ArrayRef<int64_t>{2, 3, 8}, arg(0),
                                     Groups{{0, 1}, {2}}));
}

// CHECK-LABEL: case atomicBody{{$}}
// CHECK: memref.generic_atomic_rmw %arg0[] : memref<f32> {
// CHECK-NEXT: ^bb0(%[[ARG1:.*]]: f32):
// CHECK-NEXT: memref.atomic_yield %[[ARG1]] : f32
// CHECK-NEXT: }
CASE(atomicBody, "memref<f32>") {
  SAME(bk::op<memref::GenericAtomicRMWOp>(b, loc)
           .memref(arg(0))
           .indices({})
           .atomicBody(passOn)
           .build(),
       {
         auto op = native<memref::GenericAtomicRMWOp>(arg(0), ValueRange());
         b.setInsertionPointToEnd(op.getBody());
         native<memref::AtomicYieldOp>(op.getCurrentValue());
       });
}

// CHECK-LABEL: case allocaScope{{$}}
// CHECK: memref.alloca_scope -> (f32) {
// CHECK-NEXT: memref.alloca_scope.return %arg0 : f32
// CHECK-NEXT: }
CASE(allocaScope, "f32") {
  bk::op<memref::AllocaScopeOp>(b, loc).bodyRegion(give(arg(0))).build();
}
