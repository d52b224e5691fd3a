//===- Structured.h - Helpers for structured ops ----------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_HELPERS_STRUCTURED_H
#define BUILDERKIT_DETAIL_HELPERS_STRUCTURED_H

#include "BuilderKit/Detail/Compat.h"
#include "BuilderKit/RecipeHelpers.h"

namespace mlir::builderkit::detail::helpers {

using RegionBuilderFn = void (*)(ImplicitLocOpBuilder &, Block &,
                                 ArrayRef<NamedAttribute>,
                                 function_ref<InFlightDiagnostic()>);

/// Fills the block at the insertion point. Rejects what `fill` reports, the
/// element types on which it would crash, and any op for which those are not
/// known. `function` is what the op computes,
/// if an attribute tells that and not its name.
void fillNamedBody(RecipeContext &state, RegionBuilderFn fill,
                   StringRef function);

/// Whether `function`, such as "sin", takes `count` inputs. One that BuilderKit
/// does not know may take any number, since `fillNamedBody` rejects it.
bool takesInputs(StringRef function, size_t count);

template <class Op>
using HasKind = decltype(stringifyEnum(std::declval<Op>().getKind()));
template <class Op>
using HasFun = decltype(stringifyEnum(std::declval<Op>().getFun()));

/// The callback that makes the body which the op's own builders make.
template <class Op>
auto namedBody(RecipeContext &state, OpClass<Op>) {
  return [&state] {
    [[maybe_unused]] Op op(state.getBuilder().getBlock()->getParentOp());
    StringRef function;
    if constexpr (llvm::is_detected<HasKind, Op>::value)
      function = stringifyEnum(op.getKind());
    else if constexpr (llvm::is_detected<HasFun, Op>::value)
      function = stringifyEnum(op.getFun());
    fillNamedBody(state, runRegionBuilder<Op>, function);
  };
}

template <class Op>
using CountsRegionArgs = decltype(Op::getNumRegionArgs());

/// Whether a named op has the operands that its region builder reads.
template <class Op>
bool hasItsOperands(OpClass<Op>, ValueRange inputs, ValueRange outputs) {
  if constexpr (llvm::is_detected<CountsRegionArgs, Op>::value)
    return outputs.size() == 1 && inputs.size() + 1 == Op::getNumRegionArgs();
  else
    return true;
}

/// An identity map for each operand, of the rank of the first output.
SmallVector<AffineMap> identityMaps(RecipeContext &state, ValueRange inputs,
                                    ValueRange outputs);

inline recipes::Types mapperArguments(ValueRange inputs, Value destination) {
  recipes::Types types = recipes::elementsOf(inputs);
  if (mapTakesDestination)
    types.push_back(recipes::elementOf(destination.getType()));
  return types;
}

} // namespace mlir::builderkit::detail::helpers

#endif // BUILDERKIT_DETAIL_HELPERS_STRUCTURED_H
