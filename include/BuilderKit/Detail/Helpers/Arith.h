//===- Arith.h - Helpers for the arith dialect ------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_HELPERS_ARITH_H
#define BUILDERKIT_DETAIL_HELPERS_ARITH_H

#include "BuilderKit/RecipeContext.h"

namespace mlir::builderkit::detail::helpers {

/// The type of a comparison of two values of `type`: `i1`, in the same shape.
Type boolLike(RecipeContext &state, Type type);

} // namespace mlir::builderkit::detail::helpers

#endif // BUILDERKIT_DETAIL_HELPERS_ARITH_H
