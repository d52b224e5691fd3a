//===- Parameters.cpp - Rebuild attributes and types ----------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Modes.h"
#include "Support/ParameterTester.h"
#include "mlir/AsmParser/AsmParser.h"
#include "llvm/Support/CrashRecoveryContext.h"
#include "llvm/Support/FormatVariadic.h"

#include <set>

using namespace mlir;
using namespace mlir::builderkit;
using namespace mlir::builderkit::test;

ParameterTester::ParameterTester(const detail::OpInfo &info,
                                 const char *cppClass, void (*run)(Trial &))
    : cppClass(cppClass), run(run) {
  getAll()[info.getTypeID()] = this;
}

DenseMap<TypeID, const ParameterTester *> &ParameterTester::getAll() {
  static DenseMap<TypeID, const ParameterTester *> all;
  return all;
}

void Trial::expectSource(StringRef how, const void *made) {
  if (made == source)
    return;
  llvm::outs() << "not the same " << how << ": " << text << "\n";
  ++numFailures;
}

void Trial::expectOrderly(StringRef parameter, function_ref<bool()> finish) {
  unsigned numErrors = 0;
  ScopedDiagnosticHandler handler(loc.getContext(),
                                  [&](Diagnostic &) { ++numErrors; });
  bool isMade = false;
  bool returns =
      llvm::CrashRecoveryContext().RunSafely([&] { isMade = finish(); });
  ++numChanges;
  if (returns && numErrors == (isMade ? 0 : 1))
    return;
  llvm::outs() << (returns ? "wrong diagnostics" : "crash") << " for another '"
               << parameter << "' in " << text << "\n";
  ++numFailures;
}

static Type parseLike(Type type, StringRef text) {
  return parseType(text, type.getContext());
}
static Attribute parseLike(Attribute attr, StringRef text) {
  return parseAttribute(text, attr.getContext());
}

/// The text of `handle`, if the parser makes another of it.
template <class T>
static std::optional<std::string> findOtherParse(T handle) {
  std::string text = llvm::formatv("{0}", handle);
  T parsed = parseLike(handle, text);
  return parsed && parsed != handle ? std::optional(text) : std::nullopt;
}

void Trial::expectSameAsParser(StringRef parameter,
                               function_ref<const void *()> finish) {
  ScopedDiagnosticHandler silence(loc.getContext(), [](Diagnostic &) {});
  auto find = [&](const void *made) {
    return isType ? findOtherParse(Type::getFromOpaquePointer(made))
                  : findOtherParse(Attribute::getFromOpaquePointer(made));
  };
  // The text of a distinct attribute, for one, always gives another.
  const void *made = find(source) ? nullptr : finish();
  if (std::optional<std::string> other = made ? find(made) : std::nullopt) {
    llvm::outs() << "the parser has another default for '" << parameter
                 << "' in " << *other << "\n";
    ++numFailures;
  }
}

/// The first few handles of each class.
template <class T>
static SmallVector<T> takeSamples(ArrayRef<T> all) {
  constexpr unsigned numSamples = 4;
  DenseMap<TypeID, unsigned> counts;
  SmallVector<T> samples;
  for (T handle : all)
    if (counts[handle.getTypeID()]++ < numSamples)
      samples.push_back(handle);
  return samples;
}

bool test::rebuildAttrsAndTypes(MLIRContext &context,
                                ArrayRef<std::string> files,
                                bool skipsInvalid) {
  SmallVector<Attribute> attributes;
  SmallVector<Type> types;
  SmallVector<AffineMap> maps;
  AttrTypeWalker walker;
  walker.addWalk([&](Attribute attr) {
    attributes.push_back(attr);
    if (auto map = dyn_cast<AffineMapAttr>(attr))
      maps.push_back(map.getValue());
  });
  walker.addWalk([&](Type type) { types.push_back(type); });
  for (const std::string &file : files) {
    OwningOpRef<ModuleOp> module = parseInput(context, file, skipsInvalid);
    if (!module && skipsInvalid)
      continue;
    if (!module)
      return false;
    module->walk([&](Operation *op) {
      for (NamedAttribute attr : detail::listAttrs(op))
        walker.walk(attr.getValue());
      for (Type type : op->getResultTypes())
        walker.walk(type);
      for (Region &region : op->getRegions())
        for (Block &block : region)
          for (Type type : block.getArgumentTypes())
            walker.walk(type);
    });
  }

  llvm::CrashRecoveryContext::Enable();
  SmallVector<Attribute> someAttributes = takeSamples<Attribute>(attributes);
  SmallVector<Type> someTypes = takeSamples<Type>(types);
  Trial trial{UnknownLoc::get(&context), someAttributes, someTypes, maps};
  std::set<StringRef> seen;
  size_t numRebuilt = 0;
  auto rebuild = [&](auto handle, const auto &samples) {
    const ParameterTester *tester =
        ParameterTester::getAll().lookup(handle.getTypeID());
    if (!tester || !tester->run)
      return;
    trial.source = handle.getAsOpaquePointer();
    trial.text = llvm::formatv("{0}", handle);
    trial.isType = std::is_same_v<decltype(handle), Type>;
    trial.varies = llvm::is_contained(samples, handle);
    tester->run(trial);
    seen.insert(tester->cppClass);
    ++numRebuilt;
  };
  for (Attribute attr : attributes)
    rebuild(attr, someAttributes);
  for (Type type : types)
    rebuild(type, someTypes);

  std::set<std::string> lines;
  for (const auto &[id, tester] : ParameterTester::getAll())
    if (!seen.count(tester->cppClass))
      lines.insert(llvm::formatv("{0}: {1}\n",
                                 tester->run ? "not in the input" : "no chain",
                                 tester->cppClass));
  llvm::interleave(lines, llvm::outs(), "");
  llvm::outs() << llvm::formatv(
      "{0} definitions; {1} rebuilt, of {2} classes; {3} changes, {4} failed\n",
      ParameterTester::getAll().size(), numRebuilt, seen.size(),
      trial.numChanges, trial.numFailures);
  return trial.numFailures == 0;
}
