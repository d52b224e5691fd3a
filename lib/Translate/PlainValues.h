//===- PlainValues.h - The arguments of attribute setters -------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TRANSLATE_PLAINVALUES_H
#define BUILDERKIT_LIB_TRANSLATE_PLAINVALUES_H

#include "Constants.h"
#include "OpSyntax.h"

namespace mlir::builderkit::detail {

/// The plain value from which a setter makes `attr`; nothing if there is none.
std::optional<std::string> spellPlain(Attribute attr, const ValueForm &form,
                                      Constants &constants);

/// The plain value if there is one, and else the attribute.
std::string spellArgument(Attribute attr, const ValueForm &form,
                          Constants &constants);

/// The call of a recipe's setter that makes `attr`, such as `index(3)`.
std::optional<std::string>
spellShortcut(Attribute attr, const FieldSyntax &field, Constants &constants);

/// The case of an enum, or its flags with bars between them.
std::optional<std::string> spellEnum(uint64_t value, const EnumDef &def);

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_LIB_TRANSLATE_PLAINVALUES_H
