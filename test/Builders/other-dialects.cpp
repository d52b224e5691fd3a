//===- other-dialects.cpp - The remaining dialects ------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// RUN: builderkit-test-builders other-dialects.cpp | FileCheck %s %check-prefixes

#include "BuilderKit/Dialect/Arith/IR/Arith.h"
#include "BuilderKit/Dialect/MLProgram/IR/MLProgram.h"
#include "BuilderKit/Dialect/OpenACC/OpenACC.h"
#include "BuilderKit/Dialect/OpenMP/OpenMPDialect.h"
#include "BuilderKit/Dialect/PDLInterp/IR/PDLInterp.h"
#include "BuilderKit/Dialect/SPIRV/IR/SPIRVOps.h"
#include "BuilderKit/Dialect/Shape/IR/Shape.h"
#include "Support/Cases.h"

#if LLVM_VERSION_MAJOR >= 21
#include "BuilderKit/Dialect/SMT/IR/SMTOps.h"
#endif
#if LLVM_VERSION_MAJOR >= 22
#include "BuilderKit/Dialect/WasmSSA/IR/WasmSSA.h"
#endif

using namespace mlir;

// CHECK-LABEL: case accClauses{{$}}
// CHECK: acc.parallel {
// CHECK-NEXT: acc.yield
// CHECK-NEXT: }
CASE(accClauses, "") {
  bk::op<acc::ParallelOp>(b, loc)
      .region({}, [&] { bk::op<acc::YieldOp>(b, loc).build(); })
      .build();
}

// CHECK-LABEL: case ompClauses{{$}}
// CHECK: omp.parallel {
// CHECK-NEXT: omp.terminator
// CHECK-NEXT: }
CASE(ompClauses, "") {
  static_assert(!bk::isComplete<decltype(bk::op<omp::LoopNestOp>(b, loc).region(
                    bk::noBlocks))>);
  SAME(bk::op<omp::ParallelOp>(b, loc)
           .region({}, [&] { bk::op<omp::TerminatorOp>(b, loc).build(); })
           .build(),
       {
         b.createBlock(&native<omp::ParallelOp>().getRegion());
         native<omp::TerminatorOp>();
       });
}

// CHECK-LABEL: case programFunc{{$}}
// CHECK: ml_program.func @same(%[[ARG0:.*]]: i32) -> i32 {
// CHECK-NEXT: ml_program.return %[[ARG0]] : i32
// CHECK-NEXT: }
CASE(programFunc, "") {
  enterModule();
  bk::op<ml_program::FuncOp>(b, loc)
      .symName("same")
      .functionType(type("(i32) -> i32"))
      .body(passOn)
      .build();
}

// CHECK-LABEL: case programSubgraph{{$}}
// CHECK: ml_program.subgraph @same(%[[ARG0:.*]]: i32) -> i32 {
// CHECK-NEXT: ml_program.output %[[ARG0]] : i32
// CHECK-NEXT: }
CASE(programSubgraph, "") {
  enterModule();
  bk::op<ml_program::SubgraphOp>(b, loc)
      .symName("same")
      .functionType(type("(i32) -> i32"))
      .body(passOn)
      .build();
}

// CHECK-LABEL: case matcherFunc{{$}}
// CHECK: pdl_interp.func @matcher() {
// CHECK-NEXT: pdl_interp.finalize
// CHECK-NEXT: }
CASE(matcherFunc, "") {
  enterModule();
  bk::op<pdl_interp::FuncOp>(b, loc)
      .symName("matcher")
      .functionType(type("() -> ()"))
      .body(nothing)
      .build();
}

// CHECK-LABEL: case shapeLibrary{{$}}
// CHECK: shape.function_library @library {
// CHECK-NEXT: func @same(%[[ARG0:.*]]: i32) -> i32 {
// CHECK-NEXT: return %[[ARG0]] : i32
// CHECK-NEXT: }
// CHECK-NEXT: } mapping {}
CASE(shapeLibrary, "") {
  enterModule();
  bk::op<shape::FunctionLibraryOp>(b, loc)
      .symName("library")
      .mapping({})
      .body([&] {
        bk::op<shape::FuncOp>(b, loc)
            .symName("same")
            .functionType(type("(i32) -> i32"))
            .body(passOn)
            .build();
      })
      .build();
}

// CHECK-LABEL: case assumingRegion{{$}}
// CHECK: shape.assuming %arg0 -> (f32) {
// CHECK-NEXT: shape.assuming_yield %arg1 : f32
// CHECK-NEXT: }
CASE(assumingRegion, "!shape.witness, f32") {
  SAME(bk::op<shape::AssumingOp>(b, loc)
           .witness(arg(0))
           .doRegion(give(arg(1)))
           .build(),
       native<shape::AssumingOp>(arg(0), [&](OpBuilder &, Location) {
         return SmallVector<Value, 2>{arg(1)};
       }));
}

// CHECK-LABEL: case reduceShape{{$}}
// CHECK: shape.reduce(%arg0, %arg1) : !shape.shape -> f32 {
// CHECK-NEXT: ^bb0(%{{.*}}: index, %{{.*}}: !shape.size, %[[ARG4:.*]]: f32):
// CHECK-NEXT: shape.yield %[[ARG4]] : f32
// CHECK-NEXT: }
CASE(reduceShape, "!shape.shape, f32") {
  SAME(bk::op<shape::ReduceOp>(b, loc)
           .shape(arg(0))
           .initVals(arg(1))
           .region(giveArgument(2))
           .build(),
       {
         Block *body =
             native<shape::ReduceOp>(arg(0), ValueRange{arg(1)}).getBody();
         b.setInsertionPointToEnd(body);
         native<shape::YieldOp>(body->getArgument(2));
       });
}

// CHECK-LABEL: case spirvModule{{$}}
// CHECK: spirv.module Logical GLSL450 {
// CHECK-NEXT: }
CASE(spirvModule, "") {
  enterModule();
  SAME(bk::op<spirv::ModuleOp>(b, loc)
           .addressingModel(spirv::AddressingModel::Logical)
           .memoryModel(spirv::MemoryModel::GLSL450)
           .build(),
       native<spirv::ModuleOp>(spirv::AddressingModel::Logical,
                               spirv::MemoryModel::GLSL450));
}

// CHECK-LABEL: case spirvFuncWithResult{{$}}
// CHECK: spirv.module Logical Vulkan {
// CHECK-NEXT: spirv.func @same(%[[ARG0:.*]]: i32) -> i32 "None" {
// CHECK-NEXT: spirv.ReturnValue %[[ARG0]] : i32
// CHECK-NEXT: }
// CHECK-NEXT: }
CASE(spirvFuncWithResult, "") {
  enter(declare("spirv.module Logical Vulkan {}"));
  bk::op<spirv::FuncOp>(b, loc)
      .symName("same")
      .functionControl(spirv::FunctionControl::None)
      .functionType(type("(i32) -> i32"))
      .body(passOn)
      .build();
}

// CHECK-LABEL: case spirvFuncWithoutResult{{$}}
// CHECK: spirv.module Logical Vulkan {
// CHECK-NEXT: spirv.func @idle() "None" {
// CHECK-NEXT: spirv.Return
// CHECK-NEXT: }
// CHECK-NEXT: }
CASE(spirvFuncWithoutResult, "") {
  enter(declare("spirv.module Logical Vulkan {}"));
  bk::op<spirv::FuncOp>(b, loc)
      .symName("idle")
      .functionControl(spirv::FunctionControl::None)
      .functionType(type("() -> ()"))
      .body(nothing)
      .build();
}

#if LLVM_VERSION_MAJOR >= 22
// SINCE22-LABEL: case spirvGraph{{$}}
// SINCE22: spirv.module Logical Vulkan {
// SINCE22-NEXT: spirv.ARM.Graph @graph(%[[ARG0:.*]]: !spirv.arm.tensor<4xi8>) -> !spirv.arm.tensor<4xi8> {
// SINCE22-NEXT: spirv.ARM.GraphOutputs %[[ARG0]] : !spirv.arm.tensor<4xi8>
// SINCE22-NEXT: }
// SINCE22-NEXT: }
CASE(spirvGraph, "") {
  enter(declare("spirv.module Logical Vulkan {}"));
  Type tensor = type("!spirv.arm.tensor<4xi8>");
  bk::op<spirv::GraphARMOp>(b, loc)
      .symName("graph")
      .functionType(GraphType::get(context, tensor, tensor))
      .body(passOn)
      .build();
}
#endif

#if LLVM_VERSION_MAJOR >= 21
// SINCE21-LABEL: case quantifier{{$}}
// SINCE21: smt.forall {
// SINCE21-NEXT: ^bb0(%[[ARG0:.*]]: !smt.bool):
// SINCE21-NEXT: smt.yield %[[ARG0]] : !smt.bool
// SINCE21-NEXT: }
CASE(quantifier, "") {
  Type boolean = type("!smt.bool");
  SAME(bk::op<smt::ForallOp>(b, loc).body({boolean}, passOn).build(),
       native<smt::ForallOp>(
           TypeRange(boolean),
           [](OpBuilder &, Location, ValueRange all) { return all[0]; }));
}
#endif

#if LLVM_VERSION_MAJOR >= 21
// SINCE21-LABEL: case repeatedBits{{$}}
// SINCE21: smt.bv.repeat 3 times %arg0 : !smt.bv<4>
CASE(repeatedBits, "!smt.bv<4>") {
  SAME(bk::op<smt::RepeatOp>(b, loc).input(arg(0)).count(3).build(),
       native<smt::RepeatOp>(3, arg(0)));
}
#endif

#if LLVM_VERSION_MAJOR >= 22
// SINCE22-LABEL: case wasmFunc{{$}}
// SINCE22: wasmssa.func @local(%{{.*}}: !wasmssa<local ref to i32>) {
// SINCE22-NEXT: wasmssa.return
// SINCE22-NEXT: }
CASE(wasmFunc, "") {
  enterModule();
  bk::op<wasmssa::FuncOp>(b, loc)
      .symName("local")
      .functionType(type("(i32) -> ()"))
      .body(nothing)
      .build();
}
#endif

#if LLVM_VERSION_MAJOR >= 23
// SINCE23-LABEL: case subtractWithBorrow{{$}}
// SINCE23: arith.subui_extended %arg1, %arg0 : vector<2xi32>, vector<2xi1>
CASE(subtractWithBorrow, "vector<2xi32>, vector<2xi32>") {
  SAME(bk::op<arith::SubUIExtendedOp>(b, loc).lhs(arg(1)).rhs(arg(0)).build(),
       native<arith::SubUIExtendedOp>(arg(1), arg(0)));
}
#endif

#if LLVM_VERSION_MAJOR >= 24
// SINCE24-LABEL: case inBoundsAccess{{$}}
// SINCE24: spirv.InBoundsAccessChain %arg0[%arg1] : {{.*}} -> !spirv.ptr<f32, Function>
CASE(inBoundsAccess, "!spirv.ptr<!spirv.array<4 x f32>, Function>, i32") {
  SAME(bk::op<spirv::InBoundsAccessChainOp>(b, loc)
           .basePtr(arg(0))
           .indices(arg(1))
           .build(),
       native<spirv::InBoundsAccessChainOp>(arg(0), ValueRange{arg(1)}));
}
#endif
