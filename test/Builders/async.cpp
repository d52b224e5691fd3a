//===- async.cpp - Asynchronous ops ---------------------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// RUN: builderkit-test-builders async.cpp | FileCheck %s %check-prefixes

#include "BuilderKit/Dialect/Async/IR/Async.h"
#include "Support/Cases.h"

using namespace mlir;

// CHECK-LABEL: case emptyExecute{{$}}
// CHECK: async.execute {
// CHECK-NEXT: async.yield
// CHECK-NEXT: }
CASE(emptyExecute, "") {
  SAME(bk::op<async::ExecuteOp>(b, loc).bodyRegion(nothing).build(),
       native<async::ExecuteOp>(TypeRange(), ValueRange(), ValueRange()));
}

// CHECK-LABEL: case executeWithValue{{$}}
// CHECK: %{{.*}}, %{{.*}} = async.execute [%arg0] (%arg1 as %[[ARG2:.*]]: !async.value<f32>) -> !async.value<f32> {
// CHECK-NEXT: async.yield %[[ARG2]] : f32
// CHECK-NEXT: }
CASE(executeWithValue, "!async.token, !async.value<f32>") {
  SAME(bk::op<async::ExecuteOp>(b, loc)
           .dependencies(arg(0))
           .bodyOperands(arg(1))
           .bodyRegion(passOn)
           .build(),
       native<async::ExecuteOp>(TypeRange(b.getF32Type()), ValueRange{arg(0)},
                                ValueRange{arg(1)},
                                [&](OpBuilder &, Location, ValueRange all) {
                                  native<async::YieldOp>(all);
                                }));
}

// CHECK-LABEL: case awaitToken{{$}}
// CHECK: async.await %arg0 : !async.token
CASE(awaitToken, "!async.token") {
  SAME(bk::op<async::AwaitOp>(b, loc).operand(arg(0)).build(),
       native<async::AwaitOp>(arg(0)));
}

// CHECK-LABEL: case awaitValue{{$}}
// CHECK: async.await %arg0 : !async.value<f32>
CASE(awaitValue, "!async.value<f32>") {
  SAME(bk::op<async::AwaitOp>(b, loc).operand(arg(0)).build(),
       native<async::AwaitOp>(arg(0)));
}

// CHECK-LABEL: case asyncFunc{{$}}
// CHECK: async.func @later() -> !async.token {
// CHECK-NEXT: return
// CHECK-NEXT: }
CASE(asyncFunc, "") {
  enterModule();
  bk::op<async::FuncOp>(b, loc)
      .symName("later")
      .functionType(type("() -> !async.token"))
      .body(nothing)
      .build();
}

// CHECK-LABEL: case asyncCall{{$}}
// CHECK: async.func private @later() -> !async.token
// CHECK: async.call @later() : () -> !async.token
CASE(asyncCall, "") {
  auto later =
      declare<async::FuncOp>("async.func private @later() -> !async.token");
  SAME(bk::op<async::CallOp>(b, loc).callee(later).operands({}).build(),
       native<async::CallOp>(later));
}
