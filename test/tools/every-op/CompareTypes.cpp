//===- CompareTypes.cpp - Recipes against native builders -----------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Modes.h"
#include "llvm/ADT/StringSet.h"

using namespace mlir;
using namespace mlir::builderkit;
using namespace mlir::builderkit::test;

/// The result types that the recipe derives from the other fields of `op`; none
/// if it refuses those.
static SmallVector<Type> deriveTypes(const OpTester &tester, Operation *op) {
  IRRewriter rewriter(op);
  Run run{Route::LendCopy, rewriter, op->getLoc(), op};
  tester.build(run);
  builderkit::detail::State &state = *run.chain;
  builderkit::detail::Owner owner(state);
  auto results = getFields(tester.info, builderkit::detail::FieldKind::Result);
  for (unsigned field : results)
    state.slots[field] = {};
  // No hand-written builder without types drops a dimension.
  for (unsigned field = 0; field != tester.info.numFields; ++field)
    if (tester.info.fields[field].name == StringRef("dropDims"))
      state.slots[field] = {};
  if (state.check())
    tester.info.deriveResults(state);
  SmallVector<Type> types;
  for (unsigned field : results) {
    if (tester.info.fields[field].arity == builderkit::detail::Arity::List)
      llvm::append_range(types, state.slots.getTypes(field));
    else if (state.slots.count(field))
      types.push_back(state.slots.getType(field));
  }
  return state.check() ? types : SmallVector<Type>();
}

static void printTypes(StringRef title, TypeRange types) {
  llvm::interleaveComma(types, llvm::outs() << title);
}

bool test::compareTypes(MLIRContext &context, ArrayRef<std::string> files,
                        bool skipsInvalid) {
  llvm::StringMap<NativeTypesFn> natives = getNativeTypes();
  llvm::StringSet<> kinds;
  size_t numOps = 0, numWrong = 0;
  for (const std::string &file : files) {
    OwningOpRef<ModuleOp> module = parseInput(context, file, skipsInvalid);
    if (!module && skipsInvalid)
      continue;
    if (!module)
      return false;
    module->walk([&](Operation *op) {
      StringRef name = op->getName().getStringRef();
      NativeTypesFn native = natives.lookup(name);
      if (!native)
        return;
      kinds.insert(name);
      ++numOps;
      // Whatever else a builder creates goes here.
      Block scratch;
      OpBuilder builder(&context);
      builder.setInsertionPointToEnd(&scratch);
      SmallVector<Type> expected = native(builder, op);
      SmallVector<Type> derived = deriveTypes(*OpTester::getAll()[name], op);
      if (derived == expected)
        return;
      ++numWrong;
      llvm::outs() << "differs: " << name;
      printTypes(": the recipe gives ", derived);
      printTypes("; the builder gives ", expected);
      llvm::outs() << "; at " << op->getLoc() << "\n";
    });
  }

  auto names = llvm::to_vector(OpTester::getAll().keys());
  llvm::sort(names);
  for (StringRef name : names) {
    ResultTypes who = OpTester::getAll()[name]->resultTypes;
    if (who == ResultTypes::OnlyNatively)
      llvm::outs() << "a chain must state the types: " << name << "\n";
    else if ((who == ResultTypes::Both || natives.contains(name)) &&
             !kinds.contains(name))
      llvm::outs() << "not compared: " << name << "\n";
  }
  llvm::outs() << numOps << " ops of " << kinds.size() << " kinds, " << numWrong
               << " differ\n";
  return true;
}
