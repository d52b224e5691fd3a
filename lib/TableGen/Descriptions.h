//===- Descriptions.h - Words for fields and setters ------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The comments of the generated C++, its compile errors and the reference all
// take their wording from here.
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TABLEGEN_DESCRIPTIONS_H
#define BUILDERKIT_LIB_TABLEGEN_DESCRIPTIONS_H

#include "Model.h"

namespace mlir::builderkit::tblgen {

/// The plain value from which an attribute is made, in a word: `integer`.
std::string describePlain(const ValueForm &form);

/// The usual argument of a field's setter, in a word: `Value`.
std::string describeArgument(const Field &field);

/// Everything that the setter takes, as a phrase in Markdown.
std::string describeArguments(const Field &field);

/// What happens if the field is not set, as a phrase in Markdown. Empty if
/// that is a compile error.
std::string describeDefault(const Op &op, unsigned index);

/// The calls that would meet `requirement`: `.a(Value) or .b(Type)`.
std::string describeRemedy(const Op &op, const Requirement &requirement);

/// Why an op that lacks a recipe has no chain of fields. `remedy` is the way to
/// call its own builders.
std::string describeMissingRecipe(const Op &op, StringRef remedy);

/// Why `bk::from` does not take an attribute or a type without accessors.
constexpr StringRef lacksAccessors =
    "ODS generates no accessors for it, so bk::from cannot read it";

/// `Type type, Integer value`
std::string describeParameters(const CustomSetter &setter);

/// `text` with each run of white space as one blank.
std::string toOneLine(StringRef text);

/// The parameters of a hand-written builder, as a declaration has them.
std::string describeSignature(const NativeBuilder &builder);

} // namespace mlir::builderkit::tblgen

#endif // BUILDERKIT_LIB_TABLEGEN_DESCRIPTIONS_H
