//===- Interference.h - Arguments that depend on their order ----*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TIDY_INTERFERENCE_H
#define BUILDERKIT_LIB_TIDY_INTERFERENCE_H

#include "clang/AST/Expr.h"

namespace mlir::builderkit::tidy {

/// Finds an argument of `call` that may change what another one reads, as each
/// of two calls of `stack.pop_back_val()` does. C++ leaves their order open, so
/// g++ and clang disagree, and a chain would keep only the order of one of
/// them.
///
/// What a builder creates is left to `Effects`.
struct Interference {
  const clang::Expr *writer, *reader;
};
std::optional<Interference> findInterference(const clang::CallExpr &call);

} // namespace mlir::builderkit::tidy

#endif // BUILDERKIT_LIB_TIDY_INTERFERENCE_H
