//===- mistakes.cpp - Errors for other mistakes ---------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// RUN: %if gxx %{ %check-errors %s -- %gxx %}
// RUN: %if clangxx %{ %check-errors %s -- %clangxx %}
// REQUIRES: gxx || clangxx

#include "BuilderKit/Dialect/Arith/IR/Arith.h"
#include "BuilderKit/Dialect/Func/IR/FuncOps.h"
#include "BuilderKit/Dialect/LLVMIR/LLVMDialect.h"
#include "BuilderKit/Dialect/Linalg/IR/Linalg.h"
#include "BuilderKit/Dialect/MemRef/IR/MemRef.h"
#include "BuilderKit/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
namespace bk = mlir::builderkit;

extern OpBuilder b;
extern Location loc;
extern Value x;
extern ValueRange values;
extern Type type;

void missingFields() {
  // ERROR: arith.cmpi: required attribute 'predicate' is not set; call .predicate(arith::CmpIPredicate)
  bk::op<arith::CmpIOp>(b, loc).lhs(x).rhs(x).build();
  // ERROR: arith.addi: required operand 'rhs' is not set; call .rhs(Value)
  bk::op<arith::AddIOp>(b, loc).lhs(x).buildOrFold();
  // ERROR: llvm.inline_asm: required attribute 'constraints' is not set
  (void)bk::op<LLVM::InlineAsmOp>(b, loc)
      .operands({})
      .asmString("nop")
      .tryBuild();
  // ERROR: tensor.empty: required result 'result' is not set; call .result(Type) or .mixedSizes({integer or Value, ...}) and .elementType(Type)
  bk::op<tensor::EmptyOp>(b, loc).mixedSizes({4}).build();
  // ERROR: arith.constant: required attribute 'value' is not set; call .value(TypedAttr) or .index(Integer number)
  bk::op<arith::ConstantOp>(b, loc).build();
#if LLVM_VERSION_MAJOR >= 21
  // ERROR-21: linalg.elementwise: required attribute 'kind' is not set
  bk::op<linalg::ElementwiseOp>(b, loc).inputs(x).outputs(x).build();
#endif
}

void wrongArguments() {
  // ERROR: a bool is not an integer
  bk::op<LLVM::LoadOp>(b, loc).addr(x).res(type).alignment(true).build();
  // ERROR: an operand takes a Value, or an op with one result
  bk::op<arith::AddIOp>(b, loc).lhs(x).rhs(0).build();
  // ERROR: an operand takes a Value
  bk::op<arith::AddIOp>(b, loc).lhs(x).rhs(values).build();
  // ERROR: an operand takes a Value
  bk::op<memref::LoadOp>(b, loc).memref(x).indices({x, 0L}).build();
  // ERROR: a result takes a Type; for the type of a value, call getType() or getTypes()
  bk::op<func::CallOp>(b, loc).callee("f").operands({}).results(values).build();
  // ERROR: this field takes its own enum
  bk::op<arith::CmpIOp>(b, loc)
      .lhs(x)
      .rhs(x)
      .predicate(arith::CmpFPredicate::OEQ)
      .build();
  // ERROR: this setter takes integers, values and OpFoldResults; a bool is not an integer
  bk::op<tensor::EmptyOp>(b, loc).mixedSizes({true}).elementType(type).build();
  // ERROR: write 1.0 for 1
  bk::op<arith::ConstantOp>(b, loc).floating(type, 1).build();
  // ERROR: a region takes a callback of ()
  bk::op<func::FuncOp>(b, loc).symName("f").functionType(type).body(7).build();
  // ERROR: allOperands: several operands of this op are of variable length
  bk::op<memref::AllocOp>(b, loc).memref(type).allOperands(values).build();
}

void wrongCalls() {
  // ERROR: {{has no member named|no member named}} {{.}}left{{.}}
  bk::op<arith::AddIOp>(b, loc).left(x).rhs(x).build();
  auto partial = bk::op<arith::AddIOp>(b, loc).lhs(x);
  // ERROR: On a variable, use std::move.
  partial.rhs(x).build();
  // ERROR: nodiscard
  std::move(partial).rhs(x);
  // ERROR: Include the op's builder header
  bk::op<scf::YieldOp>(b, loc).results({}).build();
  // ERROR: use bk::op<arith::ConstantOp> with .index(value)
  bk::op<arith::ConstantIndexOp>(b, loc).index(1).build();
}
