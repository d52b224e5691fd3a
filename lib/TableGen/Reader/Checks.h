//===- Checks.h - Checks of the input ---------------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TABLEGEN_READER_CHECKS_H
#define BUILDERKIT_LIB_TABLEGEN_READER_CHECKS_H

#include "../Model.h"
#include "Records.h"

namespace mlir::builderkit::tblgen {

/// Fails unless the input defines `dialect`, or any if that is empty.
void checkDialect(const llvm::RecordKeeper &records, StringRef dialect);

/// Fails at `def` if two fields of `op` would have the same setter.
void checkSetterNames(const Record &def, const Op &op);

} // namespace mlir::builderkit::tblgen

#endif // BUILDERKIT_LIB_TABLEGEN_READER_CHECKS_H
