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
  using Element = Mixed;
  template <class T>
  static constexpr bool accepts =
      isNull<Inner<T>> || Mixed::accepts<Inner<T>> ||
      isRangeFor<Mixed, Inner<T>>();

  MixedListArg(std::initializer_list<Mixed> elements)
      : arg(elements.begin()), size(elements.size()), splitFn(nullptr) {}
  template <class T, class = IfAccepted<MixedListArg, T>>
  MixedListArg(const T &range) : arg(&range), size(0), splitFn(&splitAny<T>) {}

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

/// A value, or an integer for which the recipe creates one.
class IndexArg {
public:
  template <class T>
  static constexpr bool accepts =
      ValueArg::accepts<T> || Mixed::accepts<Inner<T>>;

  IndexArg() = default;
  template <class T, class = IfAccepted<IndexArg, T>>
  IndexArg(const T &given) {
    if constexpr (ValueArg::accepts<T>) {
      value = ValueArg(given).get();
    } else {
      arg = &given;
      readFn = &readAny<T>;
    }
  }

  /// Whether it was given as a value, or as a null that clears the field.
  bool isValue() const { return !readFn; }
  Value getValue() const { return value; }
  /// Gives nothing for null.
  std::optional<PendingOperand> read(State &state) const noexcept;

  void store(State &state, unsigned field) const {
    if (isValue())
      state.setHandle(field, value.getAsOpaquePointer());
    else
      storeAny(state, field);
  }

private:
  void storeAny(State &state, unsigned field) const noexcept;

  template <class T>
  static std::optional<Mixed> readAny(const void *p) {
    const T &given = *static_cast<const T *>(p);
    if constexpr (isOptional<T>)
      return given ? readAny<typename T::value_type>(&*given) : std::nullopt;
    else if constexpr (Integer::accepts<T>)
      return Mixed(given);
    else
      return given ? std::optional(Mixed(given)) : std::nullopt;
  }

  Value value;
  const void *arg = nullptr;
  std::optional<Mixed> (*readFn)(const void *) = nullptr;
};

/// A brace list, a range or a single one of those.
class IndexListArg {
public:
  using Element = IndexArg;
  template <class T>
  static constexpr bool accepts =
      ValuesArg::accepts<T> || IndexArg::accepts<T> ||
      isRangeFor<IndexArg, Inner<T>>();

  IndexListArg(std::initializer_list<IndexArg> elements)
      : arg(elements.begin()), size(elements.size()), storeFn(&storeBraces) {}
  template <class T, class = IfAccepted<IndexListArg, T>>
  IndexListArg(const T &range) : arg(&range), size(0), storeFn(&storeAny<T>) {}

  void store(State &state, unsigned field) const {
    storeFn(state, field, arg, size);
  }

private:
  static void storeBraces(State &state, unsigned field, const void *arg,
                          size_t size) noexcept;

  template <class Iterator>
  static void storeEach(State &state, unsigned field, Iterator it,
                        size_t size) {
    auto *operands = state.arena.allocate<PendingOperand>(size);
    for (size_t i = 0; i != size; ++i, ++it) {
      std::optional<PendingOperand> operand = IndexArg(*it).read(state);
      if (!operand)
        rejectNullElement(state, i);
      new (operands + i) PendingOperand(operand.value_or(PendingOperand()));
    }
    state.setPending(field, {operands, size});
  }

  template <class T>
  static void storeAny(State &state, unsigned field, const void *p, size_t) {
    const T &given = *static_cast<const T *>(p);
    if constexpr (ValuesArg::accepts<T>)
      ValuesArg(given).store(state, field);
    else if constexpr (IndexArg::accepts<T>)
      IndexArg(given).store(state, field);
    else if constexpr (isOptional<T>)
      given ? IndexListArg(*given).store(state, field) : state.clear(field);
    else
      storeEach(state, field, std::begin(given), countElements(given));
  }

  const void *arg;
  size_t size;
  void (*storeFn)(State &, unsigned, const void *, size_t);
};

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_DETAIL_MIXEDARGS_H
