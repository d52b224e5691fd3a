//===- Toy.h - The toy dialect and its builders -----------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_TEST_INTEGRATION_INPUTS_CONSUMER_TOY_H
#define BUILDERKIT_TEST_INTEGRATION_INPUTS_CONSUMER_TOY_H

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/OpImplementation.h"

#include "ToyDialect.h.inc"

#define GET_OP_CLASSES
#include "ToyOps.h.inc"

#include "BuilderKit/Builder.h"
#include "ToyBuilders.h.inc"

#endif // BUILDERKIT_TEST_INTEGRATION_INPUTS_CONSUMER_TOY_H
