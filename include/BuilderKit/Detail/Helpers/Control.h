//===- Control.h - Helpers for loops and branches ---------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_HELPERS_CONTROL_H
#define BUILDERKIT_DETAIL_HELPERS_CONTROL_H

#include "BuilderKit/RecipeHelpers.h"

namespace mlir::builderkit::detail::helpers {

/// The types that the condition at the end of `region` passes on; `fallback`
/// while there is none.
TypeRange forwardedTypes(Region &region, TypeRange fallback);

/// The types of the arguments of the block that holds `op`.
inline TypeRange parentArguments(Operation *op) {
  return op->getBlock() ? ValueRange(op->getBlock()->getArguments())
                        : ValueRange();
}

/// A constant with the type of the first of the three that is not null. Rejects
/// a number that the loop would read as another.
Value loopBound(RecipeContext &state, int64_t number, bool isUnsigned,
                Value lower, Value upper, Value step);

/// The case values of a switch over `flag`; null if there are none.
DenseIntElementsAttr caseValuesFor(RecipeContext &state, Value flag,
                                   DenseI64ArrayAttr cases);

/// The reverse of that; nothing if a value is too wide.
std::optional<SmallVector<int64_t>> caseNumbers(DenseIntElementsAttr values);

inline bool hasCasesFor(DenseIntElementsAttr values, BlockRange destinations) {
  return values || destinations.empty();
}

inline SmallVector<ValueRange> emptyGroups(size_t count) {
  return SmallVector<ValueRange>(count);
}

/// The value of an integer constant, if it fits in 64 bits.
std::optional<int64_t> findConstant(Value value);

/// Rejects an index into `type`, which is out of range or else no constant.
std::nullptr_t rejectMember(RecipeContext &state, Type type,
                            std::optional<int64_t> index);

/// The op of `symbol`. Rejects one that is unknown.
Operation *expectSymbol(RecipeContext &state, SymbolRefAttr symbol);

} // namespace mlir::builderkit::detail::helpers

#endif // BUILDERKIT_DETAIL_HELPERS_CONTROL_H
