//===- Linalg.h - For the linalg recipes ------------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_HELPERS_LINALG_H
#define BUILDERKIT_DETAIL_HELPERS_LINALG_H

#include "BuilderKit/Detail/Helpers/Structured.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"

namespace mlir::builderkit::detail::helpers {

template <class Op>
SmallVector<AffineMap> defaultMaps(RecipeContext &state, OpClass<Op>) {
  return Op::getDefaultIndexingMaps(state.getContext());
}

/// Whether `linalg.elementwise` has the operands that its kind takes.
template <class KindAttr>
bool hasOperandsFor(KindAttr kind, ValueRange inputs, ValueRange outputs) {
  return outputs.size() == 1 &&
         takesInputs(stringifyEnum(kind.getValue()), inputs.size());
}

} // namespace mlir::builderkit::detail::helpers

#endif // BUILDERKIT_DETAIL_HELPERS_LINALG_H
