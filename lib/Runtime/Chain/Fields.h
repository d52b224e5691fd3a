//===- Fields.h - Walking an op's fields ------------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_RUNTIME_CHAIN_FIELDS_H
#define BUILDERKIT_LIB_RUNTIME_CHAIN_FIELDS_H

#include "BuilderKit/Detail/State.h"

namespace mlir::builderkit::detail {

/// The number of handles in a slot, in all of its groups.
inline size_t countHandles(State &state, unsigned field) {
  return state.getInfo().fields[field].arity == Arity::NestedList
             ? state.slots.countNested(field)
             : state.slots.count(field);
}

template <class T, class Range>
ArrayRef<T> copyInto(State &state, const Range &range) {
  T *elements = state.arena.allocate<T>(range.size());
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
    return state.errors.fail(
        Twine(total) + (isOperand ? " operands" : " result types") +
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
    Slot &slot = state.slots[field];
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

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_LIB_RUNTIME_CHAIN_FIELDS_H
