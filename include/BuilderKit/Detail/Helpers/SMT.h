//===- SMT.h - For the smt recipes ------------------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_HELPERS_SMT_H
#define BUILDERKIT_DETAIL_HELPERS_SMT_H

#include "BuilderKit/Detail/Helpers/Shapes.h"
#include "mlir/Dialect/SMT/IR/SMTTypes.h"

namespace mlir::builderkit::detail::helpers {

inline Type repeatedBits(RecipeContext &state, smt::BitVectorType part,
                         IntegerAttr count) {
  int64_t width = 0;
  if (llvm::MulOverflow<int64_t>(part.getWidth(), count.getInt(), width))
    return state.reject("its width would not fit in 64 bits");
  return makeChecked<smt::BitVectorType>(state, state.getContext(), width);
}

inline int64_t numRepeats(RecipeContext &, smt::BitVectorType part,
                          smt::BitVectorType whole) {
  return whole.getWidth() / part.getWidth();
}

} // namespace mlir::builderkit::detail::helpers

#endif // BUILDERKIT_DETAIL_HELPERS_SMT_H
