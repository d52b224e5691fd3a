//===- Creation.h - From slots to an OperationState -------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_RUNTIME_CREATION_H
#define BUILDERKIT_LIB_RUNTIME_CREATION_H

#include "BuilderKit/Detail/State.h"

namespace mlir::builderkit::detail {

// These are the steps of a finisher, in their order. Each returns false after a
// failure.

/// Checks the fields, and runs the rules for all but the result types.
inline bool applyRules(State &state) {
  if (!state.check())
    return false;
  if (!state.getInfo().prepare)
    return true;
  state.getInfo().prepare(state);
  return state.check();
}

/// Checks that the operand lists, or the result lists, are of one size.
bool haveEqualLists(State &state, FieldKind kind);

/// Whether a result type is yet to be worked out.
bool lacksResults(State &state);

/// Runs the rules for the result types.
bool checkDerivedResults(State &state);
inline bool deriveResults(State &state) {
  if (!state.getInfo().deriveResults)
    return true;
  state.getInfo().deriveResults(state);
  return state.errors.isSound() || checkDerivedResults(state);
}

/// Lets the op infer the result types that are still missing.
bool inferResults(State &state, ValueRange operands, DictionaryAttr attributes,
                  RawProperties properties);

/// Puts the fields into `native`, and on the way calls `inferResults` if that
/// is needed.
bool fillOperationState(State &state, OperationState &native);

// These are the parts of `fillOperationState` that most ops need. They are here
// so that `build` can inline them.

void appendGroups(const Slot &slot, SmallVectorImpl<Value> &values);

/// Appends the values or types of `count` fields.
template <class Handle>
LLVM_ATTRIBUTE_ALWAYS_INLINE static void
appendHandles(const Slot *slot, const FieldInfo *what, unsigned count,
              SmallVectorImpl<Handle> &handles) {
  for (const Slot *end = slot + count; slot != end; ++slot, ++what) {
    if (slot->size == 0)
      continue;
    if (what->arity < Arity::List) {
      handles.push_back(Handle::getFromOpaquePointer(slot->data));
    } else if (LLVM_LIKELY(what->arity == Arity::List)) {
      for (Handle handle :
           ArrayRef(static_cast<const Handle *>(slot->data), slot->size))
        handles.push_back(handle);
    } else if constexpr (std::is_same_v<Handle, Value>) {
      appendGroups(*slot, handles);
    }
  }
}

LLVM_ATTRIBUTE_ALWAYS_INLINE static void
addOperands(State &state, const OpInfo &info, OperationState &native) {
  if (!(info.flags & SingleOperands))
    return appendHandles<Value>(&state.slots[0], info.fields, info.numOperands,
                                native.operands);
  for (const Slot &slot : ArrayRef(&state.slots[0], info.numOperands))
    native.operands.push_back(Value::getFromOpaquePointer(slot.data));
}

LLVM_ATTRIBUTE_ALWAYS_INLINE static void
addResultTypes(State &state, const OpInfo &info, OperationState &native) {
  unsigned first = info.numOperands;
  if (info.flags & SingleResult)
    native.types.push_back(state.slots.getType(first));
  else
    appendHandles<Type>(&state.slots[first], info.fields + first,
                        info.numResults, native.types);
}

LLVM_ATTRIBUTE_ALWAYS_INLINE static void
addSuccessorsAndRegions(State &state, const OpInfo &info,
                        OperationState &native) {
  if (LLVM_LIKELY(!info.numSuccessors && !info.numRegions))
    return;
  unsigned field = info.firstSuccessor;
  for (unsigned end = field + info.numSuccessors; field != end; ++field) {
    if (LLVM_UNLIKELY(info.fields[field].arity == Arity::List))
      llvm::append_range(native.successors,
                         state.slots.getList<Block *>(field));
    else
      native.successors.push_back(state.slots.getBlock(field));
  }
  // A null entry stands for an empty region, and saves allocating one.
  for (unsigned end = field + info.numRegions; field != end; ++field) {
    if (LLVM_UNLIKELY(info.fields[field].arity == Arity::List))
      native.regions.resize(native.regions.size() + state.slots.count(field));
    else
      native.regions.emplace_back();
  }
}

/// Creates the op through `builder` once the rules have run. After a failure it
/// returns null, and has created nothing.
Operation *tryCreate(OpBuilder &builder, State &state);

/// Creates the op outside any block, before its result types are settled. A
/// list of them that is missing is empty, and a single one is `none`.
Operation *tryCreateUntyped(State &state);

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_LIB_RUNTIME_CREATION_H
