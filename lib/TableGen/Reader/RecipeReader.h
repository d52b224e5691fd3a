//===- RecipeReader.h - Applying recipes to ops -----------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TABLEGEN_READER_RECIPEREADER_H
#define BUILDERKIT_LIB_TABLEGEN_READER_RECIPEREADER_H

#include "Reader.h"
#include "Records.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/Support/GlobPattern.h"

namespace mlir::tblgen {
class Operator;
} // namespace mlir::tblgen

namespace mlir::builderkit::tblgen {

/// The `Recipe` records of a file. See include/BuilderKit/Recipe.td.
class Recipes {
public:
  Recipes(const llvm::RecordKeeper &records, HookFilter canRun);

  /// The recipes for an op, in the order of their definitions.
  std::vector<const Record *> find(const mlir::tblgen::Operator &ods);

  /// Applies the steps that add or rename fields.
  void addFields(ArrayRef<const Record *> recipes, Op &op) {
    apply(recipes, op, /*addsFields=*/true);
  }
  /// Applies the other steps, once the fields have their final places.
  void addRules(ArrayRef<const Record *> recipes, Op &op) {
    apply(recipes, op, /*addsFields=*/false);
  }

  /// Fails for a recipe that found no op, or a step that applied to none.
  void checkAllWereUsed() const;

private:
  struct Entry {
    const Record *def;
    llvm::GlobPattern pattern;
  };
  /// A step of a recipe. Steps that read the same share their record.
  using Use = std::pair<const Record *, const Record *>;

  void apply(ArrayRef<const Record *> recipes, Op &op, bool addsFields);

  std::vector<Entry> entries;
  HookFilter canRun;
  llvm::DenseSet<Use> used;
  llvm::DenseSet<const Record *> matched;
  llvm::DenseMap<Use, std::string> causes;
};

} // namespace mlir::builderkit::tblgen

#endif // BUILDERKIT_LIB_TABLEGEN_READER_RECIPEREADER_H
