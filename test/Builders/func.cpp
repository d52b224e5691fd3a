//===- func.cpp - Functions and branches ----------------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// RUN: builderkit-test-builders func.cpp | FileCheck %s %check-prefixes

#include "BuilderKit/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "BuilderKit/Dialect/Func/IR/FuncOps.h"
#include "BuilderKit/Dialect/SCF/IR/SCF.h"
#include "BuilderKit/IR/BuiltinOps.h"
#include "Support/Cases.h"

using namespace mlir;

// CHECK-LABEL: case innerModule{{$}}
// CHECK: module @inner {
// CHECK-NEXT: }
CASE(innerModule, "") {
  enterModule();
  SAME(bk::op<ModuleOp>(b, loc).symName("inner").build(),
       native<ModuleOp>("inner"));
}

// CHECK-LABEL: case funcWithBody{{$}}
// CHECK: func.func @same(%[[ARG0:.*]]: i32, %[[ARG1:.*]]: f32) -> (i32, f32) {
// CHECK-NEXT: return %[[ARG0]], %[[ARG1]] : i32, f32
// CHECK-NEXT: }
CASE(funcWithBody, "") {
  enterModule();
  auto signature = type<FunctionType>("(i32, f32) -> (i32, f32)");
  SAME(bk::op<func::FuncOp>(b, loc)
           .symName("same")
           .functionType(signature)
           .body(passOn)
           .build(),
       {
         Block *entry = native<func::FuncOp>("same", signature).addEntryBlock();
         b.setInsertionPointToEnd(entry);
         native<func::ReturnOp>(ValueRange(entry->getArguments()));
       });
}

// CHECK-LABEL: case funcWithoutResults{{$}}
// CHECK: func.func @idle() {
// CHECK-NEXT: return
// CHECK-NEXT: }
CASE(funcWithoutResults, "") {
  enterModule();
  bk::op<func::FuncOp>(b, loc)
      .symName("idle")
      .functionType(type("() -> ()"))
      .body(nothing)
      .build();
}

// CHECK-LABEL: case funcDeclaration{{$}}
// CHECK: func.func private @declared(i32) -> i32
CASE(funcDeclaration, "") {
  enterModule();
  bk::op<func::FuncOp>(b, loc)
      .symName("declared")
      .functionType(type("(i32) -> i32"))
      .symVisibility("private")
      .body(bk::noBlocks)
      .build();
}

// CHECK-LABEL: case callOfOp{{$}}
// CHECK: func.func private @pick(i32, f32) -> i64
// CHECK: call @pick(%arg1, %arg0) : (i32, f32) -> i64
CASE(callOfOp, "f32, i32") {
  auto callee =
      declare<func::FuncOp>("func.func private @pick(i32, f32) -> i64");
  SAME(bk::op<func::CallOp>(b, loc)
           .callee(callee)
           .operands({arg(1), arg(0)})
           .build(),
       native<func::CallOp>(callee, ValueRange{arg(1), arg(0)}));
}

// CHECK-LABEL: case callByName{{$}}
// CHECK: func.func private @pick(i32, f32) -> i64
// CHECK: call @pick(%arg1, %arg0) : (i32, f32) -> i64
CASE(callByName, "f32, i32") {
  auto callee =
      declare<func::FuncOp>("func.func private @pick(i32, f32) -> i64");
  SAME(bk::op<func::CallOp>(b, loc)
           .callee("pick")
           .operands({arg(1), arg(0)})
           .build(),
       native<func::CallOp>(callee, ValueRange{arg(1), arg(0)}));
}

// The callee is found although the branches are filled before the op exists.
// CHECK-LABEL: case callInUnfinishedOp{{$}}
// CHECK: func.func private @pick(i32, f32) -> i64
// CHECK: scf.if %arg0 -> (i64) {
// CHECK-NEXT: %[[CALL:.*]] = func.call @pick(%arg1, %arg2) : (i32, f32) -> i64
// CHECK-NEXT: scf.yield %[[CALL]] : i64
// CHECK-NEXT: } else {
// CHECK-NEXT: %[[CALL]] = func.call @pick(%arg1, %arg2) : (i32, f32) -> i64
// CHECK-NEXT: scf.yield %[[CALL]] : i64
// CHECK-NEXT: }
CASE(callInUnfinishedOp, "i1, i32, f32") {
  declare("func.func private @pick(i32, f32) -> i64");
  auto call = [&] {
    return bk::op<func::CallOp>(b, loc)
        .callee("pick")
        .operands({arg(1), arg(2)})
        .build();
  };
  bk::op<scf::IfOp>(b, loc)
      .condition(arg(0))
      .thenRegion(call)
      .elseRegion(call)
      .build();
}

// CHECK-LABEL: case funcConstant{{$}}
// CHECK: func.func private @pick(i32, f32) -> i64
// CHECK: constant @pick : (i32, f32) -> i64
CASE(funcConstant, "") {
  auto callee =
      declare<func::FuncOp>("func.func private @pick(i32, f32) -> i64");
  bk::op<func::ConstantOp>(b, loc).value(callee).build();
}

// CHECK-LABEL: case indirectCall{{$}}
// CHECK: call_indirect %arg1(%arg0) : (i32) -> f32
CASE(indirectCall, "i32, (i32) -> f32") {
  SAME(bk::op<func::CallIndirectOp>(b, loc)
           .callee(arg(1))
           .calleeOperands({arg(0)})
           .build(),
       native<func::CallIndirectOp>(arg(1), ValueRange{arg(0)}));
}

// CHECK-LABEL: case cfSwitch{{$}}
// CHECK: cf.switch %arg0 : i8, [
// CHECK-NEXT: default: ^bb1,
// CHECK-NEXT: 4: ^bb2,
// CHECK-NEXT: 7: ^bb1
// CHECK-NEXT: ]
// CHECK-NEXT: ^bb1: // 2 preds: ^bb0, ^bb0
// CHECK-NEXT: return
// CHECK-NEXT: ^bb2: // pred: ^bb0
CASE(cfSwitch, "i8") {
  Block *first = addBlock();
  Block *second = addBlock();
  SAME(bk::op<cf::SwitchOp>(b, loc)
           .flag(arg(0))
           .defaultDestination(first)
           .cases({4, 7})
           .caseDestinations({second, first})
           .build(),
       native<cf::SwitchOp>(
           arg(0), first, ValueRange(), ArrayRef{APInt(8, 4), APInt(8, 7)},
           BlockRange{second, first}, ArrayRef{ValueRange(), ValueRange()}));
}
