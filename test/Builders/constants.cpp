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
CASE(indexConstant, "") {

  SAME(bk::op<arith::ConstantOp>(b, loc).index(3).build(),
       native<arith::ConstantIndexOp>(3));
}

// CHECK-LABEL: case integerConstant{{$}}
CASE(integerConstant, "") {

  SAME(bk::op<arith::ConstantOp>(b, loc).integer(type("i8"), -7).build(),
       native<arith::ConstantOp>(b.getI8IntegerAttr(-7)));
}

// CHECK-LABEL: case floatConstant{{$}}
CASE(floatConstant, "") {

  SAME(bk::op<arith::ConstantOp>(b, loc).floating(type("f16"), 1.5).build(),
       native<arith::ConstantOp>(b.getF16FloatAttr(1.5)));
}

// CHECK-LABEL: case scalarZero{{$}}
CASE(scalarZero, "") {

  SAME(bk::op<arith::ConstantOp>(b, loc).zero(type("f32")).build(),
       native<arith::ConstantOp>(b.getZeroAttr(type("f32"))));
}

// CHECK-LABEL: case tensorZero{{$}}
CASE(tensorZero, "") {

  SAME(
      bk::op<arith::ConstantOp>(b, loc).zero(type("tensor<2x3xindex>")).build(),
      native<arith::ConstantOp>(b.getZeroAttr(type("tensor<2x3xindex>"))));
}

// CHECK-LABEL: case integerSplat{{$}}
CASE(integerSplat, "") {

  bk::op<arith::ConstantOp>(b, loc).integer(type("vector<[4]xi8>"), -2).build();
}

// CHECK-LABEL: case floatSplat{{$}}
CASE(floatSplat, "") {

  bk::op<arith::ConstantOp>(b, loc)
      .floating(type("tensor<2xbf16>"), 0.5)
      .build();
}

// CHECK-LABEL: case llvmIndex{{$}}
CASE(llvmIndex, "") {

  SAME(bk::op<LLVM::ConstantOp>(b, loc).index(3).build(),
       native<LLVM::ConstantOp>(b.getI64Type(), b.getIndexAttr(3)));
}

// CHECK-LABEL: case llvmInteger{{$}}
CASE(llvmInteger, "") {

  SAME(bk::op<LLVM::ConstantOp>(b, loc).integer(type("i16"), -1).build(),
       native<LLVM::ConstantOp>(b.getI16IntegerAttr(-1)));
}

// CHECK-LABEL: case llvmFloat{{$}}
CASE(llvmFloat, "") {

  SAME(bk::op<LLVM::ConstantOp>(b, loc).floating(type("f32"), 1.5).build(),
       native<LLVM::ConstantOp>(b.getF32FloatAttr(1.5)));
}

// CHECK-LABEL: case llvmZeroSplat{{$}}
CASE(llvmZeroSplat, "") {

  bk::op<LLVM::ConstantOp>(b, loc).zero(type("vector<4xi32>")).build();
}

// CHECK-LABEL: case tensorDim{{$}}
CASE(tensorDim, "tensor<6x?xf32>") {

  SAME(bk::op<tensor::DimOp>(b, loc).source(arg(0)).index(1).build(),
       native<tensor::DimOp>(arg(0), 1));
}

// CHECK-LABEL: case memRefDim{{$}}
CASE(memRefDim, "memref<?x8xf32>") {

  SAME(bk::op<memref::DimOp>(b, loc).source(arg(0)).index(0).build(),
       native<memref::DimOp>(arg(0), 0));
}

// CHECK-LABEL: case integersAmongIndices{{$}}
CASE(integersAmongIndices, "memref<4x4x4xf32>, index") {

  bk::op<memref::LoadOp>(b, loc).memref(arg(0)).indices({2, arg(1), 0}).build();
}

// CHECK-LABEL: case oneIntegerForIndices{{$}}
CASE(oneIntegerForIndices, "tensor<4xf32>") {

  bk::op<tensor::ExtractOp>(b, loc).tensor(arg(0)).indices(0).build();
}

// CHECK-LABEL: case rangeOfIntegers{{$}}
CASE(rangeOfIntegers, "memref<4x8xf32>") {

  bk::op<vector::LoadOp>(b, loc)
      .result(type("vector<4xf32>"))
      .base(arg(0))
      .indices(SmallVector<int64_t>{1, 4})
      .build();
}

// The constants stand in ODS order, whatever the order of the setters.
// CHECK-LABEL: case integerBounds{{$}}
CASE(integerBounds, "") {

  bk::op<scf::ForOp>(b, loc)
      .step(2)
      .upperBound(8)
      .lowerBound(0)
      .region(nothing)
      .build();
}

// CHECK-LABEL: case boundsOfOneType{{$}}
CASE(boundsOfOneType, "i32") {

  bk::op<scf::ForOp>(b, loc)
      .lowerBound(0)
      .upperBound(arg(0))
      .step(1)
      .region(nothing)
      .build();
}

// CHECK-LABEL: case integersForParallel{{$}}
CASE(integersForParallel, "index") {

  bk::op<scf::ParallelOp>(b, loc)
      .lowerBound({0, 1})
      .upperBound({arg(0), 9})
      .step({2, 3})
      .region(nothing)
      .build();
}

// CHECK-LABEL: case integersForOptionalOperand{{$}}
CASE(integersForOptionalOperand, "memref<4xf32>") {

  bk::op<memref::ReallocOp>(b, loc)
      .source(arg(0))
      .dynamicResultSize(16)
      .result(type("memref<?xf32>"))
      .build();
}

// CHECK-LABEL: case integersForGpu{{$}}
CASE(integersForGpu, "") {

  bk::op<gpu::AllocOp>(b, loc)
      .memref(type("memref<?xf32>"))
      .dynamicSizes({32})
      .build();
}
