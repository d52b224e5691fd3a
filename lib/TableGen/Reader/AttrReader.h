//===- AttrReader.h - Plain forms of attributes -----------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TABLEGEN_READER_ATTRREADER_H
#define BUILDERKIT_LIB_TABLEGEN_READER_ATTRREADER_H

#include "../Model.h"
#include "Records.h"

namespace mlir::builderkit::tblgen {

/// Fills in what the `Attr` record `def` says about `field`.
void readAttribute(const Record &def, Field &field);

/// Fills in what the `Property` record `def` says about `field`.
void readProperty(const Record &def, Field &field);

/// The plain values of a parameter whose class is that of the attribute or the
/// enum `def`, or is the builtin `className`. If there are none, the form is
/// that of `Attribute`.
ValueForm readParameterForm(const Record &def);
ValueForm readBuiltinForm(StringRef className);

} // namespace mlir::builderkit::tblgen

#endif // BUILDERKIT_LIB_TABLEGEN_READER_ATTRREADER_H
