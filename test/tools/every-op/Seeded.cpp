//===- Seeded.cpp - Builds each op from made-up values --------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Modes.h"
#include "mlir/AsmParser/AsmParser.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/LineIterator.h"
#include "llvm/Support/MemoryBuffer.h"

#include <deque>
#include <random>

using namespace mlir;
using namespace mlir::builderkit;
using namespace mlir::builderkit::test;
using builderkit::detail::Arity;
using builderkit::detail::FieldInfo;
using builderkit::detail::FieldKind;

namespace {
/// Makes up contents for the fields of one op, and owns them.
class Inventor {
public:
  Inventor(const OpTester &tester, ArrayRef<Attribute> samples,
           std::mt19937 &random, Location loc)
      : tester(tester), samples(samples.vec()), random(random), loc(loc),
        commonSize(1 + draw(3)) {}

  Contents invent(unsigned field);

  /// The block in each made-up region, by which that region is known.
  DenseMap<Region *, Block *> marks;

private:
  size_t draw(size_t count) { return random() % count; }
  Type makeType() { return IntegerType::get(loc.getContext(), ++width); }
  SmallVector<Value> makeValues(size_t count);
  size_t chooseSize(const FieldInfo &what);
  void inventAttribute(unsigned field, Contents &contents);

  const OpTester &tester;
  std::vector<Attribute> samples;
  std::mt19937 &random;
  Location loc;
  size_t commonSize;
  unsigned width = 0;
  Block arguments;
  std::deque<Block> blocks;
  std::deque<Region> regions;
};
} // namespace

SmallVector<Value> Inventor::makeValues(size_t count) {
  SmallVector<Value> values;
  while (values.size() != count)
    values.push_back(arguments.addArgument(makeType(), loc));
  return values;
}

size_t Inventor::chooseSize(const FieldInfo &what) {
  using namespace builderkit::detail;
  bool mustMatch =
      tester.info.flags &
      (what.kind == FieldKind::Operand ? EqualOperandLists : EqualResultLists);
  if (what.arity == Arity::List)
    return mustMatch ? commonSize : draw(6);
  return what.arity == Arity::One || mustMatch ? 1 : draw(2);
}

void Inventor::inventAttribute(unsigned field, Contents &contents) {
  SmallVector<uint64_t> numbers;
  for (StringRef pair : llvm::split(tester.numbers, ' '))
    if (pair.consume_front(std::to_string(field) + ":"))
      llvm::to_integer(pair, numbers.emplace_back());
  if (!numbers.empty()) {
    contents.number = numbers[draw(numbers.size())];
    return;
  }
  // Take the first that fits, and put it last, so that two fields differ.
  auto sample = llvm::find_if(samples, tester.info.fields[field].accepts);
  if (sample == samples.end())
    return;
  contents.attr = *sample;
  std::rotate(sample, sample + 1, samples.end());
}

Contents Inventor::invent(unsigned field) {
  const FieldInfo &what = tester.info.fields[field];
  Contents contents;
  if (what.kind == FieldKind::Attribute || what.kind == FieldKind::Property)
    inventAttribute(field, contents);
  else if (what.arity == Arity::NestedList)
    for (size_t count = draw(4); count; --count)
      contents.groups.push_back(makeValues(draw(3)));
  else if (what.kind == FieldKind::Operand)
    contents.values = makeValues(chooseSize(what));
  else
    for (size_t count = chooseSize(what); count; --count) {
      if (what.kind == FieldKind::Result) {
        contents.types.push_back(makeType());
      } else if (what.kind == FieldKind::Successor) {
        contents.blocks.push_back(&blocks.emplace_back());
      } else if (what.kind == FieldKind::Region) {
        Region &region = regions.emplace_back();
        contents.regions.push_back(&region);
        marks[&region] = &region.emplaceBlock();
      }
    }
  return contents;
}

static bool isSame(const Contents &given, const Contents &read,
                   Inventor &inventor) {
  return given.values == read.values && given.groups == read.groups &&
         given.types == read.types && given.attr == read.attr &&
         given.number == read.number && given.blocks == read.blocks &&
         llvm::equal(given.regions, read.regions,
                     [&](Region *source, Region *region) {
                       return !region->empty() &&
                              &region->front() == inventor.marks[source];
                     });
}

static bool testOp(const OpTester &tester, ArrayRef<Attribute> samples,
                   std::mt19937 &random, MLIRContext &context,
                   size_t &numUnset) {
  IRRewriter rewriter(&context);
  // A recipe may insist on lists of certain sizes.
  constexpr int maxAttempts = 2000;
  for (int attempt = 0; attempt != maxAttempts; ++attempt) {
    Run given{Route::Probe, rewriter, rewriter.getUnknownLoc()};
    Inventor inventor(tester, samples, random, given.loc);
    for (unsigned field = 0; field != tester.info.numFields; ++field)
      given.fields.push_back(inventor.invent(field));
    tester.build(given);
    if (!given.isAccepted)
      continue;

    given.route = Route::Build;
    OwningOpRef<Operation *> op = tester.build(given);
    Run read{Route::Never, rewriter, given.loc};
    read.fields.resize(tester.info.numFields);
    tester.read(*op, read);
    bool isRight = (*op)->getName().getStringRef() == tester.info.name;
    for (unsigned field = 0; field != tester.info.numFields; ++field) {
      const FieldInfo &what = tester.info.fields[field];
      if (what.kind == FieldKind::Attribute && !given[field].attr &&
          !given[field].number) {
        llvm::outs() << tester.info.name << ": no sample for '" << what.name
                     << "'\n";
        ++numUnset;
      } else if (!isSame(given[field], read[field], inventor)) {
        llvm::outs() << tester.info.name << ": '" << what.name << "' differs\n";
        isRight = false;
      }
    }
    return isRight;
  }
  llvm::outs() << tester.info.name << ": no made-up fields were accepted\n";
  return false;
}

bool test::buildFromSeed(MLIRContext &context, unsigned seed,
                         StringRef samplesPath) {
  llvm::ExitOnError orExit;
  auto file =
      orExit(llvm::errorOrToExpected(llvm::MemoryBuffer::getFile(samplesPath)));
  std::vector<Attribute> samples;
  {
    // Some lines are for other versions of MLIR.
    ScopedDiagnosticHandler quiet(&context,
                                  [](Diagnostic &) { return success(); });
    for (llvm::line_iterator line(*file, /*SkipBlanks=*/true, '/');
         !line.is_at_eof(); ++line)
      if (Attribute attr = parseAttribute(*line, &context))
        samples.push_back(attr);
  }

  std::mt19937 random(seed);
  std::vector<StringRef> names(OpTester::getAll().keys().begin(),
                               OpTester::getAll().keys().end());
  llvm::sort(names);
  size_t numFailed = 0, numUnset = 0;
  for (StringRef name : names) {
    llvm::shuffle(samples.begin(), samples.end(), random);
    numFailed +=
        !testOp(*OpTester::getAll()[name], samples, random, context, numUnset);
  }
  llvm::outs() << names.size() << " ops, " << numFailed << " failed, "
               << numUnset << " fields without a sample\n";
  return numFailed == 0;
}
