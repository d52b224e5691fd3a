//===- Compiler.h - The stages of the calc compiler -------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_EXAMPLES_CALC_COMPILER_H
#define BUILDERKIT_EXAMPLES_CALC_COMPILER_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Pass/Pass.h"

namespace calc {

/// Parses an expression into a function `@evaluate` that returns its value as
/// an `f64`. Returns null after an error.
mlir::OwningOpRef<mlir::ModuleOp> parse(mlir::StringRef text,
                                        mlir::MLIRContext &context);

/// Converts the calc ops to those of the llvm and scf dialects.
std::unique_ptr<mlir::Pass> createLoweringPass();

} // namespace calc

#endif // BUILDERKIT_EXAMPLES_CALC_COMPILER_H
