//===- Plain.cpp - The definitions of the plain dialect -------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/Dialect.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"

#include "plainDialect.h.inc"

#define GET_OP_CLASSES
#include "plainOps.h.inc"

#include "plainDialect.cpp.inc"

#define GET_OP_CLASSES
#include "plainOps.cpp.inc"

void plain::PlainDialect::initialize() { addOperations<CallOp>(); }
