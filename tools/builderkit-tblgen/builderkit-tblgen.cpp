//===- builderkit-tblgen.cpp - The generator ------------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "TableGen/DependencyFile.h"
#include "TableGen/Emitters.h"
#include "TableGen/Reader/Reader.h"
#include "mlir/TableGen/GenInfo.h"
#include "mlir/Tools/mlir-tblgen/MlirTblgenMain.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/TableGen/Error.h"

using namespace mlir::builderkit::tblgen;

static llvm::cl::opt<std::string>
    dialect("dialect", llvm::cl::desc("Generate for this dialect only"));
static llvm::cl::opt<bool> withAttrsAndTypes(
    "attrs-and-types",
    llvm::cl::desc(
        "Add attributes and types to the reference, the catalog or the table"));
static llvm::cl::opt<std::string> declaredIn(
    "declared-in", llvm::cl::Hidden,
    llvm::cl::desc(
        "Take only the attributes and types that this file declares"));

static llvm::cl::OptionCategory
    catalogOptions("Options of -gen-builder-catalog and -gen-tidy-table");
static llvm::cl::opt<std::string> header(
    "header", llvm::cl::cat(catalogOptions),
    llvm::cl::desc("The header with the builders, as users' code includes it"));
static llvm::cl::opt<std::string>
    customHeader("custom-header", llvm::cl::cat(catalogOptions),
                 llvm::cl::desc("The header with the chains of bk::custom"));
static llvm::cl::opt<std::string> attrHeader(
    "attr-type-header", llvm::cl::cat(catalogOptions),
    llvm::cl::desc("The header with the chains of attributes and types"));
static llvm::cl::opt<std::string> headerFolder(
    "header-folder", llvm::cl::cat(catalogOptions),
    llvm::cl::desc("The folder that the names of those headers start from"));
static llvm::cl::opt<bool>
    isEmbedded("embed", llvm::cl::Hidden,
               llvm::cl::desc("With -gen-tidy-table, write C++ and not JSON"));
static llvm::cl::opt<std::string> dialectHeader(
    "dialect-header", llvm::cl::cat(catalogOptions),
    llvm::cl::desc(
        "The header that declares the dialect, if it is another one"));
static llvm::cl::opt<std::string> dialectClass(
    "dialect-class", llvm::cl::cat(catalogOptions),
    llvm::cl::desc("The dialect's C++ class, if ODS gives it another name"));
static llvm::cl::opt<bool> isExtension(
    "extension", llvm::cl::cat(catalogOptions),
    llvm::cl::desc("The ops belong to an upstream dialect extension"));

static llvm::cl::opt<std::string> precompiledMacro(
    "precompiled-macro", llvm::cl::Hidden,
    llvm::cl::desc(
        "With -gen-builders, leave out the definitions where this is defined"));

static llvm::cl::opt<std::string> pythonBindings(
    "python-bindings",
    llvm::cl::desc("With -gen-python-builders, the package whose `dialects` "
                   "has the ops' view classes, for type checkers"));

static void emitPythonWithOptions(const Model &model, llvm::raw_ostream &os) {
  emitPython(model, pythonBindings, os);
}

static void emitBuildersWithOptions(const Model &model, llvm::raw_ostream &os) {
  emitBuilders(model, precompiledMacro, os);
}

static void emitCatalogWithOptions(const Model &model, llvm::raw_ostream &os) {
  if (header.empty())
    llvm::PrintFatalError("-gen-builder-catalog needs -header");
  emitCatalog(model, {header, dialectHeader, dialectClass, isExtension}, os);
}

static void emitTidyTableWithOptions(const Model &model,
                                     llvm::raw_ostream &os) {
  if (header.empty() || (customHeader.empty() && !model.ops.empty()))
    llvm::PrintFatalError("-gen-tidy-table needs -header and -custom-header");
  emitTidyTable(
      model, {header, customHeader, attrHeader, headerFolder, isEmbedded}, os);
}

static mlir::GenFunction readAnd(void (*emit)(const Model &,
                                              llvm::raw_ostream &),
                                 bool (*canRun)(const Hook &) = nullptr) {
  return [=](const llvm::RecordKeeper &records, llvm::raw_ostream &os) {
    Model model;
    if (declaredIn.empty())
      model = readModel(records, dialect, canRun);
    if (withAttrsAndTypes || !declaredIn.empty())
      readAttrsAndTypes(records, dialect, declaredIn, model);
    emit(model, os);
    return false;
  };
}

static mlir::GenRegistration
    attrsAndTypes("gen-attr-type-builders",
                  "Generate C++ builders for attributes and types",
                  [](const llvm::RecordKeeper &records, llvm::raw_ostream &os) {
                    Model model;
                    readAttrsAndTypes(records, dialect, declaredIn, model);
                    emitAttrOrTypeBuilders(model, os);
                    return false;
                  });

static mlir::GenRegistration builders("gen-builders", "Generate C++ builders",
                                      readAnd(emitBuildersWithOptions));
static mlir::GenRegistration
    decls("gen-builder-decls",
          "Generate C++ builders without their definitions",
          readAnd(emitBuilderDecls));
static mlir::GenRegistration
    defs("gen-builder-defs", "Generate the definitions for -gen-builder-decls",
         readAnd(emitBuilderDefs));
static mlir::GenRegistration
    custom("gen-custom-builders",
           "Generate C++ chains for the hand-written builders",
           readAnd(emitCustomBuilders));
static mlir::GenRegistration
    enums("gen-enum-table",
          "Generate the run time's own table of the upstream enums",
          readAnd(emitEnumTable));
static mlir::GenRegistration docs("gen-builder-docs",
                                  "Generate a reference of the C++ builders",
                                  readAnd(emitDocs));

static mlir::GenRegistration
    catalog("gen-builder-catalog",
            "Generate what a translator needs to know of the ops",
            readAnd(emitCatalogWithOptions));

static mlir::GenRegistration
    tidy("gen-tidy-table",
         "Generate what the clang-tidy plugin needs to know of the ops",
         readAnd(emitTidyTableWithOptions));

static mlir::GenRegistration
    python("gen-python-builders", "Generate Python builders",
           readAnd(emitPythonWithOptions, canRunInPython));

int main(int argc, char **argv) {
  DependencyFile dependencies;
  if (int status = mlir::MlirTblgenMain(argc, argv))
    return status;
  return dependencies.escape() ? 0 : 1;
}
