//===- Callbacks.h - The forms of a region's callback -----------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_CALLBACKS_H
#define BUILDERKIT_DETAIL_CALLBACKS_H

#include "BuilderKit/Detail/Checked.h"
#include "BuilderKit/Detail/HandleArgs.h"
#include "mlir/IR/ImplicitLocOpBuilder.h"

namespace mlir::builderkit::detail {

/// The most block arguments that a callback can name.
inline constexpr size_t maxNamedArguments = 16;

template <size_t>
using ArgumentAt = BlockArgument;

/// Converts to an `Op`, and not on to that op's result.
template <class Op>
struct Exactly {
  operator Op() const;
};

/// Finds out what a callback takes after the parameters `Head`: block
/// arguments, with or without a range for the rest, or else the op.
template <class Fn, class Op, class... Head>
struct CallbackForm {
  static constexpr bool isImplicit = sizeof...(Head) == 1;

  template <class... Rest, size_t... Is>
  static constexpr bool takes(std::index_sequence<Is...>) {
    return std::is_invocable_v<Fn &, Head..., ArgumentAt<Is>..., Rest...>;
  }

  /// The number of named arguments, or more than the most if none fits.
  template <size_t N = 0>
  static constexpr size_t search() {
    if constexpr (N > maxNamedArguments)
      return N;
    else if constexpr (takes<ValueRange>(std::make_index_sequence<N>()))
      return N;
    else if constexpr (takes<>(std::make_index_sequence<N>()))
      return N;
    else
      return search<N + 1>();
  }

  static constexpr bool takesArguments() {
    return search() <= maxNamedArguments;
  }
  static constexpr size_t countNamed() {
    return takesArguments() ? search() : 0;
  }
  static constexpr bool takesRest() {
    return takes<ValueRange>(std::make_index_sequence<countNamed()>());
  }
  static constexpr bool takesOp() {
    // A generic lambda must not be instantiated for a form that it lacks.
    if constexpr (takesArguments())
      return false;
    else
      return std::is_invocable_v<Fn &, Head..., Exactly<Op>>;
  }
  static constexpr bool fits() { return takesArguments() || takesOp(); }

  template <size_t... Is>
  static decltype(auto) call(Fn &fn, Head... head,
                             [[maybe_unused]] Block &block,
                             std::index_sequence<Is...>) {
    if constexpr (takesOp())
      return fn(std::forward<Head>(head)..., Op(block.getParentOp()));
    else if constexpr (takesRest())
      return fn(std::forward<Head>(head)..., block.getArgument(Is)...,
                ValueRange(block.getArguments().drop_front(sizeof...(Is))));
    else
      return fn(std::forward<Head>(head)..., block.getArgument(Is)...);
  }
};

template <class Fn, class Op>
using FormOf =
    std::conditional_t<CallbackForm<Fn, Op, OpBuilder &, Location>::fits(),
                       CallbackForm<Fn, Op, OpBuilder &, Location>,
                       CallbackForm<Fn, Op, ImplicitLocOpBuilder &>>;

/// The builder for a callback that takes an `ImplicitLocOpBuilder`. That is the
/// caller's if the chain began on one, and else a copy of the caller's. If the
/// copy goes on to another block, the caller's builder follows it.
class ImplicitScope {
public:
  explicit ImplicitScope(State &state);
  ImplicitScope(const ImplicitScope &) = delete;
  ImplicitScope &operator=(const ImplicitScope &) = delete;
  ~ImplicitScope();

  ImplicitLocOpBuilder &getBuilder() const { return builder; }

private:
  OpBuilder &caller;
  Block *entry;
  ImplicitLocOpBuilder copy;
  ImplicitLocOpBuilder &builder;
  Location outerLoc;
};

/// Calls a callback of any form for the entry block of an `Op`.
template <class Op, class Fn>
auto callOn(Fn &fn, [[maybe_unused]] State &state,
            [[maybe_unused]] Block &block) {
  if constexpr (std::is_invocable_v<Fn &>) {
    return fn();
  } else {
    using Form = FormOf<Fn, Op>;
    std::make_index_sequence<Form::countNamed()> named;
    if constexpr (Form::isImplicit)
      return Form::call(fn, ImplicitScope(state).getBuilder(), block, named);
    else
      return Form::call(fn, state.getBuilder(), state.getLoc(), block, named);
  }
}

/// What a region's callback returned.
struct Yield {
  bool hasFailed = false;
  /// The operands for the terminator, if the callback asks for one.
  std::optional<ArrayRef<Value>> values;
};

template <class T>
inline constexpr bool isFailureOr = false;
template <class T>
inline constexpr bool isFailureOr<FailureOr<T>> = true;

/// Rejects a callback for returning a null handle.
Yield rejectNullYield(State &state) noexcept;

template <class T>
Yield toYield(State &state, T &result) {
  if constexpr (std::is_same_v<T, LogicalResult>) {
    return {failed(result), std::nullopt};
  } else if constexpr (isFailureOr<T>) {
    return failed(result) ? Yield{true, std::nullopt} : toYield(state, *result);
  } else if constexpr (isOp<T>) {
    // An op without results, such as a terminator, asks for nothing.
    if (!result.getOperation())
      return rejectNullYield(state);
    ResultRange results = result->getResults();
    return results.empty() ? Yield() : toYield(state, results);
  } else {
    ValuesArg::List values = ValuesArg(result).copy(state);
    return values ? Yield{false, values} : rejectNullYield(state);
  }
}

template <class Call>
Yield runAndYield(State &state, Call call) {
  if constexpr (std::is_void_v<decltype(call())>) {
    call();
    return {};
  } else {
    auto result = call();
    return toYield(state, result);
  }
}

/// Whether `Fn` has a single signature, so that asking about others is safe.
template <class Fn, class = void>
inline constexpr bool isMonomorphic = false;
template <class Fn>
inline constexpr bool
    isMonomorphic<Fn, std::void_t<decltype(&Fn::operator())>> = true;

template <class T>
constexpr bool canYield() {
  if constexpr (std::is_void_v<T> || std::is_same_v<T, LogicalResult> ||
                isOp<T>)
    return true;
  else if constexpr (isFailureOr<T>)
    return canYield<typename T::value_type>();
  else
    return ValuesArg::accepts<T>;
}

template <class Op, class Fn>
constexpr bool isCallback() {
  if constexpr (std::is_invocable_v<Fn &>)
    return true;
  else
    return FormOf<Fn, Op>::fits();
}

template <class Op, class Fn>
constexpr SlipKind findCallbackSlip() {
  if constexpr (!isCallback<Op, Fn>()) {
    return WrongKind;
  } else {
    if constexpr (isMonomorphic<Fn> && !std::is_invocable_v<Fn &>)
      if (FormOf<Fn, Op>::template takes<ValueRange, ValueRange>(
              std::index_sequence<>()))
        return RangeNotLast;
    using Result =
        decltype(callOn<Op>(std::declval<Fn &>(), std::declval<State &>(),
                            std::declval<Block &>()));
    return canYield<Result>() ? NoSlip : WrongYield;
  }
}

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_DETAIL_CALLBACKS_H
