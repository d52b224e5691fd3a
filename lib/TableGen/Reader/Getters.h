//===- Getters.h - Which get a chain calls ----------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TABLEGEN_READER_GETTERS_H
#define BUILDERKIT_LIB_TABLEGEN_READER_GETTERS_H

#include "../Model.h"

namespace mlir::tblgen {
class AttrOrTypeDef;
} // namespace mlir::tblgen

namespace mlir::builderkit::tblgen {

/// Chooses the `get` of an attribute or a type that takes all its parameters,
/// and gives the fields of `op` the defaults which that has. Notes an obstacle
/// if there is none.
void chooseGetter(const mlir::tblgen::AttrOrTypeDef &def, Op &op);

/// A C++ type as it is compared: without `const`, `&`, blanks and namespaces.
std::string getBareType(StringRef cppType);

} // namespace mlir::builderkit::tblgen

#endif // BUILDERKIT_LIB_TABLEGEN_READER_GETTERS_H
