//===- Rehearsal.cpp - Trying rules out -----------------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Rehearsal.h"
#include "BuilderKit/Detail/Definition.h"
#include "Rules.h"

using namespace mlir;
using namespace mlir::builderkit::detail;

bool builderkit::detail::holdSame(const FieldInfo &what, const Slot &lhs,
                                  const Slot &rhs) {
  if (lhs.content > Content::Given || rhs.content > Content::Given ||
      what.kind == FieldKind::Property || what.kind == FieldKind::Region)
    return false;
  if (what.arity < Arity::List || what.kind == FieldKind::Input)
    return lhs.data == rhs.data;
  if (lhs.size != rhs.size || lhs.size == 0)
    return lhs.size == rhs.size;
  if (what.arity == Arity::NestedList)
    return ArrayRef(static_cast<const ValueRange *>(lhs.data), lhs.size) ==
           ArrayRef(static_cast<const ValueRange *>(rhs.data), rhs.size);
  // A value, a type and a block are each one pointer.
  return std::memcmp(lhs.data, rhs.data, lhs.size * sizeof(void *)) == 0;
}

Rehearsal::Rehearsal(State &chain, Fields fields)
    : builder(chain.getContext()),
      state(State::acquire(builder, chain.getLoc(), chain.getInfo())) {
  builder.setInsertionPointToEnd(&scratch);
  state->setName(chain.getName());
  state->isCopy = chain.isCopy;
  Extras &extras = state->getExtras();
  extras.rehearsed = &chain;
  Extras *real = chain.findExtras();
  std::copy_n(fields == OfSource ? real->original : &chain.slots[0],
              chain.getInfo().numFields, &state->slots[0]);
  if (real)
    extras.attributes = real->attributes;
  if (real && fields == OfSource) {
    state->borrowProperties(real->originalProperties);
  } else if (real) {
    extras.givenSymbol = real->givenSymbol;
    extras.givenName = real->givenName;
  }
}

bool Rehearsal::derive(unsigned field) {
  const OpInfo &info = state->getInfo();
  state->slots[field] = {};
  // The two halves of a mixed list have one rule, and are among its sources.
  for (unsigned other = 0; other != info.numFields; ++other)
    if ((info.fields[field].sources & getFieldBit(other)) &&
        info.fields[other].sources == info.fields[field].sources)
      state->slots[other] = {};
  return applyRules(*state) && (info.fields[field].kind != FieldKind::Result ||
                                deriveResults(*state));
}

void builderkit::detail::expectAgreement(State &state, unsigned field) {
  const OpInfo &info = state.getInfo();
  const FieldInfo &what = info.fields[field];
  Extras *extras = state.findExtras();
  if (!state.errors.isSound() || (extras && extras->rehearsed))
    return;
  SmallVector<unsigned, 4> inputs;
  for (unsigned input = info.firstSuccessor; input != info.numFields; ++input)
    if (info.fields[input].kind == FieldKind::Input &&
        (what.sources & getFieldBit(input)) && isNamed(state, input) &&
        state.slots.has(input))
      inputs.push_back(input);

  // To name the one that does not agree, the inputs join in one by one. Those
  // that are not set, or not yet, are read from the field where the recipe can.
  for (size_t count = 1; count <= inputs.size(); ++count) {
    Rehearsal rehearsal(state, Rehearsal::OfChain);
    State &copy = rehearsal.getState();
    if (info.readBack) {
      for (unsigned later : llvm::drop_begin(inputs, count))
        copy.slots[later].origin = Origin::General;
      info.readBack(copy);
    }
    if (rehearsal.derive(field) &&
        holdSame(what, copy.slots[field], state.slots[field]))
      continue;
    state.errors.fail(inputs[count - 1],
                      Twine("it has no effect, since '") + what.name +
                          "' is set, and does not agree with that");
    return;
  }
}
