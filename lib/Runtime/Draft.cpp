//===- Draft.cpp - From fields to an op -----------------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Detail/Draft.h"

#include "Diagnostics.h"
#include "Fields.h"
#include "RegionFiller.h"

using namespace mlir;
using namespace mlir::builderkit::detail;

bool Draft::haveEqualLists(FieldKind kind) {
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
      return state.fail(
          field, "its size is " + Twine(size) + ", but must be that of '" +
                     info.fields[*first].name + "', " + Twine(expected));
  }
  return true;
}

bool Draft::lacksResults() const {
  const OpInfo &info = state.getInfo();
  for (unsigned field : getFields(info, FieldKind::Result))
    if (!state.has(field) && (info.fields[field].flags & Derived))
      return true;
  return false;
}

LLVM_ATTRIBUTE_NOINLINE bool Draft::reportFailedInference(ValueRange operands) {
  std::string given;
  llvm::raw_string_ostream os(given);
  llvm::interleaveComma(operands.getTypes(), os);
  unsigned field = state.getInfo().numOperands;
  while (state.has(field))
    ++field;
  return state.fail(field, "type inference failed for the operand types (" +
                               given + ")");
}

bool Draft::infer(ArrayRef<Value> operands, RawProperties properties) {
  const OpInfo &info = state.getInfo();
  MLIRContext *context = state.getContext();
  Extras *extras = state.findExtras();
  DictionaryAttr attributes = extras ? extras->attributes.getDictionary(context)
                                     : DictionaryAttr::get(context);
  SmallVector<Region *, 2> regions;
  if (info.numRegions)
    regions = getGivenRegions(state);
  SmallVector<Type, 4> types;
  if (failed(info.infer(context, state.getLoc(), operands, attributes,
                        properties, ArrayRef<Region *>(regions), types)))
    return reportFailedInference(operands);
  if (info.numResults == 1 && types.size() == 1 && types.front() &&
      info.fields[info.numOperands].arity == Arity::One) {
    state.setHandle(info.numOperands, types.front().getAsOpaquePointer());
    return true;
  }
  if (llvm::is_contained(types, Type()))
    return state.fail("result type inference gave a null type");
  return distribute(state, copyInto<Type>(state, types), Origin::None);
}

int32_t Draft::countNested(unsigned field) {
  return static_cast<int32_t>(countHandles(state, field));
}

DenseI32ArrayAttr Draft::getGroupSizes(unsigned field) {
  SmallVector<int32_t> sizes;
  for (ValueRange group : state.getList<ValueRange>(field))
    sizes.push_back(static_cast<int32_t>(group.size()));
  return DenseI32ArrayAttr::get(state.getContext(), sizes);
}

void Draft::gatherAttributes() {
  const OpInfo &info = state.getInfo();
  bool takesAll = info.flags & InherentInDictionary;
  NamedAttrList &attributes = state.getExtras().attributes;
  for (unsigned field = 0; field != info.numFields; ++field) {
    const FieldInfo &what = info.fields[field];
    if (takesAll && what.sizesName)
      attributes.set(what.sizesName, getGroupSizes(field));
    if (what.kind == FieldKind::Attribute && state.has(field) &&
        (takesAll || (what.flags & Added)))
      attributes.set(StringAttr::get(state.getContext(), what.name),
                     state.getAttr<Attribute>(field));
  }
  if (takesAll && (info.flags & OperandSegments))
    gatherSegmentSizes(FieldKind::Operand, "operandSegmentSizes");
}

void Draft::gatherSegmentSizes(FieldKind kind, StringRef name) {
  SmallVector<int32_t> sizes;
  for (unsigned field : getFields(state.getInfo(), kind))
    sizes.push_back(countNested(field));
  state.getExtras().attributes.set(
      name, DenseI32ArrayAttr::get(state.getContext(), sizes));
}

static bool holdsPropertyAttr(State &state, unsigned field) {
  return state.getInfo().fields[field].kind == FieldKind::Property &&
         state.getSlot(field).origin == Origin::General && state.has(field);
}

bool Draft::convertProperties(
    Attribute current,
    function_ref<LogicalResult(Attribute, function_ref<InFlightDiagnostic()>)>
        apply) {
  NamedAttrList all(cast_if_present<DictionaryAttr>(current));
  for (unsigned field = 0; field != state.getInfo().numFields; ++field)
    if (holdsPropertyAttr(state, field))
      all.set(state.getInfo().fields[field].name,
              state.getAttr<Attribute>(field));
  std::optional<std::string> error = captureError(state.getContext(), [&] {
    return apply(all.getDictionary(state.getContext()),
                 [&] { return emitError(state.getLoc()); });
  });
  return !error || state.fail("attrs: cannot convert to a property: " + *error);
}

unsigned Draft::countRegions() const {
  const OpInfo &info = state.getInfo();
  unsigned count = 0;
  for (unsigned field : getRegionFields(info))
    count +=
        info.fields[field].arity == Arity::List ? state.getSlot(field).size : 1;
  return count;
}

void Draft::addAttributes(Operation *op) {
  for (NamedAttribute attr : getAttributes())
    op->setDiscardableAttr(attr.getName(), attr.getValue());
}

Operation *Draft::createFromState(ArrayRef<Type> resultTypes,
                                  ArrayRef<Value> values,
                                  OperationState &native) {
  const OpInfo &info = state.getInfo();
  llvm::append_range(native.operands, values);
  llvm::append_range(native.types, resultTypes);
  if ((info.flags & InherentInDictionary) && (info.flags & ResultSegments))
    gatherSegmentSizes(FieldKind::Result, "resultSegmentSizes");
  if (Extras *extras = state.findExtras())
    native.attributes = extras->attributes;
  if (info.flags & HasSuccessors)
    for (unsigned field = 0; field != info.numFields; ++field)
      if (info.fields[field].kind == FieldKind::Successor)
        native.addSuccessors(info.fields[field].arity == Arity::List
                                 ? state.getBlocks(field)
                                 : BlockRange(ArrayRef(state.getBlock(field))));
  // A null entry stands for an empty region.
  if (info.numRegions)
    native.regions.resize(countRegions());
  return builder.create(native);
}
