//===- Spelling.h - Names that are safe in C++ ------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The generator spells setters with these, and the translator its variables.
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_SPELLING_H
#define BUILDERKIT_DETAIL_SPELLING_H

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringRef.h"

#include <string>
#include <vector>

namespace mlir::builderkit::detail {

/// The members that a builder has beside its named setters. A field with such a
/// name gets an underscore, in C++ and in Python.
inline constexpr llvm::StringLiteral finisherNames[] = {
    "build", "buildOrFold", "buildValue", "tryBuild"};
inline constexpr llvm::StringLiteral generalSetterNames[] = {
    "allOperands",      "attrs",      "attrsOf", "discardableAttr",
    "discardableAttrs", "resultTypes"};

inline bool isFinisher(llvm::StringRef name) {
  return llvm::is_contained(finisherNames, name);
}
inline bool isGeneralSetter(llvm::StringRef name) {
  return llvm::is_contained(generalSetterNames, name);
}

/// Whether `name` is a keyword of C++, or a macro of its library.
bool isKeyword(llvm::StringRef name);

/// `pass_name` gives `PassName`, as in ODS's accessors.
std::string toUpperCamel(llvm::StringRef name);

/// The C++ setters for `name`, the main spelling first.
std::vector<std::string> getSpellings(llvm::StringRef name);

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_DETAIL_SPELLING_H
