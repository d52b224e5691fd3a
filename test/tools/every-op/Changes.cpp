//===- Changes.cpp - A property test of bk::from and tryBuild -------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Modes.h"
#include "Support/Dialects.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/SmallBitVector.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/LineIterator.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Process.h"
#include <csignal>
#include <map>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace mlir;
using namespace mlir::builderkit::test;
using namespace mlir::builderkit::detail;

namespace {

/// What a child process has come to. It keeps this up to date in shared memory,
/// so that the parent can tell where it crashed.
enum class Outcome { Unchanged, Refused, Built, Wrong, InBuilderKit, InMLIR };

/// One change to one field of an op. Each use spoils the IR, so it runs in a
/// child process.
class Change {
public:
  Change(Operation *source, unsigned field, unsigned seed)
      : tester(*OpTester::getAll().lookup(source->getName().getStringRef())),
        info(tester.info), source(source), field(field), rewriter(source),
        before{Route::Lend, rewriter, source->getLoc(), source}, after(before) {
    tester.readSource(before);
    tester.readSource(after);
    std::mt19937 random(seed);
    isPossible = mutate(after, info.fields[field], after[field], random);
  }

  Outcome check();
  /// Gives the changed op to MLIR's inference or verifier, without `tryBuild`.
  void runNatively(bool infers, volatile Outcome &outcome);

private:
  State &startFresh(Run &run, const llvm::SmallBitVector &omitted);
  State &startCopy();
  llvm::SmallBitVector findDerived();
  Outcome complain(const Twine &cause, Operation *op) const;

  const OpTester &tester;
  const OpInfo &info;
  Operation *source;
  unsigned field;
  IRRewriter rewriter;
  Run before, after;
  bool isPossible;
};

} // namespace

/// A chain that calls the setters of all fields but the `omitted` ones.
State &Change::startFresh(Run &run, const llvm::SmallBitVector &omitted) {
  rewriter.setInsertionPoint(source);
  tester.build(run);
  State &state = *run.chain;
  for (unsigned region : getRegionFields(info))
    for (auto *blocks = static_cast<RegionSource *>(
             const_cast<void *>(state.slots[region].data));
         blocks; blocks = blocks->previous)
      blocks->kind = RegionSource::Cloned;
  for (unsigned index : omitted.set_bits())
    state.slots[index] = {};
  return state;
}

/// `bk::from`, with what the field's setter makes of the new contents.
State &Change::startCopy() {
  Slot changed = startFresh(after, {}).slots[field];
  Run run{Route::LendCopy, rewriter, source->getLoc(), source};
  tester.build(run);
  run.chain->slots[field] = changed;
  run.chain->errors.requestReview();
  return *run.chain;
}

/// Prints a clone, in which the values from outside have no names.
static std::string print(Operation *op) {
  std::string text;
  llvm::raw_string_ostream os(text);
  op->clone()->print(os, OpPrintingFlags().printGenericOpForm());
  return text;
}

static bool isSame(Operation *lhs, Operation *rhs) {
  return lhs && rhs && print(lhs) == print(rhs);
}

/// The fields that a fresh chain can leave out, and still give the source.
llvm::SmallBitVector Change::findDerived() {
  llvm::SmallBitVector derived(info.numFields);
  auto tryField = [&](unsigned index) {
    const FieldInfo &what = info.fields[index];
    if (!(what.flags & Derived) || derived[index])
      return;
    llvm::SmallBitVector more = derived;
    more.set(index);
    // The halves of a mixed list go together.
    for (unsigned other = 0; other != info.numFields; ++other)
      if ((what.sources & getFieldBit(other)) &&
          info.fields[other].sources == what.sources)
        more.set(other);
    if (more[field])
      return;
    Operation *op = tryBuild(&startFresh(before, more), tester.check);
    if (isSame(op, source) && op->getOperands() == source->getOperands())
      derived = more;
    if (op)
      op->erase();
  };
  llvm::for_each(getFields(info, FieldKind::Result), tryField);
  llvm::for_each(llvm::seq<unsigned>(0, info.numFields), tryField);
  return derived;
}

Outcome Change::complain(const Twine &cause, Operation *op) const {
  llvm::outs() << info.name << ": '" << info.fields[field].name
               << "': " << cause
               << "\n  source: " << print(source).substr(0, 600)
               << "\n  result: " << (op ? print(op).substr(0, 600) : "")
               << "\n";
  return Outcome::Wrong;
}

Outcome Change::check() {
  if (!isPossible)
    return Outcome::Unchanged;
  Operation *top = source;
  while (top->getParentOp())
    top = top->getParentOp();
  std::string original = printGeneric(top);
  Operation *op = tryBuild(&startCopy(), tester.check);
  if (!op)
    return printGeneric(top) == original
               ? Outcome::Refused
               : complain("it is refused, but the IR has changed", nullptr);

  // A new terminator stands before the old one.
  if (op->hasTrait<OpTrait::IsTerminator>())
    op->moveAfter(source);
  if (failed(verify(op)))
    return complain("the op does not verify", op);
  ParserConfig config(top->getContext(), /*verifyAfterParse=*/false);
  if (!parseSourceString(printGeneric(top), config))
    return complain("the op does not parse", op);
  op->remove();

  llvm::SmallBitVector derived = findDerived();
  // What the source has of its own need not stay what it was: the op may infer
  // it, or the recipe may derive it from inputs that it reads back.
  for (unsigned index = 0; index != info.numFields; ++index)
    if (const FieldInfo &what = info.fields[index];
        index != field && !derived[index] &&
        ((what.flags & Inferred) ||
         ((what.flags & Derived) && what.kind == FieldKind::Result)))
      return Outcome::Built;
  Operation *fresh = tryBuild(&startFresh(after, derived), tester.check);
  if (!isSame(op, fresh))
    return complain("a fresh chain gives " +
                        (fresh ? print(fresh).substr(0, 600) : "nothing"),
                    op);
  return Outcome::Built;
}

void Change::runNatively(bool infers, volatile Outcome &outcome) {
  // With all of its fields given, a chain neither derives nor infers.
  Operation *op = build(infers ? &startFresh(after, {}) : &startCopy());
  if (op->hasTrait<OpTrait::IsTerminator>())
    op->moveAfter(source);
  outcome = Outcome::InMLIR;
  SmallVector<Type> types;
  if (auto inference = dyn_cast<InferTypeOpInterface>(op); infers && inference)
    (void)inference.inferReturnTypes(
        op->getContext(), op->getLoc(), op->getOperands(),
        op->getRawDictionaryAttrs(), op->getPropertiesStorage(),
        op->getRegions(), types);
  (void)verify(op);
  outcome = Outcome::Built;
}

static Outcome runInChild(function_ref<void(volatile Outcome &)> action) {
  static auto *outcome = static_cast<volatile Outcome *>(
      mmap(nullptr, sizeof(Outcome), PROT_READ | PROT_WRITE,
           MAP_SHARED | MAP_ANONYMOUS, -1, 0));
  *outcome = Outcome::InBuilderKit;
  llvm::outs().flush();
  pid_t child = fork();
  if (child == 0) {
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

static Outcome tryChange(Operation *op, unsigned field, unsigned seed) {
  Outcome result = runInChild([&](volatile Outcome &outcome) {
    outcome = Change(op, field, seed).check();
  });
  for (bool infers : {false, true})
    if (result == Outcome::InBuilderKit &&
        runInChild([&](volatile Outcome &outcome) {
          Change(op, field, seed).runNatively(infers, outcome);
        }) == Outcome::InMLIR)
      return Outcome::InMLIR;
  return result;
}

bool builderkit::test::changeFields(MLIRContext &context,
                                    ArrayRef<std::string> files, unsigned seed,
                                    unsigned numRounds, StringRef crashList) {
  llvm::sys::Process::PreventCoreFiles();
  auto list = llvm::ExitOnError()(
      llvm::errorOrToExpected(llvm::MemoryBuffer::getFile(crashList)));
  llvm::StringSet<> mayCrash;
  for (llvm::line_iterator line(*list, /*SkipBlanks=*/true, '/');
       !line.is_at_eof(); ++line)
    mayCrash.insert(*line);

  std::vector<OwningOpRef<ModuleOp>> modules;
  std::map<StringRef, std::vector<Operation *>> kinds;
  for (const std::string &file : files)
    if (auto &module =
            modules.emplace_back(parseInput(context, file, /*isQuiet=*/true)))
      module->getBody()->walk([&](Operation *op) {
        if (StringRef name = op->getName().getStringRef();
            OpTester::getAll().contains(name))
          kinds[name].push_back(op);
      });

  ScopedDiagnosticHandler quiet(&context, [](Diagnostic &) {});
  std::mt19937 random(seed);
  std::map<Outcome, unsigned> counts;
  for (const auto &[name, ops] : kinds) {
    const OpInfo &info = OpTester::getAll().lookup(name)->info;
    for (unsigned round = 0;
         round != std::min<size_t>(numRounds, 4 * ops.size()); ++round) {
      Operation *op = ops[random() % ops.size()];
      for (unsigned field = 0; field != info.firstSuccessor; ++field) {
        Outcome outcome = tryChange(op, field, random());
        bool isKnown = outcome == Outcome::InMLIR && mayCrash.contains(name);
        if (outcome > Outcome::Wrong && !isKnown) {
          llvm::outs() << name << ": '" << info.fields[field].name
                       << "': it crashes "
                       << (outcome == Outcome::InMLIR
                               ? "natively too, but is not listed"
                               : "only through BuilderKit")
                       << ", from " << op->getLoc() << "\n";
          outcome = Outcome::Wrong;
        }
        ++counts[outcome];
      }
    }
  }
  llvm::outs() << kinds.size() << " kinds of op: " << counts[Outcome::Built]
               << " built, " << counts[Outcome::Refused] << " refused, "
               << counts[Outcome::InMLIR] << " crash natively, "
               << counts[Outcome::Wrong] << " wrong\n";
  return counts[Outcome::Wrong] == 0;
}
