//===- custom.cpp - Errors of bk::custom ----------------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// RUN: %if gxx %{ %check-errors %s -- %gxx %}
// RUN: %if clangxx %{ %check-errors %s -- %clangxx %}
// RUN: %if clangd %{ %check-errors --editor %s -- %clangd %}
// REQUIRES: gxx || clangxx

#include "BuilderKit/Custom/Dialect/LLVMIR/LLVMDialect.h"
#include "BuilderKit/Custom/Dialect/SCF/IR/SCF.h"
#include "BuilderKit/Custom/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;
namespace bk = mlir::builderkit;

extern OpBuilder b;
extern Location loc;
extern Value x;
extern Type type;
extern LLVM::LLVMFuncOp callee;

void mistakes() {
  // ERROR: scf.if: no hand-written builder fits these setters; they take ({{.*}}(Value cond, bool withElseRegion)
  bk::custom::op<scf::IfOp>(b, loc).withElseRegion(true).build();
  // ERROR: llvm.load: parameter 'alignment' has an argument of the wrong kind, so no hand-written builder fits
  bk::custom::op<LLVM::LoadOp>(b, loc)
      .type(type)
      .addr(x)
      .alignment(true)
      .build();
  // ERROR: llvm.store: parameter 'isVolatile' has an argument of the wrong kind, so no hand-written builder fits
  bk::custom::op<LLVM::StoreOp>(b, loc).value(x).addr(x).isVolatile(1).build();
  // ERROR: llvm.call: parameter 'args' has an argument of the wrong kind (if that is a chain, add .build()), so no hand-written builder fits
  bk::custom::op<LLVM::CallOp>(b, loc).func(callee).args({0}).buildOrFold();
  // ERROR: this list of bk::custom takes no integers; make a constant, or use bk::op
  bk::custom::op<vector::TransferWriteOp>(b, loc)
      .vector(x)
      .dest(x)
      .indices({x, 0})
      .build();

  // ERROR: scf.if: parameter 'cond' is set twice
  bk::custom::op<scf::IfOp>(b, loc)
      .cond(x)
      .cond(x)
      .withElseRegion(true)
      .build();
  // COMPILER-ERROR: the op has no hand-written builder; use bk::op
  bk::custom::op<scf::ConditionOp>(b, loc).condition(x).build();
}
