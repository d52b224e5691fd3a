//===- constants.cpp - Constants and integers for operands ----------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// RUN: builderkit-test-builders constants.cpp | FileCheck %s %check-prefixes

#include "BuilderKit/Dialect/Arith/IR/Arith.h"
#include "BuilderKit/Dialect/GPU/IR/GPUDialect.h"
#include "BuilderKit/Dialect/LLVMIR/LLVMDialect.h"
#include "BuilderKit/Dialect/MemRef/IR/MemRef.h"
#include "BuilderKit/Dialect/SCF/IR/SCF.h"
#include "BuilderKit/Dialect/Tensor/IR/Tensor.h"
#include "BuilderKit/Dialect/Vector/IR/VectorOps.h"
#include "Support/Cases.h"

using namespace mlir;

// CHECK-LABEL: case indexConstant{{$}}
// CHECK: arith.constant 3 : index
CASE(indexConstant, "") {
  SAME(bk::op<arith::ConstantOp>(b, loc).index(3).build(),
       native<arith::ConstantIndexOp>(3));
}

// CHECK-LABEL: case integerConstant{{$}}
// CHECK: arith.constant -7 : i8
CASE(integerConstant, "") {
  SAME(bk::op<arith::ConstantOp>(b, loc).integer(type("i8"), -7).build(),
       native<arith::ConstantOp>(b.getI8IntegerAttr(-7)));
}

// CHECK-LABEL: case floatConstant{{$}}
// CHECK: arith.constant 1.500000e+00 : f16
CASE(floatConstant, "") {
  SAME(bk::op<arith::ConstantOp>(b, loc).floating(type("f16"), 1.5).build(),
       native<arith::ConstantOp>(b.getF16FloatAttr(1.5)));
}

// CHECK-LABEL: case scalarZero{{$}}
// CHECK: arith.constant 0.000000e+00 : f32
CASE(scalarZero, "") {
  SAME(bk::op<arith::ConstantOp>(b, loc).zero(type("f32")).build(),
       native<arith::ConstantOp>(b.getZeroAttr(type("f32"))));
}

// CHECK-LABEL: case tensorZero{{$}}
// CHECK: arith.constant dense<0> : tensor<2x3xindex>
CASE(tensorZero, "") {
  SAME(
      bk::op<arith::ConstantOp>(b, loc).zero(type("tensor<2x3xindex>")).build(),
      native<arith::ConstantOp>(b.getZeroAttr(type("tensor<2x3xindex>"))));
}

// CHECK-LABEL: case integerSplat{{$}}
// CHECK: arith.constant dense<-2> : vector<[4]xi8>
CASE(integerSplat, "") {
  bk::op<arith::ConstantOp>(b, loc).integer(type("vector<[4]xi8>"), -2).build();
}

// CHECK-LABEL: case floatSplat{{$}}
// CHECK: arith.constant dense<5.000000e-01> : tensor<2xbf16>
CASE(floatSplat, "") {
  bk::op<arith::ConstantOp>(b, loc)
      .floating(type("tensor<2xbf16>"), 0.5)
      .build();
}

// CHECK-LABEL: case llvmIndex{{$}}
// BEFORE24: llvm.mlir.constant(3 : index) : i64
// SINCE24: llvm.mlir.constant(3 : i64) : i64
CASE(llvmIndex, "") {
  SAME(bk::op<LLVM::ConstantOp>(b, loc).index(3).build(),
       native<LLVM::ConstantOp>(b.getI64Type(), LLVM_VERSION_MAJOR < 24
                                                    ? b.getIndexAttr(3)
                                                    : b.getI64IntegerAttr(3)));
}

// CHECK-LABEL: case llvmInteger{{$}}
// CHECK: llvm.mlir.constant(-1 : i16) : i16
CASE(llvmInteger, "") {
  SAME(bk::op<LLVM::ConstantOp>(b, loc).integer(type("i16"), -1).build(),
       native<LLVM::ConstantOp>(b.getI16IntegerAttr(-1)));
}

// CHECK-LABEL: case llvmFloat{{$}}
// CHECK: llvm.mlir.constant(1.500000e+00 : f32) : f32
CASE(llvmFloat, "") {
  SAME(bk::op<LLVM::ConstantOp>(b, loc).floating(type("f32"), 1.5).build(),
       native<LLVM::ConstantOp>(b.getF32FloatAttr(1.5)));
}

// CHECK-LABEL: case llvmZeroSplat{{$}}
// CHECK: llvm.mlir.constant(dense<0> : vector<4xi32>) : vector<4xi32>
CASE(llvmZeroSplat, "") {
  bk::op<LLVM::ConstantOp>(b, loc).zero(type("vector<4xi32>")).build();
}

// CHECK-LABEL: case tensorDim{{$}}
// CHECK: %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT: tensor.dim %arg0, %[[C1]] : tensor<6x?xf32>
CASE(tensorDim, "tensor<6x?xf32>") {
  SAME(bk::op<tensor::DimOp>(b, loc).source(arg(0)).index(1).build(),
       native<tensor::DimOp>(arg(0), 1));
}

// CHECK-LABEL: case memRefDim{{$}}
// CHECK: %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT: memref.dim %arg0, %[[C0]] : memref<?x8xf32>
CASE(memRefDim, "memref<?x8xf32>") {
  SAME(bk::op<memref::DimOp>(b, loc).source(arg(0)).index(0).build(),
       native<memref::DimOp>(arg(0), 0));
}

// CHECK-LABEL: case integersAmongIndices{{$}}
// CHECK: %[[C2:.*]] = arith.constant 2 : index
// CHECK-NEXT: %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT: memref.load %arg0[%[[C2]], %arg1, %[[C0]]] : memref<4x4x4xf32>
CASE(integersAmongIndices, "memref<4x4x4xf32>, index") {
  bk::op<memref::LoadOp>(b, loc).memref(arg(0)).indices({2, arg(1), 0}).build();
}

// CHECK-LABEL: case oneIntegerForIndices{{$}}
// CHECK: %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT: tensor.extract %arg0[%[[C0]]] : tensor<4xf32>
CASE(oneIntegerForIndices, "tensor<4xf32>") {
  bk::op<tensor::ExtractOp>(b, loc).tensor(arg(0)).indices(0).build();
}

// CHECK-LABEL: case rangeOfIntegers{{$}}
// CHECK: %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT: %[[C4:.*]] = arith.constant 4 : index
// CHECK-NEXT: vector.load %arg0[%[[C1]], %[[C4]]] : memref<4x8xf32>, vector<4xf32>
CASE(rangeOfIntegers, "memref<4x8xf32>") {
  bk::op<vector::LoadOp>(b, loc)
      .result(type("vector<4xf32>"))
      .base(arg(0))
      .indices(SmallVector<int64_t>{1, 4})
      .build();
}

// The constants stand in ODS order, whatever the order of the setters.
// CHECK-LABEL: case integerBounds{{$}}
// CHECK: %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT: %[[C8:.*]] = arith.constant 8 : index
// CHECK-NEXT: %[[C2:.*]] = arith.constant 2 : index
// CHECK-NEXT: scf.for %{{.*}} = %[[C0]] to %[[C8]] step %[[C2]] {
// CHECK-NEXT: }
CASE(integerBounds, "") {
  bk::op<scf::ForOp>(b, loc)
      .step(2)
      .upperBound(8)
      .lowerBound(0)
      .region(nothing)
      .build();
}

// CHECK-LABEL: case boundsOfOneType{{$}}
// CHECK: %[[C0_I32:.*]] = arith.constant 0 : i32
// CHECK-NEXT: %[[C1_I32:.*]] = arith.constant 1 : i32
// CHECK-NEXT: scf.for %{{.*}} = %[[C0_I32]] to %arg0 step %[[C1_I32]] : i32 {
// CHECK-NEXT: }
CASE(boundsOfOneType, "i32") {
  bk::op<scf::ForOp>(b, loc)
      .lowerBound(0)
      .upperBound(arg(0))
      .step(1)
      .region(nothing)
      .build();
}

// CHECK-LABEL: case integersForParallel{{$}}
// CHECK: %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT: %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT: %[[C9:.*]] = arith.constant 9 : index
// CHECK-NEXT: %[[C2:.*]] = arith.constant 2 : index
// CHECK-NEXT: %[[C3:.*]] = arith.constant 3 : index
// CHECK-NEXT: scf.parallel (%{{.*}}, %{{.*}}) = (%[[C0]], %[[C1]]) to (%arg0, %[[C9]]) step (%[[C2]], %[[C3]]) {
// CHECK-NEXT: scf.reduce
// CHECK-NEXT: }
CASE(integersForParallel, "index") {
  bk::op<scf::ParallelOp>(b, loc)
      .lowerBound({0, 1})
      .upperBound({arg(0), 9})
      .step({2, 3})
      .region(nothing)
      .build();
}

// CHECK-LABEL: case integersForOptionalOperand{{$}}
// CHECK: %[[C16:.*]] = arith.constant 16 : index
// CHECK-NEXT: memref.realloc %arg0(%[[C16]]) : memref<4xf32> to memref<?xf32>
CASE(integersForOptionalOperand, "memref<4xf32>") {
  bk::op<memref::ReallocOp>(b, loc)
      .source(arg(0))
      .dynamicResultSize(16)
      .result(type("memref<?xf32>"))
      .build();
}

// CHECK-LABEL: case integersForGpu{{$}}
// CHECK: %[[C32:.*]] = arith.constant 32 : index
// CHECK-NEXT: gpu.alloc (%[[C32]]) : memref<?xf32>
CASE(integersForGpu, "") {
  bk::op<gpu::AllocOp>(b, loc)
      .memref(type("memref<?xf32>"))
      .dynamicSizes({32})
      .build();
}
