//===- skips.cpp - Each reason to leave a call alone ----------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// RUN: cp %s %t.cpp
// RUN: %tidy -config="{Checks: '-*,builderkit-use-chain', CheckOptions: { \
// RUN:   builderkit-use-chain.MinArguments: 1, builderkit-use-chain.ExplainSkips: true, \
// RUN:   builderkit-use-chain.Tables: '%table'}}" %t.cpp -fix -- %flags \
// RUN:   | FileCheck %s --implicit-check-not=warning:
// RUN: diff %s %t.cpp

// clang-format off
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/IR/PatternMatch.h"

#pragma clang diagnostic ignored "-Wdeprecated-declarations"
using namespace mlir;
using Add = arith::AddIOp;
#include "Shop/Shop.h"

template <class Op, class Operand>
void inTemplate(OpBuilder &b, Location loc, Value x, Operand y) {
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: this call is left alone: it depends on a template parameter
  Op::create(b, loc, x, x);
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} it depends on a template parameter
  b.create<Add>(loc, x, y);
}
template void inTemplate<Add>(OpBuilder &, Location, Value, Value);

template <class T>
void neverUsed(OpBuilder &b, Location loc, Value x) {
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} stands in a template that is never used
  b.create<arith::SubIOp>(loc, x, x);
}

#define ADD(x) Add::create(b, loc, x, x)
#define BOTH x, x
Value makeZero(OpBuilder &b);

void text(OpBuilder &b, Location loc, Value x) {
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} a macro or a directive spells part of it
  ADD(x);
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} a macro or a directive
  Add::create(b, loc, BOTH);
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} a macro or a directive
  Add::create(b, loc, x,
#ifdef BOTH
              x
#endif
  );
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} two of its arguments create ops
  Add::create(b, loc, makeZero(b), makeZero(b));
  SmallVector<Value> stack;
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} one of its arguments may change what another reads
  Add::create(b, loc, stack.pop_back_val(), stack.pop_back_val());
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} an op is created before its first argument
  Add::create(b, makeZero(b).getLoc(), x, x);
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} its builder is a temporary
  OpBuilder(b).create<Add>(loc, x, x);
}

Value replacing(RewriterBase &rewriter, Operation *op, Value x) {
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} its rewriter or its old op would be evaluated twice
  rewriter.replaceOpWithNewOp<Add>(op->getNextNode(), x, x);
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} the op that it returns is used
  return rewriter.replaceOpWithNewOp<Add>(op, x, x);
}

void conversions(OpBuilder &b, Location loc, Value x, Type type, ValueRange all) {
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} a chain does not convert this 'bool' to the 'uint32_t' of 'line_count'
  shop::OrderOp::create(b, loc, type, x, x, all, true, true, nullptr);
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} does not convert this 'int' to the 'uint32_t' of 'line_count'
  shop::OrderOp::create(b, loc, type, x, x, all, -1, true, nullptr);
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} does not convert this 'int' to the '::mlir::Value' of 'coupon'
  shop::OrderOp::create(b, loc, type, x, 0, all, 1, true, nullptr);
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} does not convert these braces to the '::mlir::ValueRange' of 'extras'
  shop::OrderOp::create(b, loc, type, x, x, {all}, 1, true, nullptr);
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} does not convert this 'std::nullptr_t' to {{.*}} of 'lid'
  shop::PackOp::create(b, loc, x, nullptr);
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} it leaves out a field that a chain requires
  Add::create(b, loc, x, Value());
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} the required 'result' is null
  Add::create(b, loc, Type(), x, x);
}

enum { First };
Value moveLocation(ImplicitLocOpBuilder &b);
struct Option {
  Option(const Option &) = delete;
  operator int() const;
};

void oddArguments(ImplicitLocOpBuilder &b, Value x, Type type, Option &option, TypedAttr tag) {
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} does not convert these braces to {{.*}} of 'sizes'
  shop::PackOp::create(b, type, x, {First}, nullptr);
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} does not convert this 'Option' to the 'int' of 'size'
  shop::PackOp::create(b, tag, option);
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} an argument may change the location of its builder
  Add::create(b, moveLocation(b), x);
}

void overloads(OpBuilder &b, Location loc, Value x, Type type, ValueRange all,
               ArrayRef<NamedAttribute> attrs, IntegerAttr number) {
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} 'ConstantIndexOp' has no ODS, or the option Tables lacks its dialect
  arith::ConstantIndexOp::create(b, loc, 0);
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} ODS does not declare this overload
  b.create<shop::PackOp>(loc, 1.5);
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} its builder has a parameter without a name of its own
  shop::PackOp::create(b, loc, x, true, false);
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} a chain with these names might choose another builder
  shop::PackOp::create(b, loc, 1, number);
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} several fields of variable length share 'operands'
  shop::OrderOp::create(b, loc, type, all, attrs);
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} no setter stands for 'properties'
  Add::create(b, loc, type, all, Add::Properties(), attrs);
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} a chain takes no number of regions
  shop::ShelfOp::create(b, loc, 3, 2);
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} it leaves out a field that a chain requires
  cf::BranchOp::create(b, loc, TypeRange(), all, attrs);
}

void recipes(OpBuilder &b, Location loc, Value x, StringAttr mayBeNull) {
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} a recipe might set 'currency'
  shop::PriceOp::create(b, loc, x, nullptr);
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} a recipe might set 'currency'
  shop::PriceOp::create(b, loc, x, mayBeNull);
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} a recipe would change a field
  shop::CountOp::create(b, loc, x, 1);
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} a recipe would derive the result types
  shop::WrapOp::create(b, loc, x);
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} a recipe would drop one of the attributes
  shop::WrapOp::create(b, loc, x.getType(), x, x.getDefiningOp()->getAttrs());
}

void includedLate(OpBuilder &b, Location loc) {
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} the includes at the top of the file do not define 'shop::CountOp', which ShopBuilders.h.inc needs
  shop::ShelfOp::create(b, loc, 3, 0);
}
