//===- Symbols.h - References to symbols ------------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_RUNTIME_SYMBOLS_H
#define BUILDERKIT_LIB_RUNTIME_SYMBOLS_H

#include "mlir/IR/Builders.h"

namespace mlir::builderkit::detail {

/// Keeps the symbols at the builder's insertion point visible, on this thread,
/// from the regions of an op that does not exist yet.
class PendingScope {
public:
  explicit PendingScope(OpBuilder &builder);
  PendingScope(const PendingScope &) = delete;
  PendingScope &operator=(const PendingScope &) = delete;
  ~PendingScope();

private:
  Operation *outer;
};

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_LIB_RUNTIME_SYMBOLS_H
