//===- Emitters.h - What the generator can write ----------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TABLEGEN_EMITTERS_H
#define BUILDERKIT_LIB_TABLEGEN_EMITTERS_H

#include "Model.h"
#include "llvm/Support/raw_ostream.h"

namespace mlir::builderkit::tblgen {

/// The C++ builders without their definitions, for a header, and those
/// definitions, for one source file.
void emitBuilderDecls(const Model &model, llvm::raw_ostream &os);
void emitBuilderDefs(const Model &model, llvm::raw_ostream &os);

/// Both in one header. A unit that defines `precompiledMacro`, if that is not
/// empty, gets only the first part.
void emitBuilders(const Model &model, StringRef precompiledMacro,
                  llvm::raw_ostream &os);

/// The builders of attributes and types, which are never precompiled.
void emitAttrOrTypeBuilders(const Model &model, llvm::raw_ostream &os);

/// The cases of the enums that ops store as bare numbers, for the run time.
void emitEnumTable(const Model &model, llvm::raw_ostream &os);

/// The builders of `bk::custom`.
void emitCustomBuilders(const Model &model, llvm::raw_ostream &os);

/// A Python module with the builders of one dialect. The model must have been
/// read with `canRunInPython`. `bindings` is the package that has the ops' view
/// classes; if it is empty, type checkers know the ops only as `ir.OpView`.
void emitPython(const Model &model, StringRef bindings, llvm::raw_ostream &os);
bool canRunInPython(const Hook &hook);

struct CatalogOptions {
  /// The header with the ops' builders, as translated code includes it.
  std::string header;
  /// The header that declares their dialect, if that one does not.
  std::string dialectHeader;
  /// The dialect's C++ class, if ODS gives it another name.
  std::string dialectClass;
  /// Whether an extension adds the ops to a dialect that is defined elsewhere.
  bool isExtension = false;
};

/// What a translator needs to know of the ops, attributes and types.
void emitCatalog(const Model &model, const CatalogOptions &options,
                 llvm::raw_ostream &os);

struct TidyOptions {
  /// The headers with the chains of fields, of `bk::custom`, and of attributes
  /// and types, as rewritten code includes them. The last is by default the
  /// first.
  std::string header, customHeader, attrHeader;
  /// The folder that the names of generated headers start from, if it is known.
  std::string folder;
  /// Whether to write C++ initializers, for the plugin itself, and not JSON.
  bool isEmbedded = false;
};

/// What the clang-tidy plugin needs to know of the ops.
void emitTidyTable(const Model &model, const TidyOptions &options,
                   llvm::raw_ostream &os);

/// A reference of the C++ builders, in Markdown.
void emitDocs(const Model &model, llvm::raw_ostream &os);

} // namespace mlir::builderkit::tblgen

#endif // BUILDERKIT_LIB_TABLEGEN_EMITTERS_H
