//===- Preamble.h - The includes and the alias for a file -------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TIDY_PREAMBLE_H
#define BUILDERKIT_LIB_TIDY_PREAMBLE_H

#include "Table.h"

#include <set>

namespace mlir::builderkit::tidy {

/// The directives at the top of a file, behind which its chains' includes go.
/// This looks only at the file's own text, so that every unit that includes a
/// header asks for the same edit of it.
class Preamble {
public:
  Preamble(clang::FileID file, const clang::ASTContext &context);

  /// Whether the class with this qualified name is defined by the end of it.
  bool defines(StringRef className, const clang::ASTContext &context) const;

  /// The edit that adds those of `headers` that the file lacks, and the alias
  /// `bk` if `addsAlias`. It is null if there is nothing to add.
  clang::FixItHint add(const std::set<std::string> &headers,
                       bool addsAlias) const;

private:
  clang::SourceLocation end;
  StringRef endOfLine;
  bool isFollowedByBlankLine = false;
  bool isAtStart = false;
  /// Whether the last include is a generated fragment, which a macro may steer.
  bool followsFragment = false;
  std::set<std::string> included;
};

/// The path by which to include `header`, which may lie in the generated
/// `folder`. That path starts as the one does by which the project includes the
/// generated declaration of `opClass`, so that whoever finds the one finds the
/// other.
std::string spellInclude(StringRef header, StringRef folder,
                         const clang::CXXRecordDecl &opClass);

/// What `bk::` means at a place.
enum class Alias {
  /// It is `mlir::builderkit`, and this file says so before that place.
  Declared,
  /// The file can declare it.
  Free,
  /// It names something else.
  Taken
};
Alias findAlias(const clang::Expr &place, clang::ASTContext &context);

} // namespace mlir::builderkit::tidy

#endif // BUILDERKIT_LIB_TIDY_PREAMBLE_H
