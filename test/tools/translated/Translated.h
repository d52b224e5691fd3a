//===- Translated.h - The output of the translator --------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_TEST_TOOLS_TRANSLATED_TRANSLATED_H
#define BUILDERKIT_TEST_TOOLS_TRANSLATED_TRANSLATED_H

#include "mlir/IR/BuiltinOps.h"

namespace mlir::builderkit::test {

/// Registers the function that must build the module in the file `path`.
struct Translated {
  using BuildFn = OwningOpRef<ModuleOp> (*)(MLIRContext &);
  Translated(const char *path, BuildFn build);
};

} // namespace mlir::builderkit::test

#endif // BUILDERKIT_TEST_TOOLS_TRANSLATED_TRANSLATED_H
