//===- Verification.h - The checks of tryBuild ------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_RUNTIME_VERIFICATION_H
#define BUILDERKIT_LIB_RUNTIME_VERIFICATION_H

#include "BuilderKit/Detail/Chain.h"

namespace mlir::builderkit::detail {

class Transaction;

/// Checks the operands and attributes against their ODS constraints, which
/// inference and region builders take for granted.
bool checkInputs(State &state, CheckFn checkConstraints);

/// Verifies `op` where it stands, as far as its surroundings exist. On failure,
/// either the state has a cause or MLIR has emitted a diagnostic.
bool verifyInPlace(State &state, Operation *op, Transaction &transaction,
                   CheckFn checkConstraints);

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_LIB_RUNTIME_VERIFICATION_H
