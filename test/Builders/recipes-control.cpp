//===- recipes-control.cpp - Recipes for control flow ---------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// `SAME` compares a chain with the op's hand-written builder.
//
//===----------------------------------------------------------------------===//

// RUN: builderkit-test-recipes-control | FileCheck %s --check-prefixes=CHECK,%since21 --allow-unused-prefixes

#include "BuilderKit/Dialect/Affine/IR/AffineOps.h"
#include "BuilderKit/Dialect/Async/IR/Async.h"
#include "BuilderKit/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "BuilderKit/Dialect/EmitC/IR/EmitC.h"
#include "BuilderKit/Dialect/Func/IR/FuncOps.h"
#include "BuilderKit/Dialect/SCF/IR/SCF.h"
#include "BuilderKit/IR/BuiltinOps.h"
#include "Support/Cases.h"

using namespace mlir;
using Mixed = SmallVector<OpFoldResult>;

static void nothing(OpBuilder &, Location) {}
static ValueRange passOn(OpBuilder &, Location, ValueRange all) { return all; }

// CHECK-LABEL: case functions
// CHECK:      module @inner {
// CHECK:      func.func @same(%arg0: i32) -> i32 {
// CHECK-NEXT:   return %arg0
// CHECK:      func.func @nothing() {
// CHECK-NEXT:   return
// CHECK:      func.func private @declared(i32) -> i32
// CHECK-COUNT-2: call @same(%arg0) : (i32) -> i32
// CHECK:      constant @same : (i32) -> i32
// CHECK:      call_indirect %arg1(%arg0) : (i32) -> i32
// CHECK:      scf.if %arg2 -> (i32) {
// CHECK-NEXT:   call @same(%arg0) : (i32) -> i32
CASE(functions, "i32, (i32) -> i32, i1") {
  auto signature = type<FunctionType>("(i32) -> i32");
  func::FuncOp callee;
  {
    OpBuilder::InsertionGuard guard(b);
    enterModule();
    SAME(bk::op<ModuleOp>(b, loc).symName("inner").build(),
         native<ModuleOp>("inner"));
    SAME(callee = bk::op<func::FuncOp>(b, loc)
                      .symName("same")
                      .functionType(signature)
                      .body(passOn)
                      .build(),
         {
           Block *entry =
               native<func::FuncOp>("same", signature).addEntryBlock();
           b.setInsertionPointToEnd(entry);
           native<func::ReturnOp>(ValueRange(entry->getArguments()));
         });
    bk::op<func::FuncOp>(b, loc)
        .symName("nothing")
        .functionType(type("() -> ()"))
        .body(nothing)
        .build();
    bk::op<func::FuncOp>(b, loc)
        .symName("declared")
        .functionType(signature)
        .symVisibility("private")
        .body(bk::noBlocks)
        .build();
  }
  SAME(bk::op<func::CallOp>(b, loc).callee(callee).operands({arg(0)}).build(),
       native<func::CallOp>(callee, arg(0)));
  auto callByName = [&] {
    return bk::op<func::CallOp>(b, loc)
        .callee("same")
        .operands({arg(0)})
        .build();
  };
  SAME(callByName(), native<func::CallOp>(callee, arg(0)));
  bk::op<func::ConstantOp>(b, loc).value(callee).build();
  SAME(bk::op<func::CallIndirectOp>(b, loc)
           .callee(arg(1))
           .calleeOperands({arg(0)})
           .build(),
       native<func::CallIndirectOp>(arg(1), ValueRange{arg(0)}));
  // The callee is found although the branches are filled before the op exists.
  bk::op<scf::IfOp>(b, loc)
      .condition(arg(2))
      .thenRegion(callByName)
      .elseRegion(callByName)
      .build();
}

// CHECK-LABEL: case cfSwitch
// CHECK:      cf.switch %arg0 : i8, [
// CHECK-NEXT:   default: ^bb1,
// CHECK-NEXT:   4: ^bb2,
// CHECK-NEXT:   7: ^bb1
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

// CHECK-LABEL: case scfLoops
// CHECK:      scf.for %arg3 = %arg0 to %arg0 step %arg0 {
// CHECK:      scf.for {{.*}} iter_args(%arg4 = %arg1) -> (f32) {
// CHECK-NEXT:   scf.yield %arg4
// CHECK:      scf.forall (%arg3, %arg4) in (4, %arg0) shared_outs(%arg5 = %arg2)
// CHECK:      scf.forall (%arg3) = (1) to (%arg0) step (2) {
// CHECK:      scf.parallel (%arg3) = (%arg0) to (%arg0) step (%arg0) {
// CHECK:      scf.parallel {{.*}} init (%arg1) -> f32 {
// CHECK-NEXT:   scf.reduce(%arg1 : f32) {
// CHECK-NEXT:   ^bb0(%arg4: f32, %arg5: f32):
// CHECK-NEXT:     scf.reduce.return %arg5
CASE(scfLoops, "index, f32, tensor<4xf32>") {
  Value n = arg(0);
  auto at = [&](int64_t value) -> OpFoldResult {
    return b.getIndexAttr(value);
  };
  SAME(bk::op<scf::ForOp>(b, loc)
           .lowerBound(n)
           .upperBound(n)
           .step(n)
           .region(bk::entryBlock)
           .build(),
       native<scf::ForOp>(n, n, n));
  SAME(
      bk::op<scf::ForOp>(b, loc)
          .lowerBound(n)
          .upperBound(n)
          .step(n)
          .initArgs({arg(1)})
          .region([](OpBuilder &, Location, Value, ValueRange carried) {
            return carried;
          })
          .build(),
      native<scf::ForOp>(n, n, n, ValueRange{arg(1)},
                         [&](OpBuilder &, Location, Value, ValueRange carried) {
                           native<scf::YieldOp>(carried);
                         }));
  SAME(
      bk::op<scf::ForallOp>(b, loc)
          .mixedUpperBound({4, n})
          .outputs(arg(2))
          .region(nothing)
          .build(),
      native<scf::ForallOp>(Mixed{at(4), n}, ValueRange{arg(2)}, std::nullopt));
  SAME(bk::op<scf::ForallOp>(b, loc)
           .mixedLowerBound({1})
           .mixedUpperBound({n})
           .mixedStep({2})
           .region([&] { bk::op<scf::InParallelOp>(b, loc).build(); })
           .build(),
       native<scf::ForallOp>(Mixed{at(1)}, Mixed{n}, Mixed{at(2)}, ValueRange(),
                             std::nullopt));
  SAME(bk::op<scf::ParallelOp>(b, loc)
           .lowerBound(n)
           .upperBound(n)
           .step(n)
           .region(nothing)
           .build(),
       native<scf::ParallelOp>(ValueRange{n}, ValueRange{n}, ValueRange{n}));
  auto reduce = [&] {
    bk::op<scf::ReduceOp>(b, loc)
        .operands(arg(1))
        .reductions([](OpBuilder &, Location, Value, Value y) { return y; })
        .build();
  };
  SAME(bk::op<scf::ParallelOp>(b, loc)
           .lowerBound(n)
           .upperBound(n)
           .step(n)
           .initVals(arg(1))
           .region(reduce)
           .build(),
       {
         b.setInsertionPointToEnd(
             native<scf::ParallelOp>(ValueRange{n}, ValueRange{n},
                                     ValueRange{n}, ValueRange{arg(1)})
                 .getBody());
         Block &block = native<scf::ReduceOp>(ValueRange{arg(1)})
                            .getReductions()[0]
                            .front();
         b.setInsertionPointToEnd(&block);
         native<scf::ReduceReturnOp>(block.getArgument(1));
       });
}

// CHECK-LABEL: case scfBranches
// CHECK:      scf.if %arg0 {
// CHECK-NEXT: } else {
// CHECK:      scf.if %arg0 -> (i32) {
// CHECK:      scf.while (%arg4 = %arg1) : (i32) -> f32 {
// CHECK-NEXT:   scf.condition(%arg0) %arg2 : f32
// CHECK-NEXT: } do {
// CHECK-NEXT: ^bb0(%arg4: f32):
// CHECK-NEXT:   scf.yield %arg1
// CHECK:      scf.execute_region -> i32 {
// CHECK:      scf.index_switch %arg3 -> i32
// CHECK-NEXT: case 2 {
// CHECK:      case 5 {
CASE(scfBranches, "i1, i32, f32, index") {
  auto number = [&] { return arg(1); };
  auto yieldNumber = [&](OpBuilder &, Location, auto...) {
    native<scf::YieldOp>(arg(1));
  };
  SAME(bk::op<scf::IfOp>(b, loc)
           .condition(arg(0))
           .thenRegion(nothing)
           .elseRegion(nothing)
           .build(),
       native<scf::IfOp>(arg(0), /*withElseRegion=*/true));
  SAME(bk::op<scf::IfOp>(b, loc)
           .condition(arg(0))
           .thenRegion(number)
           .elseRegion(number)
           .build(),
       native<scf::IfOp>(arg(0), yieldNumber, yieldNumber));
  SAME(bk::op<scf::WhileOp>(b, loc)
           .inits(arg(1))
           .before([&] { return SmallVector{arg(0), arg(2)}; })
           .after(number)
           .build(),
       native<scf::WhileOp>(
           TypeRange(b.getF32Type()), ValueRange{arg(1)},
           [&](OpBuilder &, Location, ValueRange) {
             native<scf::ConditionOp>(arg(0), arg(2));
           },
           yieldNumber));
  bk::op<scf::ExecuteRegionOp>(b, loc).region(number).build();
  bk::op<scf::IndexSwitchOp>(b, loc)
      .arg(arg(3))
      .cases({2, 5})
      .caseRegions(number)
      .caseRegions(number)
      .defaultRegion(number)
      .build();
}

// CHECK-LABEL: case affineOps
// CHECK:      affine.load %arg0[%arg1, %arg1] : memref<4x4xf32>
// CHECK:      affine.store %arg2, %arg0[%arg1, %arg1]
// CHECK:      affine.vector_load %arg0[%arg1, %arg1]
// CHECK:      affine.for %arg3 = 0 to 10 {
// CHECK:      affine.for %arg3 = 2 to %arg1 step 4 iter_args(%arg4 = %arg2) -> (f32) {
// CHECK:      affine.if affine_set<(d0) : (d0 >= 0)>(%arg1) {
// CHECK:      affine.if {{.*}} -> f32 {
// CHECK:      affine.parallel (%arg3, %arg4) = (0, 0) to (4, 8) {
// SINCE21:    affine.delinearize_index %arg1 into (2, %arg1) : index, index
CASE(affineOps, "memref<4x4xf32>, index, f32") {
  using namespace affine;
  Value i = arg(1);
  SmallVector<Value> at = {i, i};
  SAME(bk::op<AffineLoadOp>(b, loc).memref(arg(0)).indices(at).build(),
       native<AffineLoadOp>(arg(0), at));
  SAME(bk::op<AffineStoreOp>(b, loc)
           .value(arg(2))
           .memref(arg(0))
           .indices(at)
           .build(),
       native<AffineStoreOp>(arg(2), arg(0), at));
  auto lanes = type<VectorType>("vector<2xf32>");
  SAME(bk::op<AffineVectorLoadOp>(b, loc)
           .result(lanes)
           .memref(arg(0))
           .indices(at)
           .build(),
       native<AffineVectorLoadOp>(lanes, arg(0), at));
  SAME(bk::op<AffineForOp>(b, loc)
           .lowerBound(0)
           .upperBound(10)
           .region(nothing)
           .build(),
       native<AffineForOp>(0, 10));
  auto number = [&] { return arg(2); };
  SAME(bk::op<AffineForOp>(b, loc)
           .lowerBound(2)
           .upperBound(i)
           .step(4)
           .inits(arg(2))
           .region(number)
           .build(),
       native<AffineForOp>(ValueRange(), b.getConstantAffineMap(2),
                           ValueRange{i}, b.getSymbolIdentityMap(), 4,
                           ValueRange{arg(2)},
                           [&](OpBuilder &, Location, Value, ValueRange) {
                             native<AffineYieldOp>(arg(2));
                           }));
  IntegerSet set =
      cast<IntegerSetAttr>(attr("affine_set<(d0) : (d0 >= 0)>")).getValue();
  SAME(bk::op<AffineIfOp>(b, loc)
           .condition(set)
           .operands(i)
           .thenRegion(nothing)
           .build(),
       native<AffineIfOp>(set, ValueRange{i}, /*withElseRegion=*/false));
  bk::op<AffineIfOp>(b, loc)
      .condition(set)
      .operands(i)
      .thenRegion(number)
      .elseRegion(number)
      .build();
  SAME(bk::op<AffineParallelOp>(b, loc)
           .lowerBoundsMap(map("() -> (0, 0)"))
           .upperBoundsMap(map("() -> (4, 8)"))
           .region(nothing)
           .build(),
       native<AffineParallelOp>(TypeRange(), ArrayRef<arith::AtomicRMWKind>(),
                                ArrayRef<int64_t>{4, 8}));
#if LLVM_VERSION_MAJOR >= 21
  SAME(bk::op<AffineDelinearizeIndexOp>(b, loc)
           .linearIndex(i)
           .mixedBasis({2, i})
           .build(),
       native<AffineDelinearizeIndexOp>(i, Mixed{b.getIndexAttr(2), i}));
#endif
}

// CHECK-LABEL: case asyncOps
// CHECK:      async.func @later() -> !async.token {
// CHECK-NEXT:   return
// CHECK:      async.execute {
// CHECK:      async.execute [%arg0] (%arg1 as %arg2: !async.value<f32>) -> !async.value<f32> {
// CHECK-NEXT:   async.yield %arg2 : f32
// CHECK:      {{^ *}}async.await %arg0 : !async.token
// CHECK:      = async.await %arg1 : !async.value<f32>
// CHECK:      async.call @later() : () -> !async.token
CASE(asyncOps, "!async.token, !async.value<f32>") {
  using namespace async;
  SAME(bk::op<ExecuteOp>(b, loc).bodyRegion(nothing).build(),
       native<ExecuteOp>(TypeRange(), ValueRange(), ValueRange()));
  SAME(bk::op<ExecuteOp>(b, loc)
           .dependencies(arg(0))
           .bodyOperands(arg(1))
           .bodyRegion(passOn)
           .build(),
       native<ExecuteOp>(TypeRange(b.getF32Type()), ValueRange{arg(0)},
                         ValueRange{arg(1)},
                         [&](OpBuilder &, Location, ValueRange all) {
                           native<YieldOp>(all);
                         }));
  SAME(bk::op<AwaitOp>(b, loc).operand(arg(0)).build(),
       native<AwaitOp>(arg(0)));
  SAME(bk::op<AwaitOp>(b, loc).operand(arg(1)).build(),
       native<AwaitOp>(arg(1)));
  OpBuilder top(&module->getBody()->front());
  FuncOp later = bk::op<FuncOp>(top, loc)
                     .symName("later")
                     .functionType(type("() -> !async.token"))
                     .body(nothing)
                     .build();
  SAME(bk::op<CallOp>(b, loc).callee(later).operands({}).build(),
       native<CallOp>(later));
}

// CHECK-LABEL: case emitcOps
// CHECK:      emitc.func @same(%arg0: i32) -> i32 {
// CHECK-NEXT:   return %arg0
// SINCE21:    emitc.file "part" {
// SINCE21:    emitc.class @Empty {
// CHECK:      call @same(%arg1) : (i32) -> i32
// CHECK:      for %{{.*}} = %arg2 to %arg2 step %arg2
// CHECK:      if %arg0 {
// CHECK:      expression {{.*}}i32 {
// SINCE21:    switch %arg1 : i32
CASE(emitcOps, "i1, i32, index") {
  using namespace emitc;
  OpBuilder top(&module->getBody()->front());
  FuncOp callee = bk::op<FuncOp>(top, loc)
                      .symName("same")
                      .functionType(type("(i32) -> i32"))
                      .body(passOn)
                      .build();
  SAME(bk::op<CallOp>(b, loc).callee(callee).operands(arg(1)).build(),
       native<CallOp>(callee, ValueRange{arg(1)}));
  SAME(bk::op<ForOp>(b, loc)
           .lowerBound(arg(2))
           .upperBound(arg(2))
           .step(arg(2))
           .region(nothing)
           .build(),
       native<ForOp>(arg(2), arg(2), arg(2)));
  SAME(bk::op<IfOp>(b, loc).condition(arg(0)).thenRegion(nothing).build(),
       native<IfOp>(arg(0), function_ref<void(OpBuilder &, Location)>(
                                buildTerminatedBody)));
  bk::op<ExpressionOp>(b, loc)
#if LLVM_VERSION_MAJOR >= 22
      .defs(arg(1))
#endif
      .region([&](OpBuilder &b, Location loc, ValueRange defs) {
        Value x = defs.empty() ? arg(1) : defs[0];
        return bk::op<MulOp>(b, loc)
            .operand0(x)
            .operand1(x)
            .result(x.getType())
            .build();
      })
      .build();
#if LLVM_VERSION_MAJOR >= 21
  bk::op<FileOp>(top, loc).id("part").build();
  bk::op<ClassOp>(top, loc).symName("Empty").build();
  bk::op<SwitchOp>(b, loc)
      .arg(arg(1))
      .cases({1})
      .caseRegions(nothing)
      .defaultRegion(nothing)
      .build();
#endif
#if LLVM_VERSION_MAJOR >= 22
  bk::op<DoOp>(b, loc)
      .bodyRegion(nothing)
      .conditionRegion([&] {
        return bk::op<ExpressionOp>(b, loc)
            .defs(arg(0))
            .region([](OpBuilder &b, Location loc, Value x) {
              return bk::op<LogicalNotOp>(b, loc).operand0(x).build();
            })
            .build();
      })
      .build();
#endif
}
