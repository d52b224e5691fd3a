//===- Slots.h - The values of the fields -----------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_SLOTS_H
#define BUILDERKIT_DETAIL_SLOTS_H

#include "mlir/IR/Attributes.h"
#include "mlir/IR/BlockSupport.h"
#include "mlir/IR/TypeRange.h"

namespace mlir::builderkit::detail {

/// Who filled a slot. A later origin wins over an earlier one.
enum class Origin : uint8_t { None, Copied, General, Named };

enum class Content : uint8_t {
  Empty,
  Given,
  /// A list of `PendingOperand`s, of which at least one is an integer.
  Constant,
  /// A rejected argument; the slot points to the cause.
  Invalid
};

/// A value, or if that is null, an integer for which the recipe creates one.
struct PendingOperand {
  Value value;
  int64_t number;
};

struct Slot {
  /// A handle, or the first element of a list.
  const void *data;
  uint32_t size;
  Origin origin;
  Content content;
  uint16_t padding;
};

/// The values of one chain's fields: a slot for each, numbered as in the op's
/// `OpInfo`. A slot does not know its type, so the caller uses the getter for
/// the field's kind and arity. An empty slot gives a null handle or an empty
/// list. Lists lie in the chain's arena.
class Slots {
public:
  explicit Slots(Slot *first) : first(first) {}

  Slot &operator[](unsigned field) { return first[field]; }
  const Slot &operator[](unsigned field) const { return first[field]; }

  bool has(unsigned field) const {
    return first[field].content == Content::Given;
  }
  Value getValue(unsigned field) const {
    return Value::getFromOpaquePointer(first[field].data);
  }
  Type getType(unsigned field) const {
    return Type::getFromOpaquePointer(first[field].data);
  }
  Block *getBlock(unsigned field) const {
    return static_cast<Block *>(const_cast<void *>(first[field].data));
  }
  template <class AttrT>
  AttrT getAttr(unsigned field) const {
    Attribute attr = Attribute::getFromOpaquePointer(first[field].data);
    if constexpr (std::is_same_v<AttrT, Attribute>)
      return attr;
    else
      return attr ? llvm::cast<AttrT>(attr) : AttrT();
  }
  template <class T>
  ArrayRef<T> getList(unsigned field) const {
    return {static_cast<const T *>(first[field].data), first[field].size};
  }
  ValueRange getValues(unsigned field) const { return getList<Value>(field); }
  TypeRange getTypes(unsigned field) const { return getList<Type>(field); }
  BlockRange getBlocks(unsigned field) const { return getList<Block *>(field); }
  /// These two give nothing while the field holds an integer.
  Value getReadyValue(unsigned field) const {
    return has(field) ? getValue(field) : Value();
  }
  ValueRange getReadyValues(unsigned field) const {
    return has(field) ? getValues(field) : ValueRange();
  }
  /// The number of handles in a field, or of groups in a nested list.
  int32_t count(unsigned field) const {
    return static_cast<int32_t>(first[field].size);
  }
  /// The number of values in all groups of a nested list.
  int32_t countNested(unsigned field) const {
    size_t size = 0;
    for (ValueRange group : getList<ValueRange>(field))
      size += group.size();
    return static_cast<int32_t>(size);
  }

private:
  Slot *first;
};

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_DETAIL_SLOTS_H
