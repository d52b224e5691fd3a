//===- Shop.h - The dialect of the plugin's tests ---------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef SHOP_SHOP_H
#define SHOP_SHOP_H

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

#include "Shop/ShopDialect.h.inc"
#include "Shop/ShopEnums.h.inc"
#define GET_ATTRDEF_CLASSES
#include "Shop/ShopAttrs.h.inc"
#define GET_OP_CLASSES
#include "Shop/ShopOps.h.inc"

#endif // SHOP_SHOP_H
