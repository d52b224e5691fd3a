//===- RegionPrinter.cpp - Prints callbacks and blocks --------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Printer.h"

using namespace mlir;
using namespace mlir::builderkit::detail;

static bool addsTerminator(const RegionPlan &plan) {
  return !plan.terminatorName.empty() && !plan.yieldsValues;
}

static Operation *findTerminator(Block &block) {
  return !block.empty() && block.back().hasTrait<OpTrait::IsTerminator>()
             ? &block.back()
             : nullptr;
}

bool Printer::getsStrayTerminator(Region &region, const RegionPlan &plan) {
  return !region.empty() && addsTerminator(plan) &&
         !findTerminator(region.back());
}

/// The terminator at the end of `region`, if the builder makes the same one.
static Operation *findImpliedTerminator(Region &region,
                                        const RegionPlan &plan) {
  Operation *op = findTerminator(region.back());
  if (!op || op->getNumResults() || op->getNumSuccessors() ||
      !op->getRawDictionaryAttrs().empty() || !getProperties(op).empty())
    return nullptr;
  StringRef name = op->getName().getStringRef();
  if (op->getNumOperands())
    return plan.takesValues && op->getNumRegions() == 0 &&
                   name == (plan.valueTerminatorName.empty()
                                ? plan.terminatorName
                                : plan.valueTerminatorName)
               ? op
               : nullptr;
  bool isBare = llvm::all_of(op->getRegions(), [&](Region &nested) {
    return plan.buildImplicit && nested.hasOneBlock() && nested.front().empty();
  });
  return addsTerminator(plan) && name == plan.terminatorName && isBare
             ? op
             : nullptr;
}

/// Gives a variable to each argument of `block` that is used. `list` is an
/// expression for all of them.
void Printer::nameArguments(Block &block, StringRef list) {
  for (BlockArgument argument : block.getArguments()) {
    if (argument.use_empty())
      continue;
    define(argument, namer.claim(getHint(argument, "arg")));
    newLine() << "Value " << spell(argument) << " = " << list << "["
              << argument.getArgNumber() << "];";
  }
}

/// Creates the blocks after the first, and the placeholders that they need.
void Printer::declareBlocks(Region &region) {
  for (Block &block : llvm::drop_begin(region)) {
    addsBlocks = true;
    StringRef hint = sourceNames.blocks.lookup(&block);
    std::string name = blocks[&block] =
        namer.claim(hint.empty() ? "block" : hint);
    newLine() << "Block *" << name << " = addBlock("
              << constants.getAll(block.getArgumentTypes()) << ");";
    nameArguments(block, name + "->getArguments()");
  }
  for (Value value : forwardUses.lookup(&region)) {
    define(value, namer.claim((getHint(value, "value") + " later").str()));
    undefined.insert(value);
    newLine() << "Value " << spell(value) << " = pending.addArgument("
              << constants.get(value.getType()) << ", loc);";
  }
}

void Printer::printBlocks(Region &region, Operation *leftOut) {
  DenseSet<Operation *> unprinted;
  for (Operation &op : region.getOps())
    for (Operation *skipped :
         &op == leftOut ? SmallVector<Operation *>{&op} : inlineConstants(&op))
      unprinted.insert(skipped);
  if (isLong(region))
    return printInParts(region, unprinted);

  declareBlocks(region);
  for (Block &block : region) {
    if (!block.isEntryBlock()) {
      os << "\n";
      newLine() << "b.setInsertionPointToEnd(" << blocks.lookup(&block) << ");";
    }
    for (Operation &op : block)
      if (!unprinted.contains(&op))
        printOp(&op);
  }
}

void Printer::printCallback(Region &region, const RegionPlan &plan) {
  if (region.empty()) {
    os << "bk::noBlocks";
    return;
  }
  Namer::Scope scope(namer);
  Block &entry = region.front();
  if (!plan.wantsArguments ||
      !llvm::equal(plan.arguments, entry.getArgumentTypes()))
    os << constants.getAll(entry.getArgumentTypes()) << ", ";

  // The callback names the arguments up to the last that is used, and takes
  // the rest.
  ArrayRef<BlockArgument> arguments = entry.getArguments();
  while (!arguments.empty() && arguments.back().use_empty())
    arguments = arguments.drop_back();
  std::string list =
      arguments.size() > maxNamedArguments ? namer.claim("args") : "";
  os << (arguments.empty() ? "[&]" : "[&](OpBuilder &, Location");
  if (!list.empty())
    os << ", ValueRange " << list;
  for (BlockArgument argument :
       list.empty() ? arguments : arguments.take_front(0)) {
    os << ", Value";
    if (argument.use_empty())
      continue;
    define(argument, namer.claim(getHint(argument, "arg")));
    os << " " << spell(argument);
  }
  if (list.empty() && !arguments.empty() &&
      arguments.size() != entry.getNumArguments())
    os << ", ValueRange";
  os << (arguments.empty() ? " {" : ") {");

  indent += 2;
  if (!list.empty())
    nameArguments(entry, list);
  Operation *terminator = findImpliedTerminator(region, plan);
  printBlocks(region, terminator);
  if (terminator && terminator->getNumOperands() == 1)
    newLine() << "return " << spell(terminator->getOperand(0)) << ";";
  else if (terminator && terminator->getNumOperands())
    newLine() << "return SmallVector<Value>" << spell(terminator->getOperands())
              << ";";
  indent -= 2;
  newLine() << "}";
}

void Printer::printGenericRegion(Region &region, StringRef expression) {
  if (region.empty())
    return;
  Namer::Scope scope(namer);
  Block &entry = region.front();
  std::string name = namer.claim("entry");
  newLine() << "[&] {";
  indent += 2;
  newLine() << "OpBuilder::InsertionGuard guard(b);";
  newLine();
  if (entry.getNumArguments())
    os << "Block *" << name << " = ";
  os << "b.createBlock(&" << expression << ");";
  for (Type type : entry.getArgumentTypes())
    newLine() << name << "->addArgument(" << constants.get(type) << ", loc);";
  nameArguments(entry, name + "->getArguments()");
  printBlocks(region, nullptr);
  indent -= 2;
  newLine() << "}();";
}
