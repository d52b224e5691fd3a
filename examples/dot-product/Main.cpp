//===- Main.cpp - Lowers and runs the dot product -------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Kernel.h"
#include "mlir/ExecutionEngine/CRunnerUtils.h"
#include "mlir/ExecutionEngine/ExecutionEngine.h"
#include "mlir/InitAllPasses.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
#include "mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/TargetSelect.h"

#include <numeric>

using namespace mlir;

static LogicalResult lowerToLLVM(ModuleOp module) {
  registerAllPasses();
  PassManager passes(module.getContext());
  if (failed(parsePassPipeline("convert-scf-to-cf,convert-vector-to-llvm,"
                               "finalize-memref-to-llvm,convert-arith-to-llvm,"
                               "convert-func-to-llvm,convert-cf-to-llvm,"
                               "convert-ub-to-llvm,reconcile-unrealized-casts",
                               passes)))
    return failure();
  return passes.run(module);
}

static float run(ModuleOp module, std::vector<float> &xs,
                 std::vector<float> &ys) {
  llvm::InitializeNativeTarget();
  llvm::InitializeNativeTargetAsmPrinter();
  registerBuiltinDialectTranslation(*module.getContext());
  registerLLVMDialectTranslation(*module.getContext());
  llvm::ExitOnError orExit("the JIT failed: ");
  std::unique_ptr<ExecutionEngine> engine =
      orExit(ExecutionEngine::create(module));

  auto describe = [](std::vector<float> &data) {
    return StridedMemRefType<float, 1>{
        data.data(), data.data(), 0, {static_cast<int64_t>(data.size())}, {1}};
  };
  StridedMemRefType<float, 1> x = describe(xs);
  StridedMemRefType<float, 1> y = describe(ys);
  float sum = 0;
  orExit(engine->invoke("dot", &x, &y, ExecutionEngine::result(sum)));
  return sum;
}

int main() {
  MLIRContext context;
  OwningOpRef<ModuleOp> module = buildDotProduct(context);
  module->print(llvm::outs());
  if (failed(lowerToLLVM(*module)))
    return 1;

  // The length is no multiple of 8, and the sums are exact in a float.
  std::vector<float> xs(100);
  std::iota(xs.begin(), xs.end(), 1.0F);
  std::vector<float> ys(xs.rbegin(), xs.rend());
  float sum = run(*module, xs, ys);
  float expected = std::inner_product(xs.begin(), xs.end(), ys.begin(), 0.0F);
  llvm::outs() << llvm::formatv("\ndot product by the JIT: {0:f0}\n"
                                "dot product in plain C++: {1:f0}\n",
                                sum, expected);
  return sum == expected ? 0 : 1;
}
