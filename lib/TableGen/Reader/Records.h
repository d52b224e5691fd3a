//===- Records.h - Reading fields that a record may lack --------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TABLEGEN_READER_RECORDS_H
#define BUILDERKIT_LIB_TABLEGEN_READER_RECORDS_H

#include "llvm/TableGen/Record.h"

namespace mlir::builderkit::tblgen {

using llvm::Record;

template <class InitT>
const InitT *findInit(const Record *def, llvm::StringRef field) {
  const llvm::RecordVal *value = def ? def->getValue(field) : nullptr;
  return value ? llvm::dyn_cast_if_present<InitT>(value->getValue()) : nullptr;
}

/// The trimmed text of a field; empty if it is absent or unset.
inline llvm::StringRef getText(const Record *def, llvm::StringRef field) {
  const auto *init = findInit<llvm::StringInit>(def, field);
  return init ? init->getValue().trim() : "";
}

/// The record in a field; null if it is absent or unset.
inline const Record *getRecord(const Record *def, llvm::StringRef field) {
  const auto *init = findInit<llvm::DefInit>(def, field);
  return init ? init->getDef() : nullptr;
}

/// The number in a field; 0 if it is absent or unset.
inline int64_t getNumber(const Record *def, llvm::StringRef field) {
  const auto *init = findInit<llvm::IntInit>(def, field);
  return init ? init->getValue() : 0;
}

} // namespace mlir::builderkit::tblgen

#endif // BUILDERKIT_LIB_TABLEGEN_READER_RECORDS_H
