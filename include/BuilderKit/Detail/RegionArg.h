//===- RegionArg.h - Callbacks and regions as arguments ---------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_REGIONARG_H
#define BUILDERKIT_DETAIL_REGIONARG_H

#include "BuilderKit/Detail/Checked.h"
#include "BuilderKit/Detail/HandleArgs.h"
#include "BuilderKit/Regions.h"

#include <memory>

namespace mlir::builderkit::detail {

/// What a region's callback returned.
struct Yield {
  bool hasFailed = false;
  /// The operands for the terminator, if the callback asks for one.
  std::optional<ArrayRef<Value>> values;
};

/// Where the blocks of one region come from.
struct RegionSource {
  enum Kind : uint8_t { Empty, Entry, Callback, Prebuilt, Taken, Cloned };

  explicit RegionSource(Kind kind, Region *region = nullptr)
      : kind(kind), region(region) {}

  bool isUsersCallback() const { return kind == Callback && !isRecipes; }

  Kind kind;
  /// Whether a recipe made it, so that it runs none of the user's code.
  bool isRecipes = false;
  /// Whether its entry block is filled only once the op has been announced, and
  /// whether even its arguments must wait for an earlier region.
  bool isWaiting = false, lacksArguments = false;
  /// Whether the finisher has added a terminator that nobody asked for.
  bool hasGuessedTerminator = false;
  /// How many block arguments the callback names, and whether it also takes
  /// those that follow.
  unsigned numNamed = 0;
  bool takesRest = false;
  /// The blocks that were given, and later the region of the new op.
  Region *region;
  void *callable = nullptr;
  Yield (*invoke)(State &, void *callable, Block &) = nullptr;
  std::optional<ArrayRef<Type>> statedTypes;
  /// The region before this one in a list of regions.
  RegionSource *previous = nullptr;
};

template <class Op>
using BuildsFromNothing = decltype(Op::build(std::declval<OpBuilder &>(),
                                             std::declval<OperationState &>()));

/// What the op's definition and its recipe say about one region.
struct RegionPlan {
  template <class... Parts>
  void setArguments(const Parts &...parts) {
    (appendTypes(parts), ...);
  }

  /// Names the terminator of `SingleBlockImplicitTerminator`.
  template <class Terminator>
  void setImplicitTerminator() {
    terminatorName = Terminator::getOperationName();
    terminatorId = TypeID::get<Terminator>();
    if constexpr (llvm::is_detected<BuildsFromNothing, Terminator>::value)
      buildImplicit = [](OpBuilder &builder, OperationState &state) {
        Terminator::build(builder, state);
      };
    if (Terminator::template hasTrait<OpTrait::ZeroOperands>())
      yieldsValues = false;
    takesValues = Terminator::template hasTrait<OpTrait::ZeroRegions>();
  }

  /// Null while the result types are yet to come from the regions.
  Operation *op = nullptr;
  unsigned field = 0;
  /// The place of the region in a list of regions.
  unsigned index = 0;
  bool wantsArguments = true;
  SmallVector<Type, 8> arguments;
  StringRef terminatorName;
  /// The terminator for a non-empty list of values, if that is another op.
  StringRef valueTerminatorName;
  std::optional<TypeID> terminatorId;
  void (*buildImplicit)(OpBuilder &, OperationState &) = nullptr;
  /// Whether a terminator without operands would be wrong.
  bool yieldsValues = false;
  /// Whether operands are all that the terminator needs.
  bool takesValues = true;

private:
  void appendTypes(Type type) { arguments.push_back(type); }
  void appendTypes(const SmallVectorImpl<Type> &types) {
    arguments.append(types);
  }
  void appendTypes(TypeRange types) {
    for (Type type : types)
      arguments.push_back(type);
  }
};

template <size_t>
using ArgumentAt = BlockArgument;

/// Finds out which of the permitted signatures a callback has.
template <class Fn>
struct CallbackTraits {
  static constexpr size_t maxNamed = 16;

  template <class... Rest, size_t... Is>
  static constexpr bool takes(std::index_sequence<Is...>) {
    return std::is_invocable_v<Fn &, OpBuilder &, Location, ArgumentAt<Is>...,
                               Rest...>;
  }

  /// The number of named arguments, or more than `maxNamed` if none fits.
  template <size_t N = 0>
  static constexpr size_t countNamed() {
    if constexpr (N > maxNamed)
      return N;
    else if constexpr (takes<ValueRange>(std::make_index_sequence<N>()))
      return N;
    else if constexpr (takes<>(std::make_index_sequence<N>()))
      return N;
    else
      return countNamed<N + 1>();
  }

  template <size_t... Is>
  static decltype(auto) call(Fn &fn, State &state,
                             [[maybe_unused]] Block &block,
                             std::index_sequence<Is...>) {
    if constexpr (takes<ValueRange>(std::index_sequence<Is...>()))
      return fn(state.getBuilder(), state.getLoc(), block.getArgument(Is)...,
                ValueRange(block.getArguments().drop_front(sizeof...(Is))));
    else
      return fn(state.getBuilder(), state.getLoc(), block.getArgument(Is)...);
  }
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

template <class Fn>
void setCallback(State &state, RegionSource &source, Fn &&callback) {
  using Stored = std::decay_t<Fn>;
  using Traits = CallbackTraits<Stored>;
  if constexpr (std::is_invocable_v<Stored &>) {
    source.invoke = [](State &state, void *fn, Block &) {
      return runAndYield(state, [&] { return (*static_cast<Stored *>(fn))(); });
    };
  } else {
    source.numNamed = Traits::countNamed();
    source.takesRest = Traits::template takes<ValueRange>(
        std::make_index_sequence<Traits::countNamed()>());
    source.invoke = [](State &state, void *fn, Block &block) {
      return runAndYield(state, [&] {
        return Traits::call(*static_cast<Stored *>(fn), state, block,
                            std::make_index_sequence<Traits::countNamed()>());
      });
    };
  }
  source.callable = state.arena.make<Stored>(std::forward<Fn>(callback));
}

template <class T>
inline constexpr bool isBlocks =
    llvm::is_one_of<T, NoBlocks, TakenRegion, CopiedRegion,
                    std::unique_ptr<Region>>::value;

/// Whatever a region's setter takes.
class RegionArg {
public:
  template <class T, class = std::enable_if_t<
                         !std::is_same_v<std::decay_t<T>, RegionArg>>>
  RegionArg(T &&value) : makeFn(&makeSource<T>) {
    if constexpr (std::is_function_v<std::remove_reference_t<T>>)
      arg = reinterpret_cast<const void *>(&value);
    else
      arg = std::addressof(value);
  }

  void store(State &state, unsigned field) const {
    state.addRegion(field, makeFn(state, arg));
  }
  void store(State &state, unsigned field, const TypesArg &types) const {
    RegionSource *source = makeFn(state, arg);
    if (source)
      source->statedTypes = types.copy(state).value_or(ArrayRef<Type>());
    state.addRegion(field, source);
  }

private:
  /// Gives null if the argument clears the field.
  template <class T>
  static RegionSource *makeSource([[maybe_unused]] State &state,
                                  const void *p) {
    using Plain = std::decay_t<T>;
    [[maybe_unused]] auto &arg =
        *reinterpret_cast<std::remove_reference_t<T> *>(const_cast<void *>(p));
    if constexpr (isNull<Plain>) {
      return nullptr;
    } else if constexpr (isOptional<Plain>) {
      return arg ? makeSource<decltype(*std::forward<T>(arg))>(state, &*arg)
                 : nullptr;
    } else if constexpr (isBlocks<Plain>) {
      return fromBlocks(state, std::forward<T>(arg));
    } else if constexpr (std::is_same_v<Plain, EntryBlock>) {
      return state.arena.make<RegionSource>(RegionSource::Entry);
    } else {
      return fromCallback(state, std::forward<T>(arg));
    }
  }

  template <class Fn>
  static RegionSource *fromCallback(State &state, Fn &&fn) {
    // An empty std::function clears the field, as a null handle does.
    using Plain = std::remove_reference_t<Fn>;
    if constexpr (!std::is_function_v<Plain> && !std::is_empty_v<Plain> &&
                  std::is_constructible_v<bool, Plain &>)
      if (!fn)
        return nullptr;
    auto *source = state.arena.make<RegionSource>(RegionSource::Callback);
    setCallback(state, *source, std::forward<Fn>(fn));
    return source;
  }

  static RegionSource *fromBlocks(State &state, NoBlocks) {
    return state.arena.make<RegionSource>(RegionSource::Empty);
  }
  static RegionSource *fromBlocks(State &state, TakenRegion arg) {
    return state.arena.make<RegionSource>(RegionSource::Taken, arg.region);
  }
  static RegionSource *fromBlocks(State &state, CopiedRegion arg) {
    return state.arena.make<RegionSource>(RegionSource::Cloned, arg.region);
  }
  static RegionSource *fromBlocks(State &state, std::unique_ptr<Region> arg) {
    if (!arg)
      return nullptr;
    return state.arena.make<RegionSource>(
        RegionSource::Prebuilt,
        state.arena.make<std::unique_ptr<Region>>(std::move(arg))->get());
  }

  const void *arg;
  RegionSource *(*makeFn)(State &, const void *);
};

/// What is known of the entry block's arguments.
enum class Arguments { Unknown, Known, Stated };

/// What can be wrong with the argument of a region's setter. The generator
/// writes the messages in this order.
enum class RegionSlip {
  WrongKind,
  WrongResult,
  RangeNotLast,
  BlocksWithTypes,
  ArgumentsUnknown,
  None
};

/// Whether `Fn` has a single signature, so that asking about others is safe.
template <class Fn, class = void>
inline constexpr bool isMonomorphic = false;
template <class Fn>
inline constexpr bool
    isMonomorphic<Fn, std::void_t<decltype(&Fn::operator())>> = true;

template <class T>
constexpr RegionSlip findResultSlip() {
  if constexpr (std::is_void_v<T> || std::is_same_v<T, LogicalResult> ||
                isOp<T>)
    return RegionSlip::None;
  else if constexpr (isFailureOr<T>)
    return findResultSlip<typename T::value_type>();
  else
    return ValuesArg::accepts<T> ? RegionSlip::None : RegionSlip::WrongResult;
}

template <Arguments Args, class T>
constexpr RegionSlip findRegionSlip() {
  using Traits = CallbackTraits<T>;
  if constexpr (isNull<T>) {
    return RegionSlip::None;
  } else if constexpr (isBlocks<T>) {
    return Args == Arguments::Stated ? RegionSlip::BlocksWithTypes
                                     : RegionSlip::None;
  } else if constexpr (Args == Arguments::Unknown) {
    return RegionSlip::ArgumentsUnknown;
  } else if constexpr (std::is_same_v<T, EntryBlock>) {
    return RegionSlip::None;
  } else if constexpr (std::is_invocable_v<T &>) {
    return findResultSlip<Bare<std::invoke_result_t<T &>>>();
  } else if constexpr (Traits::countNamed() > Traits::maxNamed) {
    return RegionSlip::WrongKind;
  } else {
    if constexpr (isMonomorphic<T>)
      if (std::is_invocable_v<T &, OpBuilder &, Location, ValueRange,
                              ValueRange>)
        return RegionSlip::RangeNotLast;
    return findResultSlip<Bare<decltype(Traits::call(
        std::declval<T &>(), std::declval<State &>(), std::declval<Block &>(),
        std::make_index_sequence<Traits::countNamed()>()))>>();
  }
}

/// The parameter of a region's setter; see `Checked`.
template <Arguments Args, class Op, unsigned Slip>
struct CheckedRegion {
  template <class T>
  static constexpr RegionSlip slipOf =
      findRegionSlip<Args, Inner<std::decay_t<T>>>();

  template <class T, std::enable_if_t<slipOf<T> == RegionSlip::None, int> = 0>
  CheckedRegion(T &&value) : arg(std::forward<T>(value)) {}
  template <class T,
            std::enable_if_t<slipOf<T> != RegionSlip::None &&
                                 !std::is_same_v<Bare<T>, CheckedRegion>,
                             int> = 0>
  constexpr CheckedRegion(T &&) : arg(refused<RegionArg>()) {
    SpecOf<Op>::template refuse<Slip + static_cast<unsigned>(slipOf<T>), T>();
  }

  static const RegionArg &of(const CheckedRegion &checked) {
    return checked.arg;
  }

  RegionArg arg;
};

/// That parameter where a recipe tells the block arguments, where nothing does,
/// and where the chain states them.
template <class Op, unsigned Slip>
using BodyArg = CheckedRegion<Arguments::Known, Op, Slip>;
template <class Op, unsigned Slip>
using BlocksOnlyArg = CheckedRegion<Arguments::Unknown, Op, Slip>;
template <class Op, unsigned Slip>
using StatedBodyArg = CheckedRegion<Arguments::Stated, Op, Slip>;

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_DETAIL_REGIONARG_H
