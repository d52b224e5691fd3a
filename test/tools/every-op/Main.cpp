//===- Main.cpp - Tests that cover every op -------------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Modes.h"
#include "Support/Dialects.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"

using namespace mlir;
using namespace mlir::builderkit::test;
namespace cl = llvm::cl;

static cl::list<std::string> files(cl::Positional, cl::desc("<files>"));
static cl::opt<Route> route(
    "round-trip", cl::desc("Rebuild the ops of the files"),
    cl::values(clEnumValN(Route::Build, "build", "through setters and build()"),
               clEnumValN(Route::TryReplace, "try-replace",
                          "through bk::replace and tryBuild()"),
               clEnumValN(Route::From, "from", "through bk::from")));
static cl::opt<bool> skipsInvalid("skip-invalid",
                                  cl::desc("Skip files that do not parse"));
static cl::opt<unsigned>
    seed("seed", cl::desc("Build every op from made-up values, with "
                          "attributes from the file"));

static cl::opt<bool> changes("change-fields",
                             cl::desc("Change the fields of the files' ops"));
static cl::opt<bool>
    audits("audit", cl::desc("Look for fields that a copy should not keep"));
static cl::opt<std::string>
    lists("lists", cl::desc("The folder with the lists of excused ops"));
static cl::opt<unsigned>
    numRounds("rounds", cl::desc("How many ops of each kind to change"),
              cl::init(1));

static cl::opt<bool> comparesTypes(
    "compare-types",
    cl::desc("Compare derived result types with those of native builders"));

static cl::opt<bool> takesAttrsAndTypes(
    "attrs-and-types",
    cl::desc("Rebuild and change the files' attributes and types"));

/// Lists the ops that MLIR registers and that have no builder, and the reverse.
static void listUncovered(MLIRContext &context) {
  for (RegisteredOperationName name : context.getRegisteredOperations())
    if (!OpTester::getAll().contains(name.getStringRef()))
      llvm::outs() << "no builder: " << name << "\n";
  for (StringRef name : OpTester::getAll().keys())
    if (!context.isOperationRegistered(name))
      llvm::outs() << "not registered: " << name << "\n";
  llvm::outs() << OpTester::getAll().size() << " builders\n";
}

int main(int argc, char **argv) {
  llvm::InitLLVM init(argc, argv);
  cl::ParseCommandLineOptions(argc, argv);
  MLIRContext context(MLIRContext::Threading::DISABLED);
  loadAllDialects(context);
  if (route.getNumOccurrences())
    return roundTrip(context, files, route, skipsInvalid) ? 0 : 1;
  if (comparesTypes)
    return compareTypes(context, files, skipsInvalid) ? 0 : 1;
  if (takesAttrsAndTypes)
    return rebuildAttrsAndTypes(context, files, skipsInvalid) ? 0 : 1;
  if (changes)
    return changeFields(context, files, seed, numRounds, lists) ? 0 : 1;
  if (audits)
    return auditCopies(context, files, numRounds, lists) ? 0 : 1;
  if (seed.getNumOccurrences())
    return files.size() == 1 && buildFromSeed(context, seed, files.front()) ? 0
                                                                            : 1;
  listUncovered(context);
  return 0;
}
