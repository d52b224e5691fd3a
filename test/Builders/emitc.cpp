//===- emitc.cpp - EmitC ops ----------------------------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// RUN: builderkit-test-builders emitc.cpp | FileCheck %s %check-prefixes

#include "BuilderKit/Dialect/EmitC/IR/EmitC.h"
#include "Support/Cases.h"

using namespace mlir;

// CHECK-LABEL: case emitcFunc{{$}}
// CHECK: emitc.func @same(%[[ARG0:.*]]: i32) -> i32 {
// CHECK-NEXT: return %[[ARG0]] : i32
// CHECK-NEXT: }
CASE(emitcFunc, "") {
  enterModule();
  bk::op<emitc::FuncOp>(b, loc)
      .symName("same")
      .functionType(type("(i32) -> i32"))
      .body(passOn)
      .build();
}

// CHECK-LABEL: case emitcCall{{$}}
// CHECK: emitc.func private @real(i32) -> f32
// CHECK: emitc.call @real(%arg0) : (i32) -> f32
CASE(emitcCall, "i32") {
  auto callee = declare<emitc::FuncOp>("emitc.func private @real(i32) -> f32");
  SAME(bk::op<emitc::CallOp>(b, loc).callee(callee).operands(arg(0)).build(),
       native<emitc::CallOp>(callee, ValueRange{arg(0)}));
}

// CHECK-LABEL: case emitcFor{{$}}
// CHECK: emitc.for %{{.*}} = %arg0 to %arg1 step %arg2 {
// CHECK-NEXT: }
CASE(emitcFor, "index, index, index") {
  SAME(bk::op<emitc::ForOp>(b, loc)
           .lowerBound(arg(0))
           .upperBound(arg(1))
           .step(arg(2))
           .region(nothing)
           .build(),
       native<emitc::ForOp>(arg(0), arg(1), arg(2)));
}

// CHECK-LABEL: case emitcIf{{$}}
// CHECK: emitc.if %arg0 {
// CHECK-NEXT: }
CASE(emitcIf, "i1") {
  SAME(
      bk::op<emitc::IfOp>(b, loc).condition(arg(0)).thenRegion(nothing).build(),
      native<emitc::IfOp>(arg(0), function_ref<void(OpBuilder &, Location)>(
                                      emitc::buildTerminatedBody)));
}

// CHECK-LABEL: case emitcExpression{{$}}
// CHECK: emitc.expression {{.*}} i32 {
// CHECK-NEXT: %[[V1:.*]] = {{.*}}mul %arg0, %arg0 : (i32, i32) -> i32
// CHECK-NEXT: yield %[[V1]] : i32
// CHECK-NEXT: }
CASE(emitcExpression, "i32") {
  auto square = [&](OpBuilder &, Location, ValueRange defs) {
    Value x = defs.empty() ? arg(0) : defs[0];
    return bk::op<emitc::MulOp>(b, loc)
        .operand0(x)
        .operand1(x)
        .result(type("i32"))
        .build();
  };
  bk::op<emitc::ExpressionOp>(b, loc)
#if LLVM_VERSION_MAJOR >= 22
      .defs(arg(0))
#endif
      .region(square)
      .build();
}

#if LLVM_VERSION_MAJOR >= 21
// SINCE21-LABEL: case emitcFile{{$}}
// SINCE21: emitc.file "part" {
// SINCE21-NEXT: }
CASE(emitcFile, "") {
  enterModule();
  bk::op<emitc::FileOp>(b, loc).id("part").build();
}
#endif

#if LLVM_VERSION_MAJOR >= 21
// SINCE21-LABEL: case emitcClass{{$}}
// SINCE21: emitc.class @Empty {
// SINCE21-NEXT: }
CASE(emitcClass, "") {
  enterModule();
  bk::op<emitc::ClassOp>(b, loc).symName("Empty").build();
}
#endif

#if LLVM_VERSION_MAJOR >= 21
// SINCE21-LABEL: case emitcSwitch{{$}}
// SINCE21: emitc.switch %arg0 : i32
// SINCE21-NEXT: case 1 {
// SINCE21-NEXT: yield
// SINCE21-NEXT: }
// SINCE21-NEXT: default {
// SINCE21-NEXT: }
CASE(emitcSwitch, "i32") {
  bk::op<emitc::SwitchOp>(b, loc)
      .arg(arg(0))
      .cases({1})
      .caseRegions(nothing)
      .defaultRegion(nothing)
      .build();
}
#endif

#if LLVM_VERSION_MAJOR >= 22
// SINCE22-LABEL: case emitcDo{{$}}
// SINCE22: emitc.do {
// SINCE22-NEXT: } while {
// SINCE22-NEXT: %[[EXPRESSION:.*]] = expression %arg0 : (i1) -> i1 {
// SINCE22-NEXT: %[[LOGICAL_NOT:.*]] = logical_not %arg0 : i1
// SINCE22-NEXT: yield %[[LOGICAL_NOT]] : i1
// SINCE22-NEXT: }
// SINCE22-NEXT: yield %[[EXPRESSION]] : i1
// SINCE22-NEXT: }
CASE(emitcDo, "i1") {
  auto negate = [&](OpBuilder &, Location, Value x) {
    return bk::op<emitc::LogicalNotOp>(b, loc).operand0(x).build();
  };
  auto condition = [&] {
    return bk::op<emitc::ExpressionOp>(b, loc)
        .defs(arg(0))
        .region(negate)
        .build();
  };
  bk::op<emitc::DoOp>(b, loc)
      .bodyRegion(nothing)
      .conditionRegion(condition)
      .build();
}
#endif
