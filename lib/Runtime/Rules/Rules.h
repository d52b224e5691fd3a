//===- Rules.h - Working out the missing fields -----------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A finisher calls these in the order in which they stand here. Each returns
// false after a failure.
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_RUNTIME_RULES_RULES_H
#define BUILDERKIT_LIB_RUNTIME_RULES_RULES_H

#include "BuilderKit/Detail/State.h"

namespace mlir::builderkit::detail {

/// Checks the fields, and runs the rules for all but the result types.
inline bool applyRules(State &state) {
  if (!state.check())
    return false;
  if (!state.getInfo().prepare)
    return true;
  state.getInfo().prepare(state);
  return state.check();
}

/// Checks that the operand lists, or the result lists, are of one size.
bool haveEqualLists(State &state, FieldKind kind);

/// Whether a result type is yet to be worked out.
bool lacksResults(State &state);

/// Checks that the rules for the result types have neither failed nor given
/// null.
bool checkDerivedResults(State &state);

/// Runs the rules for the result types.
inline bool deriveResults(State &state) {
  if (!state.getInfo().deriveResults)
    return true;
  state.getInfo().deriveResults(state);
  return state.errors.isSound() || checkDerivedResults(state);
}

/// Lets the op infer the result types that are still missing.
bool inferResults(State &state, ValueRange operands, DictionaryAttr attributes,
                  RawProperties properties);

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_LIB_RUNTIME_RULES_RULES_H
