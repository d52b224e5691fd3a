//===- AssertionsTest.cpp - Tests that MLIR's assertions are on -----------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Only test/Assertions runs these, since they need an MLIR with assertions.
//
//===----------------------------------------------------------------------===//

#include "Fixture.h"

using namespace mlir;

namespace {

using Assertions = bk::test::Fixture;

TEST_F(Assertions, DISABLED_CoreIRChecksItsArguments) {
  EXPECT_DEATH(entry->insertArgument(7, b.getI32Type(), loc),
               "invalid insertion index");
}

TEST_F(Assertions, DISABLED_DriversCheckThePatterns) {
  struct Lies : RewritePattern {
    Lies(MLIRContext *context) : RewritePattern("func.return", 1, context) {}
    LogicalResult matchAndRewrite(Operation *op,
                                  PatternRewriter &) const override {
      op->setLoc(UnknownLoc::get(op->getContext()));
      return failure();
    }
  };
  RewritePatternSet patterns(&context);
  patterns.add<Lies>(&context);
  EXPECT_DEATH((void)applyGreedily(std::move(patterns)),
               "pattern returned failure but IR did change");
}

} // namespace
