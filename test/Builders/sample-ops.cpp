//===- sample-ops.cpp - The ops of the sample reference -------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each op with its required fields, with all fields, and with the setters
// reversed. The Python tests are held to the same CHECK lines.
//
//===----------------------------------------------------------------------===//

// RUN: builderkit-test-builders sample-ops.cpp | FileCheck %s %check-prefixes --check-prefixes=CPP

#include "BuilderKit/Dialect/Arith/IR/Arith.h"
#include "BuilderKit/Dialect/GPU/IR/GPUDialect.h"
#include "BuilderKit/Dialect/LLVMIR/LLVMDialect.h"
#include "BuilderKit/Dialect/SparseTensor/IR/SparseTensor.h"
#include "BuilderKit/Dialect/Transform/IR/TransformOps.h"
#include "BuilderKit/Dialect/Vector/IR/VectorOps.h"
#include "Support/Cases.h"
#include "mlir/Dialect/Transform/Transforms/TransformInterpreterUtils.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Transforms/Passes.h"

using namespace mlir;

//===----------------------------------------------------------------------===//
// transform.apply_registered_pass
//===----------------------------------------------------------------------===//

// CHECK-LABEL: case passRequired
// CHECK: transform.apply_registered_pass "cse" to %arg0 : (!transform.any_op) -> !transform.any_op
CASE(passRequired, "!transform.any_op") {
  bk::op<transform::ApplyRegisteredPassOp>(b, loc)
      .result(arg(0).getType())
      .target(arg(0))
      .passName("cse")
      .build();
}

// CHECK-LABEL: case passAll
// SINCE21: transform.apply_registered_pass "canonicalize" with options = {"max-iterations" = %arg1, "top-down" = false} to %arg0
// BEFORE21: transform.apply_registered_pass "canonicalize" to %arg0 {options = "top-down=false"}
CASE(passAll, "!transform.any_op, !transform.any_param") {
  bk::op<transform::ApplyRegisteredPassOp>(b, loc)
      .result(arg(0).getType())
      .target(arg(0))
      .passName("canonicalize")
#if LLVM_VERSION_MAJOR >= 21
      .options({b.getNamedAttr("top-down", b.getBoolAttr(false)),
                b.getNamedAttr("max-iterations",
                               attr("#transform.param_operand<index = 0>"))})
      .dynamicOptions({arg(1)})
#else
      .options("top-down=false")
#endif
      .build();
}

// CHECK-LABEL: case passReversed
// CHECK: transform.apply_registered_pass "cse" to %arg0 : (!transform.any_op) -> !transform.any_op
CASE(passReversed, "!transform.any_op") {
  bk::op<transform::ApplyRegisteredPassOp>(b, loc)
      .passName("cse")
      .target(arg(0))
      .result(arg(0).getType())
      .build();
}

// CPP-LABEL: case passRuns
// CPP:      func.func @payload(%arg0: i32) -> i32 {
// CPP-NEXT:   %[[SUM:.*]] = arith.addi %arg0, %arg0
// CPP-NEXT:   arith.muli %[[SUM]], %[[SUM]]
CASE(passRuns, "") {
  Type handle = type("!transform.any_op");
  (*module)->setAttr("transform.with_named_sequence", b.getUnitAttr());
  enterModule();
  auto sequence =
      bk::op<transform::NamedSequenceOp>(b, loc)
          .symName("main")
          .functionType(b.getFunctionType(handle, {}))
          .argAttrs({{b.getNamedAttr("transform.consumed", b.getUnitAttr())}})
          .body([&](OpBuilder &b, Location loc, Value root) {
            bk::op<transform::ApplyRegisteredPassOp>(b, loc)
                .target(root)
                .passName("cse")
                .result(handle)
                .build();
          })
          .build();

  auto payload = parseSourceString<ModuleOp>(R"(
    func.func @payload(%x: i32) -> i32 {
      %a = arith.addi %x, %x : i32
      %b = arith.addi %x, %x : i32
      %c = arith.muli %a, %b : i32
      return %c : i32
    })",
                                             context);
  registerCSEPass();
  if (succeeded(transform::applyTransformNamedSequence(
          payload.get(), sequence, *module, transform::TransformOptions())))
    payload->print(llvm::outs());
}

//===----------------------------------------------------------------------===//
// gpu.func
//===----------------------------------------------------------------------===//

/// Moves the insertion point into a new `gpu.module`.
static void enterKernels(OpBuilder &b, Location loc) {
  b.setInsertionPointToStart(
      bk::op<gpu::GPUModuleOp>(b, loc).symName("kernels").build().getBody());
}

// CHECK-LABEL: case funcRequired
// CHECK:      gpu.func @same(%arg0: f32) -> f32 {
// CHECK-NEXT:   gpu.return %arg0 : f32
CASE(funcRequired, "") {
  enterModule();
  enterKernels(b, loc);
  bk::op<gpu::GPUFuncOp>(b, loc)
      .body([](OpBuilder &, Location, Value x) { return x; })
      .functionType(type("(f32) -> f32"))
      .symName("same")
      .build();
}

// CHECK-LABEL: case funcAll
// CHECK:      gpu.func @kernel(%arg0: f32 {test.argument})
// CHECK-SAME:   workgroup(%arg1 : memref<4xf32, #gpu.address_space<workgroup>> {test.shared})
// CHECK-SAME:   private(%arg2 : memref<1xf32, #gpu.address_space<private>> {test.own})
// CHECK-SAME:   kernel attributes {known_block_size = array<i32: 32, 1, 1>,
// CHECK-SAME:   known_grid_size = array<i32: 8, 4, 1>}
// CHECK-NEXT:   gpu.return
// CHECK:      gpu.func @helper(%arg0: f32) -> (f32 {test.result})
CASE(funcAll, "") {
  auto marked = [&](StringRef name) {
    return b.getDictionaryAttr(b.getNamedAttr(name, b.getUnitAttr()));
  };
  enterModule();
  enterKernels(b, loc);
  bk::op<gpu::GPUFuncOp>(b, loc)
      .body([] {})
      .functionType(type("(f32) -> ()"))
      .symName("kernel")
      .argAttrs({marked("test.argument")})
      .workgroupAttribAttrs({marked("test.shared")})
      .privateAttribAttrs({marked("test.own")})
      .knownBlockSize({32, 1, 1})
      .knownGridSize({8, 4, 1})
#if LLVM_VERSION_MAJOR >= 22
      .knownClusterSize({2, 1, 1})
#endif
      .kernel()
      .workgroupAttributions(
          {type("memref<4xf32, #gpu.address_space<workgroup>>")})
      .privateAttributions({type("memref<1xf32, #gpu.address_space<private>>")})
      .build();
  // A kernel has no results to give attributes.
  bk::op<gpu::GPUFuncOp>(b, loc)
      .body([](OpBuilder &, Location, ValueRange all) { return all; })
      .functionType(type("(f32) -> f32"))
      .symName("helper")
      .resAttrs({marked("test.result")})
      .build();
}

// CHECK-LABEL: case funcReversed
// CHECK:      gpu.func @same(%arg0: f32) -> f32 {
// CHECK-NEXT:   gpu.return %arg0 : f32
CASE(funcReversed, "") {
  enterModule();
  enterKernels(b, loc);
  bk::op<gpu::GPUFuncOp>(b, loc)
      .symName("same")
      .functionType(type("(f32) -> f32"))
      .body([](OpBuilder &, Location, Value x) { return x; })
      .build();
}

//===----------------------------------------------------------------------===//
// vector.transfer_read
//===----------------------------------------------------------------------===//

// CHECK-LABEL: case readRequired
// CHECK: vector.transfer_read %arg0[%arg1, %arg2], %arg3 : memref<?x?xf32>, vector<4xf32>
CASE(readRequired, "memref<?x?xf32>, index, index, f32") {
  bk::op<vector::TransferReadOp>(b, loc)
      .vector(type("vector<4xf32>"))
      .base(arg(0))
      .indices({arg(1), arg(2)})
      .padding(arg(3))
      .permutationMap(map("(i, j) -> (j)"))
      .build();
}

// CHECK-LABEL: case readAll
// CHECK: vector.transfer_read %arg0[%arg1, %arg2], %arg3, %arg4 {in_bounds = [true], permutation_map = affine_map<(d0, d1) -> (d0)>}
CASE(readAll, "memref<?x?xf32>, index, index, f32, vector<4xi1>") {
  bk::op<vector::TransferReadOp>(b, loc)
      .vector(type("vector<4xf32>"))
      .base(arg(0))
      .indices({arg(1), arg(2)})
      .padding(arg(3))
      .permutationMap(map("(i, j) -> (i)"))
      .mask(arg(4))
      .inBounds({true})
      .build();
}

// CHECK-LABEL: case readReversed
// CHECK: vector.transfer_read %arg0[%arg1, %arg2], %arg3 : memref<?x?xf32>, vector<4xf32>
CASE(readReversed, "memref<?x?xf32>, index, index, f32") {
  bk::op<vector::TransferReadOp>(b, loc)
      .permutationMap(map("(i, j) -> (j)"))
      .padding(arg(3))
      .indices({arg(1), arg(2)})
      .source(arg(0))
      .vector(type("vector<4xf32>"))
      .build();
}

//===----------------------------------------------------------------------===//
// sparse_tensor.foreach
//===----------------------------------------------------------------------===//

static Value addElement(OpBuilder &b, Location loc, Value /*row*/,
                        Value /*column*/, Value element, Value sum) {
  return bk::op<arith::AddFOp>(b, loc).lhs(sum).rhs(element).build();
}

// CHECK-LABEL: case foreachRequired
// CHECK:      sparse_tensor.foreach in %arg0 init(%arg1) : tensor<2x3xf32>, f32 -> f32 do {
// CHECK-NEXT: ^bb0(%arg2: index, %arg3: index, %arg4: f32, %arg5: f32):
// CHECK-NEXT:   %[[SUM:.*]] = arith.addf %arg5, %arg4
// CHECK-NEXT:   sparse_tensor.yield %[[SUM]]
CASE(foreachRequired, "tensor<2x3xf32>, f32") {
  bk::op<sparse_tensor::ForeachOp>(b, loc)
      .tensor(arg(0))
      .initArgs({arg(1)})
      .region(addElement)
      .build();
}

// CHECK-LABEL: case foreachAll
// BEFORE24: sparse_tensor.foreach in %arg0 init(%arg1) {order = affine_map<(d0, d1) -> (d1, d0)>} : tensor<2x3xf32>, f32 -> f32 do {
// SINCE24: sparse_tensor.foreach in %arg0 init(%arg1) order = affine_map<(d0, d1) -> (d1, d0)> : tensor<2x3xf32>, f32 -> f32 do {
CASE(foreachAll, "tensor<2x3xf32>, f32") {
  bk::op<sparse_tensor::ForeachOp>(b, loc)
      .tensor(arg(0))
      .initArgs({arg(1)})
      .region(addElement)
      .results({b.getF32Type()})
      .order(map("(i, j) -> (j, i)"))
      .build();
}

// CHECK-LABEL: case foreachReversed
// CHECK:      sparse_tensor.foreach in %arg0 : tensor<2x3xf32> do {
// CHECK-NEXT: ^bb0(%arg1: index, %arg2: index, %arg3: f32):
// CHECK-NEXT: }
CASE(foreachReversed, "tensor<2x3xf32>") {
  bk::op<sparse_tensor::ForeachOp>(b, loc)
      .region([] {})
      .initArgs({})
      .tensor(arg(0))
      .build();
}

//===----------------------------------------------------------------------===//
// llvm.getelementptr
//===----------------------------------------------------------------------===//

// CHECK-LABEL: case gepRequired
// CHECK: llvm.getelementptr %arg0[%arg1, 1] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(i8, f32)>
CASE(gepRequired, "!llvm.ptr, i64") {
  bk::op<LLVM::GEPOp>(b, loc)
      .res(arg(0).getType())
      .base(arg(0))
      .elemType(type("!llvm.struct<(i8, f32)>"))
      .mixedIndices({arg(1), 1})
      .build();
}

// CHECK-LABEL: case gepAll
// SINCE21: llvm.getelementptr inbounds|nuw %arg0[0, %arg1]
// BEFORE21: llvm.getelementptr inbounds %arg0[0, %arg1]
CASE(gepAll, "!llvm.ptr, i64") {
  bk::op<LLVM::GEPOp>(b, loc)
      .res(arg(0).getType())
      .base(arg(0))
      .elemType(type("!llvm.array<4 x f32>"))
      .dynamicIndices({arg(1)})
      .rawConstantIndices({0, LLVM::GEPOp::kDynamicIndex})
      .inbounds()
#if LLVM_VERSION_MAJOR >= 21
      .noWrapFlags(LLVM::GEPNoWrapFlags::nuw)
#endif
      .build();
}

// CHECK-LABEL: case gepReversed
// CHECK: llvm.getelementptr %arg0[%arg1, 1] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(i8, f32)>
CASE(gepReversed, "!llvm.ptr, i64") {
  bk::op<LLVM::GEPOp>(b, loc)
      .mixedIndices({arg(1), 1})
      .elemType(type("!llvm.struct<(i8, f32)>"))
      .base(arg(0))
      .res(arg(0).getType())
      .build();
}
