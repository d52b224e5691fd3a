//===- Copies.cpp - The fields of bk::from --------------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Copies.h"
#include "../Chain/Fields.h"
#include "BuilderKit/Builder.h"
#include "BuilderKit/Detail/Compat.h"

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

void builderkit::detail::copyOperandsAndAttributes(State &state,
                                                   Operation *op) {
  const OpInfo &info = state.getInfo();
  state.errors.requestReview();
  std::fill_n(&state.slots[0], info.numOperands, Slot());
  distribute(state, copyInto<Value>(state, op->getOperands()), Origin::Copied,
             info.flags & OperandSegments ? getSizes(op, "operandSegmentSizes")
                                          : ArrayRef<int32_t>());
  if (llvm::is_contained(op->getOperands(), Value()))
    state.errors.fail("an operand of the source op is null");
  NamedAttrList &others = state.getExtras().attributes;
  others = op->getRawDictionaryAttrs();
  for (unsigned field = 0; field != info.firstSuccessor; ++field) {
    const FieldInfo &what = info.fields[field];
    if (what.arity == Arity::NestedList) {
      copyGroups(state, field, getSizes(op, what.sizesName));
      others.erase(what.sizesName);
    } else if (what.kind == FieldKind::Attribute) {
      Attribute attr = findAttr(op, what.name);
      state.slots[field] =
          makeCopied(attr.getAsOpaquePointer(), !!attr, !!attr);
      others.erase(what.name);
    }
  }
}

void builderkit::detail::copyFields(State &state, Operation *op) noexcept {
  const OpInfo &info = state.getInfo();
  copyOperandsAndAttributes(state, op);
  distribute(state, copyInto<Type>(state, op->getResultTypes()), Origin::Copied,
             info.flags & ResultSegments ? getSizes(op, "resultSegmentSizes")
                                         : ArrayRef<int32_t>());
  ArrayRef<Block *> successors = copyInto<Block *>(state, op->getSuccessors());
  MutableArrayRef<Region> regions = op->getRegions();
  for (unsigned field = 0; field != info.numFields; ++field) {
    const FieldInfo &what = info.fields[field];
    Slot &slot = state.slots[field];
    bool isList = what.arity == Arity::List;
    if (what.kind == FieldKind::Property) {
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
}

void builderkit::detail::endCopying(State &state, Operation *op) noexcept {
  const OpInfo &info = state.getInfo();
  state.isCopy = true;
  state.getExtras().source = op->getNumRegions() ? op : nullptr;
  if (info.readBack && state.check()) {
    info.readBack(state);
    for (Slot &slot : MutableArrayRef(&state.slots[0], info.numFields))
      if (slot.origin == Origin::Named)
        slot.origin = Origin::Copied;
  }
  state.getExtras().original =
      copyInto<Slot>(state, ArrayRef(&state.slots[0], info.numFields)).data();
}
