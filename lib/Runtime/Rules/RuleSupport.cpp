//===- RuleSupport.cpp - What generated rules call ------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Detail/Definition.h"

#include "../Chain/ErrorCapture.h"
#include "../Chain/Fields.h"
#include "mlir/Dialect/Vector/Interfaces/MaskingOpInterface.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::builderkit::detail;

void builderkit::detail::makeConstants(State &state, unsigned field,
                                       function_ref<Value(int64_t)> make) {
  OpBuilder &builder = state.getBuilder();
  OpBuilder::InsertionGuard guard(builder);
  Block *block = builder.getInsertionBlock();
  // A mask holds one op, and nothing beside it.
  if (Operation *parent = block ? block->getParentOp() : nullptr;
      isa_and_present<vector::MaskingOpInterface>(parent)) {
    block = parent->getBlock();
    builder.setInsertionPoint(parent);
  }
  if (!block) {
    state.errors.fail(field, "an integer becomes a constant, but there is no "
                             "insertion point for that; give a Value");
    return;
  }
  // A rehearsal shares the list with its chain, so this fills a copy.
  SmallVector<Value, 4> values;
  for (auto [value, number] : state.slots.getList<PendingOperand>(field))
    values.push_back(value ? value : make(number));
  if (state.getInfo().fields[field].arity == Arity::List)
    ValuesArg(values).store(state, field);
  else
    ValueArg(values.front()).store(state, field);
}

bool builderkit::detail::failSource(State &state, unsigned field,
                                    unsigned source) noexcept {
  return state.errors.fail(field, Twine("it has no value, and neither has '") +
                                      state.getInfo().fields[source].name +
                                      "' to derive it from");
}

bool builderkit::detail::expectNoHalf(State &state, unsigned values,
                                      unsigned constants) noexcept {
  return state.slots.count(values) == 0 ||
         state.errors.fail(constants, Twine("it is not set, but '") +
                                          state.getInfo().fields[values].name +
                                          "' has values");
}

bool builderkit::detail::failType(State &state, unsigned field, Type type,
                                  const char *expected) noexcept {
  if (!type)
    return state.errors.fail(
        field, "it has no value, but another field is derived from it");
  return state.errors.fail(
      field, llvm::formatv("expected {0}, but got '{1}'", expected, type));
}

void IntegersArg::store(State &state, unsigned field) const {
  state.setList(field, copyInto<int64_t>(state, numbers).data(),
                numbers.size());
}

DenseI32ArrayAttr builderkit::detail::getGroupSizes(State &state,
                                                    unsigned field) {
  SmallVector<int32_t> sizes;
  for (ValueRange group : state.slots.getList<ValueRange>(field))
    sizes.push_back(static_cast<int32_t>(group.size()));
  return DenseI32ArrayAttr::get(state.getContext(), sizes);
}

static bool holdsPropertyAttr(State &state, unsigned field) {
  return state.getInfo().fields[field].kind == FieldKind::Property &&
         state.slots[field].origin == Origin::General && state.slots.has(field);
}

bool builderkit::detail::convertProperties(State &state, Attribute current,
                                           ApplyPropertiesFn apply) {
  NamedAttrList all(cast_if_present<DictionaryAttr>(current));
  for (unsigned field = 0; field != state.getInfo().numFields; ++field)
    if (holdsPropertyAttr(state, field))
      all.set(state.getInfo().fields[field].name,
              state.slots.getAttr<Attribute>(field));
  std::optional<std::string> error = captureError(state.getContext(), [&] {
    return apply(all.getDictionary(state.getContext()),
                 [&] { return emitError(state.getLoc()); });
  });
  return !error ||
         state.errors.fail("attrs: cannot convert to a property: " + *error);
}
