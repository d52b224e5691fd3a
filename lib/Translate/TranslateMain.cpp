//===- TranslateMain.cpp - The command line of a translator ---------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Printer.h"
#include "mlir/AsmParser/AsmParser.h"
#include "mlir/AsmParser/AsmParserState.h"
#include "mlir/Bytecode/BytecodeReader.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Tools/mlir-translate/MlirTranslateMain.h"
#include "mlir/Tools/mlir-translate/Translation.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/SourceMgr.h"

using namespace mlir;
using namespace mlir::builderkit::detail;

/// Whether braces nest so deeply that the parser, which recurses, could run out
/// of stack. Dictionaries nest too, so this is well above the limit for
/// regions.
static bool isFarTooDeep(StringRef text) {
  int depth = 0;
  for (size_t i = 0;
       i < text.size() && depth <= 2 * static_cast<int>(maxRegionDepth); ++i) {
    if (text.substr(i).starts_with("//")) {
      i = std::min(text.find('\n', i), text.size());
    } else if (text[i] == '"') {
      for (++i; i < text.size() && text[i] != '"'; ++i)
        i += text[i] == '\\';
    } else {
      depth += (text[i] == '{') - (text[i] == '}');
    }
  }
  return depth > 2 * static_cast<int>(maxRegionDepth);
}

static SourceNames collectNames(const AsmParserState &state) {
  auto getName = [](const AsmParserState::SMDefinition &definition) {
    SMRange range = definition.loc;
    if (!range.isValid())
      return StringRef();
    return StringRef(range.Start.getPointer(),
                     range.End.getPointer() - range.Start.getPointer())
        .ltrim("%^");
  };
  SourceNames names;
  for (const AsmParserState::OperationDefinition &op : state.getOpDefs())
    for (const auto &group : op.resultGroups)
      names.values[op.op->getResult(group.startIndex)] =
          getName(group.definition);
  for (const AsmParserState::BlockDefinition &block : state.getBlockDefs()) {
    names.blocks[block.block] = getName(block.definition);
    for (auto [argument, definition] :
         llvm::zip(block.block->getArguments(), block.arguments))
      names.values[argument] = getName(definition);
  }
  return names;
}

/// Parses and verifies text or bytecode.
static OwningOpRef<ModuleOp>
parse(const std::shared_ptr<llvm::SourceMgr> &sources, MLIRContext *context,
      SourceNames &names) {
  const llvm::MemoryBuffer &buffer =
      *sources->getMemoryBuffer(sources->getMainFileID());
  if (isBytecode(buffer))
    return parseSourceFile<ModuleOp>(sources, context);
  Location start =
      FileLineColLoc::get(context, buffer.getBufferIdentifier(), 0, 0);
  if (isFarTooDeep(buffer.getBuffer())) {
    emitError(start)
        << "the input has more than " << maxRegionDepth
        << " nested regions, which is more than C++ compilers accept";
    return nullptr;
  }
  Block block;
  AsmParserState state;
  if (failed(parseAsmSourceFile(*sources, &block, context, &state)))
    return nullptr;
  names = collectNames(state);
  return mlir::detail::constructContainerOpForParserIfNecessary<ModuleOp>(
      &block, context, start);
}

int builderkit::translateMain(int argc, char **argv, const Catalog &catalog) {
  static llvm::cl::opt<std::string> functionName(
      "function-name", llvm::cl::init("buildModule"),
      llvm::cl::desc("The name of the function. With --split-input-file, those "
                     "after the first get a number behind it"));
  unsigned numInputs = 0;
  TranslateRegistration translation(
      "mlir-to-builder-cpp", "Print C++ that builds the module",
      [&](const std::shared_ptr<llvm::SourceMgr> &sources, raw_ostream &os,
          MLIRContext *context) {
        std::string name =
            functionName + (++numInputs == 1 ? "" : std::to_string(numInputs));
        context->appendDialectRegistry(catalog.contents.registry);
        SourceNames names;
        OwningOpRef<ModuleOp> module = parse(sources, context, names);
        return module ? printFunction(*module, catalog, names, name, os)
                      : failure();
      });
  return succeeded(mlirTranslateMain(argc, argv,
                                     "Translates MLIR to BuilderKit code"))
             ? 0
             : 1;
}
