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
#include "BuilderKit/Detail/Helpers/Shapes.h"
#include "Rehearsal.h"
#include "llvm/ADT/SmallBitVector.h"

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

void builderkit::detail::endCopying(State &state) noexcept {
  const OpInfo &info = state.getInfo();
  if (info.readBack && state.check()) {
    info.readBack(state);
    for (Slot &slot : MutableArrayRef(&state.slots[0], info.numFields))
      if (slot.origin == Origin::Named)
        slot.origin = Origin::Copied;
  }
  state.getExtras().original =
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

/// Whether a change to this field can change what the op infers.
static bool affectsInference(const FieldInfo &what, const Slot &now,
                             const Slot &old) {
  if (what.kind == FieldKind::Operand)
    return now.content == Content::Constant
               ? now.size != old.size
               : getOperandTypes(now, what.arity) !=
                     getOperandTypes(old, what.arity);
  return what.kind == FieldKind::Property || what.kind == FieldKind::Attribute;
}

/// The encoding or the memory space of a type.
static Attribute getAnnotation(Type type) {
  if (auto tensor = dyn_cast<RankedTensorType>(type))
    return tensor.getEncoding();
  auto buffer = dyn_cast<MemRefType>(type);
  return buffer ? buffer.getMemorySpace() : Attribute();
}

/// `type` with the annotation of `model`, if that is a type of the same class.
/// Null after a rejection.
static Type annotateLike(State &state, Type type, Type model) {
  if (type.getTypeID() != model.getTypeID() ||
      getAnnotation(type) == getAnnotation(model))
    return type;
  if (auto tensor = dyn_cast<RankedTensorType>(type))
    return helpers::tensorType(state, tensor.getShape(),
                               tensor.getElementType(), getAnnotation(model));
  auto buffer = cast<MemRefType>(type);
  return helpers::memRefType(state, buffer.getShape(), buffer.getElementType(),
                             getAnnotation(model), buffer.getLayout());
}

/// Annotates the types of a result field like those of `model`, if they are as
/// many.
static void annotateLike(State &state, unsigned field, const Slot &model) {
  if (model.size == 0 || state.slots[field].size != model.size)
    return;
  if (state.getInfo().fields[field].arity != Arity::List)
    return TypeArg(annotateLike(state, state.slots.getType(field),
                                Type::getFromOpaquePointer(model.data)))
        .store(state, field);
  SmallVector<Type> types;
  for (auto [index, type] : llvm::enumerate(state.slots.getList<Type>(field)))
    types.push_back(annotateLike(state, type,
                                 static_cast<const Type *>(model.data)[index]));
  TypesArg(types).store(state, field);
}

/// Whether the source has `field` as its rule gives it. `changed` tells the
/// fields that the chain has changed.
static bool isToBeDerived(State &state, unsigned field, uint32_t changed) {
  const OpInfo &info = state.getInfo();
  const FieldInfo &what = info.fields[field];
  Extras &extras = state.getExtras();
  const Slot &old = extras.original[field];
  Rehearsal before(state, Rehearsal::OfSource);
  bool hasRun = before.derive(field);

  if (before.getState().findExtras()->soughtSymbol) {
    // Nothing follows from a callee that does not exist yet. If it is the old
    // one that is gone, the new one is all that there is to go by.
    Rehearsal after(state, Rehearsal::OfChain);
    after.derive(field);
    if (after.missesSymbol())
      return false;
    if (before.missesSymbol())
      return what.sources & changed;
  }
  const Slot &derived = before.getState().slots[field];
  if (!hasRun || holdSame(what, derived, old))
    return hasRun;
  if (what.kind != FieldKind::Result)
    return false;
  annotateLike(before.getState(), field, old);
  if (!holdSame(what, derived, old))
    return false;
  extras.keepsAnnotations |= getFieldBit(field);
  return true;
}

void builderkit::detail::forgetStaleFields(State &state) {
  const OpInfo &info = state.getInfo();
  Extras &extras = state.getExtras();
  auto fields = llvm::seq<unsigned>(0, info.numFields);
  auto isCopied = [&](unsigned field) {
    return state.slots[field].origin == Origin::Copied;
  };
  uint32_t changed = 0;
  bool infersAgain = false;
  for (unsigned field : fields) {
    const Slot &now = state.slots[field], &old = extras.original[field];
    if (now.origin <= Origin::Copied || holdSame(info.fields[field], now, old))
      continue;
    changed |= getFieldBit(field);
    infersAgain |= affectsInference(info.fields[field], now, old);
  }
  extras.hasChanged = changed != 0;

  // A field that is forgotten counts as changed, so this goes on until no more
  // are. Of a result and a field that follow from each other, only the result
  // is forgotten.
  uint32_t stale = changed, staleResults = 0;
  SmallVector<unsigned, 4> forgotten;
  llvm::SmallBitVector isJudged(info.numFields);
  auto judge = [&](unsigned field) {
    const FieldInfo &what = info.fields[field];
    bool isResult = what.kind == FieldKind::Result;
    bool isInferred = (what.flags & Inferred) && infersAgain;
    bool isAffected = (what.sources & stale) && what.kind < FieldKind::Region &&
                      (isResult || !(what.sources & staleResults));
    if (isJudged[field] || !isCopied(field) || !(isInferred || isAffected))
      return;
    isJudged.set(field);
    if (!isInferred && !isToBeDerived(state, field, changed))
      return;
    forgotten.push_back(field);
    stale |= getFieldBit(field);
    staleResults |= isResult ? getFieldBit(field) : 0;
  };
  for (uint32_t known = 0; std::exchange(known, stale) != stale;) {
    llvm::for_each(getFields(info, FieldKind::Result), judge);
    llvm::for_each(fields, judge);
  }
  for (unsigned field : forgotten)
    state.slots[field] = {};
}

bool builderkit::detail::keepAnnotations(State &state) {
  Extras &extras = state.getExtras();
  for (unsigned field : getFields(state.getInfo(), FieldKind::Result))
    if (extras.keepsAnnotations & getFieldBit(field))
      annotateLike(state, field, extras.original[field]);
  return state.check();
}

void builderkit::detail::removeAddedDefaults(State &state, Operation *op) {
  const OpInfo &info = state.getInfo();
  for (unsigned field = 0; field != info.numFields; ++field)
    if (info.fields[field].kind == FieldKind::Attribute &&
        !state.slots.has(field) && state.slots[field].origin == Origin::Copied)
      eraseAttr(op, info.fields[field].name);
}
