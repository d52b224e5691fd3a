//===- Main.cpp - Compares translated code with its source ----------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/Dialects.h"
#include "Translated.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Support/InitLLVM.h"

using namespace mlir;
using namespace mlir::builderkit::test;

static auto &getAll() {
  static std::vector<std::pair<const char *, Translated::BuildFn>> all;
  return all;
}

Translated::Translated(const char *path, BuildFn build) {
  getAll().emplace_back(path, build);
}

static std::string print(const OwningOpRef<ModuleOp> &module) {
  std::string text;
  llvm::raw_string_ostream os(text);
  if (module)
    module.get()->print(os, OpPrintingFlags().printGenericOpForm());
  return text;
}

int main(int argc, char **argv) {
  llvm::InitLLVM init(argc, argv);
  unsigned numDifferent = 0;
  for (auto [path, build] : getAll()) {
    MLIRContext full(MLIRContext::Threading::DISABLED);
    loadAllDialects(full);
    full.allowUnregisteredDialects();
    std::string expected = print(parseSourceFile<ModuleOp>(path, &full));
    // The function must load whatever it needs.
    MLIRContext empty(MLIRContext::Threading::DISABLED);
    std::string actual = print(build(empty));
    if (actual == expected)
      continue;
    ++numDifferent;
    llvm::errs() << path << " differs\n";
    // NOLINTNEXTLINE(llvm-use-ranges): LLVM 19 has no llvm::mismatch.
    auto [parsed, built] = std::mismatch(expected.begin(), expected.end(),
                                         actual.begin(), actual.end());
    auto getLine = [](StringRef text, size_t position) {
      return text.substr(text.take_front(position).rfind('\n') + 1)
          .split('\n')
          .first;
    };
    llvm::errs() << "  parsed: " << getLine(expected, parsed - expected.begin())
                 << "\n  built:  " << getLine(actual, built - actual.begin())
                 << "\n";
  }
  llvm::outs() << getAll().size() << " modules, " << numDifferent
               << " differ\n";
  return numDifferent == 0 ? 0 : 1;
}
