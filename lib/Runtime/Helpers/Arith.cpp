//===- Arith.cpp - Helpers for the arith dialect --------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Detail/Helpers/Arith.h"

using namespace mlir;
using namespace mlir::builderkit::detail;

Type helpers::boolLike(RecipeContext &state, Type type) {
  Type bit = IntegerType::get(state.getContext(), 1);
  // A cast to an interface is slow, so the scalars are told first.
  auto shaped = isa<IntegerType, IndexType, Float32Type, Float64Type>(type)
                    ? ShapedType()
                    : dyn_cast<ShapedType>(type);
  return shaped ? shaped.cloneWith(std::nullopt, bit) : bit;
}
