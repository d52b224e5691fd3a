//===- Compat.h - Differences between versions of ODS -----------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Everything in the generator that depends on the version of MLIR. The run
// time's counterpart is include/BuilderKit/Detail/Compat.h.
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TABLEGEN_READER_COMPAT_H
#define BUILDERKIT_LIB_TABLEGEN_READER_COMPAT_H

#include "Records.h"
#include "mlir/TableGen/AttrOrTypeDef.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/TableGen/Record.h"

namespace mlir::builderkit::tblgen {

constexpr int64_t mlirVersion = LLVM_VERSION_MAJOR;

/// The class of the records that describe an enum.
constexpr const char *enumInfoClass =
    LLVM_VERSION_MAJOR >= 21 ? "EnumInfo" : "EnumAttrInfo";

inline bool isBitEnum(const llvm::Record &def) {
  return def.isSubClassOf(LLVM_VERSION_MAJOR >= 21 ? "BitEnumBase"
                                                   : "BitEnumAttr");
}

/// The C++ class of a type constraint. The field has its second name before
/// MLIR 20.
inline llvm::StringRef getCppType(const llvm::Record &def) {
  return getText(&def, def.getValue("cppType") ? "cppType" : "cppClassName");
}

/// Whether the ops of a dialect keep their inherent attributes in properties.
/// From MLIR 23 on, all do.
inline bool usesProperties(const llvm::Record &dialect) {
  return !dialect.getValue("usePropertiesForAttributes") ||
         dialect.getValueAsBit("usePropertiesForAttributes");
}

/// Whether ODS generates a `getChecked` beside each `get` of an attribute or a
/// type. From MLIR 20 on, a constraint on a parameter is enough for that.
inline bool hasGetChecked(const mlir::tblgen::AttrOrTypeDef &def) {
#if LLVM_VERSION_MAJOR >= 20
  return def.genVerifyDecl() || def.genVerifyInvariantsImpl();
#else
  return def.genVerifyDecl();
#endif
}

/// The function of such a class that checks those constraints too.
inline constexpr llvm::StringLiteral attrOrTypeVerifier =
    LLVM_VERSION_MAJOR >= 20 ? llvm::StringLiteral("verifyInvariants")
                             : llvm::StringLiteral("verify");

inline bool isUnitProperty(const llvm::Record &def) {
  return def.getName() ==
         (LLVM_VERSION_MAJOR >= 20 ? "UnitProp" : "UnitProperty");
}

} // namespace mlir::builderkit::tblgen

#endif // BUILDERKIT_LIB_TABLEGEN_READER_COMPAT_H
