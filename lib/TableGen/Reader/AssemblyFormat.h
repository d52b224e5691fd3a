//===- AssemblyFormat.h - What a format tells of fields ---------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TABLEGEN_READER_ASSEMBLYFORMAT_H
#define BUILDERKIT_LIB_TABLEGEN_READER_ASSEMBLYFORMAT_H

#include "../Model.h"

namespace mlir::builderkit::tblgen {

/// Makes the lists and regions optional that `format` may leave out, and adds
/// the mixed lists that it prints.
void applyAssemblyFormat(StringRef format, Op &op);

/// Adds a mixed list. The values are optional if the constants are.
void addMixedList(Op &op, unsigned dynamicField, unsigned staticField);

bool isInMixedList(const Op &op, unsigned dynamicField);

} // namespace mlir::builderkit::tblgen

#endif // BUILDERKIT_LIB_TABLEGEN_READER_ASSEMBLYFORMAT_H
