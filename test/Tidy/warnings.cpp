//===- warnings.cpp - The checks that only warn ---------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// RUN: cp %s %t.cpp
// RUN: %tidy -checks='-*,builderkit-null-operand,builderkit-creation-order' \
// RUN:   -config='{}' %t.cpp -fix -- %flags | FileCheck %s --implicit-check-not=warning:
// RUN: sed -E '/PackOp/s/x, (nullptr|Value\(\))\);/x, std::nullopt);/' %s | diff - %t.cpp

// clang-format off
#include "BuilderKit/Dialect/Arith/IR/Arith.h"
#include "Shop/Shop.h"

#pragma clang diagnostic ignored "-Wdeprecated-declarations"
using namespace mlir;
namespace bk = mlir::builderkit;
using Add = arith::AddIOp;

void nulls(OpBuilder &b, Location loc, Value x, Type type) {
  // CHECK: :[[#@LINE+1]]:35: warning: this makes 'lid' present but null; write 'std::nullopt' to leave the operand out [builderkit-null-operand]
  shop::PackOp::create(b, loc, x, nullptr);
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: this makes 'lid' present but null
  b.create<shop::PackOp>(loc, x, nullptr);
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: this makes 'lid' present but null
  b.create<shop::PackOp>(loc, x, Value());
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: this makes the required operand 'rhs' null
  Add::create(b, loc, x, 0);
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: this puts a null operand into 'extras'
  shop::OrderOp::create(b, loc, type, x, x, {x, 0}, 1, true, nullptr);
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: this puts a null operand into 'extras'
  b.create<shop::OrderOp>(loc, type, x, x, ValueRange{x, nullptr}, 1, true, nullptr);
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: this makes the required operand 'lhs' null
  Add::create(b, loc, {}, x);
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: this makes 'lid' present but null
  shop::PackOp::create(b, loc, x, type ? x : Value());

  // Here null means that there is no operand.
  shop::PackOp::create(b, loc, x, std::nullopt);
  shop::OrderOp::create(b, loc, type, x, nullptr, {}, 0, false, nullptr);
}

Value declaredOnly(OpBuilder &b);
Type makesAType(OpBuilder &b);
static Value creates(OpBuilder &b, Value x) { return Add::create(b, x.getLoc(), x, x); }
static Value createsNothing(OpBuilder &, Value x) { return x; }
struct Pair { Pair(Value, Value); };
void use(Value, Value);
void use(Type, Value);
AffineMap makesAMap(OpBuilder &b);
void use(AffineMap, Value);
struct Holder { OpBuilder &b; Value make(); };
struct Tree : std::vector<Tree> {};
Tree makeTree(OpBuilder &b);
void use(Tree, int);
void use(function_ref<Value()>, function_ref<Value()>);

void order(OpBuilder &b, Location loc, Value x, Holder holder, Value (*pointer)(OpBuilder &)) {
  // CHECK: :[[#@LINE+2]]:23: warning: this argument and a later one both create ops, {{.*}} [builderkit-creation-order]
  // CHECK: :[[#@LINE+1]]:50: note: this argument creates an op too
  Add::create(b, loc, Add::create(b, loc, x, x), b.create<Add>(loc, x, x));
  auto lambda = [&] { return creates(b, x); };
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: this argument and a later one
  use(lambda(), declaredOnly(b));
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: this argument and a later one
  Pair unordered(bk::op<Add>(b, loc).lhs(x).rhs(x).build(), creates(b, x));
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: this argument and a later one
  use(holder.make(), pointer(b));

  // In these the order is fixed, or only one argument creates an op.
  Pair ordered{creates(b, x), creates(b, x)};
  bk::op<Add>(b, loc).lhs(creates(b, x)).rhs(creates(b, x)).build();
  use(createsNothing(b, x), creates(b, x));
  use(makesAType(b), creates(b, x));
  use(makesAMap(b), creates(b, x));
  use(makeTree(b), 0);
  using Fn = function_ref<Value()>;
  use([&] { return creates(b, x); }, x ? Fn([&] { return creates(b, x); }) : nullptr);
  use(Fn([&] { return creates(b, x); }), Fn([&] { return creates(b, x); }));
}

Value next();
Value take(SmallVectorImpl<Value> &stack);
Value peek(const SmallVectorImpl<Value> &stack);
struct Parser {
  Value parse();
  Value look() const;
  void run(OpBuilder &b, Location loc) {
    // CHECK: :[[#@LINE+1]]:{{.*}} warning: this argument may change what another one reads
    Add::create(b, loc, parse(), last);
    Add::create(b, loc, look(), last);
  }
  Value last;
};

void interference(OpBuilder &b, Location loc, SmallVector<Value> stack, Value *all, int i, Add op) {
  // CHECK: :[[#@LINE+2]]:23: warning: this argument may change what another one reads, {{.*}} [builderkit-creation-order]
  // CHECK: :[[#@LINE+1]]:45: note: this is the other argument
  Add::create(b, loc, stack.pop_back_val(), stack.pop_back_val());
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: this argument may change
  Add::create(b, loc, stack.back(), take(stack));
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: this argument may change
  Add::create(b, loc, all[i], all[++i]);
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: this argument may change
  Add::create(b, loc, next(), next());
  auto pop = [&] { return stack.pop_back_val(); };
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: this argument may change
  Add::create(b, loc, pop(), stack.front());
  SmallVectorImpl<Value> &alias = stack;
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: this argument may change
  Add::create(b, loc, alias.pop_back_val(), stack[0]);

  // These only read what they share.
  Add::create(b, loc, stack.back(), peek(stack));
  Add::create(b, loc, op.getLhs(), op->getOperand(1));
  Add::create(b, loc, stack.pop_back_val(), all[i++]);
}

// Many projects live in this namespace, and their names promise nothing.
namespace mlir::own {
struct Stack {
  Value getNext() const { return values[count++]; }
  Value getFirst() { return values[0]; }
  Value values[2];
  mutable int count;
};
Value pull(Stack *stack);

void ownClasses(OpBuilder &b, Location loc, Stack stack, shop::OrderOp op) {
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: this argument may change
  Add::create(b, loc, stack.getNext(), stack.getNext());
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: this argument may change
  Add::create(b, loc, pull(&stack), pull(&stack));
  Add::create(b, loc, stack.getFirst(), stack.getFirst());
  Add::create(b, loc, op.getItem(), op.getCoupon());
}
} // namespace mlir::own
