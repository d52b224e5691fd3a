//===- Main.cpp - A function with debug info ------------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Builds this function with its debug info and a loop annotation, and prints it
// as LLVM IR:
//
//   int count(int n) {
//     int i = 1;
//     do {  // Unrolled four times.
//       ++i;
//     } while (i < n);
//     return i;
//   }
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Dialect/LLVMIR/LLVMAttrs.h"
#include "BuilderKit/Dialect/LLVMIR/LLVMDialect.h"
#include "BuilderKit/Dialect/LLVMIR/LLVMTypes.h"
#include "BuilderKit/IR/BuiltinOps.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Export.h"
#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"

using namespace mlir;
namespace bk = mlir::builderkit;

static LLVM::DISubprogramAttr
describeFunction(Builder &b, LLVM::DIFileAttr file, LLVM::DITypeAttr integer) {
#if LLVM_VERSION_MAJOR >= 24
  auto language = bk::attr<LLVM::DISourceLanguageNameAttr>(b)
                      .language(llvm::dwarf::DW_LANG_C11)
                      .build();
#else
  unsigned language = llvm::dwarf::DW_LANG_C11;
#endif
  auto unit = bk::attr<LLVM::DICompileUnitAttr>(b)
                  .id(DistinctAttr::create(b.getUnitAttr()))
                  .sourceLanguage(language)
                  .file(file)
                  .producer("BuilderKit")
                  .isOptimized(false)
                  .emissionKind(LLVM::DIEmissionKind::Full)
                  .build();
  return bk::attr<LLVM::DISubprogramAttr>(b)
      .id(DistinctAttr::create(b.getUnitAttr()))
      .compileUnit(unit)
      .scope(file)
      .name("count")
      .file(file)
      .line(1)
      .scopeLine(1)
      .subprogramFlags(LLVM::DISubprogramFlags::Definition)
      .type(bk::attr<LLVM::DISubroutineTypeAttr>(b)
                .types({integer, integer})
                .build())
      .build();
}

static void buildFunction(OpBuilder &b) {
  auto file =
      bk::attr<LLVM::DIFileAttr>(b).name("count.c").directory("/src").build();
  auto integer = bk::attr<LLVM::DIBasicTypeAttr>(b)
                     .tag(llvm::dwarf::DW_TAG_base_type)
                     .name("int")
                     .sizeInBits(32)
                     .encoding(llvm::dwarf::DW_ATE_signed)
                     .build();
  LLVM::DISubprogramAttr function = describeFunction(b, file, integer);
  auto block = bk::attr<LLVM::DILexicalBlockAttr>(b)
                   .scope(function)
                   .file(file)
                   .line(3)
                   .column(6)
                   .build();
  auto at = [&](LLVM::DIScopeAttr scope, unsigned line) {
    return b.getFusedLoc({FileLineColLoc::get(file.getName(), line, 3)}, scope);
  };

  Type i32 = b.getI32Type();
  auto count = bk::op<LLVM::LLVMFuncOp>(b, at(function, 1))
                   .symName("count")
                   .functionType(bk::type<LLVM::LLVMFunctionType>(b)
                                     .returnType(i32)
                                     .params(i32)
                                     .build())
                   .body(bk::entryBlock)
                   .build();
  Block *entry = &count.front();
  Block *loop = count.addBlock();
  Block *exit = count.addBlock();
  Value i = loop->addArgument(i32, at(block, 3));

  b.setInsertionPointToEnd(entry);
  Value one =
      bk::op<LLVM::ConstantOp>(b, at(function, 2)).integer(i32, 1).build();
  bk::op<LLVM::BrOp>(b, at(function, 2)).dest(loop).destOperands(one).build();

  b.setInsertionPointToEnd(loop);
  Location inLoop = at(block, 4);
  Value next = bk::op<LLVM::AddOp>(b, inLoop).lhs(i).rhs(one).build();
  bk::op<LLVM::DbgValueOp>(b, inLoop)
      .value(next)
      .varInfo(bk::attr<LLVM::DILocalVariableAttr>(b)
                   .scope(function)
                   .name("i")
                   .file(file)
                   .line(2)
                   .type(integer)
                   .build())
      .build();
  Value goesOn = bk::op<LLVM::ICmpOp>(b, inLoop)
                     .predicate(LLVM::ICmpPredicate::slt)
                     .lhs(next)
                     .rhs(entry->getArgument(0))
                     .build();
  bk::op<LLVM::CondBrOp>(b, inLoop)
      .condition(goesOn)
      .trueDest(loop)
      .trueDestOperands(next)
      .falseDest(exit)
      .falseDestOperands({})
      .loopAnnotation(
          bk::attr<LLVM::LoopAnnotationAttr>(b)
              .mustProgress(true)
              .unroll(bk::attr<LLVM::LoopUnrollAttr>(b).count(4).build())
              .build())
      .build();

  b.setInsertionPointToEnd(exit);
  bk::op<LLVM::ReturnOp>(b, at(function, 6)).arg(next).build();
}

int main() {
  MLIRContext context;
  context.loadDialect<LLVM::LLVMDialect>();
  registerBuiltinDialectTranslation(context);
  registerLLVMDialectTranslation(context);
  OpBuilder b(&context);
  OwningOpRef<ModuleOp> module = bk::op<ModuleOp>(b, b.getUnknownLoc()).build();
  b.setInsertionPointToEnd(module->getBody());
  buildFunction(b);
  if (failed(verify(*module)))
    return 1;

  llvm::LLVMContext llvmContext;
  std::unique_ptr<llvm::Module> translated =
      translateModuleToLLVMIR(*module, llvmContext);
  if (!translated || llvm::verifyModule(*translated, &llvm::errs()))
    return 1;
  llvm::outs() << *translated;
  return 0;
}
