//===- Cases.cpp - Tests that print the IR they build ---------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Cases.h"

#include "Dialects.h"
#include "mlir/AsmParser/AsmParser.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Path.h"

using namespace mlir;
using namespace mlir::builderkit::test;

static std::vector<std::pair<StringRef, CaseFactory>> &getFactories() {
  static std::vector<std::pair<StringRef, CaseFactory>> factories;
  return factories;
}

bool builderkit::test::registerCase(const char *file, CaseFactory factory) {
  getFactories().emplace_back(llvm::sys::path::filename(file), factory);
  return true;
}

Case::Case(MLIRContext &context, StringRef name, StringRef argumentTypes)
    : context(&context), b(&context), loc(b.getUnknownLoc()),
      module(parseSourceString<ModuleOp>(
          ("func.func private @test(" + argumentTypes + ")").str(), &context)) {
  llvm::outs() << "case " << name << "\n";
  Operation &function = module->getBody()->front();
  TypeRange types =
      cast<FunctionType>(
          function.getAttrOfType<TypeAttr>("function_type").getValue())
          .getInputs();
  entry = b.createBlock(&function.getRegion(0), {}, types,
                        SmallVector<Location>(types.size(), loc));
}

Case::~Case() = default;

Type Case::type(StringRef text) const { return parseType(text, context); }
Attribute Case::attr(StringRef text) const {
  return parseAttribute(text, context);
}
AffineMap Case::map(StringRef text) const {
  return cast<AffineMapAttr>(attr(("affine_map<" + text + ">").str()))
      .getValue();
}

Operation *Case::declareHere(StringRef text) {
  OwningOpRef<ModuleOp> holder =
      parseSourceString<ModuleOp>(("module {" + text + "}").str(), context);
  return b.clone(holder->getBody()->front());
}

Operation *Case::declare(StringRef text) {
  OpBuilder::InsertionGuard guard(b);
  enterModule();
  return declareHere(text);
}

void Case::enter(Operation *op) {
  b.setInsertionPointToStart(&op->getRegion(0).front());
}

void Case::enterModule() { b.setInsertionPoint(entry->getParentOp()); }

Block *Case::addBlock(TypeRange arguments) {
  Block &block = entry->getParent()->emplaceBlock();
  block.addArguments(arguments, SmallVector<Location>(arguments.size(), loc));
  return &block;
}

/// The custom form, which leaves out attributes that have their default value.
/// It also hides some bodies, so each op and its operands' types follow.
static std::string print(ModuleOp module) {
  std::string text;
  llvm::raw_string_ostream os(text);
  module->print(os, OpPrintingFlags().assumeVerified().useLocalScope());
  module->walk([&](Operation *op) {
    llvm::interleaveComma(op->getOperandTypes(), os << "\n"
                                                    << op->getName() << " ");
  });
  return text;
}

void Case::same(function_ref<void()> chain, function_ref<void()> byHand) {
  Block *block = b.getInsertionBlock();
  Block::iterator point = b.getInsertionPoint();
  size_t numOps = block->getOperations().size();
  byHand();
  std::string expected = print(*module);
  while (block->getOperations().size() != numOps)
    std::prev(point)->erase();
  b.setInsertionPoint(block, point);
  chain();
  if (print(*module) == expected && block->getOperations().size() != numOps)
    return;
  llvm::errs() << "the chain gives\n"
               << print(*module) << "\nbut its native builder\n"
               << expected << "\n";
  hasFailed = true;
}

bool Case::finish() {
  for (Block &block : *entry->getParent()) {
    b.setInsertionPointToEnd(&block);
    if (block.empty() || !block.back().hasTrait<OpTrait::IsTerminator>())
      b.create(OperationState(loc, "func.return"));
  }
  bool isValid = succeeded(verify(*module));
  module->print(llvm::outs(), OpPrintingFlags().useLocalScope());
  llvm::outs() << "\n";
  return isValid && !hasFailed;
}

int main(int argc, char **argv) {
  llvm::InitLLVM init(argc, argv);
  llvm::outs().SetUnbuffered();
  MLIRContext context(MLIRContext::Threading::DISABLED);
  loadAllDialects(context);
  context.printOpOnDiagnostic(false);
  bool isRight = true;
  for (auto [file, factory] : getFactories()) {
    if (argc > 1 && file != argv[1])
      continue;
    std::unique_ptr<Case> test = factory(context);
    test->run();
    isRight &= test->finish();
  }
  return isRight ? 0 : 1;
}
