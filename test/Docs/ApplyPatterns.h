//===- ApplyPatterns.h - Applies the patterns of the manual -----*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The generated program includes this after the code of the manual.
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_TEST_DOCS_APPLYPATTERNS_H
#define BUILDERKIT_TEST_DOCS_APPLYPATTERNS_H

#include "Docs/Example.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"

EXAMPLE(appliedPatterns) {
  Operation *function = declare(R"(
    func.func @input(%x: i32, %y: i32, %z: f32, %m: memref<f32>) -> i32 {
      %one = arith.constant 1 : i32
      %twice = arith.shli %x, %one : i32
      %less = arith.subi %twice, %y : i32
      %negated = arith.negf %z : f32
      memref.store %negated, %m[] : memref<f32>
      return %less : i32
    })");

  RewritePatternSet rewrites(b.getContext());
  rewrites.add<DoubleByAdding, GuardStore>(b.getContext());
#if LLVM_VERSION_MAJOR >= 20
  (void)applyPatternsGreedily(function, std::move(rewrites));
#else
  (void)applyPatternsAndFoldGreedily(function, std::move(rewrites));
#endif

  RewritePatternSet conversions(b.getContext());
  populate(conversions);
  ConversionTarget target(*b.getContext());
  target.addLegalDialect<LLVM::LLVMDialect>();
  (void)applyPartialConversion(function, target, std::move(conversions));
}

#endif // BUILDERKIT_TEST_DOCS_APPLYPATTERNS_H
