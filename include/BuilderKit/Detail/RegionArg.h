//===- RegionArg.h - Callbacks and regions as arguments ---------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_REGIONARG_H
#define BUILDERKIT_DETAIL_REGIONARG_H

#include "BuilderKit/Detail/Callbacks.h"
#include "BuilderKit/Regions.h"

#include <memory>

namespace mlir::builderkit::detail {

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
  /// Whether it takes the op instead.
  bool takesOp = false;
  /// The blocks that were given, and later the region of the new op.
  Region *region;
  void *callable = nullptr;
  Yield (*invoke)(State &, void *callable, Block &) = nullptr;
  /// The argument types of the entry block, if the chain states them.
  bool statesTypes = false;
  ArrayRef<Type> statedTypes;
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

template <class Op, class Fn>
void setCallback(State &state, RegionSource &source, Fn &&callback) {
  using Stored = std::decay_t<Fn>;
  if constexpr (!std::is_invocable_v<Stored &>) {
    source.numNamed = FormOf<Stored, Op>::countNamed();
    source.takesRest = FormOf<Stored, Op>::takesRest();
    source.takesOp = FormOf<Stored, Op>::takesOp();
  }
  source.invoke = [](State &state, void *fn, Block &block) {
    return runAndYield(state, [&] {
      return callOn<Op>(*static_cast<Stored *>(fn), state, block);
    });
  };
  source.callable = state.arena.make<Stored>(std::forward<Fn>(callback));
}

template <class T>
inline constexpr bool isBlocks =
    llvm::is_one_of<T, NoBlocks, TakenRegion, CopiedRegion,
                    std::unique_ptr<Region>>::value;

/// Whatever a region's setter takes.
class RegionArg {
public:
  template <class Op, class T>
  RegionArg(OpClass<Op>, T &&value) : makeFn(&makeSource<Op, T>) {
    if constexpr (std::is_function_v<std::remove_reference_t<T>>)
      arg = reinterpret_cast<const void *>(&value);
    else
      arg = std::addressof(value);
  }

  void store(State &state, unsigned field) const {
    state.addRegion(field, makeFn(state, arg));
  }
  void store(State &state, unsigned field, const TypesArg &types) const;

private:
  /// Gives null if the argument clears the field.
  template <class Op, class T>
  static RegionSource *makeSource([[maybe_unused]] State &state,
                                  const void *p) {
    using Plain = std::decay_t<T>;
    [[maybe_unused]] auto &arg =
        *reinterpret_cast<std::remove_reference_t<T> *>(const_cast<void *>(p));
    if constexpr (isNull<Plain>) {
      return nullptr;
    } else if constexpr (isOptional<Plain>) {
      return arg ? makeSource<Op, decltype(*std::forward<T>(arg))>(state, &*arg)
                 : nullptr;
    } else if constexpr (isBlocks<Plain>) {
      return fromBlocks(state, std::forward<T>(arg));
    } else if constexpr (std::is_same_v<Plain, EntryBlock>) {
      return make(state, RegionSource::Entry);
    } else {
      return fromCallback<Op>(state, std::forward<T>(arg));
    }
  }

  template <class Op, class Fn>
  static RegionSource *fromCallback(State &state, Fn &&fn) {
    // An empty std::function clears the field, as a null handle does.
    using Plain = std::remove_reference_t<Fn>;
    if constexpr (!std::is_function_v<Plain> && !std::is_empty_v<Plain> &&
                  std::is_constructible_v<bool, Plain &>)
      if (!fn)
        return nullptr;
    RegionSource *source = make(state, RegionSource::Callback);
    setCallback<Op>(state, *source, std::forward<Fn>(fn));
    return source;
  }

  static RegionSource *make(State &state, RegionSource::Kind kind,
                            Region *region = nullptr) noexcept;
  static RegionSource *fromBlocks(State &state, NoBlocks) {
    return make(state, RegionSource::Empty);
  }
  static RegionSource *fromBlocks(State &state, TakenRegion arg) {
    return make(state, RegionSource::Taken, arg.region);
  }
  static RegionSource *fromBlocks(State &state, CopiedRegion arg) {
    return make(state, RegionSource::Cloned, arg.region);
  }
  static RegionSource *fromBlocks(State &state, std::unique_ptr<Region> arg);

  const void *arg;
  RegionSource *(*makeFn)(State &, const void *);
};

/// What is known of the entry block's arguments. Templates take it as an `int`,
/// which is shorter in an error.
struct Arguments {
  enum : int { Unknown, Known, Stated };
};

template <int Args, class Op, class T>
constexpr SlipKind findRegionSlip() {
  if constexpr (isNull<T>)
    return NoSlip;
  else if constexpr (isBlocks<T>)
    return Args == Arguments::Stated ? BlocksWithTypes : NoSlip;
  else if constexpr (Args == Arguments::Unknown)
    return ArgumentsUnknown;
  else if constexpr (std::is_same_v<T, EntryBlock>)
    return NoSlip;
  else
    return findCallbackSlip<Op, T>();
}

/// The parameter of a region's setter; see `Checked`.
template <int Args, class Op, unsigned Parameter>
struct CheckedRegion {
  template <class T>
  static constexpr SlipKind slip =
      findRegionSlip<Args, Op, Inner<std::decay_t<T>>>();
  template <class T>
  static constexpr bool isWrong =
      slip<T> != NoSlip && !std::is_same_v<Bare<T>, CheckedRegion>;

  template <class T, std::enable_if_t<slip<T> == NoSlip, int> = 0>
  CheckedRegion(T &&value) : arg(OpClass<Op>(), std::forward<T>(value)) {}
  template <class T, class = std::enable_if_t<isWrong<T>>>
  constexpr CheckedRegion(T &&) : arg(refused<RegionArg>()) {
    using Slip = SlipAt<slip<T>, Parameter>;
    SpecOf<Op>::template refuse<Slip, T>();
  }
  template <class = void>
  constexpr CheckedRegion(std::initializer_list<Anything>)
      : arg(refused<RegionArg>()) {
    using Slip = SlipAt<WrongKind, Parameter>;
    SpecOf<Op>::template refuse<Slip>();
  }

  static const RegionArg &of(const CheckedRegion &checked) {
    return checked.arg;
  }

  RegionArg arg;
};

/// That parameter where a recipe tells the block arguments, where nothing does,
/// and where the chain states them.
template <class Op, unsigned Parameter>
using BodyArg = CheckedRegion<Arguments::Known, Op, Parameter>;
template <class Op, unsigned Parameter>
using BlocksOnlyArg = CheckedRegion<Arguments::Unknown, Op, Parameter>;
template <class Op, unsigned Parameter>
using StatedBodyArg = CheckedRegion<Arguments::Stated, Op, Parameter>;

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_DETAIL_REGIONARG_H
