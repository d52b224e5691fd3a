//===- recipes-targets.cpp - Recipes for other dialects -------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// `SAME` compares a chain with the op's hand-written builder.
//
//===----------------------------------------------------------------------===//

// RUN: builderkit-test-recipes-targets | FileCheck %s --check-prefixes=CHECK,%since21 --allow-unused-prefixes

#include "BuilderKit/Dialect/Func/TransformOps/FuncTransformOps.h"
#include "BuilderKit/Dialect/GPU/IR/GPUDialect.h"
#include "BuilderKit/Dialect/LLVMIR/LLVMDialect.h"
#include "BuilderKit/Dialect/Linalg/TransformOps/LinalgMatchOps.h"
#include "BuilderKit/Dialect/Linalg/TransformOps/LinalgTransformOps.h"
#include "BuilderKit/Dialect/MLProgram/IR/MLProgram.h"
#include "BuilderKit/Dialect/OpenACC/OpenACC.h"
#include "BuilderKit/Dialect/OpenMP/OpenMPDialect.h"
#include "BuilderKit/Dialect/PDLInterp/IR/PDLInterp.h"
#include "BuilderKit/Dialect/SPIRV/IR/SPIRVOps.h"
#include "BuilderKit/Dialect/Shape/IR/Shape.h"
#include "BuilderKit/Dialect/Transform/IR/TransformOps.h"
#include "BuilderKit/Dialect/Transform/IRDLExtension/IRDLExtensionOps.h"
#include "BuilderKit/Dialect/Transform/PDLExtension/PDLExtensionOps.h"
#include "Support/Cases.h"

#if LLVM_VERSION_MAJOR >= 21
#include "BuilderKit/Dialect/SMT/IR/SMTOps.h"
#endif
#if LLVM_VERSION_MAJOR >= 22
#include "BuilderKit/Dialect/Transform/TuneExtension/TuneExtensionOps.h"
#include "BuilderKit/Dialect/WasmSSA/IR/WasmSSA.h"
#endif

using namespace mlir;

static void nothing(OpBuilder &, Location) {}
static ValueRange passOn(OpBuilder &, Location, ValueRange all) { return all; }

// CHECK-LABEL: case gpuOps
// CHECK:      gpu.module @kernels {
// CHECK:      gpu.func @kernel(%arg0: f32) workgroup(%arg1 : memref<4xf32, #gpu.address_space<workgroup>>) {
// CHECK:      gpu.binary @blob [#gpu.object<#nvvm.target, "bytes">]
// CHECK:      gpu.launch blocks({{.*}} threads({{.*}} workgroup(
// CHECK-NEXT:   gpu.terminator
// CHECK:      gpu.launch async clusters(
// CHECK:      gpu.all_reduce %arg1 {
// CHECK-NEXT: ^bb0(%[[X:.*]]: f32, %{{.*}}: f32):
// CHECK-NEXT:   gpu.yield %[[X]]
// CHECK:      gpu.alloc () : memref<4xf32>
// CHECK:      gpu.wait
// SINCE21:    gpu.warp_execute_on_lane_0(%arg0)[32] args(%arg1 : f32) {
CASE(gpuOps, "index, f32") {
  Value n = arg(0);
  Type shared = type("memref<4xf32, #gpu.address_space<workgroup>>");
  auto launch = [&] {
    return bk::op<gpu::LaunchOp>(b, loc)
        .gridSizeX(n)
        .gridSizeY(n)
        .gridSizeZ(n)
        .blockSizeX(n)
        .blockSizeY(n)
        .blockSizeZ(n)
        .body(nothing);
  };
  auto terminate = [&](gpu::LaunchOp op) {
    b.setInsertionPointToEnd(&op.getBody().front());
    native<gpu::TerminatorOp>();
  };
  SAME(launch().workgroupAttributions({shared}).build(),
       terminate(native<gpu::LaunchOp>(n, n, n, n, n, n, Value(), Type(),
                                       ValueRange(), TypeRange(shared))));
  Type token = type("!gpu.async.token");
  // The native builder forgets the block arguments of the clusters.
  launch()
      .asyncToken(token)
      .clusterSizeX(n)
      .clusterSizeY(n)
      .clusterSizeZ(n)
      .build();
  bk::op<gpu::AllReduceOp>(b, loc)
      .value(arg(1))
      .body([](OpBuilder &, Location, Value x, Value) { return x; })
      .build();
  bk::op<gpu::AllocOp>(b, loc).memref(type("memref<4xf32>")).build();
  bk::op<gpu::WaitOp>(b, loc).build();
#if LLVM_VERSION_MAJOR >= 21
  SAME(bk::op<gpu::WarpExecuteOnLane0Op>(b, loc)
           .laneid(n)
           .warpSize(32)
           .args(arg(1))
           .warpRegion(nothing)
           .build(),
       {
         auto op = native<gpu::WarpExecuteOnLane0Op>(
             TypeRange(), n, 32, ValueRange{arg(1)}, TypeRange(b.getF32Type()));
         b.setInsertionPointToEnd(op.getBody());
         native<gpu::YieldOp>();
       });
#endif

  enterModule();
  gpu::GPUModuleOp kernels;
  SAME(kernels = bk::op<gpu::GPUModuleOp>(b, loc).symName("kernels").build(),
       native<gpu::GPUModuleOp>("kernels"));
  auto object =
      cast<gpu::ObjectAttr>(attr("#gpu.object<#nvvm.target, \"bytes\">"));
  SAME(bk::op<gpu::BinaryOp>(b, loc).symName("blob").objects({object}).build(),
       native<gpu::BinaryOp>("blob", Attribute(), b.getArrayAttr({object})));
  b.setInsertionPointToStart(kernels.getBody());
  auto signature = type<FunctionType>("(f32) -> ()");
  SAME(bk::op<gpu::GPUFuncOp>(b, loc)
           .symName("kernel")
           .functionType(signature)
           .workgroupAttributions(shared)
           .body(nothing)
           .build(),
       {
         b.setInsertionPointToEnd(
             &native<gpu::GPUFuncOp>("kernel", signature, TypeRange(shared))
                  .front());
         native<gpu::ReturnOp>();
       });
}

// CHECK-LABEL: case llvmOps
// CHECK:      llvm.func @print(i32, ...) -> i32
// CHECK:      llvm.func @nothing() {
// CHECK-NEXT:   llvm.return
// CHECK:      llvm.mlir.global internal @plain(1 : i32)
// CHECK:      llvm.mlir.global internal @computed()
// CHECK:        llvm.return
// CHECK:      llvm.comdat @groups {
// CHECK:      llvm.mlir.constant(3 : index) : i64
// CHECK:      llvm.mlir.constant(-1 : i16) : i16
// CHECK:      llvm.mlir.constant(1.500000e+00 : f32) : f32
// CHECK:      llvm.getelementptr %arg1[%arg0, 2]
// CHECK:      llvm.call @print(%arg0) vararg(!llvm.func<i32 (i32, ...)>) : (i32) -> i32
// CHECK:      llvm.call @nothing() : () -> ()
// CHECK:      llvm.intr.assume
// CHECK:      llvm.switch %arg0 : i32, ^bb1 [
// CHECK-NEXT:   4: ^bb1
// SINCE21:    llvm.indirectbr %arg1 : !llvm.ptr, [
CASE(llvmOps, "i32, !llvm.ptr, i1") {
  using namespace LLVM;
  Type i32 = b.getI32Type();
  LLVMFuncOp print, idle;
  {
    OpBuilder::InsertionGuard guard(b);
    enterModule();
    Type variadic = type("!llvm.func<i32 (i32, ...)>");
    SAME(print = bk::op<LLVMFuncOp>(b, loc)
                     .symName("print")
                     .functionType(variadic)
                     .body(bk::noBlocks)
                     .build(),
         native<LLVMFuncOp>("print", variadic));
    idle = bk::op<LLVMFuncOp>(b, loc)
               .symName("nothing")
               .functionType(type("!llvm.func<void ()>"))
               .body(nothing)
               .build();
    SAME(bk::op<GlobalOp>(b, loc)
             .symName("plain")
             .globalType(i32)
             .linkage(Linkage::Internal)
             .value(attr("1 : i32"))
             .build(),
         native<GlobalOp>(i32, /*isConstant=*/false, Linkage::Internal, "plain",
                          attr("1 : i32")));
    bk::op<GlobalOp>(b, loc)
        .symName("computed")
        .globalType(i32)
        .linkage(Linkage::Internal)
        .initializer([&] { return bk::op<ZeroOp>(b, loc).res(i32).build(); })
        .build();
    SAME(bk::op<ComdatOp>(b, loc).symName("groups").build(),
         native<ComdatOp>("groups"));
  }
  SAME(bk::op<ConstantOp>(b, loc).index(3).build(),
       native<ConstantOp>(b.getI64Type(), b.getIndexAttr(3)));
  SAME(bk::op<ConstantOp>(b, loc).integer(b.getI16Type(), -1).build(),
       native<ConstantOp>(b.getI16IntegerAttr(-1)));
  SAME(bk::op<ConstantOp>(b, loc).floating(b.getF32Type(), 1.5).build(),
       native<ConstantOp>(b.getF32FloatAttr(1.5)));
  Type pointer = arg(1).getType();
  Type array = type("!llvm.array<4 x i32>");
  SAME(bk::op<GEPOp>(b, loc)
           .res(pointer)
           .elemType(array)
           .base(arg(1))
           .mixedIndices({arg(0), 2})
           .build(),
       native<GEPOp>(pointer, array, arg(1), ArrayRef<GEPArg>{arg(0), 2}));
  SAME(bk::op<CallOp>(b, loc).callee(print).calleeOperands(arg(0)).build(),
       native<CallOp>(print, ValueRange{arg(0)}));
  SAME(bk::op<CallOp>(b, loc).callee("nothing").calleeOperands({}).build(),
       native<CallOp>(idle, ValueRange()));
  SAME(bk::op<AssumeOp>(b, loc).cond(arg(2)).build(), native<AssumeOp>(arg(2)));
  Block *next = addBlock();
  SAME(bk::op<SwitchOp>(b, loc)
           .value(arg(0))
           .defaultDestination(next)
           .cases({4})
           .caseDestinations(next)
           .build(),
       native<SwitchOp>(arg(0), next, ValueRange(), ArrayRef<int32_t>{4},
                        BlockRange(next), ArrayRef{ValueRange()}));
#if LLVM_VERSION_MAJOR >= 21
  Block *last = addBlock();
  b.setInsertionPointToEnd(next);
  SAME(bk::op<IndirectBrOp>(b, loc).addr(arg(1)).successors(last).build(),
       native<IndirectBrOp>(arg(1), ArrayRef{ValueRange()}, BlockRange(last)));
#endif
}

// CHECK-LABEL: case transformOps
// CHECK:      transform.sequence failures(propagate) {
// CHECK-NEXT: ^bb0(%[[ROOT:.*]]: !transform.any_op):
// CHECK-NEXT:   sequence %[[ROOT]] : !transform.any_op -> !transform.any_op failures(suppress)
// CHECK:        foreach %[[ROOT]] : !transform.any_op -> !transform.any_op
// CHECK:        apply_patterns to %[[ROOT]] {
// CHECK:        transform.match.structured %[[ROOT]] : (!transform.any_op) -> !transform.any_op
// CHECK:        transform.func.cast_and_call @test before %[[ROOT]]
// CHECK:        alternatives %[[ROOT]] : !transform.any_op -> !transform.any_op
// CHECK:        transform.structured.tile_using_for %{{.*}} tile_sizes [4]
// CHECK:        transform.structured.vectorize %{{.*}} vector_sizes [8]
// CHECK:      transform.with_pdl_patterns {
CASE(transformOps, "") {
  using namespace transform;
  Type handle = type("!transform.any_op");
  enterModule();
  auto outer = bk::op<SequenceOp>(b, loc)
                   .failurePropagationMode(FailurePropagationMode::Propagate)
                   .body(bk::entryBlock)
                   .build();
  bk::op<WithPDLPatternsOp>(b, loc)
      .body([&](OpBuilder &b, Location loc, Value root) {
        bk::op<SequenceOp>(b, loc)
            .root(root)
            .failurePropagationMode(FailurePropagationMode::Propagate)
            .body(nothing)
            .build();
      })
      .build();
  b.setInsertionPointToStart(outer.getBodyBlock());
  Value root = outer.getBodyBlock()->getArgument(0);
  SAME(bk::op<SequenceOp>(b, loc)
           .root(root)
           .failurePropagationMode(FailurePropagationMode::Suppress)
           .body(passOn)
           .build(),
       native<SequenceOp>(TypeRange(handle), FailurePropagationMode::Suppress,
                          root, [&](OpBuilder &, Location, BlockArgument x) {
                            native<YieldOp>(ValueRange{x});
                          }));
  bk::op<ForeachOp>(b, loc).targets(root).body(passOn).build();
  auto again =
      bk::op<AlternativesOp>(b, loc).scope(root).alternatives(passOn).build();
  // That consumes the handle.
  b.setInsertionPoint(again);
  SAME(bk::op<ApplyPatternsOp>(b, loc).target(root).patterns(nothing).build(),
       native<ApplyPatternsOp>(root));
  bk::op<MatchStructuredOp>(b, loc).current(root).bodyRegion(passOn).build();
  bk::op<CastAndCallOp>(b, loc)
      .insertionPoint(root)
      .functionName("test")
      .result(handle)
      .build();
  b.setInsertionPointAfter(again);
  TileUsingForOp tile;
  SAME(tile = bk::op<TileUsingForOp>(b, loc)
                  .target(again.getResult(0))
                  .mixedSizes({4})
                  .interchange({})
                  .tiledLinalgOp(handle)
                  .loops({handle})
                  .build(),
       native<TileUsingForOp>(again.getResult(0), ArrayRef<int64_t>{4}));
  bk::op<VectorizeOp>(b, loc)
      .target(tile.getTiledLinalgOp())
      .mixedVectorSizes({8})
      .build();
}

// CHECK-LABEL: case clauses
// CHECK:      acc.parallel {
// CHECK-NEXT:   acc.yield
// CHECK:      omp.parallel {
// CHECK-NEXT:   omp.terminator
CASE(clauses, "") {
  bk::op<acc::ParallelOp>(b, loc)
      .region({}, [&] { bk::op<acc::YieldOp>(b, loc).build(); })
      .build();
  SAME(bk::op<omp::ParallelOp>(b, loc)
           .region({}, [&] { bk::op<omp::TerminatorOp>(b, loc).build(); })
           .build(),
       {
         b.createBlock(&native<omp::ParallelOp>().getRegion());
         native<omp::TerminatorOp>();
       });
  static_assert(!bk::isComplete<decltype(bk::op<omp::LoopNestOp>(b, loc).region(
                    bk::noBlocks))>);
}

// CHECK-LABEL: case otherFunctions
// CHECK:      ml_program.func @a(%arg0: i32) -> i32 {
// CHECK-NEXT:   ml_program.return %arg0
// CHECK:      ml_program.subgraph @b(%arg0: i32) -> i32 {
// CHECK-NEXT:   ml_program.output %arg0
// CHECK:      pdl_interp.func @c() {
// CHECK-NEXT:   pdl_interp.finalize
// CHECK:      shape.function_library @library {
// CHECK-NEXT:   func @d(%arg0: i32) -> i32 {
// CHECK-NEXT:     return %arg0
// CHECK:      spirv.module Logical GLSL450 {
// CHECK-NEXT:   spirv.func @e(%arg0: i32) -> i32 "None" {
// CHECK-NEXT:     spirv.ReturnValue %arg0
// CHECK:        spirv.func @f() "None" {
// CHECK-NEXT:     spirv.Return{{$}}
CASE(otherFunctions, "") {
  Type unary = type("(i32) -> i32");
  Type nullary = type("() -> ()");
  enterModule();
  bk::op<ml_program::FuncOp>(b, loc)
      .symName("a")
      .functionType(unary)
      .body(passOn)
      .build();
  bk::op<ml_program::SubgraphOp>(b, loc)
      .symName("b")
      .functionType(unary)
      .body(passOn)
      .build();
  bk::op<pdl_interp::FuncOp>(b, loc)
      .symName("c")
      .functionType(nullary)
      .body(nothing)
      .build();
  bk::op<shape::FunctionLibraryOp>(b, loc)
      .symName("library")
      .mapping({})
      .body([&] {
        bk::op<shape::FuncOp>(b, loc)
            .symName("d")
            .functionType(unary)
            .body(passOn)
            .build();
      })
      .build();
  spirv::ModuleOp shaders;
  SAME(shaders = bk::op<spirv::ModuleOp>(b, loc)
                     .addressingModel(spirv::AddressingModel::Logical)
                     .memoryModel(spirv::MemoryModel::GLSL450)
                     .build(),
       native<spirv::ModuleOp>(spirv::AddressingModel::Logical,
                               spirv::MemoryModel::GLSL450));
  b.setInsertionPointToEnd(shaders.getBody());
  for (auto [name, signature] :
       {std::pair("e", unary), std::pair("f", nullary)})
    bk::op<spirv::FuncOp>(b, loc)
        .symName(name)
        .functionType(signature)
        .functionControl(spirv::FunctionControl::None)
        .body(passOn)
        .build();
}

#if LLVM_VERSION_MAJOR >= 21
// SINCE21-LABEL: case quantifiers
// SINCE21:      smt.forall {
// SINCE21-NEXT: ^bb0(%[[X:.*]]: !smt.bool):
// SINCE21-NEXT:   smt.yield %[[X]]
CASE(quantifiers, "") {
  Type boolean = type("!smt.bool");
  SAME(bk::op<smt::ForallOp>(b, loc).body({boolean}, passOn).build(),
       native<smt::ForallOp>(
           TypeRange(boolean),
           [](OpBuilder &, Location, ValueRange all) { return all[0]; }));
}
#endif

#if LLVM_VERSION_MAJOR >= 22
// These only have to verify.
CASE(newestOps, "") {
  enterModule();
  bk::op<wasmssa::FuncOp>(b, loc)
      .symName("local")
      .functionType(type("(i32) -> ()"))
      .body(nothing)
      .build();
  bk::op<transform::SequenceOp>(b, loc)
      .failurePropagationMode(transform::FailurePropagationMode::Propagate)
      .body([&] {
        bk::op<transform::tune::AlternativesOp>(b, loc)
            .name("choice")
            .alternatives(nothing)
            .build();
      })
      .build();
  b.setInsertionPointToEnd(bk::op<spirv::ModuleOp>(b, loc)
                               .addressingModel(spirv::AddressingModel::Logical)
                               .memoryModel(spirv::MemoryModel::Vulkan)
                               .build()
                               .getBody());
  Type tensor = type("!spirv.arm.tensor<4xi8>");
  bk::op<spirv::GraphARMOp>(b, loc)
      .symName("graph")
      .functionType(GraphType::get(context, tensor, tensor))
      .body(passOn)
      .build();
}
#endif
