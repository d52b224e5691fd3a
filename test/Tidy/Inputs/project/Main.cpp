//===- Main.cpp - A user of the public header -----------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Shop/Sales.h"
#include "mlir/IR/Dominance.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Transforms/CSE.h"

using namespace mlir;

// The header must leave this name free.
static const OpPrintingFlags bk = OpPrintingFlags().printGenericOpForm();

int main() {
  MLIRContext context;
  OwningOpRef<ModuleOp> module = shop::makeProgram(context);
  module->print(llvm::outs(), bk);
  if (failed(verify(*module)))
    return 1;

  IRRewriter rewriter(&context);
  DominanceInfo dominance;
  eliminateCommonSubExpressions(rewriter, dominance, *module);
  llvm::outs() << "// After CSE\n";
  module->print(llvm::outs(), bk);
}
