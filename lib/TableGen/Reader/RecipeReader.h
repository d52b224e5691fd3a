//===- RecipeReader.h - Matching recipes with ops ---------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TABLEGEN_READER_RECIPEREADER_H
#define BUILDERKIT_LIB_TABLEGEN_READER_RECIPEREADER_H

#include "Steps.h"
#include "llvm/ADT/StringSet.h"

namespace mlir::tblgen {
class Operator;
} // namespace mlir::tblgen

namespace mlir::builderkit::tblgen {

/// The `Recipe` records of a file. See include/BuilderKit/Recipe.td.
///
/// A user's step must apply to one op of its recipe, or the run fails.
/// BuilderKit's own recipes meet versions of MLIR that they were not written
/// for. So each name in their braces is followed alone, and what no longer fits
/// is left out with a warning.
class Recipes {
public:
  /// A step, and what has become of it.
  struct Use {
    Step step;
    bool hasApplied = false;
    bool isLeftOut = false;
    /// Why it did not apply, the first time.
    std::string cause = {};
  };
  /// A recipe, or the part of an upstream one that is for one of its names.
  struct Entry {
    const Record *def;
    StringRef key;
    llvm::GlobPattern pattern;
    std::vector<Use> uses;
    bool hasMatched = false;
  };

  /// Reads the recipes for ops, or else those for attributes and types.
  Recipes(const llvm::RecordKeeper &records, HookFilter canRun,
          bool areForOps = true);

  /// The recipes for an op, in the order of their definitions.
  std::vector<Entry *> find(const mlir::tblgen::Operator &ods);

  /// The same for an attribute or a type.
  std::vector<Entry *> find(StringRef name, bool isType);

  /// Applies the steps that add or rename fields.
  void addFields(ArrayRef<Entry *> recipes, Op &op) {
    apply(recipes, op, /*addsFields=*/true);
  }
  /// Applies the other steps, once the fields have their final places.
  void addRules(ArrayRef<Entry *> recipes, Op &op) {
    apply(recipes, op, /*addsFields=*/false);
  }

  /// Reports an upstream op that skips the default builders and has no recipe.
  /// Users learn of their own such ops when they start a chain.
  static void reportMissing(const mlir::tblgen::Operator &ods);
  /// Reports a class of an upstream header for which no record was read.
  static void reportUnread(const Record &any, StringRef cppClass);
  /// Reports each recipe that found no op, and each step that applied to none.
  void reportMisfits() const;
  /// Reports each step that the language cannot run.
  void reportLeftOut() const;

  /// Whether a recipe is for ops of `dialect` by name.
  bool namesDialect(StringRef dialect) const;
  /// Whether this run is for an upstream dialect and BuilderKit's own recipes.
  static bool areUpstream();

private:
  void apply(ArrayRef<Entry *> recipes, Op &op, bool addsFields);
  /// Gives the cause if the step names a terminator that does not exist.
  std::string checkTerminators(const Step &step) const;

  /// Holds the keys, which their patterns refer to.
  llvm::BumpPtrAllocator allocator;
  std::vector<Entry> entries;
  /// The ops that an upstream recipe can end a block with.
  llvm::StringSet<> knownOps;
  HookFilter canRun;
};

/// Adds the header of each `RecipeInclude` to `model`.
void addRecipeIncludes(const llvm::RecordKeeper &records, Model &model);

} // namespace mlir::builderkit::tblgen

#endif // BUILDERKIT_LIB_TABLEGEN_READER_RECIPEREADER_H
