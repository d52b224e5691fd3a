//===- Kernel.h - A vectorised dot product ----------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_EXAMPLES_DOT_PRODUCT_KERNEL_H
#define BUILDERKIT_EXAMPLES_DOT_PRODUCT_KERNEL_H

#include "mlir/IR/BuiltinOps.h"

/// Builds a module with `@dot(memref<?xf32>, memref<?xf32>) -> f32`.
mlir::OwningOpRef<mlir::ModuleOp> buildDotProduct(mlir::MLIRContext &context);

#endif // BUILDERKIT_EXAMPLES_DOT_PRODUCT_KERNEL_H
