//===- Sales.h - A public header that creates an op -------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef SHOP_SALES_H
#define SHOP_SALES_H

#include "Shop/Shop.h"
#include "mlir/IR/BuiltinOps.h"

namespace shop {

inline mlir::Value orderOne(mlir::OpBuilder &b, mlir::Value item) {
  return OrderOp::create(b, item.getLoc(), item.getType(), item,
                         /*coupon=*/nullptr, {}, 1, /*urgent=*/true, nullptr);
}

/// Makes a module with ops of many dialects.
mlir::OwningOpRef<mlir::ModuleOp> makeProgram(mlir::MLIRContext &context);

} // namespace shop

#endif // SHOP_SALES_H
