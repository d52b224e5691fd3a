//===- Printer.h - Prints the function that builds a module -----*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TRANSLATE_PRINTER_H
#define BUILDERKIT_LIB_TRANSLATE_PRINTER_H

#include "BuilderKit/Detail/Derivation.h"
#include "Constants.h"
#include "OpSyntax.h"
#include "mlir/IR/SymbolTable.h"

namespace mlir::builderkit::detail {

/// The deepest nesting of regions that is translated. Each is a lambda, and
/// compilers limit the nesting of brackets to 256.
inline constexpr unsigned maxRegionDepth = 240;

/// Whether `region` is printed in parts, which counts as one more level of
/// nesting.
bool isLong(Region &region);

/// What values and blocks are called in the source text.
struct SourceNames {
  DenseMap<Value, StringRef> values;
  DenseMap<Block *, StringRef> blocks;
};

LogicalResult printFunction(Operation *module, const Catalog &catalog,
                            const SourceNames &names, StringRef functionName,
                            raw_ostream &os);

/// Prints statements to a buffer, and then the file around them.
class Printer {
public:
  Printer(const Catalog &catalog, const SourceNames &sourceNames)
      : catalog(catalog), sourceNames(sourceNames), syntaxes(catalog),
        constants(catalog), os(body) {}

  void printFile(Operation *module, StringRef functionName, raw_ostream &out);

private:
  // Printer.cpp: ops, values and the file.
  void findForwardUses(Operation *op, DenseSet<Value> &defined);
  void printOp(Operation *op);
  void printGenericOp(Operation *op);
  void printReturn(const Twine &module);
  std::string declareResults(Operation *op, bool needsOp,
                             StringRef cppClass = "auto");
  void define(Value value, std::string expression);
  StringRef getHint(Value value, StringRef fallback) const;
  std::string spell(Value value) const;
  std::string spell(ValueRange values) const;
  std::string spell(BlockRange blocks) const;
  void printPreamble(StringRef functionName, raw_ostream &out);
  raw_ostream &newLine() { return (os << "\n").indent(indent); }

  // ChainPrinter.cpp: the setters of one op.
  void printChain(Operation *op, const OpSyntax &syntax);
  Operation *findCallee(Operation *op);
  std::optional<std::string> spellMixedList(const MixedList &list,
                                            const Slots &fields);
  std::optional<std::string> spellHandles(const OpInfo &info, unsigned field,
                                          const Slots &fields);
  std::optional<std::string> spellAttribute(Operation *op,
                                            const OpSyntax &syntax,
                                            unsigned field,
                                            const Slots &fields);
  void printSetters(Operation *op, const OpSyntax &syntax,
                    Derivation &derivation,
                    const llvm::SmallBitVector &derived);

  /// Finds the constants right before `op` that its chain can take as integers,
  /// and spells their values so.
  SmallVector<Operation *> inlineConstants(Operation *op);

  // RegionPrinter.cpp: callbacks and blocks.
  void printCallback(Region &region, const RegionPlan &plan);
  void printGenericRegion(Region &region, StringRef expression);
  void printBlocks(Region &region, Operation *leftOut);
  void declareBlocks(Region &region);
  void nameArguments(Block &block, StringRef list);
  /// Whether the builder would add a terminator that the region does not have.
  static bool getsStrayTerminator(Region &region, const RegionPlan &plan);

  // LongRegionPrinter.cpp: a region as a series of lambdas.
  class Parts;
  void printInParts(Region &region, const DenseSet<Operation *> &unprinted);

  const Catalog &catalog;
  const SourceNames &sourceNames;
  SyntaxCache syntaxes;
  Constants constants;
  Namer namer;
  SymbolTableCollection symbolTables;

  std::string body;
  llvm::raw_string_ostream os;
  unsigned indent = 2;
  Operation *root = nullptr;

  DenseMap<Value, std::string> values;
  DenseMap<Block *, std::string> blocks;
  /// For each region, its values that are used before they are defined.
  DenseMap<Region *, SmallVector<Value, 1>> forwardUses;
  /// Those of them that are not defined yet.
  DenseSet<Value> undefined;
  /// The placeholders of values that have just been defined.
  SmallVector<std::pair<std::string, Value>> resolved;
  /// The ops that are in their blocks by the time the next chain runs.
  DenseSet<Operation *> created;
  std::set<std::string> headers;
  bool needsExtensions = false;
  bool addsBlocks = false;
  bool omitsCaches = false;
};

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_LIB_TRANSLATE_PRINTER_H
