//===- sparse-tensor.cpp - Sparse tensor ops ------------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// RUN: builderkit-test-builders sparse-tensor.cpp | FileCheck %s %check-prefixes

#include "BuilderKit/Dialect/Arith/IR/Arith.h"
#include "BuilderKit/Dialect/SparseTensor/IR/SparseTensor.h"
#include "Support/Cases.h"

using namespace mlir;

// CHECK-LABEL: case sparseBinary{{$}}
// CHECK: sparse_tensor.binary %arg0, %arg1 : f32, i8 to f32
// CHECK-NEXT: overlap = {
// CHECK-NEXT: ^bb0(%[[ARG2:.*]]: f32, %{{.*}}: i8):
// CHECK-NEXT: sparse_tensor.yield %[[ARG2]] : f32
// CHECK-NEXT: }
// CHECK-NEXT: left = {
// CHECK-NEXT: ^bb0(%[[ARG2]]: f32):
// CHECK-NEXT: sparse_tensor.yield %[[ARG2]] : f32
// CHECK-NEXT: }
// CHECK-NEXT: right = {
// CHECK-NEXT: }
CASE(sparseBinary, "f32, i8") {
  bk::op<sparse_tensor::BinaryOp>(b, loc)
      .x(arg(0))
      .y(arg(1))
      .overlapRegion(giveArgument(0))
      .leftRegion(passOn)
      .build();
}

// CHECK-LABEL: case sparseUnary{{$}}
// CHECK: sparse_tensor.unary %arg0 : i8 to i8
// CHECK-NEXT: present = {
// CHECK-NEXT: ^bb0(%[[ARG1:.*]]: i8):
// CHECK-NEXT: sparse_tensor.yield %[[ARG1]] : i8
// CHECK-NEXT: }
// CHECK-NEXT: absent = {
// CHECK-NEXT: }
CASE(sparseUnary, "i8") {
  bk::op<sparse_tensor::UnaryOp>(b, loc)
      .x(arg(0))
      .presentRegion(passOn)
      .build();
}

// CHECK-LABEL: case sparseReduce{{$}}
// CHECK: sparse_tensor.reduce %arg1, %arg0, %arg2 : f32 {
// CHECK-NEXT: ^bb0(%{{.*}}: f32, %[[ARG4:.*]]: f32):
// CHECK-NEXT: sparse_tensor.yield %[[ARG4]] : f32
// CHECK-NEXT: }
CASE(sparseReduce, "f32, f32, f32") {
  bk::op<sparse_tensor::ReduceOp>(b, loc)
      .x(arg(1))
      .y(arg(0))
      .identity(arg(2))
      .region(giveArgument(1))
      .build();
}

// CHECK-LABEL: case sparseSelect{{$}}
// CHECK: sparse_tensor.select %arg0 : f32 {
// CHECK-NEXT: ^bb0(%[[ARG1:.*]]: f32):
// CHECK-NEXT: %[[CMPF:.*]] = arith.cmpf olt, %[[ARG1]], %arg0 : f32
// CHECK-NEXT: sparse_tensor.yield %[[CMPF]] : i1
// CHECK-NEXT: }
CASE(sparseSelect, "f32") {
  auto isLess = [&](OpBuilder &, Location, Value x) {
    return bk::op<arith::CmpFOp>(b, loc)
        .predicate(arith::CmpFPredicate::OLT)
        .lhs(x)
        .rhs(arg(0))
        .build();
  };
  bk::op<sparse_tensor::SelectOp>(b, loc).x(arg(0)).region(isLess).build();
}

// CHECK-LABEL: case iterate{{$}}
// CHECK: sparse_tensor.iterate %{{.*}} in %arg0 at(%{{.*}}) iter_args(%{{.*}} = %arg1) : !sparse_tensor.iter_space<<{ map = (d0) -> (d0 : compressed) }>, lvls = 0> -> {{.*}}f32{{.*}} {
// CHECK-NEXT: sparse_tensor.yield %arg2 : f32
// CHECK-NEXT: }
CASE(iterate, "!sparse_tensor.iter_space<#sparse_tensor.encoding<{map = (i) -> "
              "(i : compressed)}>, lvls = 0>, f32, f32") {

  auto chain = [&] {
    bk::op<sparse_tensor::IterateOp>(b, loc)
        .iterSpace(arg(0))
        .initArgs(arg(1))
        .crdUsedLvls(1)
        .region(give(arg(2)))
        .build();
  };
#if LLVM_VERSION_MAJOR >= 20
  SAME(chain(), {
    b.setInsertionPointToEnd(
        native<sparse_tensor::IterateOp>(arg(0), ValueRange{arg(1)},
                                         sparse_tensor::I64BitSet(1))
            .getBody());
    native<sparse_tensor::YieldOp>(arg(2));
  });
#else
  chain();
#endif
}

#if LLVM_VERSION_MAJOR >= 21
// SINCE21-LABEL: case coiterate{{$}}
// SINCE21: sparse_tensor.coiterate (%arg1, %arg0) : (!sparse_tensor.iter_space<<{ map = (d0) -> (d0 : compressed) }>, lvls = 0>, !sparse_tensor.iter_space<<{ map = (d0) -> (d0 : compressed) }>, lvls = 0>)
// SINCE21-NEXT: case %[[ARG2:.*]], _ {
// SINCE21-NEXT: }
// SINCE21-NEXT: case %[[ARG2]], %{{.*}} {
// SINCE21-NEXT: }
CASE(coiterate, "!sparse_tensor.iter_space<#sparse_tensor.encoding<{map = (i) "
                "-> (i : compressed)}>, lvls = 0>, "
                "!sparse_tensor.iter_space<#sparse_tensor.encoding<{map = (i) "
                "-> (i : compressed)}>, lvls = 0>") {

  bk::op<sparse_tensor::CoIterateOp>(b, loc)
      .iterSpaces({arg(1), arg(0)})
      .cases({1, 3})
      .caseRegions(nothing)
      .caseRegions(nothing)
      .build();
}
#endif
