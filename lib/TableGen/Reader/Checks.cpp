//===- Checks.cpp - Checks of the input -----------------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Checks.h"

#include "../Names.h"
#include "llvm/TableGen/Error.h"

using namespace mlir::builderkit;
using namespace mlir::builderkit::tblgen;

void tblgen::checkDialect(const llvm::RecordKeeper &records,
                          StringRef dialect) {
  if (llvm::none_of(records.getAllDerivedDefinitionsIfDefined("Dialect"),
                    [&](const Record *def) {
                      return dialect.empty() || getText(def, "name") == dialect;
                    }))
    llvm::PrintFatalError("the input defines no dialect" +
                          (dialect.empty() ? "" : " '" + dialect.str() + "'"));
}

void tblgen::checkSetterNames(const Record &def, const Op &op) {
  llvm::StringMap<StringRef> owners;
  for (const auto &[setter, owner] : listSetters(op)) {
    auto [it, isNew] = owners.try_emplace(setter, owner);
    if (!isNew)
      llvm::PrintFatalError(def.getLoc(), "in '" + op.name + "', both '" +
                                              it->second + "' and '" + owner +
                                              "' would have the setter '" +
                                              setter + "'; rename one of them");
  }
}
