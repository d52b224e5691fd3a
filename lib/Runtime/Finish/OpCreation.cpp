//===- OpCreation.cpp - From slots to an op -------------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "OpCreation.h"
#include "../Chain/Fields.h"
#include "../Rules/Rules.h"
#include "BuilderKit/Detail/Definition.h"

using namespace mlir;
using namespace mlir::builderkit::detail;

void builderkit::detail::appendGroups(const Slot &slot,
                                      SmallVectorImpl<Value> &values) {
  for (ValueRange group :
       ArrayRef(static_cast<const ValueRange *>(slot.data), slot.size))
    llvm::append_range(values, group);
}

static DenseI32ArrayAttr getSegmentSizes(State &state, FieldKind kind) {
  SmallVector<int32_t> sizes;
  for (unsigned field : getFields(state.getInfo(), kind))
    sizes.push_back(static_cast<int32_t>(countHandles(state, field)));
  return DenseI32ArrayAttr::get(state.getContext(), sizes);
}

/// Adds the attributes that are not part of the op's `Properties`.
LLVM_ATTRIBUTE_NOINLINE static void addAttributes(State &state,
                                                  NamedAttrList &attributes) {
  const OpInfo &info = state.getInfo();
  if (Extras *extras = state.findExtras())
    attributes = extras->attributes;
  if (!(info.flags & (AddsAttributes | InherentInDictionary)))
    return;
  bool takesAll = info.flags & InherentInDictionary;
  for (unsigned field = 0; field != info.firstSuccessor; ++field) {
    const FieldInfo &what = info.fields[field];
    if (takesAll && what.sizesName)
      attributes.set(what.sizesName, getGroupSizes(state, field));
    if ((takesAll || (what.flags & Added)) &&
        what.kind == FieldKind::Attribute && state.slots.has(field))
      attributes.set(StringAttr::get(state.getContext(), what.name),
                     state.slots.getAttr<Attribute>(field));
  }
  if (takesAll && (info.flags & OperandSegments))
    attributes.set("operandSegmentSizes",
                   getSegmentSizes(state, FieldKind::Operand));
}

/// Fills in all that inference may look at.
static bool addInputs(State &state, OperationState &native) {
  const OpInfo &info = state.getInfo();
  addOperands(state, info, native);
  if (state.findExtras() ||
      (info.flags & (AddsAttributes | InherentInDictionary)))
    addAttributes(state, native.attributes);
  return !info.setProperties || info.setProperties(state, native);
}

/// Does what `addInputs` does, and then settles the result types.
LLVM_ATTRIBUTE_NOINLINE static bool addInputsAndInfer(State &state,
                                                      OperationState &native) {
  const OpInfo &info = state.getInfo();
  auto infer = [&](OperationState &inputs) {
    return addInputs(state, inputs) &&
           inferResults(state, inputs.operands,
                        inputs.attributes.getDictionary(state.getContext()),
                        inputs.getRawProperties());
  };
  if (!info.infer || !lacksResults(state)) {
    if (!addInputs(state, native))
      return false;
  } else if (info.flags & ResultSegments) {
    // The properties hold the sizes of the results, and so are made again.
    OperationState scratch(native.location, native.name);
    if (!infer(scratch) || !addInputs(state, native))
      return false;
  } else if (!infer(native)) {
    return false;
  }
  if ((info.flags & InherentInDictionary) && (info.flags & ResultSegments))
    native.attributes.set("resultSegmentSizes",
                          getSegmentSizes(state, FieldKind::Result));
  return !(info.flags & EqualResultLists) ||
         haveEqualLists(state, FieldKind::Result);
}

static bool fillOperationState(State &state, OperationState &native) {
  const OpInfo &info = state.getInfo();
  if (info.flags & (Infers | EqualResultLists | ResultSegments)
          ? !addInputsAndInfer(state, native)
          : !addInputs(state, native))
    return false;
  addResultTypes(state, info, native);
  addSuccessorsAndRegions(state, info, native);
  return true;
}

bool builderkit::detail::inferMissingResults(State &state) {
  if (!state.getInfo().infer || !lacksResults(state))
    return true;
  OperationState scratch(state.getLoc(), state.getName());
  return addInputsAndInfer(state, scratch);
}

Operation *builderkit::detail::createOp(State &state, bool mayFail) {
  // `create<>` cannot be called off, so whatever may fail is tried before.
  const OpInfo &info = state.getInfo();
  Extras *extras = state.findExtras();
  if (mayFail &&
      ((info.infer && lacksResults(state)) || (info.flags & EqualResultLists) ||
       (extras && extras->hasPropertyAttrs))) {
    OperationState scratch(state.getLoc(), state.getName());
    if (!fillOperationState(state, scratch))
      return nullptr;
  }
  OpBuilder detached(state.getContext());
  return info.create(detached, state, [](State &state, OperationState &native) {
    state.setName(native.name);
    if (!fillOperationState(state, native))
      reportFailure(state);
  });
}

Operation *builderkit::detail::createUntyped(State &state, bool mayFail) {
  const OpInfo &info = state.getInfo();
  MutableArrayRef<Slot> results(&state.slots[info.numOperands],
                                info.numResults);
  SmallVector<Slot> saved(results.begin(), results.end());
  for (unsigned field : getFields(info, FieldKind::Result)) {
    if (state.slots.has(field))
      continue;
    if (info.fields[field].arity == Arity::One)
      TypeArg(NoneType::get(state.getContext())).store(state, field);
    else
      state.setList(field, nullptr, 0);
  }
  Operation *op = createOp(state, mayFail);
  llvm::copy(saved, results.begin());
  return op;
}
