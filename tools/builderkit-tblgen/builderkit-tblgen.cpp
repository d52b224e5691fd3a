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

using namespace mlir::builderkit::tblgen;

static llvm::cl::opt<std::string>
    dialect("dialect",
            llvm::cl::desc("Generate for the ops of this dialect only"));

static mlir::GenFunction readAnd(void (*emit)(const Model &,
                                              llvm::raw_ostream &),
                                 bool (*canRun)(const Hook &) = nullptr) {
  return [=](const llvm::RecordKeeper &records, llvm::raw_ostream &os) {
    emit(readModel(records, dialect, canRun), os);
    return false;
  };
}

static mlir::GenRegistration builders("gen-builders", "Generate C++ builders",
                                      readAnd(emitBuilders));
static mlir::GenRegistration docs("gen-builder-docs",
                                  "Generate a reference of the C++ builders",
                                  readAnd(emitDocs));

int main(int argc, char **argv) {
  DependencyFile dependencies;
  if (int status = mlir::MlirTblgenMain(argc, argv))
    return status;
  return dependencies.escape() ? 0 : 1;
}
