//===- CustomChain.h - The base of the builders of bk::custom ---*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_CUSTOMCHAIN_H
#define BUILDERKIT_DETAIL_CUSTOMCHAIN_H

#include "BuilderKit/Detail/CustomArgs.h"
#include "BuilderKit/Detail/Definition.h"

namespace mlir::builderkit::detail::named {

/// Maps an op to its generated `Scope`, and to the builder with no argument,
/// `Start`.
template <class Op>
struct Generated {};

template <size_t I>
using Index = std::integral_constant<size_t, I>;

/// One parameter of a hand-written builder. `Name` numbers its name in the op.
template <size_t Name, class T, bool HasDefault = false>
struct Parameter {
  using Type = T;
  static constexpr size_t name = Name;
  static constexpr bool hasDefault = HasDefault;
};

/// An argument that a chain has been given, and owns as an `S`.
template <size_t Name, class S>
struct Arg {};

template <class... Args>
struct ArgSet : Args... {};
template <size_t Name, class S>
S *findArg(Arg<Name, S> *);
template <size_t Name>
void *findArg(void *);
/// The type in which the argument `Name` is owned; `void` if it is not given.
template <size_t Name, class... Args>
using Owned = std::remove_pointer_t<decltype(findArg<Name>(
    static_cast<ArgSet<Args...> *>(nullptr)))>;

//===----------------------------------------------------------------------===//
// Brace lists. A setter has an overload for each type of element that its name
// has, and C++ picks among them by the elements.
//===----------------------------------------------------------------------===//

/// The parameter of an overload that is not needed. Nothing converts to it.
template <size_t>
struct Unused {
  explicit Unused(Unused *, Unused *, Unused *);
};

template <class NameTypes>
struct Braces;
template <class... Ps>
struct Braces<Types<Ps...>> {
  static constexpr bool hasList = (isList<Ps> || ...);

  template <class E>
  static constexpr size_t findElement() {
    size_t index = 0;
    (void)((std::is_same_v<ElementOf<Ps>, E> || (++index, false)) || ...);
    return index;
  }
  static constexpr size_t findOther() {
    size_t index = 0;
    (void)((!isList<Ps> || (++index, false)) || ...);
    return index;
  }

  /// Whether `E` is a handle that converts to no other element of this name.
  /// Only then can `Guarded` stand for it, and leave the choice of C++ as it
  /// is.
  template <class E>
  static constexpr bool isGuarded =
      !isList<E> &&
      (std::is_convertible_v<Value, E> || std::is_base_of_v<Type, E> ||
       std::is_base_of_v<Attribute, E>) &&
      !((std::is_convertible_v<E, ElementOf<Ps>> &&
         !std::is_same_v<E, ElementOf<Ps>>) ||
        ...);

  /// For the elements of the name's `I`th type, unless an earlier has the same.
  template <size_t I, class E = ElementOf<llvm::TypeAtIndex<I, Ps...>>>
  using At = std::conditional_t<
      !std::is_same_v<E, NoElement> && findElement<E>() == I,
      std::initializer_list<std::conditional_t<isGuarded<E>, Guarded<E>, E>>,
      Unused<I + 2>>;
  /// For `{}`, which fits any list.
  using Empty =
      std::conditional_t<hasList, std::initializer_list<NoElement>, Unused<0>>;
  /// For elements that are all of one type, which is none of those.
  template <class E>
  using IfOther =
      std::enable_if_t<hasList && findElement<E>() == sizeof...(Ps)>;
  /// For braces that are no list, such as those of a struct.
  using Object = llvm::TypeAtIndex<findOther(), Core<Ps>..., Unused<1>>;
};

//===----------------------------------------------------------------------===//
// Choosing and calling a builder
//===----------------------------------------------------------------------===//

template <class P, class S>
constexpr unsigned getParameterCost() {
  if constexpr (std::is_void_v<S>)
    return P::hasDefault ? 0 : noWay;
  else
    return getCost<S, typename P::Type>();
}

inline constexpr size_t noFit = ~size_t(0);

/// How well a builder fits: the lowest score has the best conversions, and then
/// the fewest defaults.
template <class... Args, class... Ps>
constexpr size_t getScore(Types<Ps...>) {
  size_t cost = (getParameterCost<Ps, Owned<Ps::name, Args...>>() + ... + 0);
  size_t numDefaults = (std::is_void_v<Owned<Ps::name, Args...>> + ... + 0);
  if (cost >= noWay || numDefaults + sizeof...(Args) != sizeof...(Ps))
    return noFit;
  return cost * noWay + numDefaults;
}

/// The number of the first builder that fits best, or `noFit`.
template <class... Args, class... Overloads>
constexpr size_t choose(Types<Overloads...>) {
  size_t scores[] = {getScore<Args...>(Overloads())..., noFit};
  size_t best = sizeof...(Overloads);
  for (size_t i = 0; i != sizeof...(Overloads); ++i)
    if (scores[i] < scores[best])
      best = i;
  return best == sizeof...(Overloads) ? noFit : best;
}

/// Whether any builder has the name of an argument, with a type that the
/// argument converts to.
template <size_t Name, class S, class... Ps>
constexpr bool takes(Arg<Name, S>, Types<Ps...>) {
  return ((Ps::name == Name && getCost<S, typename Ps::Type>() < noWay) || ...);
}
template <size_t Name, class S, class... Overloads>
constexpr uint64_t getBitIfWrong(Arg<Name, S> arg, Types<Overloads...>) {
  return (takes(arg, Overloads()) || ...) ? 0 : uint64_t(1) << Name % 64;
}

template <class Op, class Signature>
using HasOverload = decltype(static_cast<Signature *>(&Op::build));

/// Gives generated code the arguments for one builder, and calls that.
template <class Scope, class Overload, class... Args>
struct Call;
template <class Scope, class... Ps, class... Args>
struct Call<Scope, Types<Ps...>, Args...> {
  using Op = typename Scope::BkOp;
  using Signature = void(OpBuilder &, OperationState &, typename Ps::Type...);
  template <size_t I>
  using TypeAt = typename llvm::TypeAtIndex<I, Ps...>::Type;

  template <size_t I>
  TypeAt<I> at() const {
    constexpr size_t name = llvm::TypeAtIndex<I, Ps...>::name;
    void *owned = const_cast<void *>(state.slots[name].data);
    return pass<TypeAt<I>>(state, Scope::bkNames[name],
                           *static_cast<Owned<name, Args...> *>(owned));
  }

  template <size_t I>
  TypeAt<I> at([[maybe_unused]] TypeAt<I> fallback) const {
    if constexpr (std::is_void_v<
                      Owned<llvm::TypeAtIndex<I, Ps...>::name, Args...>>)
      return std::forward<TypeAt<I>>(fallback);
    else
      return at<I>();
  }

  void operator()(typename Ps::Type... values) const {
    // ODS leaves out a builder if another has the same parameters and then only
    // defaults. That one then takes its calls, as it does natively.
    if constexpr (llvm::is_detected<HasOverload, Op, Signature>::value)
      static_cast<Signature *>(&Op::build)(
          state.getBuilder(), native,
          std::forward<typename Ps::Type>(values)...);
    else
      Op::build(state.getBuilder(), native,
                std::forward<typename Ps::Type>(values)...);
  }

  State &state;
  OperationState &native;
};

using FoldFn = void (*)(State &, FillFn, SmallVectorImpl<Value> &);

/// The finishers. Each releases `state`.
Operation *build(State *state, FillFn fill);
void buildOrFold(State *state, FillFn fill, FoldFn fold,
                 SmallVectorImpl<Value> &results);

template <class Op>
void fold(State &state, FillFn fill, SmallVectorImpl<Value> &results) {
  // NOLINTNEXTLINE(llvm-use-new-mlir-op-builder)
  state.getBuilder().createOrFold<ThinOp<Op>>(results, state.getLoc(), state,
                                              fill);
}

/// The state of a custom chain has a slot for each name, which points to the
/// argument. It has no fields to check.
template <class Scope>
inline constexpr OpInfo infoOf = {Scope::BkOp::getOperationName(),
                                  TypeID::get<typename Scope::BkOp>,
                                  /*fields=*/nullptr,
                                  /*numFields=*/std::size(Scope::bkNames),
                                  0,
                                  0,
                                  0,
                                  0,
                                  0,
                                  0,
                                  create<typename Scope::BkOp>};

/// The base of every generated custom builder, which adds the setters. `Scope`
/// derives from the op's class, and describes its hand-written builders. `Args`
/// are the arguments so far.
template <class Scope, class... Args>
class Chain : public Owner {
  using Op = typename Scope::BkOp;
  using Folded =
      std::conditional_t<std::is_base_of_v<OpTrait::OneResult<Op>, Op>, Value,
                         SmallVector<Value>>;

public:
  /// The number of the builder that a finisher would call, or `noFit`.
  struct Choice : Index<choose<Args...>(typename Scope::BkOverloads())> {};
  struct Completeness : std::bool_constant<Choice::value != noFit> {};

  /// Creates the op through the hand-written builder that fits best.
  auto build(Site site = here()) && {
    if constexpr (!Completeness::value)
      Scope::template bkRefuse<Culprits()>();
    return Op(named::build(&consume(*this, site),
                           Filler(typename Scope::BkOverloads())));
  }

  /// As `build`, but returns the op's only result.
  auto buildValue(Site site = here()) && {
    expectOneResult<Op>();
    return getOnlyResult(std::move(*this).build(site), site);
  }

  /// As `build`, but folds the op if it can, as `OpBuilder::createOrFold` does.
  auto buildOrFold(Site site = here()) && {
    if constexpr (!Completeness::value)
      Scope::template bkRefuse<Culprits()>();
    SmallVector<Value> results;
    named::buildOrFold(&consume(*this, site),
                       Filler(typename Scope::BkOverloads()), fold<Op>,
                       results);
    if constexpr (std::is_same_v<Folded, Value>)
      return Value(results.front());
    else
      return results;
  }

  template <template <class...> class Builder, class... Others>
  constexpr operator Builder<Scope, Others...>() && {
    refuseOtherState<Builder<Scope, Others...>>();
    return refused<Builder<Scope, Others...>>();
  }

private:
  /// A bit for each name whose argument no builder takes.
  static constexpr uint64_t
  Culprits() { // NOLINT(readability-identifier-naming)
    return (getBitIfWrong(Args(), typename Scope::BkOverloads()) | ... | 0);
  }

  template <class... Overloads>
  static auto
  Filler(Types<Overloads...>) { // NOLINT(readability-identifier-naming)
    if constexpr (!Completeness::value) {
      return FillFn();
    } else {
      using Overload = llvm::TypeAtIndex<Choice::value, Overloads...>;
      return +[](State &state, OperationState &native) {
        Scope::bkCall(Index<Choice::value>(),
                      Call<Scope, Overload, Args...>{state, native});
      };
    }
  }
};

/// Stores an argument, and passes the state on to the next builder.
template <size_t Name, class NameTypes, template <class...> class Builder,
          class Scope, class... Args, class T>
auto give(Builder<Scope, Args...> &builder, T &&value, Site site) {
  State &state = consume(builder, site);
  if constexpr (!std::is_void_v<Owned<Name, Args...>>) {
    Scope::template bkRepeat<false>(Index<Name>());
    return Builder<Scope, Args...>{{state}};
  } else if constexpr (std::is_same_v<Bare<T>,
                                      std::initializer_list<NoElement>>) {
    state.slots[Name].data = state.arena.make<List<NoElement>>();
    return Builder<Scope, Args..., Arg<Name, List<NoElement>>>{{state}};
  } else if constexpr (isGuardedList<Bare<T>>) {
    using E = Bare<decltype(*value.begin()->element)>;
    state.slots[Name].data = state.arena.make<List<E>>(collect<E>(
        state, value.begin(), value.size(), [&](const Guarded<E> &each) {
          if (!each.element)
            reportMisfit(state, Scope::bkNames[Name]);
          return *each.element;
        }));
    return Builder<Scope, Args..., Arg<Name, List<E>>>{{state}};
  } else {
    if constexpr (std::is_same_v<Bare<T>, std::initializer_list<Value>>)
      if (llvm::is_contained(value, Value()))
        reportNullValue(state, Scope::bkNames[Name]);
    using S = decltype(own(state, NameTypes(), std::forward<T>(value)));
    state.slots[Name].data =
        state.arena.make<S>(own(state, NameTypes(), std::forward<T>(value)));
    return Builder<Scope, Args..., Arg<Name, S>>{{state}};
  }
}

template <class Op, class = void>
inline constexpr bool hasBuilder = false;
template <class Op>
inline constexpr bool
    hasBuilder<Op, std::void_t<typename Generated<Op>::Scope>> = true;

} // namespace mlir::builderkit::detail::named

#endif // BUILDERKIT_DETAIL_CUSTOMCHAIN_H
