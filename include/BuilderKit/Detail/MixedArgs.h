//===- MixedArgs.h - Static and dynamic lists as one ------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_MIXEDARGS_H
#define BUILDERKIT_DETAIL_MIXEDARGS_H

#include "BuilderKit/Numbers.h"

namespace mlir::builderkit::detail {

/// A list of integers and values, which fills an operand list and the array of
/// constants beside it. The least `width`-bit integer marks a value's place in
/// that array.
class MixedListArg {
public:
  MixedListArg(std::initializer_list<Mixed> elements)
      : arg(elements.begin()), size(elements.size()), splitFn(nullptr) {}
  template <class T>
  MixedListArg(const T &range) : arg(&range), size(0), splitFn(&splitAny<T>) {}

  /// See the same in `ListArg`.
  MixedListArg(const ValueRange &range)
      : arg(&range), size(0), splitFn(&splitAny<ValueRange>) {}
  MixedListArg(const OperandRange &range)
      : arg(&range), size(0), splitFn(&splitAny<OperandRange>) {}
  MixedListArg(const ResultRange &range)
      : arg(&range), size(0), splitFn(&splitAny<ResultRange>) {}

  void store(State &state, unsigned dynamicField, unsigned staticField,
             unsigned width) const noexcept;

private:
  /// The two halves, in the state's memory.
  struct Halves {
    LLVM_ATTRIBUTE_ALWAYS_INLINE void reserve(size_t size) {
      values = state.arena.allocate<Value>(size);
      constants = state.arena.allocate<int64_t>(size);
    }
    LLVM_ATTRIBUTE_ALWAYS_INLINE void append(const Mixed &element) {
      int64_t marker = llvm::minIntN(width);
      Value value = element.getValue();
      int64_t constant = value ? marker : element.getConstant(state, width);
      if (value)
        new (values + numValues++) Value(value);
      else if (constant == marker)
        rejectMarker(state, numConstants);
      constants[numConstants++] = constant;
    }
    void store(unsigned dynamicField, unsigned staticField) const;
    static void rejectMarker(State &state, size_t index) noexcept;

    State &state;
    unsigned width;
    Value *values = nullptr;
    int64_t *constants = nullptr;
    size_t numValues = 0;
    size_t numConstants = 0;
  };

  /// Returns false if the argument clears the fields.
  template <class T>
  static bool splitAny(Halves &halves, const void *p) {
    [[maybe_unused]] const T &arg = *static_cast<const T *>(p);
    if constexpr (isOptional<T>) {
      return arg && splitAny<typename T::value_type>(halves, &*arg);
    } else if constexpr (isNull<T>) {
      return false;
    } else if constexpr (isRange<T> && !Mixed::accepts<T>) {
      halves.reserve(countElements(arg));
      for (const auto &element : arg)
        halves.append(element);
      return true;
    } else {
      halves.reserve(1);
      halves.append(arg);
      return true;
    }
  }

  const void *arg;
  size_t size;
  /// Null for a brace list.
  bool (*splitFn)(Halves &, const void *);
};

/// An operand for which the recipe can create a constant.
class ValueOrConstantArg {
public:
  template <class T>
  ValueOrConstantArg(const T &arg) : element(arg) {}
  void store(State &state, unsigned field) const noexcept;

private:
  Mixed element;
};

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_DETAIL_MIXEDARGS_H
