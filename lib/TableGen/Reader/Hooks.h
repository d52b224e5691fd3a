//===- Hooks.h - Placeholders in recipes ------------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TABLEGEN_READER_HOOKS_H
#define BUILDERKIT_LIB_TABLEGEN_READER_HOOKS_H

#include "../Model.h"
#include "llvm/Support/Error.h"

namespace mlir::builderkit::tblgen {

/// Where a hook stands, which decides the placeholders that it may use.
enum class HookPlace { Rule, Constant, Region, Setter };

/// Splits `source` at its placeholders. Fails for one that names nothing.
llvm::Expected<Hook>
parseHook(StringRef source, const Op &op, HookPlace place,
          ArrayRef<CustomSetter::Parameter> parameters = {});

/// Makes `rule` the one that fills its fields, in place of any earlier one.
void addDefault(Op &op, Rule rule);
void removeDefault(Op &op, unsigned field);

} // namespace mlir::builderkit::tblgen

#endif // BUILDERKIT_LIB_TABLEGEN_READER_HOOKS_H
