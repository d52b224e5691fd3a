//===- HandleArgs.h - Values, types and blocks as arguments -----*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A setter's parameter is a class with one constructor template that takes
// anything. A wrong argument so meets one `static_assert`, and not a list of
// candidates. Such an object lives no longer than the call of the setter, which
// copies it into the state through `store`.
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
  using Range = ValueRange;
  template <class T>
  static constexpr bool accepts = convertsTo<T, Value>;

  ValueArg() = default;
  template <class T, class = NoIteratorRange<T>>
  ValueArg(const T &arg) : handle(convert(arg)) {}
  Value get() const { return handle; }
  void store(State &state, unsigned field) const {
    state.setHandle(field, handle.getAsOpaquePointer());
  }

private:
  template <class T>
  static Value convert(T arg) {
    if constexpr (isOptional<T>)
      return arg ? convert(*arg) : Value();
    else if constexpr (isOp<T> && accepts<T>)
      return arg.getOperation() ? Value(arg->getResult(0)) : Value();
    else if constexpr (accepts<T>)
      return arg;
    else
      static_assert(isNull<T>, "an operand takes a Value, or an op with one "
                               "result");
    return {};
  }

  Value handle;
};

/// One type.
class TypeArg {
public:
  using Handle = Type;
  using Range = TypeRange;
  template <class T>
  static constexpr bool accepts = convertsTo<T, Type>;

  TypeArg() = default;
  template <class T, class = NoIteratorRange<T>>
  TypeArg(const T &arg) {
    if constexpr (isOptional<T>)
      *this = arg ? TypeArg(*arg) : TypeArg(std::nullopt);
    else if constexpr (accepts<T>)
      handle = arg;
    else
      static_assert(isNull<T>, "a result takes a Type; for the type of a "
                               "value, call getType() or getTypes()");
    if constexpr (std::is_same_v<T, std::nullopt_t>)
      isCleared = true;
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
  using Range = BlockRange;
  template <class T>
  static constexpr bool accepts = std::is_same_v<T, Block *>;

  template <class T>
  BlockArg(const T &arg) {
    if constexpr (accepts<T>)
      handle = arg;
    else
      static_assert(isNull<T>, "a successor takes a Block *");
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

/// A brace list, a range or a single one of what `Element` takes.
template <class Element>
class ListArg {
public:
  using Handle = typename Element::Handle;
  using List = std::optional<ArrayRef<Handle>>;

  ListArg(std::initializer_list<Element> elements)
      : arg(elements.begin()), size(elements.size()), copyFn(nullptr) {}
  template <class T>
  ListArg(const T &range) : ListArg(&range, &copyAny<T>) {}
  // MLIR's ranges convert to whatever takes any range, and would tie with the
  // template above.
  ListArg(const ValueRange &range) : ListArg(&range, &copyAny<ValueRange>) {}
  ListArg(const OperandRange &range)
      : ListArg(&range, &copyAny<OperandRange>) {}
  ListArg(const ResultRange &range) : ListArg(&range, &copyAny<ResultRange>) {}
  ListArg(const TypeRange &range) : ListArg(&range, &copyAny<TypeRange>) {}
  ListArg(const BlockRange &range) : ListArg(&range, &copyAny<BlockRange>) {}
  ListArg(const SuccessorRange &range)
      : ListArg(&range, &copyAny<SuccessorRange>) {}

  /// Copies the list into `state`, and rejects null elements. Gives nothing if
  /// the argument clears the field.
  List copy(State &state) const {
    return copyFn
               ? copyFn(state, arg)
               : copyElements(state, static_cast<const Element *>(arg), size);
  }

  void store(State &state, unsigned field) const {
    if (copyFn)
      storeErased(state, field, copyFn, arg);
    else
      storeBraces(state, field, static_cast<const Element *>(arg), size);
  }

private:
  using CopyFn = List (*)(State &, const void *);

  ListArg(const void *arg, CopyFn copyFn) : arg(arg), size(0), copyFn(copyFn) {}

  // The library has these, for each of the three kinds of element.
  static void storeErased(State &state, unsigned field, CopyFn copyFn,
                          const void *arg) noexcept;
  static void storeBraces(State &state, unsigned field, const Element *elements,
                          size_t size) noexcept;

  template <class Iterator>
  static ArrayRef<Handle> copyElements(State &state, Iterator it, size_t size) {
    Handle *handles = state.arena.allocate<Handle>(size);
    for (size_t i = 0; i != size; ++i, ++it) {
      new (handles + i) Handle(Element(*it).get());
      if (LLVM_UNLIKELY(!handles[i]))
        rejectNullElement(state, i);
    }
    return {handles, size};
  }

  template <class T>
  static List copyAny(State &state, const void *p) {
    [[maybe_unused]] const T &arg = *static_cast<const T *>(p);
    if constexpr (isOptional<T>)
      return arg ? ListArg(*arg).copy(state) : std::nullopt;
    else if constexpr (std::is_same_v<T, std::nullopt_t>)
      return std::nullopt;
    else if constexpr (Element::template accepts<T> || isNull<T>)
      return copySingle(state, Element(arg).get());
    else if constexpr (isRange<T>)
      return copyElements(state, std::begin(arg), countElements(arg));
    else if constexpr (std::is_same_v<T, MutableOperandRange>)
      return ListArg(OperandRange(arg)).copy(state);
    else // The element's constructor says what is wrong.
      return copySingle(state, Element(arg).get());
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
public:
  ValueGroupsArg(std::initializer_list<ValuesArg> groups)
      : arg(groups.begin()), size(groups.size()), storeFn(&storeBraces) {}
  template <class T>
  ValueGroupsArg(const T &range)
      : arg(&range), size(0), storeFn(&storeAny<T>) {}
  ValueGroupsArg(const OperandRangeRange &range)
      : arg(&range), size(0), storeFn(&storeAny<OperandRangeRange>) {}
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
                          size_t size) {
    storeGroups(state, field, static_cast<const ValuesArg *>(arg), size);
  }

  template <class T>
  static void storeAny(State &state, unsigned field, const void *p, size_t) {
    [[maybe_unused]] const T &arg = *static_cast<const T *>(p);
    if constexpr (isOptional<T>) {
      arg ? ValueGroupsArg(*arg).store(state, field) : state.clear(field);
    } else if constexpr (isRange<T>) {
      static_assert(
          !ValueArg::accepts<std::decay_t<decltype(*std::begin(arg))>>,
          "this operand takes a list of lists of values");
      storeGroups(state, field, std::begin(arg), countElements(arg));
    } else {
      static_assert(isNull<T>, "this operand takes a list of lists of values");
      state.clear(field);
    }
  }

  const void *arg;
  size_t size;
  void (*storeFn)(State &, unsigned, const void *, size_t);
};

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_DETAIL_HANDLEARGS_H
