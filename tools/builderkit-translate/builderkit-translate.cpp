//===- builderkit-translate.cpp - The translator --------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Translate.h"

int main(int argc, char **argv) {
  mlir::builderkit::Catalog catalog;
  mlir::builderkit::addUpstreamOps(catalog);
  return mlir::builderkit::translateMain(argc, argv, catalog);
}
