//===- DependencyFile.cpp - The output of -d ------------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "DependencyFile.h"

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/TableGen/Error.h"

#include <set>

using namespace llvm;
using mlir::builderkit::tblgen::DependencyFile;

static const std::string &getTableGenOption(StringRef name) {
  return static_cast<cl::opt<std::string> *>(
             cl::getRegisteredOptions().lookup(name))
      ->getValue();
}

static void printEscaped(StringRef path, raw_ostream &os) {
  for (char c : path)
    os << (c == ' ' || c == '#' ? "\\" : c == '$' ? "$" : "") << c;
}

DependencyFile::DependencyFile()
    : path(getTableGenOption("d")), output(getTableGenOption("o")) {}

bool DependencyFile::escape() const {
  if (path.empty())
    return true;
  // The first buffer is the main file.
  std::set<StringRef> included;
  for (unsigned id = 2; id <= SrcMgr.getNumBuffers(); ++id)
    included.insert(SrcMgr.getMemoryBuffer(id)->getBufferIdentifier());

  Error error = writeToOutput(path, [&](raw_ostream &os) {
    printEscaped(output, os);
    os << ':';
    for (StringRef file : included)
      printEscaped(file, os << ' ');
    os << '\n';
    return Error::success();
  });
  if (!error)
    return true;
  PrintError(toString(std::move(error)));
  return false;
}
