//===- Enums.h - The cases of enums, by name --------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The cases of an enum are given as `FieldInfo::cases` has them.
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_RUNTIME_RULES_ENUMS_H
#define BUILDERKIT_LIB_RUNTIME_RULES_ENUMS_H

#include "mlir/IR/Attributes.h"

namespace mlir::builderkit::detail {

/// The cases of a field that an upstream op stores as a bare number; else null.
const char *findUpstreamCases(StringRef op, StringRef field);

/// The number that an enum with the cases `to` has for what `value` stands for.
/// That is a dialect's attribute, or a number of an enum with the cases `from`.
/// Gives nothing if a name is missing on either side.
std::optional<uint64_t> translateCase(Attribute value, StringRef from,
                                      StringRef to);

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_LIB_RUNTIME_RULES_ENUMS_H
