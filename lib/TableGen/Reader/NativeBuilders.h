//===- NativeBuilders.h - Reads the hand-written builders -------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TABLEGEN_READER_NATIVEBUILDERS_H
#define BUILDERKIT_LIB_TABLEGEN_READER_NATIVEBUILDERS_H

#include "../Model.h"

namespace mlir::tblgen {
class Operator;
} // namespace mlir::tblgen

namespace mlir::builderkit::tblgen {

void readNativeBuilders(const mlir::tblgen::Operator &ods, Op &op);

} // namespace mlir::builderkit::tblgen

#endif // BUILDERKIT_LIB_TABLEGEN_READER_NATIVEBUILDERS_H
