//===- mistakes.cpp - Errors for other mistakes ---------------------------===//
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

#include "BuilderKit/Dialect/Arith/IR/Arith.h"
#include "BuilderKit/Dialect/Func/IR/FuncOps.h"
#include "BuilderKit/Dialect/LLVMIR/LLVMDialect.h"
#include "BuilderKit/Dialect/Linalg/IR/Linalg.h"
#include "BuilderKit/Dialect/MemRef/IR/MemRef.h"
#include "BuilderKit/Dialect/Tensor/IR/Tensor.h"
#include "BuilderKit/Dialect/Vector/IR/VectorOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
namespace bk = mlir::builderkit;

extern OpBuilder b;
extern IRRewriter rewriter;
extern Location loc;
extern Value x;
extern ValueRange values;
extern Type type;
extern Operation *anyOp;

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
  // ERROR: vector.transfer_write: required attribute 'permutation_map' is not set; call .permutationMap(AffineMap) or .minorIdentityMap()
  bk::op<vector::TransferWriteOp>(b, loc).vector(x).base(x).indices(0).build();
#if LLVM_VERSION_MAJOR >= 21
  // ERROR-21: linalg.elementwise: required attribute 'kind' is not set
  bk::op<linalg::ElementwiseOp>(b, loc).inputs(x).outputs(x).build();
#endif
}

void repeatedFields() {
  // ERROR: arith.muli: required operand 'lhs' is set twice
  bk::op<arith::MulIOp>(b, loc).lhs(x).lhs(x).rhs(x).build();
  // ERROR: arith.constant: required attribute 'value' is set twice; remove this call of .zero()
  (void)bk::op<arith::ConstantOp>(b, loc).index(1).zero(type).tryBuild();
}

void wrongArguments() {
  // ERROR: llvm.load: attribute 'alignment': {{.*}} a bool is not an integer
  bk::op<LLVM::LoadOp>(b, loc).addr(x).res(type).alignment(true).build();
  // ERROR: arith.addi: operand 'rhs': an operand takes a Value, or an op with one result
  bk::op<arith::AddIOp>(b, loc).lhs(x).rhs(0).build();
  // ERROR: arith.addi: operand 'rhs': an operand takes a Value
  bk::op<arith::AddIOp>(b, loc).lhs(x).rhs(values).build();
  // ERROR: memref.load: operand 'indices': {{.*}} a bool is not an integer
  bk::op<memref::LoadOp>(b, loc).memref(x).indices({x, true}).build();
  // ERROR: func.return: operand 'operands': an operand takes a Value
  bk::op<func::ReturnOp>(b, loc).operands({x, 0L}).build();
  // ERROR: memref.alloc: operand 'dynamicSizes': an operand takes a Value
  bk::op<memref::AllocOp>(b, loc).memref(type).dynamicSizes({4}).build();
  // ERROR: func.call: result 'results': a result takes a Type; for the type of a value, call getType() or getTypes()
  bk::op<func::CallOp>(b, loc).callee("f").operands({}).results(values).build();
  // ERROR: arith.cmpi: attribute 'predicate': this field takes its own enum
  bk::op<arith::CmpIOp>(b, loc)
      .lhs(x)
      .rhs(x)
      .predicate(arith::CmpFPredicate::OEQ)
      .build();
  // ERROR: tensor.empty: mixedSizes: this setter takes integers, values and OpFoldResults; a bool is not an integer
  bk::op<tensor::EmptyOp>(b, loc).mixedSizes({true}).elementType(type).build();
  // ERROR: tensor.collapse_shape: attribute 'reassociation': this field takes a brace list
  bk::op<tensor::CollapseShapeOp>(b, loc).src(x).reassociation(2UL).build();
  // ERROR: tensor.collapse_shape: attribute 'reassociation': this field takes a brace list
  bk::op<tensor::CollapseShapeOp>(b, loc).src(x).reassociation({{0.5}}).build();
  // ERROR: arith.constant: 'number' of .floating(): {{.*}} write 1.0 for 1
  bk::op<arith::ConstantOp>(b, loc).floating(type, 1).build();
  // ERROR: func.func: region 'body': a region takes a callback of ()
  bk::op<func::FuncOp>(b, loc).symName("f").functionType(type).body(7).build();
  // ERROR: tensor.generate: region 'body': a callback returns nothing, values
  bk::op<tensor::GenerateOp>(b, loc)
      .result(type)
      .body([] { return 7; })
      .build();
  // ERROR: memref.alloc: allOperands: several operands of this op are of variable length
  bk::op<memref::AllocOp>(b, loc).memref(type).allOperands(values).build();
  // ERROR: arith.negf: attrs and discardableAttrs take a range of NamedAttribute
  bk::op<arith::NegFOp>(b, loc).operand(x).attrs(values).build();
}

void bracesThatFitNothing() {
  // ERROR: arith.constant: 'number' of .integer(): this setter takes an integer
  bk::op<arith::ConstantOp>(b, loc).integer(type, {1, 2, 3}).build();
  // ERROR: arith.constant: 'number' of .floating(): this setter takes a float
  bk::op<arith::ConstantOp>(b, loc).floating(type, {{1.0, 2.0}, {3.0}}).build();
  // ERROR: arith.andi: operand 'rhs': an operand takes a Value
  bk::op<arith::AndIOp>(b, loc).lhs({x}).rhs({x, x}).build();
  // ERROR: memref.store: operand 'indices': an operand takes a Value
  bk::op<memref::StoreOp>(b, loc)
      .value(x)
      .memref(x)
      .indices({{x, 0.5}})
      .build();
  // ERROR: llvm.store: attribute 'alignment': this setter takes an integer
  bk::op<LLVM::StoreOp>(b, loc).value(x).addr(x).alignment({4, 8}).build();
  // ERROR: memref.alloca_scope: region 'bodyRegion': a region takes a callback
  bk::op<memref::AllocaScopeOp>(b, loc).bodyRegion({x, x}).build();
  // ERROR: linalg.generic: attribute 'indexing_maps' (.indexingMaps): this field takes a brace list
  (void)bk::op<linalg::GenericOp>(b, loc).indexingMaps({{0.5}, {0.5}});
  // ERROR: llvm.mlir.global: 'text' of .cString(): it takes a string
  (void)bk::op<LLVM::GlobalOp>(b, loc).cString({1, 2, 3});
}

void severalResults(func::CallOp call) {
  // ERROR: arith.ori: operand 'rhs': {{.*}} for a variadic result, use buildValue()
  bk::op<arith::OrIOp>(b, loc).lhs(x).rhs(call).build();
  // ERROR: func.call_indirect: operand 'callee_operands' {{.*}} use buildValue()
  (void)bk::op<func::CallIndirectOp>(b, loc).calleeOperands({x, call});
  // ERROR: buildValue() returns the only result, but this op has none or several
  bk::op<memref::DeallocOp>(b, loc).memref(x).buildValue();
  // ERROR: buildValue() returns the only result, but this op has none or several
  bk::op<arith::AddUIExtendedOp>(b, loc).lhs(x).rhs(x).buildValue();
  // The op must not pass for its own result.
  // ERROR: tensor.pad: region 'region': a region takes a callback
  (void)bk::op<tensor::PadOp>(b, loc).region(
      [](OpBuilder &, Location, TypedValue<RankedTensorType>) {});
}

void requiredFieldInBranch(bool isSwapped) {
  auto chain = bk::op<arith::ShLIOp>(b, loc).rhs(x);
  if (isSwapped)
    // ERROR: this setter changes the builder's type, so it cannot stand in a branch; choose its argument there
    chain = std::move(chain).lhs(x);
}

void oneSlipOnTwoFields() {
  // ERROR: arith.subi: operand 'lhs': an operand takes a Value
  // ERROR: arith.subi: operand 'rhs': an operand takes a Value
  bk::op<arith::SubIOp>(b, loc).lhs(1).rhs(2).build();
}

void unfinishedChains() {
  auto one = [] { return bk::op<arith::ConstantOp>(b, loc).index(1); };
  // ERROR: arith.xori: operand 'rhs': the argument is an unfinished chain; add .build()
  bk::op<arith::XOrIOp>(b, loc).lhs(x).rhs(one()).build();
  // ERROR: tensor.extract: operand 'indices': the argument is an unfinished chain; add .build()
  bk::op<tensor::ExtractOp>(b, loc).tensor(x).indices({x, one()}).build();
}

void wrongCalls() {
  // ERROR: {{has no member named|no member named}} {{.}}left{{.}}
  bk::op<arith::AddIOp>(b, loc).left(x).rhs(x).build();
  auto partial = bk::op<arith::AddIOp>(b, loc).lhs(x);
  // COMPILER-ERROR: On a variable, use std::move.
  partial.rhs(x).build();
  // COMPILER-ERROR: nodiscard
  std::move(partial).rhs(x);
  // ERROR: {{from.needs.the.class}}
  bk::from(b, anyOp).lhs(x).build();
  // ERROR: {{from.needs.the.class}}
  bk::from(b, cast<linalg::LinalgOp>(anyOp)).inputs(x).build();
  // ERROR: {{rebuild.needs.the.class}}
  bk::rebuild(rewriter, anyOp).lhs(x).build();

  // COMPILER-ERROR: Include the op's builder header
  bk::op<scf::YieldOp>(b, loc).results({}).build();
  // COMPILER-ERROR: use bk::op<arith::ConstantOp> with .index(value)
  bk::op<arith::ConstantIndexOp>(b, loc).index(1).build();
}
