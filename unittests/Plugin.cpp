//===- Plugin.cpp - A shared library with its own run time ----------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Plugin.h"

#include "BuilderKit/Dialect/Func/IR/FuncOps.h"
#include "BuilderKit/Dialect/SCF/IR/SCF.h"

using namespace mlir;
namespace bk = mlir::builderkit;

static bool buildIf(OpBuilder &b, Value condition, function_ref<void()> body) {
  return succeeded(bk::op<scf::IfOp>(b, b.getUnknownLoc())
                       .condition(condition)
                       .thenRegion([&] { body(); })
                       .tryBuild());
}

static bool buildCall(OpBuilder &b, StringRef callee, ValueRange operands) {
  return succeeded(bk::op<func::CallOp>(b, b.getUnknownLoc())
                       .callee(callee)
                       .operands(operands)
                       .tryBuild());
}

extern "C" __attribute__((visibility("default"))) const bk::test::Plugin plugin;
const bk::test::Plugin plugin = {buildIf, buildCall};
