//===- LongRegionPrinter.cpp - A region as a series of lambdas ------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Printer.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::builderkit::detail;

bool builderkit::detail::isLong(Region &region) {
  size_t numStatements = 0;
  for (Block &block : region)
    numStatements += block.getOperations().size() +
                     (block.isEntryBlock() ? 0 : 2 + block.getNumArguments());
  return numStatements > maxStatements;
}

/// Groups statements into lambdas, each of which is called at once. A value
/// that a later one uses is kept in a vector.
class Printer::Parts {
public:
  Parts(Printer &printer, Region &region)
      : printer(printer), region(region), kept(printer.namer.claim("kept")) {
    printer.newLine() << "// The values that one part of this long region "
                         "leaves for the later ones.";
    printer.newLine() << "SmallVector<Value> " << kept << ";";
  }

  /// Makes room for one more statement, which may create `op`.
  void add(Operation *op = nullptr) {
    if (numStatements == maxStatements)
      close();
    if (numStatements++ == 0) {
      printer.newLine() << "[&] {";
      printer.indent += 2;
      scope.emplace(printer.namer);
    }
    if (op)
      current.push_back(op);
  }

  /// Prints the statement that keeps `expression`, and gives its place.
  std::string keep(const Twine &expression) {
    printer.newLine() << kept << ".push_back(" << expression << ");";
    return llvm::formatv("{0}[{1}]", kept, numKept++);
  }

  void close() {
    if (std::exchange(numStatements, 0) == 0)
      return;
    printed.insert(current.begin(), current.end());
    auto isLater = [&](Operation *user) {
      return !printed.contains(region.findAncestorOpInRegion(*user));
    };
    for (Operation *op : std::exchange(current, {}))
      for (Value result : op->getResults())
        if (llvm::any_of(result.getUsers(), isLater))
          printer.values[result] = keep(printer.spell(result));
    scope.reset();
    printer.indent -= 2;
    printer.newLine() << "}();";
  }

private:
  Printer &printer;
  Region &region;
  std::string kept;
  size_t numKept = 0, numStatements = 0;
  std::optional<Namer::Scope> scope;
  std::vector<Operation *> current;
  DenseSet<Operation *> printed;
};

void Printer::printInParts(Region &region,
                           const DenseSet<Operation *> &unprinted) {
  std::string list = region.hasOneBlock() ? "" : namer.claim("blocks");
  if (!list.empty())
    newLine() << "SmallVector<Block *> " << list << ";";
  Parts parts(*this, region);

  for (auto [index, block] : llvm::enumerate(llvm::drop_begin(region))) {
    addsBlocks = true;
    parts.add();
    newLine() << list << ".push_back(addBlock("
              << constants.getAll(block.getArgumentTypes()) << "));";
    std::string name = blocks[&block] = llvm::formatv("{0}[{1}]", list, index);
    for (BlockArgument argument : block.getArguments())
      define(argument, llvm::formatv("{0}->getArgument({1})", name,
                                     argument.getArgNumber()));
  }
  for (Value value : forwardUses.lookup(&region)) {
    parts.add();
    define(value, parts.keep("pending.addArgument(" +
                             constants.get(value.getType()) + ", loc)"));
    undefined.insert(value);
  }

  for (Block &block : region) {
    if (!block.isEntryBlock()) {
      parts.add();
      newLine() << "b.setInsertionPointToEnd(" << blocks.lookup(&block) << ");";
    }
    for (Operation &op : block) {
      if (unprinted.contains(&op))
        continue;
      parts.add(&op);
      printOp(&op);
    }
  }
  parts.close();
}
