//===- Translate.cpp - A translator that knows calc -----------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Translate.h"

#include "Calc.h"

namespace bk = mlir::builderkit;

int main(int argc, char **argv) {
  bk::Catalog catalog;
  bk::addUpstreamOps(catalog);
#include "CalcCatalog.inc"
  return bk::translateMain(argc, argv, catalog);
}
