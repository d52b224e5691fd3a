//===- Sorts.h - What C++ types and arguments stand for ---------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TIDY_SORTS_H
#define BUILDERKIT_LIB_TIDY_SORTS_H

#include "clang/AST/ExprCXX.h"

namespace mlir::builderkit::tidy {

/// The classes of types that a chain's setters tell apart.
enum class Sort {
  NullPointer,
  NullOption,
  Bool,
  Integer,
  Float,
  Enum,
  Text,
  Value,
  Type,
  Attribute,
  Op,
  Pointer,
  Callable,
  List,
  Optional,
  Other
};

/// The type without its reference, qualifiers and aliases.
clang::QualType getBare(clang::QualType type);
Sort getSort(clang::QualType type);
/// The element type of a list or a `std::optional`; null if that is not known.
clang::QualType getInner(clang::QualType type);

/// The name of `decl`; empty for an operator or the like.
inline llvm::StringRef getName(const clang::NamedDecl &decl) {
  return decl.getIdentifier() ? decl.getName() : "";
}
/// The definition of the class with this qualified name; null if there is none.
const clang::CXXRecordDecl *findClass(llvm::StringRef name,
                                      const clang::ASTContext &context);
/// Whether `place` is in a system header, or in one of LLVM or MLIR. A
/// namespace does not tell, since many projects live in `mlir`.
bool isInLibrary(clang::SourceLocation place, const clang::ASTContext &context);
/// Whether `decl` has this qualified name, apart from inline namespaces.
bool isNamed(const clang::NamedDecl &decl, llvm::StringRef name);
/// Finds the class `name` among `record` and its bases. Gives null otherwise.
const clang::CXXRecordDecl *findBase(const clang::CXXRecordDecl *record,
                                     llvm::StringRef name);
/// Whether `type` is an `OpBuilder` of any class, or a pointer to one.
bool isOpBuilder(clang::QualType type);

/// An argument in braces, such as `{a, b}`.
struct Braces {
  /// The elements, without their implicit conversions.
  llvm::SmallVector<const clang::Expr *> elements;
  /// False if the elements are the arguments of a constructor.
  bool isList;
};
std::optional<Braces> getBraces(const clang::Expr &written);

/// Whether `written` only says that there is no `parameter`, as `nullptr`,
/// `Value()`, `{}` and `std::nullopt` do.
bool isPlaceholder(const clang::Expr &written, clang::QualType parameter);

} // namespace mlir::builderkit::tidy

#endif // BUILDERKIT_LIB_TIDY_SORTS_H
