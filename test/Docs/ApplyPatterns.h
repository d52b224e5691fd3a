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

EXAMPLE(longerLoop) {
  auto function = declare<func::FuncOp>(R"(
    func.func @count(%n: index, %x: f32) -> f32 {
      %last = scf.for %i = %n to %n step %n iter_args(%y = %x) -> f32 {
        %negated = arith.negf %y : f32
        scf.yield %negated : f32
      }
      return %last : f32
    })");
  addUpIndices(rewriter, cast<scf::ForOp>(function.front().front()),
               function.getArgument(0));
}

#if LLVM_VERSION_MAJOR >= 20
EXAMPLE(splitCalls) {
  declare(R"(module {
    func.func private @callee(complex<f32>, i32) -> (i32, complex<f32>)
    func.func @caller(%z: complex<f32>, %n: i32) {
      %a:2 = call @callee(%z, %n) : (complex<f32>, i32) -> (i32, complex<f32>)
      %b:2 = call @callee(%a#1, %a#0) : (complex<f32>, i32) -> (i32, complex<f32>)
      return
    }
  })");

  TypeConverter converter;
  converter.addConversion([](Type type) { return type; });
  converter.addConversion([](ComplexType type, SmallVectorImpl<Type> &parts) {
    parts.append(2, type.getElementType());
    return success();
  });
  RewritePatternSet patterns(context);
  patterns.add<SplitCall>(converter, context);
  populateFunctionOpInterfaceTypeConversionPattern<func::FuncOp>(patterns,
                                                                 converter);
  ConversionTarget target(*context);
  target.addDynamicallyLegalOp<func::CallOp>(
      [&](Operation *op) { return converter.isLegal(op); });
  target.addDynamicallyLegalOp<func::FuncOp>([&](func::FuncOp op) {
    return converter.isSignatureLegal(op.getFunctionType());
  });
  (void)applyPartialConversion(*module, target, std::move(patterns));
}
#endif

#endif // BUILDERKIT_TEST_DOCS_APPLYPATTERNS_H
