//===- Printer.cpp - Prints the function that builds a module -------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Printer.h"

#include "BuilderKit/Detail/Spelling.h"
#include "mlir/IR/BuiltinOps.h"

using namespace mlir;
using namespace mlir::builderkit::detail;

void Printer::findForwardUses(Operation *op, DenseSet<Value> &defined) {
  for (Value operand : op->getOperands())
    if (defined.insert(operand).second)
      forwardUses[operand.getParentRegion()].push_back(operand);
  for (Region &region : op->getRegions()) {
    // All blocks are created before any is filled.
    for (Block &block : region)
      defined.insert(block.args_begin(), block.args_end());
    for (Operation &nested : region.getOps())
      findForwardUses(&nested, defined);
  }
  defined.insert(op->result_begin(), op->result_end());
}

StringRef Printer::getHint(Value value, StringRef fallback) const {
  StringRef name = sourceNames.values.lookup(value);
  return name.empty() ? fallback : name;
}

void Printer::define(Value value, std::string expression) {
  std::string placeholder = std::exchange(values[value], std::move(expression));
  if (undefined.erase(value))
    resolved.emplace_back(placeholder, value);
}

std::string Printer::spell(Value value) const { return values.lookup(value); }

std::string Printer::spell(ValueRange list) const {
  return braces(list, [&](Value value) { return spell(value); });
}

std::string Printer::spell(BlockRange list) const {
  return braces(list, [&](Block *block) { return blocks.lookup(block); });
}

static StringRef getMnemonic(Operation *op) {
  return op->getName().getStringRef().rsplit('.').second;
}

/// Starts the statement that creates `op`. Returns its variable, if it needs
/// one.
std::string Printer::declareResults(Operation *op, bool needsOp,
                                    StringRef cppClass) {
  if (op->use_empty() && !needsOp && op != root)
    return "";
  std::string name = namer.claim(
      op->getNumResults() ? getHint(op->getResult(0), getMnemonic(op))
                          : getMnemonic(op));
  os << (!needsOp && op->getNumResults() == 1 ? "Value" : cppClass) << " "
     << name << " = ";
  return name;
}

void Printer::printGenericOp(Operation *op) {
  StringRef opName = op->getName().getStringRef();
  mlir::emitWarning(op->getLoc())
      << "'" << opName
      << "' has no builder, and is created through OperationState";
  constants.hasUnregistered |= !op->isRegistered();
  std::string state = namer.claim("state");
  newLine() << "// This op has no builder.";
  newLine() << "OperationState " << state << "(loc, " << stringLiteral(opName)
            << ");";
  if (op->getNumOperands())
    newLine() << state << ".addOperands(ValueRange" << spell(op->getOperands())
              << ");";
  if (op->getNumResults())
    newLine() << state << ".addTypes(ArrayRef<Type>"
              << constants.getAll(op->getResultTypes()) << ");";
  if (Attribute properties = op->getPropertiesAsAttribute())
    newLine() << state << ".propertiesAttr = " << constants.get(properties)
              << ";";
  for (NamedAttribute attr : op->getRawDictionaryAttrs())
    newLine() << state << ".addAttribute(" << stringLiteral(attr.getName())
              << ", " << constants.get(attr.getValue()) << ");";
  for (Block *successor : op->getSuccessors())
    newLine() << state << ".addSuccessors(" << blocks.lookup(successor) << ");";
  for (unsigned i = 0; i != op->getNumRegions(); ++i)
    newLine() << state << ".addRegion();";

  newLine();
  std::string name;
  if (!op->use_empty() || op == root ||
      llvm::any_of(op->getRegions(),
                   [](Region &region) { return !region.empty(); }))
    name = declareResults(op, /*needsOp=*/true, "Operation *");
  os << "b.create(" << state << ");";
  for (Region &region : op->getRegions())
    printGenericRegion(region, name + "->getRegion(" +
                                   std::to_string(region.getRegionNumber()) +
                                   ")");
  for (OpResult result : op->getResults())
    define(result, name + "->getResult(" +
                       std::to_string(result.getResultNumber()) + ")");
  if (op == root)
    printReturn("cast<ModuleOp>(" + name + ")");
}

void Printer::printReturn(const Twine &module) {
  if (omitsCaches) {
    headers.insert("mlir/IR/Verifier.h");
    newLine() << "// This fills in the attributes that some ops cache.";
    newLine() << "(void)mlir::verify(" << module << ");";
  }
  newLine() << "return " << module << ";";
}

void Printer::printOp(Operation *op) {
  if (Dialect *dialect = op->getDialect())
    constants.dialects.insert(dialect->getNamespace());
  // A recipe may refuse what the verifier lets pass.
  if (const OpSyntax *syntax = syntaxes.find(op);
      syntax && (!syntax->info.prepare ||
                 Derivation(op, syntax->info, /*callee=*/nullptr).isAccepted()))
    printChain(op, *syntax);
  else
    printGenericOp(op);
  for (const auto &[placeholder, value] : std::exchange(resolved, {}))
    newLine() << placeholder << ".replaceAllUsesWith(" << spell(value) << ");";
}

void Printer::printPreamble(StringRef functionName, raw_ostream &out) {
  std::vector<std::string> classes, others;
  headers.insert(constants.headers.begin(), constants.headers.end());
  constants.dialects.erase("builtin");
  // It is an extension that makes handles of the types of PDL.
  needsExtensions |=
      constants.dialects.count("transform") && constants.dialects.count("pdl");
  for (StringRef name : constants.dialects) {
    auto dialect = catalog.contents.dialects.find(name);
    if (dialect == catalog.contents.dialects.end()) {
      others.push_back(stringLiteral(name));
      continue;
    }
    classes.push_back(dialect->second.cppClass);
    // A builder header includes its native header.
    StringRef header = dialect->second.header;
    if (!header.consume_front("mlir/") ||
        !headers.count(("BuilderKit/" + header).str()))
      headers.insert(dialect->second.header);
  }
  headers.insert("BuilderKit/IR/BuiltinOps.h");
  if (constants.callsParser())
    headers.insert("mlir/AsmParser/AsmParser.h");
  if (constants.hasTable())
    headers.insert("mlir/Parser/Parser.h");
  if (needsExtensions)
    headers.insert("mlir/InitAllExtensions.h");
  for (const std::string &header : headers)
    out << "#include \"" << header << "\"\n";

  out << "\nmlir::OwningOpRef<mlir::ModuleOp> " << functionName
      << "(mlir::MLIRContext &context) {\n"
         "  using namespace mlir;\n  namespace bk = mlir::builderkit;\n";
  if (needsExtensions)
    out << "  DialectRegistry registry;\n  registerAllExtensions(registry);\n"
           "  context.appendDialectRegistry(registry);\n";
  if (!classes.empty())
    out << "  context.loadDialect<" << llvm::join(classes, ", ") << ">();\n";
  for (const std::string &name : others)
    out << "  // The caller must have registered this dialect.\n"
           "  context.getOrLoadDialect("
        << name << ");\n";
  if (constants.hasUnregistered)
    out << "  context.allowUnregisteredDialects();\n";
  out << "  OpBuilder b(&context);\n  Location loc = b.getUnknownLoc();\n";
}

void Printer::printFile(Operation *module, StringRef functionName,
                        raw_ostream &out) {
  root = module;
  DenseSet<Value> defined;
  findForwardUses(module, defined);
  printOp(module);

  printPreamble(functionName, out);
  constants.declare(namer, out);
  if (!forwardUses.empty())
    out << "  // Its arguments stand for values that are used before they "
           "exist.\n"
           "  Block pending;\n";
  if (addsBlocks)
    out << R"(  auto addBlock = [&](ArrayRef<Type> types) {
    Block *block = &b.getInsertionBlock()->getParent()->emplaceBlock();
    for (Type type : types)
      block->addArgument(type, loc);
    return block;
  };
)";
  constants.expand(body, out);
  out << "\n}\n";
}

/// Finds an op that is nested too deeply, without going deeper than that.
static Operation *findTooDeep(Operation *op, unsigned depth) {
  if (depth > maxRegionDepth)
    return op;
  for (Region &region : op->getRegions()) {
    unsigned inner = depth + 1 + isLong(region);
    for (Operation &nested : region.getOps())
      if (Operation *deep = findTooDeep(&nested, inner))
        return deep;
  }
  return nullptr;
}

LogicalResult builderkit::detail::printFunction(Operation *module,
                                                const Catalog &catalog,
                                                const SourceNames &names,
                                                StringRef functionName,
                                                raw_ostream &os) {
  if (!isa<ModuleOp>(module))
    return emitError(module->getLoc(),
                     "only a builtin.module can be translated");
  if (functionName.empty() || llvm::isDigit(functionName.front()) ||
      !llvm::all_of(functionName,
                    [](char c) { return llvm::isAlnum(c) || c == '_'; }) ||
      isKeyword(functionName))
    return emitError(UnknownLoc::get(module->getContext()))
           << "the function name '" << functionName << "' is not an identifier";
  if (Operation *deep = findTooDeep(module, 0))
    return emitError(deep->getLoc())
           << "this op lies in more than " << maxRegionDepth
           << " nested regions, which is more than C++ compilers accept";
  Printer(catalog, names).printFile(module, functionName, os);
  return success();
}

LogicalResult builderkit::translateToBuilderCpp(Operation *module,
                                                const Catalog &catalog,
                                                raw_ostream &os,
                                                StringRef functionName) {
  // Trying a field out adds uses to values for a moment, which not even another
  // thread may see in the caller's module.
  OwningOpRef<Operation *> copy = module->clone();
  return printFunction(*copy, catalog, SourceNames(), functionName, os);
}
