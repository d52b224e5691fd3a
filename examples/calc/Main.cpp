//===- Main.cpp - Compiles and runs an expression -------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
//   calc 'sum i to 10 of (i * i)'
//
//===----------------------------------------------------------------------===//

#include "Compiler.h"
#include "mlir/ExecutionEngine/ExecutionEngine.h"
#include "mlir/InitAllPasses.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
#include "mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/TargetSelect.h"

using namespace mlir;

static llvm::cl::opt<std::string> expression(llvm::cl::Positional,
                                             llvm::cl::Required,
                                             llvm::cl::desc("<expression>"));
static llvm::cl::opt<bool>
    printsIR("ir", llvm::cl::desc("Print the IR, and do not run it"));

int main(int argc, char **argv) {
  llvm::cl::ParseCommandLineOptions(argc, argv);
  MLIRContext context;
  context.printOpOnDiagnostic(false);
  OwningOpRef<ModuleOp> module = calc::parse(expression, context);
  if (!module)
    return 1;
  if (printsIR) {
    module->print(llvm::outs());
    return 0;
  }

  registerAllPasses();
  PassManager passes(&context);
  passes.addPass(calc::createLoweringPass());
  if (failed(parsePassPipeline("convert-scf-to-cf,convert-arith-to-llvm,"
                               "convert-func-to-llvm,convert-cf-to-llvm",
                               passes)) ||
      failed(passes.run(*module)))
    return 1;

  llvm::InitializeNativeTarget();
  llvm::InitializeNativeTargetAsmPrinter();
  registerBuiltinDialectTranslation(context);
  registerLLVMDialectTranslation(context);
  llvm::ExitOnError orExit("the JIT failed: ");
  std::unique_ptr<ExecutionEngine> engine =
      orExit(ExecutionEngine::create(*module));
  double value = 0;
  void *result = &value;
  orExit(engine->invokePacked("evaluate", result));
  llvm::outs() << llvm::formatv("{0:f2}\n", value);
  return 0;
}
