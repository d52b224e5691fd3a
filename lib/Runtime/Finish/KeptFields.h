//===- KeptFields.h - Checks what a copy keeps ------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_RUNTIME_FINISH_KEPTFIELDS_H
#define BUILDERKIT_LIB_RUNTIME_FINISH_KEPTFIELDS_H

#include "BuilderKit/Detail/State.h"

namespace mlir::builderkit::detail {

/// Notes the result types, arrays and block arguments that a changed copy keeps
/// without knowing that they still fit. `isUnexplained` tells the copied fields
/// for which no rule vouches. Nothing is noted if the source does not verify,
/// since the verifier can then tell nothing about the copy.
void noteKeptFields(State &state, function_ref<bool(unsigned)> isUnexplained);

/// Checks that each copied array is as long as its list still needs, and runs
/// the verifier of `op` if any fields were noted.
bool checkKeptFields(State &state, Operation *op);

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_LIB_RUNTIME_FINISH_KEPTFIELDS_H
