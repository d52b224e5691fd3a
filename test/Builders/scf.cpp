//===- scf.cpp - Structured control flow ----------------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// RUN: builderkit-test-builders scf.cpp | FileCheck %s %check-prefixes

#include "BuilderKit/Dialect/SCF/IR/SCF.h"
#include "Support/Cases.h"

using namespace mlir;

// CHECK-LABEL: case emptyLoop{{$}}
// CHECK: scf.for %{{.*}} = %arg0 to %arg1 step %arg2 {
// CHECK-NEXT: }
CASE(emptyLoop, "index, index, index") {
  SAME(bk::op<scf::ForOp>(b, loc)
           .lowerBound(arg(0))
           .upperBound(arg(1))
           .step(arg(2))
           .region(bk::entryBlock)
           .build(),
       native<scf::ForOp>(arg(0), arg(1), arg(2)));
}

// CHECK-LABEL: case loopWithCarriedValue{{$}}
// CHECK: scf.for %{{.*}} = %arg0 to %arg1 step %arg2 iter_args(%[[ARG5:.*]] = %arg3) -> (f32) {
// CHECK-NEXT: scf.yield %[[ARG5]] : f32
// CHECK-NEXT: }
CASE(loopWithCarriedValue, "index, index, index, f32") {
  SAME(
      bk::op<scf::ForOp>(b, loc)
          .lowerBound(arg(0))
          .upperBound(arg(1))
          .step(arg(2))
          .initArgs({arg(3)})
          .region(giveArgument(1))
          .build(),
      native<scf::ForOp>(arg(0), arg(1), arg(2), ValueRange{arg(3)},
                         [&](OpBuilder &, Location, Value, ValueRange carried) {
                           native<scf::YieldOp>(carried);
                         }));
}

// CHECK-LABEL: case normalizedForall{{$}}
// CHECK: scf.forall (%{{.*}}, %{{.*}}) in (4, %arg0) shared_outs(%{{.*}} = %arg1) -> (tensor<4xf32>) {
// CHECK-NEXT: scf.forall.in_parallel {
// CHECK-NEXT: }
// CHECK-NEXT: }
CASE(normalizedForall, "index, tensor<4xf32>") {
  SAME(bk::op<scf::ForallOp>(b, loc)
           .mixedUpperBound({4, arg(0)})
           .outputs(arg(1))
           .region(nothing)
           .build(),
       native<scf::ForallOp>(Mixed{at(4), arg(0)}, ValueRange{arg(1)},
                             std::nullopt));
}

// CHECK-LABEL: case forallWithBounds{{$}}
// CHECK: scf.forall (%{{.*}}) = (1) to (%arg0) step (2) {
// CHECK-NEXT: }
CASE(forallWithBounds, "index") {
  SAME(bk::op<scf::ForallOp>(b, loc)
           .mixedLowerBound({1})
           .mixedUpperBound({arg(0)})
           .mixedStep({2})
           .region([&] { bk::op<scf::InParallelOp>(b, loc).build(); })
           .build(),
       native<scf::ForallOp>(Mixed{at(1)}, Mixed{arg(0)}, Mixed{at(2)},
                             ValueRange(), std::nullopt));
}

// CHECK-LABEL: case parallelLoop{{$}}
// CHECK: scf.parallel (%{{.*}}) = (%arg0) to (%arg1) step (%arg2) {
// CHECK-NEXT: scf.reduce
// CHECK-NEXT: }
CASE(parallelLoop, "index, index, index") {
  SAME(bk::op<scf::ParallelOp>(b, loc)
           .lowerBound(arg(0))
           .upperBound(arg(1))
           .step(arg(2))
           .region(nothing)
           .build(),
       native<scf::ParallelOp>(ValueRange{arg(0)}, ValueRange{arg(1)},
                               ValueRange{arg(2)}));
}

// CHECK-LABEL: case parallelReduction{{$}}
// CHECK: scf.parallel (%{{.*}}) = (%arg0) to (%arg1) step (%arg2) init (%arg3) -> f32 {
// CHECK-NEXT: scf.reduce(%arg4 : f32) {
// CHECK-NEXT: ^bb0(%{{.*}}: f32, %[[ARG7:.*]]: f32):
// CHECK-NEXT: scf.reduce.return %[[ARG7]] : f32
// CHECK-NEXT: }
// CHECK-NEXT: }
CASE(parallelReduction, "index, index, index, f32, f32") {
  auto reduce = [&] {
    bk::op<scf::ReduceOp>(b, loc)
        .operands(arg(4))
        .reductions(giveArgument(1))
        .build();
  };
  SAME(bk::op<scf::ParallelOp>(b, loc)
           .lowerBound(arg(0))
           .upperBound(arg(1))
           .step(arg(2))
           .initVals(arg(3))
           .region(reduce)
           .build(),
       {
         b.setInsertionPointToEnd(
             native<scf::ParallelOp>(ValueRange{arg(0)}, ValueRange{arg(1)},
                                     ValueRange{arg(2)}, ValueRange{arg(3)})
                 .getBody());
         Block &block = native<scf::ReduceOp>(ValueRange{arg(4)})
                            .getReductions()[0]
                            .front();
         b.setInsertionPointToEnd(&block);
         native<scf::ReduceReturnOp>(block.getArgument(1));
       });
}

// CHECK-LABEL: case ifWithoutResults{{$}}
// CHECK: scf.if %arg0 {
// CHECK-NEXT: } else {
// CHECK-NEXT: }
CASE(ifWithoutResults, "i1") {
  SAME(bk::op<scf::IfOp>(b, loc)
           .condition(arg(0))
           .thenRegion(nothing)
           .elseRegion(nothing)
           .build(),
       native<scf::IfOp>(arg(0), /*withElseRegion=*/true));
}

// CHECK-LABEL: case ifWithResult{{$}}
// CHECK: scf.if %arg0 -> (i32) {
// CHECK-NEXT: scf.yield %arg1 : i32
// CHECK-NEXT: } else {
// CHECK-NEXT: scf.yield %arg2 : i32
// CHECK-NEXT: }
CASE(ifWithResult, "i1, i32, i32") {
  SAME(bk::op<scf::IfOp>(b, loc)
           .condition(arg(0))
           .thenRegion(give(arg(1)))
           .elseRegion(give(arg(2)))
           .build(),
       native<scf::IfOp>(
           arg(0), [&](OpBuilder &, Location) { native<scf::YieldOp>(arg(1)); },
           [&](OpBuilder &, Location) { native<scf::YieldOp>(arg(2)); }));
}

// CHECK-LABEL: case whileLoop{{$}}
// CHECK: scf.while (%[[ARG4:.*]] = %arg1) : (i32) -> f32 {
// CHECK-NEXT: scf.condition(%arg0) %arg2 : f32
// CHECK-NEXT: } do {
// CHECK-NEXT: ^bb0(%[[ARG4]]: f32):
// CHECK-NEXT: scf.yield %arg3 : i32
// CHECK-NEXT: }
CASE(whileLoop, "i1, i32, f32, i32") {
  SAME(bk::op<scf::WhileOp>(b, loc)
           .inits(arg(1))
           .before(give(arg(0), arg(2)))
           .after(give(arg(3)))
           .build(),
       native<scf::WhileOp>(
           TypeRange(b.getF32Type()), ValueRange{arg(1)},
           [&](OpBuilder &, Location, ValueRange) {
             native<scf::ConditionOp>(arg(0), arg(2));
           },
           [&](OpBuilder &, Location, ValueRange) {
             native<scf::YieldOp>(arg(3));
           }));
}

// CHECK-LABEL: case executeRegion{{$}}
// CHECK: scf.execute_region -> i32 {
// CHECK-NEXT: scf.yield %arg0 : i32
// CHECK-NEXT: }
CASE(executeRegion, "i32") {
  bk::op<scf::ExecuteRegionOp>(b, loc).region(give(arg(0))).build();
}

// CHECK-LABEL: case indexSwitch{{$}}
// CHECK: scf.index_switch %arg0 -> i32
// CHECK-NEXT: case 2 {
// CHECK-NEXT: scf.yield %arg1 : i32
// CHECK-NEXT: }
// CHECK-NEXT: case 5 {
// CHECK-NEXT: scf.yield %arg2 : i32
// CHECK-NEXT: }
// CHECK-NEXT: default {
// CHECK-NEXT: scf.yield %arg3 : i32
// CHECK-NEXT: }
CASE(indexSwitch, "index, i32, i32, i32") {
  bk::op<scf::IndexSwitchOp>(b, loc)
      .arg(arg(0))
      .cases({2, 5})
      .caseRegions(give(arg(1)))
      .caseRegions(give(arg(2)))
      .defaultRegion(give(arg(3)))
      .build();
}
