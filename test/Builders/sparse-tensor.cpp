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
CASE(sparseBinary, "f32, i8") {

  bk::op<sparse_tensor::BinaryOp>(b, loc)
      .x(arg(0))
      .y(arg(1))
      .overlapRegion(giveArgument(0))
      .leftRegion(passOn)
      .build();
}

// CHECK-LABEL: case sparseUnary{{$}}
CASE(sparseUnary, "i8") {

  bk::op<sparse_tensor::UnaryOp>(b, loc)
      .x(arg(0))
      .presentRegion(passOn)
      .build();
}

// CHECK-LABEL: case sparseReduce{{$}}
CASE(sparseReduce, "f32, f32, f32") {

  bk::op<sparse_tensor::ReduceOp>(b, loc)
      .x(arg(1))
      .y(arg(0))
      .identity(arg(2))
      .region(giveArgument(1))
      .build();
}

// CHECK-LABEL: case sparseSelect{{$}}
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
