//===- Calc.h - The calc dialect and its builders ---------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_EXAMPLES_CALC_CALC_H
#define BUILDERKIT_EXAMPLES_CALC_CALC_H

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/Dialect.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"

#include "CalcDialect.h.inc"

#define GET_OP_CLASSES
#include "CalcOps.h.inc"

#include "BuilderKit/Builder.h"

#include "CalcBuilders.h.inc"

#endif // BUILDERKIT_EXAMPLES_CALC_CALC_H
