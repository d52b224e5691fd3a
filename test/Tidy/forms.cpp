//===- forms.cpp - Each form of call, before and after --------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// RUN: grep -v '^ *// [A-Z-]*:' %s > %t.cpp
// DEFINE: %{tidy} = %tidy -config="{Checks: '-*,builderkit-use-chain', \
// DEFINE:   CheckOptions: {builderkit-use-chain.MinArguments: 1, \
// DEFINE:     builderkit-use-chain.Tables: '%table'}}" %t.cpp
// RUN: %{tidy} -fix -- %flags
// RUN: FileCheck %s --input-file %t.cpp --match-full-lines
//
// The result compiles, or else clang-tidy would fail, and a second run finds
// nothing in it.
// RUN: %{tidy} -- %flags 2>&1 | count 0

// clang-format off
#include "Shop/Shop.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include <memory>
// CHECK:      #include <memory>
// CHECK-EMPTY:
// CHECK-NEXT: // These need the includes above.
// CHECK-NEXT: #include "BuilderKit/Custom/Dialect/SCF/IR/SCF.h"
// CHECK-NEXT: #include "BuilderKit/Dialect/Arith/IR/Arith.h"
// CHECK-NEXT: #include "ShopAttrBuilders.h.inc"
// CHECK-NEXT: #include "ShopBuilders.h.inc"
// CHECK-NEXT: #include "ShopBuildersCustom.h.inc"
// CHECK-EMPTY:
// CHECK-NEXT: namespace bk = mlir::builderkit;

#pragma clang diagnostic ignored "-Wdeprecated-declarations"
using namespace mlir;
using Add = arith::AddIOp;

void builders(OpBuilder &b, OpBuilder *pointer, ImplicitLocOpBuilder &implicit,
              std::unique_ptr<OpBuilder> owner, Location loc, Value x, Value y) {
  arith::AddIOp::create(b, loc, x, y);
  // CHECK: bk::op<arith::AddIOp>(b, loc).lhs(x).rhs(y).build();
  b.create<Add>(x.getLoc(), x, y);
  // CHECK-NEXT: bk::op<Add>(b, x.getLoc()).lhs(x).rhs(y).build();
  pointer->create<Add>(loc, x, y);
  // CHECK-NEXT: bk::op<Add>(*pointer, loc).lhs(x).rhs(y).build();
  owner->create<Add>(loc, x, y);
  // CHECK-NEXT: bk::op<Add>(*owner, loc).lhs(x).rhs(y).build();
  Add::create(implicit, x, y);
  // CHECK-NEXT: bk::op<Add>(implicit).lhs(x).rhs(y).build();
  implicit.create<Add>(y, x);
  // CHECK-NEXT: bk::op<Add>(implicit).lhs(y).rhs(x).build();
  Value folded = b.createOrFold<Add>(loc, x, y);
  // CHECK-NEXT: Value folded = bk::op<Add>(b, loc).lhs(x).rhs(y).buildOrFold();
  SmallVector<Value> one, two;
  // CHECK-NEXT: SmallVector<Value> one, two;
  b.createOrFold<Add>(one, loc, folded, y);
  // CHECK-NEXT: one.assign({bk::op<Add>(b, loc).lhs(folded).rhs(y).buildOrFold()});
  implicit.createOrFold<arith::MulUIExtendedOp>(two, x, y);
  // CHECK-NEXT: two.assign(bk::op<arith::MulUIExtendedOp>(implicit).lhs(x).rhs(y).buildOrFold());
}

struct OwnBuilder : OpBuilder {
  Value twice(Location loc, Value x) { return create<Add>(loc, x, x); }
  // CHECK: Value twice(Location loc, Value x) { return bk::op<Add>(*this, loc).lhs(x).rhs(x).build(); }
};

void replacing(RewriterBase &rewriter, RewriterBase *pointer, Add *old, Value x) {
  rewriter.replaceOpWithNewOp<Add>(x.getDefiningOp(), x, x); // NOLINT
  // CHECK: rewriter.replaceOpWithNewOp<Add>(x.getDefiningOp(), x, x); // NOLINT
  rewriter.replaceOpWithNewOp<Add>(*old, x, x);
  // CHECK-NEXT: rewriter.replaceOp(*old, bk::op<Add>(rewriter, (*old)->getLoc()).lhs(x).rhs(x).build());
  if (Operation *op = *old) pointer->replaceOpWithNewOp<Add>(op, x, x);
  // CHECK-NEXT: if (Operation *op = *old) pointer->replaceOp(op, bk::op<Add>(*pointer, op->getLoc()).lhs(x).rhs(x).build());
}

void overloads(OpBuilder &b, Location loc, Value x, Type type, ValueRange all,
               ArrayRef<NamedAttribute> attrs) {
  shop::OrderOp::create(b, loc, type, x, x, {x, x}, 2, true, b.getStringAttr("a, b"));
  // CHECK: bk::op<shop::OrderOp>(b, loc).receipt(type).item(x).coupon(x).extras({x, x}).lineCount(2).urgent(true).note("a, b").build();
  Add::create(b, loc, TypeRange{type}, x, x);
  // CHECK-NEXT: bk::op<Add>(b, loc).resultTypes({type}).lhs(x).rhs(x).build();
  Add::create(b, loc, type, all, attrs);
  // CHECK-NEXT: bk::op<Add>(b, loc).resultTypes(type).allOperands(all).attrs(attrs).build();
  shop::ShelfOp::create(b, loc, 3, 0);
  // CHECK-NEXT: bk::op<shop::ShelfOp>(b, loc).height(3).top(bk::noBlocks).build();
  shop::PackOp::create(b, loc, all, {1, 2});
  // CHECK-NEXT: bk::custom::op<shop::PackOp>(b, loc).items(all).sizes({1, 2}).build();
  scf::IfOp::create(b, loc, x, /*withElseRegion=*/true);
  // CHECK-NEXT: bk::custom::op<scf::IfOp>(b, loc).cond(x).withElseRegion(true).build();
}

void placeholders(OpBuilder &b, Location loc, Value x, Type type, ValueRange all) {
  shop::OrderOp::create(b, loc, type, x, /*coupon=*/Value(), ValueRange{}, 1, /*urgent=*/false, nullptr);
  // CHECK: bk::op<shop::OrderOp>(b, loc).receipt(type).item(x).lineCount(1).build();
  shop::OrderOp::create(b, loc, type, x, {}, {}, b.getI32IntegerAttr(1), UnitAttr(), {});
  // CHECK-NEXT: bk::op<shop::OrderOp>(b, loc).receipt(type).item(x).lineCount(1).build();
  shop::PackOp::create(b, loc, all, ArrayRef<int64_t>(), /*label=*/nullptr);
  // CHECK-NEXT: bk::custom::op<shop::PackOp>(b, loc).items(all).sizes(ArrayRef<int64_t>()).build();
  shop::PackOp::create(b, loc, x, std::nullopt);
  // CHECK-NEXT: bk::custom::op<shop::PackOp>(b, loc).item(x).lid(std::nullopt).build();
}

void text(OpBuilder &b, Location loc, Value x, Value y) {
  Add::create(b, loc, /* the sum */ (x) /* so far */, /*rhs=*/y);
  // CHECK: bk::op<Add>(b, loc).lhs(/* the sum */ (x) /* so far */).rhs(y).build();
  Add::create(b, loc,
              // This one comes first.
              x, // It is small.
              y);
  // CHECK-NEXT: bk::op<Add>(b, loc)
  // CHECK-NEXT: // This one comes first.
  // CHECK-NEXT: .lhs(x) // It is small.
  // CHECK-NEXT: .rhs(y).build();
  b.create<Add>(loc, b.create<arith::SubIOp>(loc, x, y), y);
  // CHECK-NEXT: bk::op<Add>(b, loc).lhs(bk::op<arith::SubIOp>(b, loc).lhs(x).rhs(y).build()).rhs(y).build();
}

void commentsOfPlaceholders(OpBuilder &b, Location loc, Value x, Type type) {
  shop::OrderOp::create(b, loc, type, x, // The item.
                        nullptr, /* No coupon. */
                        /*extras*/ {}, 1, false, nullptr);
  // CHECK: bk::op<shop::OrderOp>(b, loc).receipt(type).item(x) // The item.
  // CHECK-NEXT: /* No coupon. */
  // CHECK-NEXT: .lineCount(1).build();
}

struct Limits { static const int height = 3; };

void numbers(OpBuilder &b, Location loc, Value x, Type type, int64_t wide, uint64_t bits) {
  shop::ShelfOp::create(b, loc, wide, 0);
  // CHECK: bk::op<shop::ShelfOp>(b, loc).height(wide).top(bk::noBlocks).build();
  shop::OrderOp::create(b, loc, type, x, x, x, wide, false, nullptr);
  // CHECK-NEXT: {{.*}}.extras(x).lineCount(static_cast<uint32_t>(wide)).build();
  shop::PackOp::create(b, loc, ValueRange(x), bits);
  // CHECK-NEXT: {{.*}}.items(ValueRange(x)).sizes(static_cast<int64_t>(bits)).build();
  shop::ShelfOp::create(b, loc, Limits::height, 0);
  // CHECK-NEXT: {{.*}}.height(static_cast<uint64_t>(Limits::height)).top(bk::noBlocks).build();
  constexpr int two = 2;
  [&] { shop::ShelfOp::create(b, loc, two, 0); }();
  // CHECK: [&] { {{.*}}.height(two).top(bk::noBlocks).build(); }();
  [&b, loc] { shop::ShelfOp::create(b, loc, two, 0); }();
  // CHECK-NEXT: [&b, loc] { {{.*}}.height(static_cast<uint64_t>(two)).top(bk::noBlocks).build(); }();
}

void plainValues(OpBuilder &b, Location loc, Value x, Type type, size_t size, int64_t wide,
                 StringRef name, const char *maybeNull, SmallVector<int64_t> sizes) {
  shop::OrderOp::create(b, loc, type, x, x, ValueRange{x, x}, b.getI32IntegerAttr(wide), b.getUnitAttr(), b.getStringAttr(maybeNull));
  // CHECK: {{.*}}.extras({x, x}).lineCount(b.getI32IntegerAttr(wide)).urgent().note(b.getStringAttr(maybeNull)).build();
  shop::ShelfOp::create(b, loc, b.getI64IntegerAttr(size), 0);
  // CHECK-NEXT: {{.*}}.height(size).top(bk::noBlocks).build();
  shop::ShelfOp::create(b, loc, b.getIndexAttr(1), 0);
  // CHECK-NEXT: {{.*}}.height(b.getIndexAttr(1)).top(bk::noBlocks).build();
  shop::PackOp::create(b, loc, type, x, b.getDenseI64ArrayAttr(sizes), b.getStringAttr(name + "s"));
  // CHECK-NEXT: {{.*}}.items(x).sizes(sizes).label(name + "s").build();
  shop::PackOp::create(b, loc, type, x, b.getDenseI64ArrayAttr({1, wide}), b.getStringAttr(name));
  // CHECK-NEXT: {{.*}}.items(x).sizes({1, wide}).label(name).build();
  arith::CmpIOp::create(b, loc, arith::CmpIPredicateAttr::get(b.getContext(), arith::CmpIPredicate::eq), x, x);
  // CHECK-NEXT: {{.*}}.predicate(arith::CmpIPredicate::eq).lhs(x).rhs(x).build();
  shop::PackOp::create(b, loc, type, ValueRange(), sizes, nullptr);
  // CHECK-NEXT: {{.*}}.box(type).items({}).sizes(sizes).build();
  shop::PackOp::create(b, loc, ValueRange{x, x}, sizes);
  // CHECK-NEXT: bk::custom::op<shop::PackOp>(b, loc).items({x, x}).sizes(sizes).build();
}

void defaults(OpBuilder &b, Location loc, Value x, Type type) {
  shop::WeighOp::create(b, loc, type, x, true);
  // CHECK: {{.*}}.item(x).net(true).scale(::shop::Scale::Ounce).device("a b").build();
  shop::WeighOp::create(b, loc, type, x, b.getBoolAttr(true));
  // CHECK-NEXT: {{.*}}.item(x).net(true).build();
}

void results(OpBuilder &b, Location loc, Value x) {
  Value sum = Add::create(b, loc, x, x)->getResult(0);
  // CHECK: Value sum = bk::op<Add>(b, loc).lhs(x).rhs(x).buildValue();
  sum = Add::create(b, loc, x, sum).getResult();
  // CHECK-NEXT: sum = bk::op<Add>(b, loc).lhs(x).rhs(sum).buildValue();
  auto result = Add::create(b, loc, x, sum)->getResult(0);
  // CHECK-NEXT: auto result = bk::op<Add>(b, loc).lhs(x).rhs(sum).build()->getResult(0);
  sum = arith::MulUIExtendedOp::create(b, loc, x, result).getResult(0);
  // CHECK-NEXT: sum = {{.*}}.rhs(result).build().getResult(0);
}

Attribute attributes(MLIRContext *context) {
  return shop::SizeAttr::get(context, 1, 2, 3, /*unit=*/nullptr);
  // CHECK: return bk::attr<shop::SizeAttr>(context).width(1).height(2).depth(3).build();
}

struct Pattern : OpRewritePattern<Add> {
  LogicalResult matchAndRewrite(Add op, PatternRewriter &rewriter) const override {
    Value x = cast<Add>(op).getLhs();
    if (x == op.getRhs()) {
      Value one = rewriter.create<arith::ConstantOp>(op.getLoc(), rewriter.getI32IntegerAttr(1));
      rewriter.replaceOpWithNewOp<arith::ShLIOp>(op, x, one);
      // CHECK: bk::replace<arith::ShLIOp>(rewriter, op).lhs(x).rhs(one).build();
      return success();
    }
    rewriter.setInsertionPointAfter(op);
    rewriter.replaceOpWithNewOp<Add>(op, x, x);
    // CHECK: rewriter.replaceOp(op, bk::op<Add>(rewriter, op->getLoc()).lhs(x).rhs(x).build());
    return success();
  }
};

struct Swapping : OpRewritePattern<Add> {
  LogicalResult matchAndRewrite(Add op, PatternRewriter &rewriter) const override {
    auto other = cast<Add>(op->getNextNode());
    std::swap(op, other);
    rewriter.replaceOpWithNewOp<Add>(op, other, other);
    // CHECK: rewriter.replaceOp(op, bk::op<Add>(rewriter, op->getLoc()).lhs(other).rhs(other).build());
    return success();
  }
};

struct Inheriting : Add {};
void inherited(OpBuilder &b, Location loc, Value x) {
  Inheriting::create(b, loc, x, x);
  // CHECK: bk::op<::mlir::arith::AddIOp>(b, loc).lhs(x).rhs(x).build();
}

template <class T>
void independent(T, OpBuilder &b, Location loc, Value x) {
  Add::create(b, loc, x, x);
  // CHECK: bk::op<Add>(b, loc).lhs(x).rhs(x).build();
}

namespace other {
namespace bk {}
void aliasIsTaken(OpBuilder &b, Location loc, Value x) {
  Add::create(b, loc, x, x);
  // CHECK: ::mlir::builderkit::op<Add>(b, loc).lhs(x).rhs(x).build();
}
} // namespace other
