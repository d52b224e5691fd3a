//===- gpu.cpp - GPU ops --------------------------------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// RUN: builderkit-test-builders gpu.cpp | FileCheck %s %check-prefixes

#include "BuilderKit/Dialect/GPU/IR/GPUDialect.h"
#include "Support/Cases.h"

using namespace mlir;

// CHECK-LABEL: case launch{{$}}
// CHECK: gpu.launch blocks(%{{.*}}, %{{.*}}, %{{.*}}) in (%{{.*}} = %arg0, %{{.*}} = %arg1, %{{.*}} = %arg2) threads(%{{.*}}, %{{.*}}, %{{.*}}) in (%{{.*}} = %arg3, %{{.*}} = %arg4, %{{.*}} = %arg5) workgroup({{.*}} : memref<4xf32, #gpu.address_space<workgroup>>) {
// CHECK-NEXT: gpu.terminator
// CHECK-NEXT: }
CASE(launch, "index, index, index, index, index, index") {
  Type shared = type("memref<4xf32, #gpu.address_space<workgroup>>");
  auto launch = [&](TypeRange attributions) {
    return native<gpu::LaunchOp>(arg(0), arg(1), arg(2), arg(3), arg(4), arg(5),
                                 Value(), Type(), ValueRange(),
#if LLVM_VERSION_MAJOR >= 24
                                 /*asyncObject=*/Value(),
#endif
                                 attributions);
  };
  SAME(bk::op<gpu::LaunchOp>(b, loc)
           .gridSizeX(arg(0))
           .gridSizeY(arg(1))
           .gridSizeZ(arg(2))
           .blockSizeX(arg(3))
           .blockSizeY(arg(4))
           .blockSizeZ(arg(5))
           .workgroupAttributions({shared})
           .body(nothing)
           .build(),
       {
         gpu::LaunchOp op = launch(TypeRange(shared));
         b.setInsertionPointToEnd(&op.getBody().front());
         native<gpu::TerminatorOp>();
       });
}

// The native builder forgets the block arguments of the clusters.
// CHECK-LABEL: case launchOfClusters{{$}}
// CHECK: %[[C2:.*]] = arith.constant 2 : index
// CHECK-NEXT: %[[C3:.*]] = arith.constant 3 : index
// CHECK-NEXT: %[[C4:.*]] = arith.constant 4 : index
// CHECK-NEXT: gpu.launch async clusters(%{{.*}}, %{{.*}}, %{{.*}}) in (%{{.*}} = %[[C2]], %{{.*}} = %[[C3]], %{{.*}} = %[[C4]]) blocks(%{{.*}}, %{{.*}}, %{{.*}}) in (%{{.*}} = %arg0, %{{.*}} = %arg1, %{{.*}} = %arg2) threads(%{{.*}}, %{{.*}}, %{{.*}}) in (%{{.*}} = %arg3, %{{.*}} = %arg4, %{{.*}} = %arg5) {
// CHECK-NEXT: gpu.terminator
// CHECK-NEXT: }
CASE(launchOfClusters, "index, index, index, index, index, index") {
  bk::op<gpu::LaunchOp>(b, loc)
      .gridSizeX(arg(0))
      .gridSizeY(arg(1))
      .gridSizeZ(arg(2))
      .blockSizeX(arg(3))
      .blockSizeY(arg(4))
      .blockSizeZ(arg(5))
      .asyncToken(type("!gpu.async.token"))
      .clusterSizeX(2)
      .clusterSizeY(3)
      .clusterSizeZ(4)
      .body(nothing)
      .build();
}

// CHECK-LABEL: case allReduce{{$}}
// CHECK: gpu.all_reduce %arg0 {
// CHECK-NEXT: ^bb0(%{{.*}}: f32, %[[ARG2:.*]]: f32):
// CHECK-NEXT: gpu.yield %[[ARG2]] : f32
// CHECK-NEXT: } : (f32) -> f32
CASE(allReduce, "f32") {
  bk::op<gpu::AllReduceOp>(b, loc).value(arg(0)).body(giveArgument(1)).build();
}

// CHECK-LABEL: case gpuAlloc{{$}}
// CHECK: gpu.alloc () : memref<4xf32>
CASE(gpuAlloc, "") {
  bk::op<gpu::AllocOp>(b, loc).memref(type("memref<4xf32>")).build();
}

// CHECK-LABEL: case gpuWait{{$}}
// CHECK: gpu.wait
CASE(gpuWait, "") { bk::op<gpu::WaitOp>(b, loc).build(); }

#if LLVM_VERSION_MAJOR >= 21
// SINCE21-LABEL: case warp{{$}}
// SINCE21: gpu.warp_execute_on_lane_0(%arg0)[32] args(%arg1 : f32) {
// SINCE21-NEXT: ^bb0(%{{.*}}: f32):
// SINCE21-NEXT: }
CASE(warp, "index, f32") {
  SAME(bk::op<gpu::WarpExecuteOnLane0Op>(b, loc)
           .laneid(arg(0))
           .warpSize(32)
           .args(arg(1))
           .warpRegion(nothing)
           .build(),
       {
         auto op = native<gpu::WarpExecuteOnLane0Op>(TypeRange(), arg(0), 32,
                                                     ValueRange{arg(1)},
                                                     TypeRange(b.getF32Type()));
         b.setInsertionPointToEnd(op.getBody());
         native<gpu::YieldOp>();
       });
}
#endif

// CHECK-LABEL: case gpuModule{{$}}
// CHECK: gpu.module @kernels {
// CHECK-NEXT: }
CASE(gpuModule, "") {
  enterModule();
  SAME(bk::op<gpu::GPUModuleOp>(b, loc).symName("kernels").build(),
       native<gpu::GPUModuleOp>("kernels"));
}

// CHECK-LABEL: case gpuBinary{{$}}
// CHECK: gpu.binary @blob [#gpu.object<#nvvm.target, "bytes">]
CASE(gpuBinary, "") {
  enterModule();
  auto code =
      cast<gpu::ObjectAttr>(attr("#gpu.object<#nvvm.target, \"bytes\">"));
  SAME(bk::op<gpu::BinaryOp>(b, loc).symName("blob").objects({code}).build(),
       native<gpu::BinaryOp>("blob", Attribute(), b.getArrayAttr({code})));
}

// CHECK-LABEL: case gpuFunc{{$}}
// CHECK: gpu.module @kernels {
// CHECK-NEXT: gpu.func @kernel(%{{.*}}: f32) workgroup(%{{.*}} : memref<4xf32, #gpu.address_space<workgroup>>) {
// CHECK-NEXT: gpu.return
// CHECK-NEXT: }
// CHECK-NEXT: }
CASE(gpuFunc, "") {
  enter(declare("gpu.module @kernels {}"));
  Type shared = type("memref<4xf32, #gpu.address_space<workgroup>>");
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
