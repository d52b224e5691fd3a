//===- choice.cpp - Which calls are rewritten -----------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// DEFINE: %{more} = builderkit-use-chain.Ops: '*'
// DEFINE: %{tidy} = %tidy %s -config="{Checks: '-*,builderkit-use-chain', CheckOptions: { \
// DEFINE:   Tables: Shop.json, builderkit-use-chain.ExplainSkips: true, %{more} }}" -- %flags
// RUN: cd %binary-dir/test/Tidy
// RUN: %{tidy} | FileCheck %s --check-prefixes=CHECK,ALL --implicit-check-not=': warning:'
// REDEFINE: %{more} = builderkit-use-chain.Ops: 'shop.{order,size}'
// RUN: %{tidy} | FileCheck %s --implicit-check-not=': warning:'

// clang-format off
#include "Shop/Shop.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;

void gains(OpBuilder &b, Location loc, Value x, Type type, StringAttr note) {
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: name the arguments with a chain of bk::op
  shop::OrderOp::create(b, loc, type, x, x, x, 1, true, note);
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: name the arguments with a chain of bk::attr
  shop::SizeAttr::get(b.getContext(), 1, 2, 3, note);
  // ALL: :[[#@LINE+1]]:{{.*}} warning: name the arguments
  arith::SelectOp::create(b, loc, type, x, x, x);
  // ALL: :[[#@LINE+1]]:{{.*}} warning: name the arguments with a chain of bk::custom::op
  shop::PackOp::create(b, loc, x, std::nullopt);
  // ALL: :[[#@LINE+1]]:{{.*}} warning: name the arguments
  scf::IfOp::create(b, loc, x, /*withElseRegion=*/true);
  // ALL: :[[#@LINE+1]]:{{.*}} warning: name the arguments
  scf::ForOp::create(b, loc, x, x, x, x, [](OpBuilder &, Location, Value, ValueRange) {});
}

void noGain(OpBuilder &b, Location loc, Value x, Type type, StringAttr label, ArrayRef<int64_t> sizes) {
  arith::SelectOp::create(b, loc, x, x, x);
  shop::PackOp::create(b, loc, type, x, sizes, label);
  scf::IfOp::create(b, loc, x, true);
  IntegerType::get(b.getContext(), /*width=*/8, IntegerType::Signed);
}

void longLambda(OpBuilder &b, Location loc, Value x) {
  // ALL: :[[#@LINE+1]]:{{.*}} warning: this call is left alone: it has a lambda of several lines
  scf::ForOp::create(b, loc, x, x, x, x, [](OpBuilder &, Location, Value, ValueRange) {
  });
}
