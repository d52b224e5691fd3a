//===- Creation.cpp - From slots to an OperationState ---------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Creation.h"

#include "BuilderKit/Detail/Definition.h"
#include "Fields.h"
#include "RegionFiller.h"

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

/// Checks that the rules for result types did not fail, or give a null type.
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
  if (info.numRegions)
    regions = getGivenRegions(state);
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

bool builderkit::detail::fillOperationState(State &state,
                                            OperationState &native) {
  const OpInfo &info = state.getInfo();
  if (info.flags & (Infers | EqualResultLists | ResultSegments)
          ? !addInputsAndInfer(state, native)
          : !addInputs(state, native))
    return false;
  addResultTypes(state, info, native);
  addSuccessorsAndRegions(state, info, native);
  return true;
}

Operation *builderkit::detail::tryCreate(OpBuilder &builder, State &state) {
  // `create<>` cannot be called off, so whatever may fail is tried before.
  const OpInfo &info = state.getInfo();
  Extras *extras = state.findExtras();
  if ((info.infer && lacksResults(state)) || (info.flags & EqualResultLists) ||
      (extras && extras->hasPropertyAttrs)) {
    OperationState scratch(state.getLoc(), state.getName());
    if (!fillOperationState(state, scratch))
      return nullptr;
  }
  return info.create(builder, state, [](State &state, OperationState &native) {
    [[maybe_unused]] bool isFilled = fillOperationState(state, native);
    assert(isFilled && "what may fail has been tried");
  });
}

Operation *builderkit::detail::tryCreateUntyped(State &state) {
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
  OpBuilder detached(state.getContext());
  Operation *op = tryCreate(detached, state);
  llvm::copy(saved, results.begin());
  return op;
}
