//===- OpCreation.h - From slots to an op -----------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_RUNTIME_FINISH_OPCREATION_H
#define BUILDERKIT_LIB_RUNTIME_FINISH_OPCREATION_H

#include "BuilderKit/Detail/State.h"

namespace mlir::builderkit::detail {

// These fill an `OperationState`. They are here so that the short cut of
// `build` can inline them.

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

/// Runs the op's inference, if it has one and any result type is missing.
bool inferMissingResults(State &state);

/// Creates the op, outside any block, once the rules have run. After a failure
/// it ends the program, or if `mayFail` is set, returns null.
Operation *createOp(State &state, bool mayFail);

/// The same before the result types are settled. A list of them that is missing
/// is empty, and a single one is `none`.
Operation *createUntyped(State &state, bool mayFail);

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_LIB_RUNTIME_FINISH_OPCREATION_H
