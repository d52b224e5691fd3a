//===- StaleFields.cpp - What a copy derives again ------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "StaleFields.h"
#include "../Chain/ErrorCapture.h"
#include "../Rules/Rehearsal.h"
#include "BuilderKit/Detail/Compat.h"
#include "BuilderKit/Detail/Helpers/Shapes.h"
#include "KeptFields.h"
#include "OpCreation.h"
#include "RegionFiller.h"
#include "llvm/ADT/SmallBitVector.h"

using namespace mlir;
using namespace mlir::builderkit::detail;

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
  if (what.kind == FieldKind::Successor)
    return now.size != old.size;
  return what.kind != FieldKind::Result && what.kind != FieldKind::Region;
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
  if (what.kind == FieldKind::Region)
    return hasRun && hasRecipesBody(before.getState(), extras.source);
  if (hasRun && info.infer && what.kind == FieldKind::Result) {
    ErrorCapture quiet(state.getContext());
    hasRun = inferMissingResults(before.getState());
  }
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

/// Fails if the chain sets an input from which `field` follows, but not another
/// one whose value in the source is unknown.
static bool checkInputs(State &state, unsigned field) {
  const OpInfo &info = state.getInfo();
  auto findInput = [&](Origin origin) -> std::optional<unsigned> {
    for (unsigned input = field; input != info.numFields; ++input)
      if (info.fields[input].kind == FieldKind::Input &&
          (info.fields[field].sources & getFieldBit(input)) &&
          state.slots[input].origin == origin)
        return input;
    return std::nullopt;
  };
  std::optional<unsigned> given = findInput(Origin::Named);
  std::optional<unsigned> unknown = findInput(Origin::None);
  return !given || !unknown ||
         state.errors.fail(*unknown,
                           Twine("the recipe cannot read it back from the "
                                 "source, so a copy that sets '") +
                               info.fields[*given].name +
                               "' must set it too, if only to std::nullopt");
}

bool builderkit::detail::forgetStaleFields(State &state) {
  const OpInfo &info = state.getInfo();
  Extras &extras = state.getExtras();
  auto fields = llvm::seq<unsigned>(0, info.numFields);
  auto isCopied = [&](unsigned field) {
    return state.slots[field].origin == Origin::Copied;
  };
  uint32_t changed = 0;
  bool infersAgain = false;
  for (unsigned field : fields) {
    if (isCopied(field) && !checkInputs(state, field))
      return false;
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
  // A field that follows from a changed input changes with it, even if the
  // source's value did not follow from anything.
  uint32_t changedInputs = 0;
  for (unsigned field : fields)
    if (info.fields[field].kind == FieldKind::Input)
      changedInputs |= changed & getFieldBit(field);
  for (unsigned field : fields)
    if (isCopied(field) && (info.fields[field].sources & changedInputs))
      stale |= getFieldBit(field);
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
    if (!isToBeDerived(state, field, changed))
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
  if (infersAgain)
    noteKeptFields(state, [&](unsigned field) {
      return isCopied(field) && (isJudged[field] || !(info.fields[field].flags &
                                                      (Derived | Renewed)));
    });
  return true;
}

bool builderkit::detail::keepAnnotations(State &state) {
  Extras &extras = state.getExtras();
  if (!inferMissingResults(state))
    return false;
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
