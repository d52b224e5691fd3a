//===- From.cpp - Builders that start from an op --------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Builder.h"

#include "Fields.h"

using namespace mlir;
using namespace mlir::builderkit::detail;

static Slot makeCopied(const void *data, size_t size, bool isGiven = true) {
  return {data, static_cast<uint32_t>(size), Origin::Copied,
          isGiven ? Content::Given : Content::Empty, 0};
}

static ArrayRef<int32_t> getSizes(Operation *op, StringRef name) {
  auto sizes = dyn_cast_if_present<DenseI32ArrayAttr>(findAttr(op, name));
  return sizes ? sizes.asArrayRef() : ArrayRef<int32_t>();
}

/// Regroups a nested list, which `distribute` left flat.
static void copyGroups(State &state, unsigned field, ArrayRef<int32_t> sizes) {
  ArrayRef<Value> values = state.slots.getList<Value>(field);
  SmallVector<ValueRange> groups;
  for (int32_t size : sizes) {
    if (static_cast<size_t>(size) > values.size())
      break;
    groups.push_back(values.take_front(size));
    values = values.drop_front(size);
  }
  if (!values.empty() || groups.size() != sizes.size())
    state.errors.fail(field, "its segment sizes in the source op are wrong");
  state.slots[field] =
      makeCopied(copyInto<ValueRange>(state, groups).data(), groups.size());
}

void builderkit::detail::copyFields(State &state, Operation *op) noexcept {
  const OpInfo &info = state.getInfo();
  state.errors.requestReview();
  distribute(state, copyInto<Value>(state, op->getOperands()), Origin::Copied,
             info.flags & OperandSegments ? getSizes(op, "operandSegmentSizes")
                                          : ArrayRef<int32_t>());
  distribute(state, copyInto<Type>(state, op->getResultTypes()), Origin::Copied,
             info.flags & ResultSegments ? getSizes(op, "resultSegmentSizes")
                                         : ArrayRef<int32_t>());
  if (llvm::is_contained(op->getOperands(), Value()))
    state.errors.fail("an operand of the source op is null");
  Extras &extras = state.getExtras();
  extras.attributes = op->getRawDictionaryAttrs();

  ArrayRef<Block *> successors = copyInto<Block *>(state, op->getSuccessors());
  MutableArrayRef<Region> regions = op->getRegions();
  for (unsigned field = 0; field != info.numFields; ++field) {
    const FieldInfo &what = info.fields[field];
    Slot &slot = state.slots[field];
    bool isList = what.arity == Arity::List;
    if (what.arity == Arity::NestedList) {
      copyGroups(state, field, getSizes(op, what.sizesName));
      extras.attributes.erase(what.sizesName);
    } else if (what.kind == FieldKind::Attribute) {
      Attribute attr = findAttr(op, what.name);
      slot = makeCopied(attr.getAsOpaquePointer(), !!attr, !!attr);
      extras.attributes.erase(what.name);
    } else if (what.kind == FieldKind::Property) {
      slot = makeCopied(nullptr, 0);
    } else if (what.kind == FieldKind::Successor && isList) {
      slot = makeCopied(successors.data(), successors.size());
    } else if (what.kind == FieldKind::Successor && !successors.empty()) {
      slot = makeCopied(successors.front(), 1);
      successors = successors.drop_front();
    } else if (what.kind == FieldKind::Region) {
      for (Region &region : isList ? regions : regions.take_front())
        state.addRegion(field, state.arena.make<RegionSource>(
                                   RegionSource::Cloned, &region));
      slot.origin = Origin::Copied;
      regions = regions.drop_front(slot.size);
    }
  }
  extras.original =
      copyInto<Slot>(state, ArrayRef(&state.slots[0], info.numFields)).data();
}

static SmallVector<Type> getOperandTypes(const Slot &slot, Arity arity) {
  SmallVector<Type> types;
  if (arity == Arity::NestedList)
    for (ValueRange group :
         ArrayRef(static_cast<const ValueRange *>(slot.data), slot.size))
      llvm::append_range(types, group.getTypes());
  else if (arity == Arity::List)
    for (Value value :
         ArrayRef(static_cast<const Value *>(slot.data), slot.size))
      types.push_back(value.getType());
  else if (slot.content == Content::Given)
    types.push_back(Value::getFromOpaquePointer(slot.data).getType());
  return types;
}

static bool hasChanged(const FieldInfo &what, const Slot &now,
                       const Slot &old) {
  if (now.origin == Origin::Copied)
    return false;
  if (what.kind == FieldKind::Operand)
    return now.content != Content::Constant &&
           getOperandTypes(now, what.arity) != getOperandTypes(old, what.arity);
  return what.kind == FieldKind::Property ||
         (what.kind == FieldKind::Attribute && now.data != old.data);
}

void builderkit::detail::noteChanges(State &state) {
  const OpInfo &info = state.getInfo();
  Extras &extras = state.getExtras();
  auto fields = llvm::seq<unsigned>(0, info.numFields);
  extras.hasChanged = llvm::any_of(fields, [&](unsigned field) {
    return hasChanged(info.fields[field], state.slots[field],
                      extras.original[field]);
  });
  for (unsigned field : fields)
    if (extras.hasChanged && (info.fields[field].flags & Inferred) &&
        state.slots[field].origin == Origin::Copied)
      state.slots[field] = {};
}

void builderkit::detail::removeAddedDefaults(State &state, Operation *op) {
  const OpInfo &info = state.getInfo();
  for (unsigned field = 0; field != info.numFields; ++field)
    if (info.fields[field].kind == FieldKind::Attribute &&
        !state.slots.has(field) && state.slots[field].origin == Origin::Copied)
      eraseAttr(op, info.fields[field].name);
}
