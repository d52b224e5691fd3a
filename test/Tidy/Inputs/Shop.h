//===- Shop.h - The dialect of the plugin's tests ---------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_TEST_TIDY_INPUTS_SHOP_H
#define BUILDERKIT_TEST_TIDY_INPUTS_SHOP_H

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"

#include "ShopDialect.h.inc"
#define GET_OP_CLASSES
#include "ShopOps.h.inc"

#endif // BUILDERKIT_TEST_TIDY_INPUTS_SHOP_H
