//===- short-forms.cpp - Callbacks by name, and shorter chains ------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// RUN: builderkit-test-builders short-forms.cpp | FileCheck %s %check-prefixes

#include "BuilderKit/Custom/Dialect/SCF/IR/SCF.h"
#include "BuilderKit/Dialect/Arith/IR/Arith.h"
#include "BuilderKit/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "BuilderKit/Dialect/Func/IR/FuncOps.h"
#include "BuilderKit/Dialect/GPU/IR/GPUDialect.h"
#include "BuilderKit/Dialect/LLVMIR/LLVMDialect.h"
#include "BuilderKit/Dialect/Linalg/IR/Linalg.h"
#include "BuilderKit/Dialect/MemRef/IR/MemRef.h"
#include "BuilderKit/Dialect/Tensor/IR/Tensor.h"
#include "BuilderKit/Dialect/Vector/IR/VectorOps.h"
#include "BuilderKit/IR/BuiltinOps.h"
#include "Support/Cases.h"

using namespace mlir;

// CHECK-LABEL: case callbackTakesTheOp{{$}}
// CHECK: %[[LOOP:.*]] = scf.for %[[I:.*]] = %arg0 {{.*}} iter_args(%[[SUM:.*]] = %arg0)
// CHECK-NEXT: %[[NEXT:.*]] = arith.addi %[[SUM]], %[[I]]
// CHECK-NEXT: scf.yield %[[NEXT]]
// CHECK: arith.muli %[[LOOP]], %[[LOOP]]
CASE(callbackTakesTheOp, "index") {
  Value sum = bk::op<scf::ForOp>(b, loc)
                  .lowerBound(arg(0))
                  .upperBound(arg(0))
                  .step(arg(0))
                  .initArgs(arg(0))
                  .region([](OpBuilder &b, Location loc, scf::ForOp loop) {
                    return bk::op<arith::AddIOp>(b, loc)
                        .lhs(loop.getRegionIterArgs()[0])
                        .rhs(loop.getInductionVar())
                        .build();
                  })
                  .buildValue();
  bk::op<arith::MulIOp>(b, loc).lhs(sum).rhs(sum).build();
}

// CPP-LABEL: case threadIdByName{{$}}
// CHECK: threads(%[[X:[^,]*]], %[[Y:[^,]*]], %{{[^)]*}}) in
// CHECK-NEXT: memref.load %arg1[%[[Y]], %[[X]]]
// CHECK-NEXT: gpu.terminator
CASE(threadIdByName, "index, memref<4x4xf32>") {
  Value n = arg(0);
  bk::op<gpu::LaunchOp>(b, loc)
      .gridSizeX(n)
      .gridSizeY(n)
      .gridSizeZ(n)
      .blockSizeX(n)
      .blockSizeY(n)
      .blockSizeZ(n)
      .body([&](ImplicitLocOpBuilder &b, gpu::LaunchOp launch) {
        gpu::KernelDim3 thread = launch.getThreadIds();
        bk::op<memref::LoadOp>(b)
            .memref(arg(1))
            .indices({thread.y, thread.x})
            .build();
      })
      .build();
}

// The region ends where the callback's own builder stops.
// CPP-LABEL: case implicitBuilderInEachForm{{$}}
// CHECK: scf.execute_region -> index {
// CHECK-NEXT: cf.br ^bb1
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: %[[A:.*]] = scf.for %[[I:[^ ]*]] = {{.*}} {
// CHECK-NEXT:   scf.yield %[[I]]
// CHECK:      %[[B:.*]] = scf.for {{.*}} iter_args(%[[CARRIED:.*]] = %[[A]])
// CHECK-NEXT:   scf.yield %[[CARRIED]]
// CHECK:      scf.yield %[[B]]
// CHECK-NEXT: ^bb2:
CASE(implicitBuilderInEachForm, "index") {
  auto loop = [&](ImplicitLocOpBuilder &b, Value start) {
    return bk::op<scf::ForOp>(b)
        .lowerBound(arg(0))
        .upperBound(arg(0))
        .step(arg(0))
        .initArgs(start);
  };
  bk::op<scf::ExecuteRegionOp>(b, loc)
      .region([&](ImplicitLocOpBuilder &b) {
        Region *region = b.getBlock()->getParent();
        Block *next = &region->emplaceBlock();
        bk::op<cf::BranchOp>(b).dest(next).build();
        b.setInsertionPointToEnd(&region->emplaceBlock());
        bk::op<cf::BranchOp>(b).dest(next).build();
        b.setInsertionPointToEnd(next);
        Value first = loop(b, arg(0))
                          .region([](ImplicitLocOpBuilder &, Value i, Value) {
                            return i;
                          })
                          .buildValue();
        return loop(b, first)
            .region([](ImplicitLocOpBuilder &, Value, ValueRange rest) {
              return rest;
            })
            .buildValue();
      })
      .build();
}

// CHECK-LABEL: case valuesAndRangesMixed{{$}}
// CHECK: unrealized_conversion_cast %arg1, %arg0, %arg1, %arg0 : {{.*}} to f32, index, index
// CHECK-NEXT: unrealized_conversion_cast %arg0, %arg1, %arg0, %arg1 :
// CHECK-NEXT: %[[ONE:.*]] = arith.constant 1
// CHECK-NEXT: memref.load %arg2[%arg0, %arg1, %[[ONE]]]
CASE(valuesAndRangesMixed, "index, index, memref<4x4x4xf32>") {
  SmallVector<Value> both = {arg(0), arg(1)};
  ValueRange range = both;
  ValueRange groups[] = {range, {}, range};
  bk::op<UnrealizedConversionCastOp>(b, loc)
      .inputs({arg(1), range, ValueRange(), arg(0)})
      .outputs({type("f32"), range.getTypes()})
      .build();
  bk::op<UnrealizedConversionCastOp>(b, loc)
      .inputs(ArrayRef<ValueRange>(groups))
      .outputs(type("f32"))
      .build();
  bk::op<memref::LoadOp>(b, loc).memref(arg(2)).indices({both, 1}).build();
}

// CHECK-LABEL: case unitStrides{{$}}
// CHECK: %[[SLICE:.*]] = tensor.extract_slice %arg0[%arg2, 0] [2, 4] [1, 1]
// CHECK-NEXT: tensor.insert_slice %[[SLICE]] into %arg0[0, 0] [2, 4] [1, 1]
// CHECK-NEXT: memref.subview %arg1[1, 0] [2, 4] [1, 1]
// CHECK-NEXT: memref.reinterpret_cast %arg1 to offset: [0], sizes: [1, 4], strides: [1, 1]
CASE(unitStrides, "tensor<8x8xf32>, memref<8x8xf32>, index") {
  Value slice = bk::op<tensor::ExtractSliceOp>(b, loc)
                    .unitStrides()
                    .source(arg(0))
                    .mixedOffsets({arg(2), 0})
                    .mixedSizes({2, 4})
                    .build();
  bk::op<tensor::InsertSliceOp>(b, loc)
      .source(slice)
      .dest(arg(0))
      .mixedOffsets({0, 0})
      .mixedSizes({2, 4})
      .unitStrides()
      .build();
  bk::op<memref::SubViewOp>(b, loc)
      .source(arg(1))
      .mixedOffsets({1, 0})
      .mixedSizes({2, 4})
      .unitStrides()
      .build();
  bk::op<memref::ReinterpretCastOp>(b, loc)
      .source(arg(1))
      .mixedOffsets({0})
      .mixedSizes({1, 4})
      .unitStrides()
      .build();
}

// CHECK-LABEL: case mapsFromExpressions{{$}}
// CHECK: linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> ()>, affine_map<(d0, d1) -> (d0)>]
// CHECK: vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>]
CASE(mapsFromExpressions,
     "tensor<4x4xf32>, f32, tensor<4xf32>, vector<4xf32>") {
  AffineExpr i, j;
  bindDims(context, i, j);
  bk::op<linalg::GenericOp>(b, loc)
      .inputs({arg(0), arg(1)})
      .outputs(arg(2))
      .indexingMaps({{j, i}, {}, {i}})
      .iteratorTypes(
          {utils::IteratorType::parallel, utils::IteratorType::reduction})
      .region(giveArgument(1))
      .build();
  SmallVector<SmallVector<AffineExpr>> lists = {{i}, {i}, {}};
  bk::op<vector::ContractionOp>(b, loc)
      .lhs(arg(3))
      .rhs(arg(3))
      .acc(arg(1))
      .indexingMaps(lists)
      .iteratorTypes({vector::IteratorType::reduction})
      .build();
}

// CHECK-LABEL: case cString{{$}}
// CHECK: llvm.mlir.global internal constant @format("%d \C3\A9\0A\00")
CASE(cString, "") {
  enterModule();
  bk::op<LLVM::GlobalOp>(b, loc)
      .symName("format")
      .cString("%d é\n")
      .constant()
      .linkage(LLVM::Linkage::Internal)
      .build();
}

// CPP-LABEL: case visibilityAsEnum{{$}}
// CHECK: func.func private @f
// CHECK: func.func nested @g
// CHECK: func.func @h
CASE(visibilityAsEnum, "") {
  enterModule();
  auto first = bk::op<func::FuncOp>(b, loc)
                   .symName("f")
                   .functionType(b.getFunctionType({}, {}))
                   .symVisibility(SymbolTable::Visibility::Private)
                   .body(nothing)
                   .build();
  bk::from(b, first)
      .symName("g")
      .symVisibility(SymbolTable::Visibility::Nested)
      .build();
  bk::from(b, first)
      .symName("h")
      .symVisibility(SymbolTable::Visibility::Public)
      .build();
}

// CPP-LABEL: case valueOfHandWrittenBuilder{{$}}
// CHECK: %[[CHOICE:.*]] = scf.if
// CHECK: arith.negf %[[CHOICE]]
CASE(valueOfHandWrittenBuilder, "i1, f32") {
  auto yield = [&](OpBuilder &, Location) { native<scf::YieldOp>(arg(1)); };
  Value chosen = bk::custom::op<scf::IfOp>(b, loc)
                     .cond(arg(0))
                     .thenBuilder(yield)
                     .elseBuilder(yield)
                     .buildValue();
  bk::op<arith::NegFOp>(b, loc).operand(chosen).build();
}
