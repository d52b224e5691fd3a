//===- GeneralSetters.h - Sets fields by their names ------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_RUNTIME_CHAIN_GENERALSETTERS_H
#define BUILDERKIT_LIB_RUNTIME_CHAIN_GENERALSETTERS_H

#include "BuilderKit/Detail/State.h"

namespace mlir::builderkit::detail {

/// The attribute or property of that name.
std::optional<unsigned> findInherent(const OpInfo &info, StringRef name);

/// Sets a field from an attribute, unless its own setter was called. A property
/// keeps the attribute until `convertProperties`.
void setInherent(State &state, unsigned field, Attribute attr);

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_LIB_RUNTIME_CHAIN_GENERALSETTERS_H
