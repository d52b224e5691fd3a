//===- HandleArgs.h - Values, types and blocks as arguments -----*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An argument class holds what a setter was given. Its `accepts<T>` tells which
// types it takes, and Checked.h turns any other into one compile error. Such an
// object lives no longer than the call of the setter, which copies it into the
// state through `store`.
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_HANDLEARGS_H
#define BUILDERKIT_DETAIL_HANDLEARGS_H

#include "BuilderKit/Detail/State.h"
#include "BuilderKit/Detail/TypeTraits.h"

#include <initializer_list>

namespace mlir::builderkit::detail {

/// One value, or an op with one result.
class ValueArg {
public:
  using Handle = Value;
  template <class T>
  static constexpr bool accepts =
      convertsTo<Inner<T>, Value> || isNull<Inner<T>>;

  ValueArg() = default;
  template <class T, class = IfAccepted<ValueArg, T>>
  ValueArg(const T &arg) : handle(convert(arg)) {}
  Value get() const { return handle; }
  void store(State &state, unsigned field) const {
    state.setHandle(field, handle.getAsOpaquePointer());
  }

private:
  template <class T>
  static Value convert([[maybe_unused]] T arg) {
    if constexpr (isOptional<T>)
      return arg ? convert(*arg) : Value();
    else if constexpr (isOp<T>)
      return arg.getOperation() ? Value(arg->getResult(0)) : Value();
    else if constexpr (isNull<T>)
      return {};
    else
      return arg;
  }

  Value handle;
};

/// One type.
class TypeArg {
public:
  using Handle = Type;
  template <class T>
  static constexpr bool accepts =
      convertsTo<Inner<T>, Type> || isNull<Inner<T>>;

  TypeArg() = default;
  template <class T, class = IfAccepted<TypeArg, T>>
  TypeArg([[maybe_unused]] const T &arg) {
    if constexpr (isOptional<T>)
      *this = arg ? TypeArg(*arg) : TypeArg(std::nullopt);
    else if constexpr (std::is_same_v<T, std::nullopt_t>)
      isCleared = true;
    else if constexpr (!isNull<T>)
      handle = arg;
  }
  Type get() const { return handle; }
  void store(State &state, unsigned field) const {
    if (isCleared)
      state.clear(field);
    else
      state.setHandle(field, handle.getAsOpaquePointer());
  }

private:
  Type handle;
  /// For an optional result, a null type means none, while `std::nullopt`
  /// leaves the choice to the finisher.
  bool isCleared = false;
};

/// One block.
class BlockArg {
public:
  using Handle = Block *;
  template <class T>
  static constexpr bool accepts =
      std::is_same_v<Inner<T>, Block *> || isNull<Inner<T>>;

  BlockArg() = default;
  template <class T, class = IfAccepted<BlockArg, T>>
  BlockArg([[maybe_unused]] const T &arg) {
    if constexpr (isOptional<T>)
      handle = arg ? BlockArg(*arg).handle : nullptr;
    else if constexpr (!isNull<T>)
      handle = arg;
  }
  Block *get() const { return handle; }
  void store(State &state, unsigned field) const {
    state.setHandle(field, handle);
  }

private:
  Block *handle = nullptr;
};

/// Rejects the element at `index` of a list for being null.
void rejectNullElement(State &state, size_t index) noexcept;

/// A list of what `One` takes: one of those, a range of them, a range of such
/// ranges, or a brace list of any of these. It is flattened.
template <class One>
class ListArg {
public:
  using Handle = typename One::Handle;
  using List = std::optional<ArrayRef<Handle>>;

private:
  using CopyFn = List (*)(State &, const void *);

  struct FlatRange {
    template <class T>
    static constexpr bool accepts =
        isRangeFor<One, T>() || (std::is_same_v<Handle, Value> &&
                                 std::is_same_v<T, MutableOperandRange>);
  };

  template <class T>
  static constexpr bool takes() {
    if constexpr (One::template accepts<T>)
      return true;
    else if constexpr (FlatRange::template accepts<Inner<T>>)
      return true;
    else
      return isRangeFor<FlatRange, Inner<T>>();
  }

public:
  template <class T>
  static constexpr bool accepts = takes<T>();

  /// An element of a brace list: a handle, or else a list.
  struct Item {
    template <class T>
    static constexpr bool accepts = takes<T>();

    Item() : handle() {}
    template <class T, std::enable_if_t<One::template accepts<T>, int> = 0>
    Item(const T &arg) : handle(One(arg).get()) {}
    template <class T, std::enable_if_t<!One::template accepts<T> && accepts<T>,
                                        long> = 0>
    Item(const T &arg) : range(&arg), copyFn(&copyAny<T>) {}
    /// See the same in `Checked`.
    template <class Iterator>
    explicit Item(llvm::iterator_range<Iterator> &&) = delete;

    union {
      Handle handle;
      const void *range;
    };
    /// Null for a handle.
    CopyFn copyFn = nullptr;
  };
  using Element = Item;

  ListArg(std::initializer_list<Element> elements)
      : arg(elements.begin()), size(elements.size()), copyFn(nullptr) {}
  template <class T, class = IfAccepted<ListArg, T>>
  ListArg(const T &range) : ListArg(&range, &copyAny<T>) {}
  // MLIR's ranges convert to whatever takes any range. As the elements of a
  // brace list, they would tie with the template above.
  ListArg(const ValueRange &range) : ListArg(&range, &copyAny<ValueRange>) {}
  ListArg(const OperandRange &range)
      : ListArg(&range, &copyAny<OperandRange>) {}
  ListArg(const ResultRange &range) : ListArg(&range, &copyAny<ResultRange>) {}

  /// Copies the list into `state`, and rejects null elements. Gives nothing if
  /// the argument clears the field.
  List copy(State &state) const {
    return copyFn ? copyFn(state, arg)
                  : flatten(state, static_cast<const Element *>(arg), size);
  }

  void store(State &state, unsigned field) const {
    if (copyFn)
      storeErased(state, field, copyFn, arg);
    else
      storeBraces(state, field, static_cast<const Element *>(arg), size);
  }

private:
  ListArg(const void *arg, CopyFn copyFn) : arg(arg), size(0), copyFn(copyFn) {}

  // The library has these, for each of the three kinds of element.
  static void storeErased(State &state, unsigned field, CopyFn copyFn,
                          const void *arg) noexcept;
  static void storeBraces(State &state, unsigned field, const Element *elements,
                          size_t size) noexcept;
  static ArrayRef<Handle> flatten(State &state, const Element *elements,
                                  size_t size) noexcept;

  template <class Iterator>
  static ArrayRef<Handle> copyElements(State &state, Iterator it, size_t size) {
    Handle *handles = state.arena.allocate<Handle>(size);
    for (size_t i = 0; i != size; ++i, ++it) {
      new (handles + i) Handle(One(*it).get());
      if (LLVM_UNLIKELY(!handles[i]))
        rejectNullElement(state, i);
    }
    return {handles, size};
  }

  template <class T>
  static List copyAny(State &state, const void *p) {
    [[maybe_unused]] const T &arg = *static_cast<const T *>(p);
    if constexpr (isOptional<T>) {
      return arg ? ListArg(*arg).copy(state) : std::nullopt;
    } else if constexpr (std::is_same_v<T, std::nullopt_t>) {
      return std::nullopt;
    } else if constexpr (One::template accepts<T>) {
      return copySingle(state, One(arg).get());
    } else if constexpr (std::is_same_v<T, MutableOperandRange>) {
      return ListArg(OperandRange(arg)).copy(state);
    } else if constexpr (isRangeFor<One, T>()) {
      return copyElements(state, std::begin(arg), countElements(arg));
    } else {
      SmallVector<Handle, 8> all;
      for (const auto &inner : arg)
        llvm::append_range(
            all, ListArg(inner).copy(state).value_or(ArrayRef<Handle>()));
      return copyElements(state, all.begin(), all.size());
    }
  }

  static List copySingle(State &state, Handle handle) {
    if (!handle)
      return std::nullopt;
    return ArrayRef<Handle>(
        new (state.arena.allocate<Handle>(1)) Handle(handle), 1);
  }

  const void *arg;
  size_t size;
  /// Null for a brace list.
  CopyFn copyFn;
};

using ValuesArg = ListArg<ValueArg>;
using TypesArg = ListArg<TypeArg>;
using BlocksArg = ListArg<BlockArg>;

/// A list of lists of values. The slot holds a `ValueRange` for each.
class ValueGroupsArg {
  template <class T>
  static constexpr bool isRangeOfLists() {
    return isRangeFor<ValuesArg, T>() && !isRangeFor<ValueArg, T>();
  }

public:
  using Element = ValuesArg;
  template <class T>
  static constexpr bool accepts =
      isNull<Inner<T>> || isRangeOfLists<Inner<T>>();

  ValueGroupsArg(std::initializer_list<ValuesArg> groups)
      : arg(groups.begin()), size(groups.size()), storeFn(&storeBraces) {}
  template <class T, class = IfAccepted<ValueGroupsArg, T>>
  ValueGroupsArg(const T &range)
      : arg(&range), size(0), storeFn(&storeAny<T>) {}
  void store(State &state, unsigned field) const {
    storeFn(state, field, arg, size);
  }

private:
  template <class Iterator>
  static void storeGroups(State &state, unsigned field, Iterator it,
                          size_t size) {
    auto *groups = state.arena.allocate<ValueRange>(size);
    for (size_t i = 0; i != size; ++i, ++it) {
      ValuesArg::List group = ValuesArg(*it).copy(state);
      if (!group)
        rejectNullElement(state, i);
      new (groups + i) ValueRange(group.value_or(ArrayRef<Value>()));
    }
    state.setList(field, groups, size);
  }

  static void storeBraces(State &state, unsigned field, const void *arg,
                          size_t size);

  template <class T>
  static void storeAny(State &state, unsigned field, const void *p, size_t) {
    [[maybe_unused]] const T &arg = *static_cast<const T *>(p);
    if constexpr (isOptional<T>)
      arg ? ValueGroupsArg(*arg).store(state, field) : state.clear(field);
    else if constexpr (isNull<T>)
      state.clear(field);
    else
      storeGroups(state, field, std::begin(arg), countElements(arg));
  }

  const void *arg;
  size_t size;
  void (*storeFn)(State &, unsigned, const void *, size_t);
};

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_DETAIL_HANDLEARGS_H
