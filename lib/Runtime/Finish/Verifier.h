//===- Verifier.h - The checks of tryBuild ----------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_RUNTIME_FINISH_VERIFIER_H
#define BUILDERKIT_LIB_RUNTIME_FINISH_VERIFIER_H

#include "BuilderKit/Detail/Chain.h"

namespace mlir::builderkit::detail {

/// Checks an unfinished op against its ODS constraints, which inference and
/// region builders take for granted. Unless `hasResults` is set, those are
/// placeholders.
bool checkConstraintsEarly(State &state, Operation *op, bool hasResults,
                           CheckFn checkConstraints);

/// Checks that the definitions of the op's operands dominate it.
bool checkOperandsDominate(State &state, Operation *op);

/// What the op's own verifier has against `op`, apart from the ops in it. Gives
/// nothing if that needs surroundings which do not exist yet.
std::optional<std::string> findOwnComplaint(State &state, Operation *op,
                                            bool withRegions);

/// Verifies `op` where it stands, as far as its surroundings exist. On failure,
/// either the state has a cause or MLIR has emitted a diagnostic.
///
/// `isParentTyped` is false if the op's parent waits for its result types.
/// `isLive` is given where erased ops may still stand in the op's regions, and
/// says which ops are not among those. Only these are then verified.
bool verifyInPlace(State &state, Operation *op, CheckFn checkConstraints,
                   bool isParentTyped, function_ref<bool(Operation *)> isLive);

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_LIB_RUNTIME_FINISH_VERIFIER_H
