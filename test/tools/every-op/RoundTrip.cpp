//===- RoundTrip.cpp - Rebuilds parsed IR ---------------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Modes.h"
#include "Support/Dialects.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace mlir;
using namespace mlir::builderkit;
using namespace mlir::builderkit::test;

/// Replaces `old` with an op from its builder. Returns null after an error.
static Operation *rebuildOp(Operation *old, Route route) {
  const OpTester *tester =
      OpTester::getAll().lookup(old->getName().getStringRef());
  if (!tester) {
    old->emitOpError("has no builder");
    return nullptr;
  }
  // The verifiers of this dialect ask for users, which a new op does not have.
  if (route == Route::TryReplace &&
      old->getName().getDialectNamespace() == "pdl")
    route = Route::Build;
  IRRewriter rewriter(old->getContext());
  rewriter.setInsertionPoint(old);
  Run run{route, rewriter, old->getLoc(), old};
  tester->readSource(run);

  Operation *op = tester->build(run);
  if (op && route != Route::TryReplace)
    rewriter.replaceOp(old, op);
  return op;
}

static SmallVector<StringRef> getLines(StringRef text) {
  SmallVector<StringRef> lines;
  text.split(lines, '\n');
  return lines;
}

static void reportDifference(StringRef file, StringRef expected,
                             StringRef actual) {
  for (auto [before, after] : llvm::zip(getLines(expected), getLines(actual))) {
    if (before != after) {
      llvm::outs() << file << ": mismatch\n  parsed:  " << before.trim()
                   << "\n  rebuilt: " << after.trim() << "\n";
      return;
    }
  }
}

OwningOpRef<ModuleOp> test::parseInput(MLIRContext &context, StringRef file,
                                       bool isQuiet) {
  ScopedDiagnosticHandler quiet(&context,
                                [&](Diagnostic &) { return success(isQuiet); });
  OwningOpRef<ModuleOp> module = parseSourceFile<ModuleOp>(file, &context);
  // Some dialects let the parser accept the ops of later versions.
  auto findUnknown = [](Operation *op) {
    return op->isRegistered() ? WalkResult::advance() : WalkResult::interrupt();
  };
  if (module && module->walk(findUnknown).wasInterrupted())
    return nullptr;
  return module;
}

bool test::roundTrip(MLIRContext &context, ArrayRef<std::string> files,
                     Route route, bool skipsInvalid) {
  llvm::StringSet<> kinds;
  size_t numOps = 0, numFailed = 0, numSkipped = 0;
  for (const std::string &file : files) {
    Block top;
    OwningOpRef<ModuleOp> module = parseInput(context, file, skipsInvalid);
    if (!module) {
      ++(skipsInvalid ? numSkipped : numFailed);
      continue;
    }
    top.push_back(module.release());
    std::string expected = printGeneric(&top.front());

    // Inner ops come first, so that each region moves on with new contents.
    SmallVector<Operation *> ops;
    top.walk([&](Operation *op) { ops.push_back(op); });
    bool isBuilt = llvm::all_of(ops, [&](Operation *op) {
      kinds.insert(op->getName().getStringRef());
      ++numOps;
      return rebuildOp(op, route) != nullptr;
    });
    // The verifier also fills the caches, which a chain does not carry over.
    isBuilt = isBuilt && succeeded(verify(&top.front()));
    std::string actual = printGeneric(&top.front());
    if (!isBuilt)
      llvm::outs() << file << ": an op was not rebuilt\n";
    else if (actual != expected)
      reportDifference(file, expected, actual);
    numFailed += !isBuilt || actual != expected;
  }
  llvm::outs() << files.size() - numSkipped << " files, " << numOps
               << " ops of " << kinds.size() << " kinds, " << numFailed
               << " failed, " << numSkipped << " skipped\n";
  return numFailed == 0 && numOps != 0;
}
