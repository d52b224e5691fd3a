//===- Change.cpp - A copy of an op with other fields ---------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Change.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/LineIterator.h"
#include "llvm/Support/Process.h"
#include <csignal>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace mlir;
using namespace mlir::builderkit::test;
using namespace mlir::builderkit::detail;

Outcome
builderkit::test::runInChild(function_ref<void(volatile Outcome &)> action) {
  static auto *outcome = static_cast<volatile Outcome *>(
      mmap(nullptr, sizeof(Outcome), PROT_READ | PROT_WRITE,
           MAP_SHARED | MAP_ANONYMOUS, -1, 0));
  *outcome = Outcome::InBuilderKit;
  llvm::outs().flush();
  pid_t child = fork();
  if (child == 0) {
    llvm::sys::Process::PreventCoreFiles();
    // A crash needs no stack trace, and a hang counts as one.
    for (int number : {SIGSEGV, SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGTRAP})
      std::signal(number, SIG_DFL);
    close(STDERR_FILENO);
    alarm(60);
    action(*outcome);
    llvm::outs().flush();
    _exit(0);
  }
  waitpid(child, nullptr, 0);
  return *outcome;
}

OpsByKind::OpsByKind(MLIRContext &context, ArrayRef<std::string> files) {
  for (const std::string &file : files)
    if (auto &module =
            modules.emplace_back(parseInput(context, file, /*isQuiet=*/true)))
      module->getBody()->walk([&](Operation *op) {
        if (StringRef name = op->getName().getStringRef();
            OpTester::getAll().contains(name))
          kinds[name].push_back(op);
      });
}

Excuses::Excuses(const Twine &path) {
  llvm::ExitOnError orExit(path.str() + ": ");
  file = orExit(llvm::errorOrToExpected(llvm::MemoryBuffer::getFile(path)));
  for (llvm::line_iterator line(*file, /*SkipBlanks=*/true, '/');
       !line.is_at_eof(); ++line) {
    auto [glob, reason] = line->split(':');
    if (reason.trim().empty())
      orExit(llvm::createStringError("there is no reason for " + glob));
    globs.push_back(
        orExit(llvm::GlobPattern::create(glob, /*MaxSubPatterns=*/64)));
  }
}

bool Excuses::contains(StringRef op) const {
  return llvm::any_of(globs, [&](const auto &glob) { return glob.match(op); });
}

Change::Change(Operation *source)
    : tester(*OpTester::getAll().lookup(source->getName().getStringRef())),
      info(tester.info), source(source), rewriter(source),
      before{Route::Lend, rewriter, source->getLoc(), source}, after(before),
      changed(info.numFields) {
  tester.readSource(before);
  tester.readSource(after);
}

static State &lendCopy(Change &change) {
  Run run{Route::LendCopy, change.rewriter, change.source->getLoc(),
          change.source};
  change.tester.build(run);
  return *run.chain;
}

State &Change::startFresh(Run &run, const llvm::SmallBitVector &omitted) {
  rewriter.setInsertionPoint(source);
  tester.build(run);
  State &state = *run.chain;
  for (unsigned region : getRegionFields(info))
    for (auto *blocks = static_cast<RegionSource *>(
             const_cast<void *>(state.slots[region].data));
         blocks; blocks = blocks->previous)
      blocks->kind = RegionSource::Cloned;
  for (unsigned index : omitted.set_bits()) {
    state.slots[index] = {};
    for (unsigned input = index; input != info.numFields; ++input) {
      if (info.fields[input].kind != FieldKind::Input ||
          !(info.fields[index].sources & getFieldBit(input)))
        continue;
      state.slots[input] = lendCopy(*this).slots[input];
      state.slots[input].origin = Origin::Named;
    }
  }
  return state;
}

State &Change::startCopy() {
  State &fresh = startFresh(after, {});
  State &copy = lendCopy(*this);
  for (unsigned field : changed.set_bits())
    copy.slots[field] = fresh.slots[field];
  copy.errors.requestReview();
  return copy;
}
