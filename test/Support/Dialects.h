//===- Dialects.h - A context for tests -------------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_TEST_SUPPORT_DIALECTS_H
#define BUILDERKIT_TEST_SUPPORT_DIALECTS_H

#include "mlir/IR/Builders.h"

#include <string>

namespace mlir::builderkit::test {

/// Loads every upstream dialect, with its extensions.
void loadAllDialects(MLIRContext &context);

/// The generic form of `op`, which shows all of it, with locations.
std::string printGeneric(Operation *op);

/// Creates an op through one of its own `build` overloads. MLIR 22 deprecates
/// this call for `Op::create`, which looks the op up by string.
template <class Op, class... Args>
Op createNative(OpBuilder &builder, Location loc, Args &&...args) {
  LLVM_SUPPRESS_DEPRECATED_DECLARATIONS_PUSH
  // NOLINTNEXTLINE(llvm-use-new-mlir-op-builder)
  return builder.create<Op>(loc, std::forward<Args>(args)...);
  LLVM_SUPPRESS_DEPRECATED_DECLARATIONS_POP
}

} // namespace mlir::builderkit::test

#endif // BUILDERKIT_TEST_SUPPORT_DIALECTS_H
