//===- ShippedOps.h - Ops that have builders already ------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TABLEGEN_READER_SHIPPEDOPS_H
#define BUILDERKIT_LIB_TABLEGEN_READER_SHIPPEDOPS_H

#include "Records.h"

namespace mlir::builderkit::tblgen {

/// If the op `def` comes from an included file of MLIR for which BuilderKit
/// ships builders, gives the header that has them. Else gives an empty string.
std::string findShippedHeader(const Record &def);

} // namespace mlir::builderkit::tblgen

#endif // BUILDERKIT_LIB_TABLEGEN_READER_SHIPPEDOPS_H
