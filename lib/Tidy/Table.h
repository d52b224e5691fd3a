//===- Table.h - What the checks know of each op ----------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TIDY_TABLE_H
#define BUILDERKIT_LIB_TIDY_TABLE_H

#include "BuilderKit/Detail/FieldKind.h"
#include "BuilderKit/Detail/Forms.h"
#include "clang-tidy/ClangTidyCheck.h"
#include "llvm/ADT/StringMap.h"

namespace mlir::builderkit::tidy {

using clang::ArrayRef;
using clang::SmallVector;
using clang::StringRef;
using clang::Twine;
using detail::Arity;
using detail::FieldKind;
using detail::ValueForm;

/// What the generator's model says about one op, attribute or type.
struct OpEntry {
  struct Field {
    /// Its name in the builders that ODS generates.
    std::string parameter;
    std::string setter;
    FieldKind kind;
    Arity arity;
    ValueForm::Kind form;
    /// The function of `Builder` that makes of its argument what the setter
    /// does; empty if there is none.
    std::string getter;
    bool isOptional, isDerived;
    /// Whether each new op gets its default, so that no chain need set that.
    bool storesDefault;
  };
  /// A step of a recipe. It acts if the fields `needs` are set, and one of the
  /// fields `fills` is not. A step that fills nothing changes a field.
  struct Step {
    std::vector<unsigned> fills, needs;
  };
  /// One way to meet a requirement.
  struct Alternative {
    std::vector<unsigned> set, unset;
  };
  /// An `OpBuilder<>` of the op's ODS. It has no setters if it has no chain.
  struct Builder {
    std::vector<std::string> parameters, setters;
  };

  std::string className, name;
  std::string header, customHeader;
  /// The folder that the names of a user's generated headers start from.
  std::string folder;
  /// For an attribute or a type, its fields in the order of the `get` that a
  /// chain calls.
  std::vector<unsigned> arguments;
  std::vector<Field> fields;
  std::vector<Step> steps;
  std::vector<std::vector<Alternative>> requirements;
  std::vector<Builder> builders;
  bool dropsCache, hasResultRecipe;
  /// Whether `allOperands` and `resultTypes` compile for it.
  bool splitsOperands, splitsResults;
  bool isUpstream = false;
};

/// The entries of upstream's ops, which are part of the plugin, and of those in
/// the files that the option `Tables` lists. Their paths start from the folder
/// in which clang-tidy was started.
class Table {
public:
  /// Reports each file that it cannot read as an error of the configuration.
  Table(StringRef paths, clang::tidy::ClangTidyContext &context);

  /// Gives null for a class that no table has.
  const OpEntry *find(const clang::CXXRecordDecl &opClass);
  /// The names of the classes that the user's builder header `header` needs.
  SmallVector<StringRef> listClasses(StringRef header) const;

private:
  llvm::Error addFile(StringRef path);

  llvm::StringMap<OpEntry> entries;
};

/// An upstream op's class, and its entry as JSON.
struct UpstreamEntry {
  const char *className, *json;
};
ArrayRef<UpstreamEntry> getUpstreamEntries();

} // namespace mlir::builderkit::tidy

#endif // BUILDERKIT_LIB_TIDY_TABLE_H
