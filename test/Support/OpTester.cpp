//===- OpTester.cpp - Drives the builder of any op ------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "OpTester.h"

using namespace mlir;
using namespace mlir::builderkit;
using namespace mlir::builderkit::test;

Value Contents::getValue() const {
  return values.empty() ? Value() : values[0];
}
Type Contents::getType() const { return types.empty() ? Type() : types[0]; }
builderkit::detail::TakenRegion Contents::takeRegion(size_t index) const {
  return take(*regions[index]);
}

void Contents::read(OpOperand &operand) { values = {operand.get()}; }
void Contents::read(OperandRange operands) { values = operands; }
void Contents::read(const MutableOperandRange &operands) {
  read(OperandRange(operands));
}
void Contents::read(OperandRangeRange operands) {
  for (OperandRange group : operands)
    groups.emplace_back(group);
}
void Contents::readResults(ResultRange results) {
  types = llvm::to_vector(results.getTypes());
}
void Contents::read(Attribute attribute) { attr = attribute; }
void Contents::read(Block *block) { blocks = {block}; }
void Contents::read(SuccessorRange successors) { blocks = successors; }
void Contents::read(Region &region) { regions = {&region}; }
void Contents::read(MutableArrayRef<Region> list) {
  for (Region &region : list)
    regions.push_back(&region);
}

Contents &Run::operator[](size_t field) { return fields.at(field); }

OpTester::OpTester(const detail::OpInfo &info, BuildFn build, ReadFn read,
                   detail::CheckFn check, const char *numbers,
                   ResultTypes resultTypes)
    : info(info), build(build), read(read), check(check), numbers(numbers),
      resultTypes(resultTypes) {
  getAll()[info.name] = this;
}

void OpTester::readSource(Run &run) const {
  run.fields.resize(info.numFields);
  read(run.source, run);
  for (NamedAttribute attr : run.source->getRawDictionaryAttrs())
    if (llvm::none_of(ArrayRef(info.fields, info.numFields),
                      [&](const auto &field) {
                        return (field.flags & detail::Added) &&
                               attr.getName() == field.name;
                      }))
      run.discardable.push_back(attr);
}

llvm::StringMap<const OpTester *> &OpTester::getAll() {
  static llvm::StringMap<const OpTester *> testers;
  return testers;
}

void test::probe(detail::Owner &chain, Run &run) {
  detail::State &state = detail::consume(chain, detail::here());
  if (run.route == Route::Lend) {
    run.chain = &state;
    return;
  }
  detail::Owner owner(state);
  if (state.check() && state.getInfo().prepare)
    state.getInfo().prepare(state);
  run.isAccepted = state.check();
}
