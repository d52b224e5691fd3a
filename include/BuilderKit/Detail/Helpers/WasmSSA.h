//===- WasmSSA.h - For the wasmssa recipes ----------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_HELPERS_WASMSSA_H
#define BUILDERKIT_DETAIL_HELPERS_WASMSSA_H

#include "BuilderKit/Detail/Helpers/Shapes.h"
#include "mlir/Dialect/WasmSSA/IR/WasmSSA.h"

namespace mlir::builderkit::detail::helpers {

inline recipes::Types localsFor(RecipeContext &state, TypeRange types) {
  recipes::Types locals;
  for (Type type : types)
    locals.push_back(
        makeChecked<wasmssa::LocalRefType>(state, type.getContext(), type));
  return locals;
}

} // namespace mlir::builderkit::detail::helpers

#endif // BUILDERKIT_DETAIL_HELPERS_WASMSSA_H
