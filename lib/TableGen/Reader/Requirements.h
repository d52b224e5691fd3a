//===- Requirements.h - When a chain is complete ----------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TABLEGEN_READER_REQUIREMENTS_H
#define BUILDERKIT_LIB_TABLEGEN_READER_REQUIREMENTS_H

#include "../Model.h"

namespace mlir::builderkit::tblgen {

/// Works out the conditions for finishing, and marks the fields they name.
void addRequirements(Op &op);

} // namespace mlir::builderkit::tblgen

#endif // BUILDERKIT_LIB_TABLEGEN_READER_REQUIREMENTS_H
