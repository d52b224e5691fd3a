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
  /// Returns false for null.
  bool read(State &state, PendingOperand &operand) const noexcept;

  void store(State &state, unsigned field) const {
    if (isValue())
      state.setHandle(field, value.getAsOpaquePointer());
    else
      storeAny(state, field);
  }

private:
  void storeAny(State &state, unsigned field) const noexcept;

  template <class T>
  static bool readAny(const void *p, Mixed &mixed) {
    const T &given = *static_cast<const T *>(p);
    if constexpr (isOptional<T>) {
      return given && readAny<typename T::value_type>(&*given, mixed);
    } else {
      mixed = given;
      if constexpr (Integer::accepts<T>)
        return true;
      else
        return static_cast<bool>(given);
    }
  }

  Value value;
  const void *arg = nullptr;
  bool (*readFn)(const void *, Mixed &) = nullptr;
};

/// A list of those, in any form that `ValuesArg` takes.
class IndexListArg {
  using Operands = SmallVectorImpl<PendingOperand>;

public:
  template <class T>
  static constexpr bool accepts =
      ValuesArg::accepts<T> || IndexArg::accepts<T> ||
      isRangeFor<IndexArg, Inner<T>>();

  /// An element of a brace list: a value, or else anything that the list takes.
  struct Item {
    template <class T>
    static constexpr bool accepts = IndexListArg::accepts<T>;

    Item() : value() {}
    template <class T, std::enable_if_t<ValueArg::accepts<T>, int> = 0>
    Item(const T &arg) : value(ValueArg(arg).get()) {}
    template <class T,
              std::enable_if_t<!ValueArg::accepts<T> && accepts<T>, long> = 0>
    Item(const T &arg) : other(&arg), appendFn(&appendAny<T>) {}
    /// See the same in `Checked`.
    template <class Iterator>
    explicit Item(llvm::iterator_range<Iterator> &&) = delete;

    union {
      Value value;
      const void *other;
    };
    /// Null for a value.
    void (*appendFn)(State &, const void *, Operands &) = nullptr;
  };
  using Element = Item;

  IndexListArg(std::initializer_list<Element> elements)
      : arg(elements.begin()), size(elements.size()), storeFn(&storeBraces) {}
  template <class T, class = IfAccepted<IndexListArg, T>>
  IndexListArg(const T &range) : arg(&range), size(0), storeFn(&storeAny<T>) {}

  void store(State &state, unsigned field) const {
    storeFn(state, field, arg, size);
  }

private:
  static void storeBraces(State &state, unsigned field, const void *arg,
                          size_t size) noexcept;
  /// These reject a null element.
  static void append(State &state, const IndexArg &one, Operands &all) noexcept;
  static void append(State &state, const ValuesArg &values,
                     Operands &all) noexcept;

  template <class T>
  static void appendAny(State &state, const void *p, Operands &all) {
    const T &given = *static_cast<const T *>(p);
    if constexpr (IndexArg::accepts<T>)
      append(state, IndexArg(given), all);
    else if constexpr (ValuesArg::accepts<T>)
      append(state, ValuesArg(given), all);
    else if constexpr (isOptional<T>)
      given ? appendAny<typename T::value_type>(state, &*given, all)
            : append(state, IndexArg(), all);
    else
      for (const auto &element : given)
        append(state, IndexArg(element), all);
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
      IndexListArg(std::initializer_list<Element>{given}).store(state, field);
  }

  const void *arg;
  size_t size;
  void (*storeFn)(State &, unsigned, const void *, size_t);
};

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_DETAIL_MIXEDARGS_H
