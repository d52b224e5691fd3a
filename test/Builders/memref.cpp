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
CASE(allocOfType, "") {

  SAME(bk::op<memref::AllocOp>(b, loc).memref(type("memref<4xf32>")).build(),
       native<memref::AllocOp>(type<MemRefType>("memref<4xf32>")));
}

// CHECK-LABEL: case allocOfSizes{{$}}
CASE(allocOfSizes, "index") {

  SAME(bk::op<memref::AllocOp>(b, loc)
           .mixedSizes({arg(0), 2})
           .elementType(type("f32"))
           .memorySpace(attr("1"))
           .build(),
       native<memref::AllocOp>(Mixed{arg(0), at(2)}, type("f32"), attr("1")));
}

// CHECK-LABEL: case allocaOfSizes{{$}}
CASE(allocaOfSizes, "") {

  SAME(bk::op<memref::AllocaOp>(b, loc)
           .mixedSizes({3})
           .elementType(type("f32"))
           .build(),
       native<memref::AllocaOp>(Mixed{at(3)}, type("f32")));
}

// CHECK-LABEL: case view{{$}}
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
CASE(collapseBuffer, "memref<6x8xf32>") {

  SAME(bk::op<memref::CollapseShapeOp>(b, loc)
           .src(arg(0))
           .reassociation({{0, 1}})
           .build(),
       native<memref::CollapseShapeOp>(arg(0), Groups{{0, 1}}));
}

// CHECK-LABEL: case expandBufferToShape{{$}}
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
CASE(allocaScope, "f32") {

  bk::op<memref::AllocaScopeOp>(b, loc).bodyRegion(give(arg(0))).build();
}
