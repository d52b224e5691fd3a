//===- IndexValue.h - Constants for index operands --------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_HELPERS_INDEXVALUE_H
#define BUILDERKIT_DETAIL_HELPERS_INDEXVALUE_H

#include "BuilderKit/Detail/Compat.h"
#include "BuilderKit/RecipeContext.h"
#include "mlir/Dialect/Arith/IR/Arith.h"

namespace mlir::builderkit::detail::helpers {

inline Value indexValue(RecipeContext &state, int64_t value) {
  return createNative<arith::ConstantIndexOp>(state.getBuilder(),
                                              state.getLoc(), value);
}

} // namespace mlir::builderkit::detail::helpers

#endif // BUILDERKIT_DETAIL_HELPERS_INDEXVALUE_H
