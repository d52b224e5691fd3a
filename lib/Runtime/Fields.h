//===- Fields.h - Walking an op's fields ------------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_RUNTIME_FIELDS_H
#define BUILDERKIT_LIB_RUNTIME_FIELDS_H

#include "BuilderKit/Detail/State.h"
#include "llvm/ADT/Sequence.h"

namespace mlir::builderkit::detail {

/// The indices of the operand fields, or of the result fields.
inline auto getFields(const OpInfo &info, FieldKind kind) {
  unsigned first = kind == FieldKind::Operand ? 0 : info.numOperands;
  return llvm::seq<unsigned>(first, kind == FieldKind::Operand
                                        ? info.numOperands
                                        : first + info.numResults);
}

/// The indices of the region fields, which only inputs follow.
inline auto getRegionFields(const OpInfo &info) {
  unsigned end = info.numFields;
  while (end && info.fields[end - 1].kind == FieldKind::Input)
    --end;
  return llvm::seq<unsigned>(end - info.numRegions, end);
}

/// The number of handles in a slot, in all of its groups.
inline size_t countHandles(State &state, unsigned field) {
  if (state.getInfo().fields[field].arity != Arity::NestedList)
    return state.getSlot(field).size;
  size_t count = 0;
  for (ValueRange group : state.getList<ValueRange>(field))
    count += group.size();
  return count;
}

template <class T, class Range>
ArrayRef<T> copyInto(State &state, const Range &range) {
  T *elements = state.allocate<T>(range.size());
  std::uninitialized_copy(range.begin(), range.end(), elements);
  return {elements, range.size()};
}

/// Deals out `handles`, which lie in the state's memory, to the operand or the
/// result fields. `segments` gives their sizes; without it, the fields of
/// variable length share what the others leave. A field keeps a value of a
/// later origin, and any value if `origin` is none.
template <class Handle>
bool distribute(State &state, ArrayRef<Handle> handles, Origin origin,
                ArrayRef<int32_t> segments = {}) {
  constexpr bool isOperand = std::is_same_v<Handle, Value>;
  const OpInfo &info = state.getInfo();
  auto fields =
      getFields(info, isOperand ? FieldKind::Operand : FieldKind::Result);
  size_t numFixed = llvm::count_if(fields, [&](unsigned field) {
    return info.fields[field].arity == Arity::One;
  });
  size_t numOpen = fields.size() - numFixed;
  size_t total = handles.size();
  size_t share = numOpen && total > numFixed ? (total - numFixed) / numOpen : 0;
  auto mismatch = [&] {
    return state.fail(Twine(total) +
                      (isOperand ? " operands" : " result types") +
                      " do not fit its fields, which take " + Twine(numFixed) +
                      (numOpen ? " and those of variable length" : ""));
  };

  for (auto [position, field] : llvm::enumerate(fields)) {
    Arity arity = info.fields[field].arity;
    bool isList = arity == Arity::List || arity == Arity::NestedList;
    size_t size = arity == Arity::One ? 1 : share;
    if (position < segments.size())
      size = static_cast<size_t>(segments[position]);
    if (size > handles.size() || (!isList && size > 1))
      return mismatch();
    Slot &slot = state.getSlot(field);
    if (origin == Origin::None ? slot.content == Content::Empty
                               : slot.origin <= origin) {
      const void *data = handles.data();
      if (!isList)
        data = size ? handles.front().getAsOpaquePointer() : nullptr;
      bool isAbsent = isOperand && !isList && !size;
      slot = {data, static_cast<uint32_t>(size), origin,
              isAbsent ? Content::Empty : Content::Given, 0};
    }
    handles = handles.drop_front(size);
  }
  return handles.empty() || mismatch();
}

/// For a state that `from` filled: notes whether the operand types or the
/// attributes have changed, and if so empties the fields that follow from them.
void noteChanges(State &state);

/// Removes the ODS defaults that the source of `from` did not have.
void removeAddedDefaults(State &state, Operation *op);

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_LIB_RUNTIME_FIELDS_H
