//===- Rules.cpp - Working out the missing fields -------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Rules.h"
#include "../Chain/Fields.h"
#include "../Chain/RegionSources.h"

using namespace mlir;
using namespace mlir::builderkit::detail;

bool builderkit::detail::haveEqualLists(State &state, FieldKind kind) {
  const OpInfo &info = state.getInfo();
  std::optional<unsigned> first;
  for (unsigned field : getFields(info, kind)) {
    if (info.fields[field].arity == Arity::One)
      continue;
    if (!first)
      first = field;
    size_t size = countHandles(state, field);
    size_t expected = countHandles(state, *first);
    if (size != expected)
      return state.errors.fail(
          field, "its size is " + Twine(size) + ", but must be that of '" +
                     info.fields[*first].name + "', " + Twine(expected));
  }
  return true;
}

bool builderkit::detail::lacksResults(State &state) {
  const OpInfo &info = state.getInfo();
  for (unsigned field : getFields(info, FieldKind::Result))
    if (!state.slots.has(field) && (info.fields[field].flags & Derived))
      return true;
  return false;
}

bool builderkit::detail::checkDerivedResults(State &state) {
  const OpInfo &info = state.getInfo();
  if (!state.check())
    return false;
  for (unsigned field : getFields(info, FieldKind::Result))
    if (!info.infer && info.fields[field].arity == Arity::One &&
        !state.slots.has(field))
      return state.errors.fail(field, "its type cannot be derived; set it");
  return true;
}

LLVM_ATTRIBUTE_NOINLINE static bool reportFailedInference(State &state,
                                                          ValueRange operands) {
  std::string given;
  llvm::raw_string_ostream os(given);
  llvm::interleaveComma(operands.getTypes(), os);
  unsigned field = state.getInfo().numOperands;
  while (state.slots.has(field))
    ++field;
  return state.errors.fail(
      field, "type inference failed for the operand types (" + given + ")");
}

bool builderkit::detail::inferResults(State &state, ValueRange operands,
                                      DictionaryAttr attributes,
                                      RawProperties properties) {
  const OpInfo &info = state.getInfo();
  MLIRContext *context = state.getContext();
  SmallVector<Region *, 2> regions;
  forEachRegion(state, [&](unsigned, unsigned, RegionSource *source) {
    regions.push_back(source && source->region ? source->region
                                               : state.arena.make<Region>());
    return true;
  });
  SmallVector<Type, 4> types;
  if (failed(info.infer(context, state.getLoc(), operands, attributes,
                        properties, ArrayRef<Region *>(regions), types)))
    return reportFailedInference(state, operands);
  if (info.numResults == 1 && types.size() == 1 && types.front() &&
      info.fields[info.numOperands].arity == Arity::One) {
    state.setHandle(info.numOperands, types.front().getAsOpaquePointer());
    return true;
  }
  if (llvm::is_contained(types, Type()))
    return state.errors.fail("result type inference gave a null type");
  return distribute(state, copyInto<Type>(state, types), Origin::None);
}
