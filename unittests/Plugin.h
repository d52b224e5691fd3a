//===- Plugin.h - What the test plugins export ------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_UNITTESTS_PLUGIN_H
#define BUILDERKIT_UNITTESTS_PLUGIN_H

#include "mlir/IR/Builders.h"

namespace mlir::builderkit::test {

/// The variable `plugin` of a library. Each function returns whether it worked.
struct Plugin {
  bool (*buildIf)(OpBuilder &b, Value condition, function_ref<void()> body);
  bool (*buildCall)(OpBuilder &b, StringRef callee, ValueRange operands);
};

} // namespace mlir::builderkit::test

#endif // BUILDERKIT_UNITTESTS_PLUGIN_H
