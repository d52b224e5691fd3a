//===- Changes.cpp - A property test of bk::from and tryBuild -------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Change.h"
#include "Support/Dialects.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"
#include "mlir/Parser/Parser.h"

using namespace mlir;
using namespace mlir::builderkit::test;
using namespace mlir::builderkit::detail;

namespace {
/// A random change to one field of an op.
class RandomChange : Change {
public:
  RandomChange(Operation *source, unsigned field, unsigned seed)
      : Change(source), field(field) {
    std::mt19937 random(seed);
    changed[field] = mutate(after, info.fields[field], after[field], random);
  }

  Outcome check(const Excuses &mayDiffer);
  /// Gives the changed op to MLIR's inference or verifier, without `tryBuild`.
  void runNatively(bool infers, volatile Outcome &outcome);

private:
  llvm::SmallBitVector findDerived();
  Outcome complain(const Twine &cause, Operation *op) const;

  unsigned field;
};
} // namespace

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
llvm::SmallBitVector RandomChange::findDerived() {
  llvm::SmallBitVector derived(info.numFields);
  auto tryWithout = [&](const llvm::SmallBitVector &more) {
    if (more[field])
      return;
    Operation *op = tryBuild(&startFresh(before, more), tester.check);
    if (isSame(op, source) && op->getOperands() == source->getOperands())
      derived = more;
    if (op)
      op->erase();
  };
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
    tryWithout(more);
  };
  // So do the results of an op whose lists of them must be equally long.
  llvm::SmallBitVector results(info.numFields);
  for (unsigned index : getFields(info, FieldKind::Result))
    results[index] = (info.fields[index].flags & Derived) != 0;
  if (info.flags & EqualResultLists)
    tryWithout(results);
  llvm::for_each(getFields(info, FieldKind::Result), tryField);
  llvm::for_each(llvm::seq<unsigned>(0, info.numFields), tryField);
  return derived;
}

Outcome RandomChange::complain(const Twine &cause, Operation *op) const {
  llvm::outs() << info.name << ": '" << info.fields[field].name
               << "': " << cause
               << "\n  source: " << print(source).substr(0, 600)
               << "\n  result: " << (op ? print(op).substr(0, 600) : "")
               << "\n";
  return Outcome::Wrong;
}

Outcome RandomChange::check(const Excuses &mayDiffer) {
  if (changed.none())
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
  // A new chain cannot derive these. The audit checks what a copy makes of
  // them.
  Run copy{Route::Never, rewriter, op->getLoc(), op};
  tester.readSource(copy);
  for (unsigned index = 0; index != info.numFields; ++index)
    if (index != field && (info.fields[index].flags & Renewed))
      after[index] = copy[index];

  Operation *fresh = tryBuild(&startFresh(after, derived), tester.check);
  if (isSame(op, fresh))
    return Outcome::Built;
  if (mayDiffer.contains(info.name))
    return Outcome::Excused;
  return complain("a fresh chain gives " +
                      (fresh ? print(fresh).substr(0, 600) : "nothing"),
                  op);
}

void RandomChange::runNatively(bool infers, volatile Outcome &outcome) {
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

static Outcome tryChange(Operation *op, unsigned field, unsigned seed,
                         const Excuses &mayDiffer) {
  Outcome result = runInChild([&](volatile Outcome &outcome) {
    outcome = RandomChange(op, field, seed).check(mayDiffer);
  });
  for (bool infers : {false, true})
    if (result == Outcome::InBuilderKit &&
        runInChild([&](volatile Outcome &outcome) {
          RandomChange(op, field, seed).runNatively(infers, outcome);
        }) == Outcome::InMLIR)
      return Outcome::InMLIR;
  return result;
}

bool builderkit::test::changeFields(MLIRContext &context,
                                    ArrayRef<std::string> files, unsigned seed,
                                    unsigned numRounds, StringRef lists) {
  Excuses mayCrash(lists + "/native-crashes.txt");
  Excuses mayDiffer(lists + "/not-comparable.txt");
  OpsByKind all(context, files);

  ScopedDiagnosticHandler quiet(&context, [](Diagnostic &) {});
  std::mt19937 random(seed);
  std::map<Outcome, unsigned> counts;
  for (const auto &[name, ops] : all.kinds) {
    const OpInfo &info = OpTester::getAll().lookup(name)->info;
    for (unsigned round = 0;
         round != std::min<size_t>(numRounds, 4 * ops.size()); ++round) {
      Operation *op = ops[random() % ops.size()];
      for (unsigned field = 0; field != info.firstSuccessor; ++field) {
        Outcome outcome = tryChange(op, field, random(), mayDiffer);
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
  llvm::outs() << all.kinds.size() << " kinds of op: " << counts[Outcome::Built]
               << " built, " << counts[Outcome::Refused] << " refused, "
               << counts[Outcome::Excused] << " not comparable, "
               << counts[Outcome::InMLIR] << " crash natively, "
               << counts[Outcome::Wrong] << " wrong\n";
  return counts[Outcome::Wrong] == 0;
}
