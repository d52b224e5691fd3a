//===- ShippedOps.cpp - Ops that have builders already --------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ShippedOps.h"

#include "llvm/Support/Path.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/TableGen/Error.h"

using namespace mlir::builderkit;
using llvm::SrcMgr;

std::string tblgen::findShippedHeader(const Record &def) {
  // The build writes a header under Detail/Roots for each root `.td` file. The
  // op may stand in a file that the root includes.
  for (unsigned buffer = SrcMgr.FindBufferContainingLoc(def.getLoc().back());
       buffer && buffer != SrcMgr.getMainFileID();
       buffer =
           SrcMgr.FindBufferContainingLoc(SrcMgr.getParentIncludeLoc(buffer))) {
    std::string path = llvm::sys::path::convert_to_slash(
        SrcMgr.getMemoryBuffer(buffer)->getBufferIdentifier());
    std::string header = ("BuilderKit/Detail/Roots/" +
                          llvm::StringRef(path).rsplit("mlir/").second + ".h")
                             .str();
    if (std::string found; SrcMgr.OpenIncludeFile(header, found))
      return header;
  }
  return "";
}
