//===- Translate.h - From IR to builder code --------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A translator for your own dialects is a few lines:
//
//   int main(int argc, char **argv) {
//     bk::Catalog catalog;
//     bk::addUpstreamOps(catalog);
//   #include "ToyCatalog.inc"
//     return bk::translateMain(argc, argv, catalog);
//   }
//
// The included file is the output of `builderkit-tblgen -gen-builder-catalog`,
// and needs the dialect's builder header. Link `BuilderKit::Translate`.
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_TRANSLATE_H
#define BUILDERKIT_TRANSLATE_H

#include "BuilderKit/Detail/CatalogParameters.h"
#include "mlir/IR/DialectRegistry.h"
#include "llvm/ADT/StringMap.h"

namespace mlir::builderkit {
namespace detail {
struct CatalogOp {
  const OpInfo *info;
  /// How its setters are spelled and what they take, in JSON.
  const char *syntax;
};

struct CatalogDialect {
  std::string cppClass;
  std::string header;
};

struct CatalogContents {
  llvm::StringMap<const CatalogOp *> ops;
  DenseMap<TypeID, const CatalogAttrOrType *> attrsAndTypes;
  llvm::StringMap<CatalogDialect> dialects;
  DialectRegistry registry;
};
} // namespace detail

/// The ops that a translator knows builders for, and the dialects it parses.
class Catalog {
public:
  /// Adds a dialect whose class `header` declares. Generated code calls this
  /// for each dialect with ops.
  template <class DialectT>
  void addDialect(StringRef cppClass, StringRef header) {
    contents.registry.insert<DialectT>();
    contents.dialects[DialectT::getDialectNamespace()] = {cppClass.str(),
                                                          header.str()};
  }

  /// For dialect extensions, and for interfaces that parsing needs.
  DialectRegistry &getRegistry() { return contents.registry; }

  detail::CatalogContents contents;
};

/// Adds the dialects, extensions and builders that come with MLIR.
void addUpstreamOps(Catalog &catalog);

/// Prints the includes and the function that build `module`, which must verify.
/// Fails with a diagnostic, and prints nothing, if it is nested too deeply.
LogicalResult translateToBuilderCpp(Operation *module, const Catalog &catalog,
                                    raw_ostream &os,
                                    StringRef functionName = "buildModule");

/// The `main` of a tool with the flags of `builderkit-translate`.
int translateMain(int argc, char **argv, const Catalog &catalog);

} // namespace mlir::builderkit

#endif // BUILDERKIT_TRANSLATE_H
