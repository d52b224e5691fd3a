//===- Toy.cpp - The library of the toy dialect ---------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Toy.h"

#include "ToyDialect.cpp.inc"

#define GET_OP_CLASSES
#include "ToyOps.cpp.inc"

#ifdef SPLIT
#include "ToyBuilders.cpp.inc"
#endif

void toy::ToyDialect::initialize() { addOperations<ScaleOp>(); }
