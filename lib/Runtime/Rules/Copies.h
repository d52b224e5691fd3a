//===- Copies.h - The fields of bk::from ------------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_RUNTIME_RULES_COPIES_H
#define BUILDERKIT_LIB_RUNTIME_RULES_COPIES_H

#include "BuilderKit/Detail/State.h"

namespace mlir::builderkit::detail {

/// Gives the chain the operands and all the attributes that `op` has.
void copyOperandsAndAttributes(State &state, Operation *op);

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_LIB_RUNTIME_RULES_COPIES_H
