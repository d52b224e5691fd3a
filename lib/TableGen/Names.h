//===- Names.h - Spelling of setters and C++ types --------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TABLEGEN_NAMES_H
#define BUILDERKIT_LIB_TABLEGEN_NAMES_H

#include "BuilderKit/Detail/Spelling.h"
#include "Model.h"

namespace mlir::builderkit::tblgen {

using detail::getSpellings;
using detail::toUpperCamel;

std::vector<std::string> getSetterNames(const Field &field);
inline std::string getSetterName(StringRef name) {
  return getSpellings(name).front();
}

inline std::string getSetterName(const Field &field) {
  return getSetterNames(field).front();
}

/// Each named setter of `op`, with the name of what it belongs to.
std::vector<std::pair<std::string, StringRef>> listSetters(const Op &op);

/// `dynamic_position` gives `mixedPosition`.
std::string getMixedName(StringRef dynamicName);

/// A qualified C++ name without blanks, and without the leading `::`.
std::string normalizeScope(StringRef name);

/// The op's class, from the global namespace.
std::string getQualifiedClass(const Op &op);

/// The namespace of the classes that are generated for `op`.
std::string getGeneratedNamespace(const Op &op);

/// A string literal of C++.
std::string quote(StringRef text);

/// A C++ type or expression as users write it, without `::mlir::` and
/// `::llvm::`.
std::string shorten(StringRef cpp);

/// The setters for a parameter of a hand-written builder, an attribute or a
/// type.
std::vector<std::string> getParameterSetters(StringRef name);

} // namespace mlir::builderkit::tblgen

#endif // BUILDERKIT_LIB_TABLEGEN_NAMES_H
