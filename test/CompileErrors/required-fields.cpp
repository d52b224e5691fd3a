//===- required-fields.cpp - Missing and repeated fields ------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each required field, left out and set twice.
//
//===----------------------------------------------------------------------===//

// RUN: %if gxx %{ %check-errors %s -- %gxx %}
// RUN: %if clangxx %{ %check-errors %s -- %clangxx %}
// REQUIRES: gxx || clangxx

#include "BuilderKit/Dialect/GPU/IR/GPUDialect.h"
#include "BuilderKit/Dialect/LLVMIR/LLVMDialect.h"
#include "BuilderKit/Dialect/SparseTensor/IR/SparseTensor.h"
#include "BuilderKit/Dialect/Transform/IR/TransformOps.h"
#include "BuilderKit/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;
namespace bk = mlir::builderkit;

extern OpBuilder b;
extern Location loc;
extern Value value;
extern Type type;
extern AffineMap map;

void applyRegisteredPassOp() {
  // ERROR: transform.apply_registered_pass: required result 'result' is not set; call .result(
  bk::op<transform::ApplyRegisteredPassOp>(b, loc)
      .target(value)
      .passName("cse")
      .build();
  // ERROR: transform.apply_registered_pass: required result 'result' is set twice
  bk::op<transform::ApplyRegisteredPassOp>(b, loc)
      .result(type)
      .target(value)
      .passName("cse")
      .result(type)
      .build();
  // ERROR: transform.apply_registered_pass: required operand 'target' is not set; call .target(
  bk::op<transform::ApplyRegisteredPassOp>(b, loc)
      .result(type)
      .passName("cse")
      .build();
  // ERROR: transform.apply_registered_pass: required operand 'target' is set twice
  bk::op<transform::ApplyRegisteredPassOp>(b, loc)
      .result(type)
      .target(value)
      .passName("cse")
      .target(value)
      .build();
  // ERROR: transform.apply_registered_pass: required attribute 'pass_name' is not set; call .passName(
  bk::op<transform::ApplyRegisteredPassOp>(b, loc)
      .result(type)
      .target(value)
      .build();
  // ERROR: transform.apply_registered_pass: required attribute 'pass_name' is set twice
  bk::op<transform::ApplyRegisteredPassOp>(b, loc)
      .result(type)
      .target(value)
      .passName("cse")
      .passName("cse")
      .build();
}

void gpuFuncOp() {
  // ERROR: gpu.func: required region 'body' is not set; call .body(
  bk::op<gpu::GPUFuncOp>(b, loc).functionType(type).symName("f").build();
  // ERROR: gpu.func: required region 'body' is set twice
  bk::op<gpu::GPUFuncOp>(b, loc)
      .body(bk::entryBlock)
      .functionType(type)
      .symName("f")
      .body(bk::entryBlock)
      .build();
  // ERROR: gpu.func: required attribute 'function_type' is not set; call .functionType(
  bk::op<gpu::GPUFuncOp>(b, loc).body(bk::entryBlock).symName("f").build();
  // ERROR: gpu.func: required attribute 'function_type' is set twice
  bk::op<gpu::GPUFuncOp>(b, loc)
      .body(bk::entryBlock)
      .functionType(type)
      .symName("f")
      .functionType(type)
      .build();
  // ERROR: gpu.func: required attribute 'sym_name' is not set; call .symName(
  bk::op<gpu::GPUFuncOp>(b, loc)
      .body(bk::entryBlock)
      .functionType(type)
      .build();
  // ERROR: gpu.func: required attribute 'sym_name' is set twice
  bk::op<gpu::GPUFuncOp>(b, loc)
      .body(bk::entryBlock)
      .functionType(type)
      .symName("f")
      .symName("f")
      .build();
}

void transferReadOp() {
  // ERROR: vector.transfer_read: required result 'vector' is not set; call .vector(
  bk::op<vector::TransferReadOp>(b, loc)
      .base(value)
      .indices({})
      .padding(value)
      .permutationMap(map)
      .build();
  // ERROR: vector.transfer_read: required result 'vector' is set twice
  bk::op<vector::TransferReadOp>(b, loc)
      .vector(type)
      .base(value)
      .indices({})
      .padding(value)
      .permutationMap(map)
      .vector(type)
      .build();
  // ERROR: vector.transfer_read: required operand '{{base|source}}' is not set; call .{{base|source}}(
  bk::op<vector::TransferReadOp>(b, loc)
      .vector(type)
      .indices({})
      .padding(value)
      .permutationMap(map)
      .build();
  // ERROR: vector.transfer_read: required operand '{{base|source}}' is set twice
  bk::op<vector::TransferReadOp>(b, loc)
      .vector(type)
      .base(value)
      .indices({})
      .padding(value)
      .permutationMap(map)
      .base(value)
      .build();
  // ERROR: vector.transfer_read: required operand 'indices' is not set; call .indices(
  bk::op<vector::TransferReadOp>(b, loc)
      .vector(type)
      .base(value)
      .padding(value)
      .permutationMap(map)
      .build();
  // ERROR: vector.transfer_read: required operand 'indices' is set twice
  bk::op<vector::TransferReadOp>(b, loc)
      .vector(type)
      .base(value)
      .indices({})
      .padding(value)
      .permutationMap(map)
      .indices({})
      .build();
  // ERROR: vector.transfer_read: required operand 'padding' is not set; call .padding(
  bk::op<vector::TransferReadOp>(b, loc)
      .vector(type)
      .base(value)
      .indices({})
      .permutationMap(map)
      .build();
  // ERROR: vector.transfer_read: required operand 'padding' is set twice
  bk::op<vector::TransferReadOp>(b, loc)
      .vector(type)
      .base(value)
      .indices({})
      .padding(value)
      .permutationMap(map)
      .padding(value)
      .build();
  // ERROR: vector.transfer_read: required attribute 'permutation_map' is not set; call .permutationMap(
  bk::op<vector::TransferReadOp>(b, loc)
      .vector(type)
      .base(value)
      .indices({})
      .padding(value)
      .build();
  // ERROR: vector.transfer_read: required attribute 'permutation_map' is set twice
  bk::op<vector::TransferReadOp>(b, loc)
      .vector(type)
      .base(value)
      .indices({})
      .padding(value)
      .permutationMap(map)
      .permutationMap(map)
      .build();
}

void foreachOp() {
  // ERROR: sparse_tensor.foreach: required operand 'tensor' is not set; call .tensor(
  bk::op<sparse_tensor::ForeachOp>(b, loc)
      .initArgs({})
      .region(bk::entryBlock)
      .build();
  // ERROR: sparse_tensor.foreach: required operand 'tensor' is set twice
  bk::op<sparse_tensor::ForeachOp>(b, loc)
      .tensor(value)
      .initArgs({})
      .region(bk::entryBlock)
      .tensor(value)
      .build();
  // ERROR: sparse_tensor.foreach: required operand 'initArgs' is not set; call .initArgs(
  bk::op<sparse_tensor::ForeachOp>(b, loc)
      .tensor(value)
      .region(bk::entryBlock)
      .build();
  // ERROR: sparse_tensor.foreach: required operand 'initArgs' is set twice
  bk::op<sparse_tensor::ForeachOp>(b, loc)
      .tensor(value)
      .initArgs({})
      .region(bk::entryBlock)
      .initArgs({})
      .build();
  // ERROR: sparse_tensor.foreach: required region 'region' is not set; call .region(
  bk::op<sparse_tensor::ForeachOp>(b, loc).tensor(value).initArgs({}).build();
  // ERROR: sparse_tensor.foreach: required region 'region' is set twice
  bk::op<sparse_tensor::ForeachOp>(b, loc)
      .tensor(value)
      .initArgs({})
      .region(bk::entryBlock)
      .region(bk::entryBlock)
      .build();
}

void gepOp() {
  // ERROR: llvm.getelementptr: required result 'res' is not set; call .res(
  bk::op<LLVM::GEPOp>(b, loc)
      .base(value)
      .elemType(type)
      .dynamicIndices({})
      .rawConstantIndices({0})
      .build();
  // ERROR: llvm.getelementptr: required result 'res' is set twice
  bk::op<LLVM::GEPOp>(b, loc)
      .res(type)
      .base(value)
      .elemType(type)
      .dynamicIndices({})
      .rawConstantIndices({0})
      .res(type)
      .build();
  // ERROR: llvm.getelementptr: required operand 'base' is not set; call .base(
  bk::op<LLVM::GEPOp>(b, loc)
      .res(type)
      .elemType(type)
      .dynamicIndices({})
      .rawConstantIndices({0})
      .build();
  // ERROR: llvm.getelementptr: required operand 'base' is set twice
  bk::op<LLVM::GEPOp>(b, loc)
      .res(type)
      .base(value)
      .elemType(type)
      .dynamicIndices({})
      .rawConstantIndices({0})
      .base(value)
      .build();
  // ERROR: llvm.getelementptr: required attribute 'elem_type' is not set; call .elemType(
  bk::op<LLVM::GEPOp>(b, loc)
      .res(type)
      .base(value)
      .dynamicIndices({})
      .rawConstantIndices({0})
      .build();
  // ERROR: llvm.getelementptr: required attribute 'elem_type' is set twice
  bk::op<LLVM::GEPOp>(b, loc)
      .res(type)
      .base(value)
      .elemType(type)
      .dynamicIndices({})
      .rawConstantIndices({0})
      .elemType(type)
      .build();
  // ERROR: llvm.getelementptr: required operand 'dynamicIndices' is not set; call .dynamicIndices(
  bk::op<LLVM::GEPOp>(b, loc)
      .res(type)
      .base(value)
      .elemType(type)
      .rawConstantIndices({0})
      .build();
  // ERROR: llvm.getelementptr: required operand 'dynamicIndices' is set twice
  bk::op<LLVM::GEPOp>(b, loc)
      .res(type)
      .base(value)
      .elemType(type)
      .dynamicIndices({})
      .rawConstantIndices({0})
      .dynamicIndices({})
      .build();
  // ERROR: llvm.getelementptr: required attribute 'rawConstantIndices' is not set; call .rawConstantIndices(
  bk::op<LLVM::GEPOp>(b, loc)
      .res(type)
      .base(value)
      .elemType(type)
      .dynamicIndices({})
      .build();
  // ERROR: llvm.getelementptr: required attribute 'rawConstantIndices' is set twice
  bk::op<LLVM::GEPOp>(b, loc)
      .res(type)
      .base(value)
      .elemType(type)
      .dynamicIndices({})
      .rawConstantIndices({0})
      .rawConstantIndices({0})
      .build();
  // ERROR: llvm.getelementptr: required operand 'dynamicIndices' and attribute 'rawConstantIndices' are not set; call .mixedIndices(
  bk::op<LLVM::GEPOp>(b, loc).res(type).base(value).elemType(type).build();
  // ERROR: llvm.getelementptr: required operand 'dynamicIndices' or attribute 'rawConstantIndices' is set twice
  bk::op<LLVM::GEPOp>(b, loc)
      .res(type)
      .base(value)
      .elemType(type)
      .mixedIndices({0})
      .mixedIndices({1})
      .build();
}
