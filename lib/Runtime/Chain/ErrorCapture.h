//===- ErrorCapture.h - Catching MLIR's diagnostics -------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_RUNTIME_CHAIN_ERRORCAPTURE_H
#define BUILDERKIT_LIB_RUNTIME_CHAIN_ERRORCAPTURE_H

#include "mlir/IR/Diagnostics.h"

#include <thread>

namespace mlir::builderkit::detail {

/// Keeps the first diagnostic that this thread emits while it lives. No other
/// handler sees those, and other threads are not affected.
class ErrorCapture {
public:
  explicit ErrorCapture(MLIRContext *context)
      : handler(context, [this, thread = std::this_thread::get_id()](
                             Diagnostic &diagnostic) {
          if (std::this_thread::get_id() != thread)
            return failure();
          if (message.empty())
            message = diagnostic.str();
          return success();
        }) {}

  std::string message;

private:
  ScopedDiagnosticHandler handler;
};

/// Runs `action`, and if it fails, returns the first diagnostic that it
/// emitted.
inline std::optional<std::string>
captureError(MLIRContext *context, function_ref<LogicalResult()> action) {
  ErrorCapture capture(context);
  if (succeeded(action()))
    return std::nullopt;
  return capture.message;
}

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_LIB_RUNTIME_CHAIN_ERRORCAPTURE_H
