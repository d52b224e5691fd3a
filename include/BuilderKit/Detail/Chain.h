//===- Chain.h - What every builder has -------------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A generated builder adds its named setters to `Chain`, which has the general
// setters and the finishers. Neither has any other member that starts with a
// lower-case letter, so that no field's name can clash with one.
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_CHAIN_H
#define BUILDERKIT_DETAIL_CHAIN_H

#include "BuilderKit/Detail/Checked.h"
#include "BuilderKit/Detail/HandleArgs.h"
#include "BuilderKit/Typestate.h"

namespace mlir::builderkit::detail {

template <class Op, class = void>
inline constexpr bool hasBuilder = false;
template <class Op>
inline constexpr bool hasBuilder<Op, std::void_t<SpecOf<Op>>> = true;

/// Whether a chain of fields for `Op` is an error, whose text `explain` has.
template <class Op, class = void>
inline constexpr bool isNoBuilder = false;
template <class Op>
inline constexpr bool
    isNoBuilder<Op, std::void_t<typename Generated<Op>::IsNoBuilder>> = true;

template <class Op>
using StartOf = typename Generated<Op>::Start;
template <class Op>
using IfNoBuilder = std::enable_if_t<!hasBuilder<Op>, int>;

// A precompiled builder has its table in a library, which clang warns of.
#ifdef __clang__
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wundefined-var-template"
#endif
template <class Op>
inline constexpr const OpInfo *infoOf = &SpecOf<Op>::info;
#ifdef __clang__
#pragma clang diagnostic pop
#endif

/// Runs the checks that ODS generates for `op`, and no hand-written one.
using CheckFn = LogicalResult (*)(Operation *op);

/// The finishers. Each releases `state`, also if a callback throws.
Operation *build(State *state);
Operation *tryBuild(State *state, CheckFn checkConstraints);
void buildOrFold(State *state, SmallVectorImpl<Value> &results);

/// The general setters.
void setAll(State &state, const ValuesArg &operands) noexcept;
void setAll(State &state, const TypesArg &resultTypes) noexcept;
void setAttribute(State &state, NamedAttribute attr) noexcept;
/// `info` describes `op`, or is null if the caller does not know its class.
void setAttributesOf(State &state, Operation *op, const OpInfo *info) noexcept;
void setDiscardable(State &state, StringRef name, Attribute attr) noexcept;

[[noreturn]] void reportUseAfterMove(NoSite) noexcept;
[[noreturn]] void reportUseAfterMove(SourceSite site) noexcept;

/// Owns the state of a builder. The classes above it are aggregates, so that no
/// constructor is instantiated for each of their types.
class Owner {
public:
  Owner(State &state) : state(&state) {}
  Owner(Owner &&other) noexcept : state(std::exchange(other.state, nullptr)) {}
  Owner &operator=(Owner &&other) noexcept {
    Owner taken(std::move(other));
    std::swap(state, taken.state);
    return *this;
  }
  ~Owner() {
    if (state)
      State::release(state);
  }

private:
  friend State &consume(Owner &owner, Site site);
  State *state;
};

/// Takes the state out of a builder, for the next one.
inline State &consume(Owner &owner, Site site) {
  State *state = owner.state;
  if (LLVM_UNLIKELY(!state))
    reportUseAfterMove(site);
  owner.state = nullptr;
  return *state;
}

/// Stores `arg` in the given fields, and passes the builder's state on.
template <class Arg, class... More>
State &store(Owner *owner, Site site, const Arg &arg, unsigned field,
             const More &...more) {
  State &state = consume(*owner, site);
  arg.store(state, field, more...);
  return state;
}

/// The only result of a new op. Another number is a fatal error.
Value getOnlyResult(Operation *op, SourceSite site) noexcept;

/// Draws the error for `buildValue` of an op that cannot have one result.
template <class Op>
auto expectOneResult() {
  static_assert(
      std::is_base_of_v<OpTrait::OneResult<Op>, Op> ||
          std::is_base_of_v<OpTrait::VariadicResults<Op>, Op> ||
          std::is_base_of_v<OpTrait::AtLeastNResults<1>::Impl<Op>, Op>,
      "buildValue() returns the only result, but this op has none or "
      "several; call build()");
}

template <template <class...> class Template, class T>
inline constexpr bool isInstance = false;
template <template <class...> class Template, class... Args>
inline constexpr bool isInstance<Template, Template<Args...>> = true;

/// Draws the error for `x = std::move(x).f(...)`, where that changes the type.
template <class Other>
auto refuseOtherState() {
  static_assert(never<Other>,
                "this setter changes the builder's type, so it cannot stand in "
                "a branch; choose its argument there, and call it once, as in "
                ".lhs(isSwapped ? y : x)");
}

/// What the general setters must know of an op at compile time.
struct Shape {
  /// The kind of the field behind a builder's `index`th state parameter. A
  /// property counts as an attribute, and all later kinds count as `Input`.
  constexpr FieldKind getTrackedKind(size_t index) const {
    if (index < numOperands)
      return FieldKind::Operand;
    if (index < numOperands + numResults)
      return FieldKind::Result;
    return index < numOperands + numResults + numAttributes
               ? FieldKind::Attribute
               : FieldKind::Input;
  }

  /// How many of the builder's state parameters are of each kind.
  size_t numOperands, numResults, numAttributes;
  /// Whether a flat list can be dealt out to those fields in one way only.
  bool splitsOperands = true, splitsResults = true;
};

/// The builder after a general setter for the fields of `Kind`.
template <FieldKind Kind, class Builder, class Indices>
struct AfterGeneral;

template <FieldKind Kind, template <class...> class Builder, class Op,
          class... States, size_t... Is>
struct AfterGeneral<Kind, Builder<Op, States...>, std::index_sequence<Is...>> {
  using Type = Builder<
      Op, std::conditional_t<!States::isGiven &&
                                 SpecOf<Op>::shape.getTrackedKind(Is) == Kind,
                             Preset, States>...>;
};

template <class Range, class Fn>
void forEachNamed([[maybe_unused]] const Range &attrs, [[maybe_unused]] Fn fn) {
  if constexpr (std::is_same_v<Range, DictionaryAttr>)
    if (!attrs)
      return;
  if constexpr (isRangeOfNamed<Range>())
    for (NamedAttribute attr : attrs)
      fn(attr);
}

/// The base of every generated builder. It has the general setters and the
/// finishers. Each of them consumes the builder: a setter passes the state on
/// to the builder that it returns, and a finisher releases it. `States` tells,
/// for each required field, whether it is set. A member that can draw a compile
/// error returns `auto`, so that clangd shows the error.
template <template <class...> class Builder, class Op, class... States>
class Chain : public Owner {
  using Self = Builder<Op, States...>;
  using Folded =
      std::conditional_t<std::is_base_of_v<OpTrait::OneResult<Op>, Op>, Value,
                         SmallVector<Value>>;
  using Braces = std::initializer_list<NamedAttribute>;

  template <FieldKind Kind>
  static auto Marked(State &state) { // NOLINT(readability-identifier-naming)
    using Next =
        typename AfterGeneral<Kind, Self,
                              std::index_sequence_for<States...>>::Type;
    return Next{{state}};
  }

public:
  /// The builder with every field given, as `from` returns it.
  using Filled = Builder<Op, std::conditional_t<true, Preset, States>...>;

  /// Creates the op at the builder's insertion point. Bad input is a fatal
  /// error. The verifier does not run.
  auto build(Site site = here()) && {
    SpecOf<Op>::template require<States...>();
    return Op(detail::build(&consume(*this, site)));
  }

  /// As `build`, but returns the op's only result.
  auto buildValue(Site site = here()) && {
    SpecOf<Op>::template require<States...>();
    expectOneResult<Op>();
    return getOnlyResult(detail::build(&consume(*this, site)), site);
  }

  /// Creates and verifies the op. If anything is wrong, emits an error at the
  /// op's location, and leaves the IR as it was.
  auto tryBuild(Site site = here()) && {
    SpecOf<Op>::template require<States...>();
    Operation *op = detail::tryBuild(&consume(*this, site), [](Operation *op) {
      return Op(op).verifyInvariantsImpl();
    });
    return op ? FailureOr<Op>(Op(op)) : FailureOr<Op>(failure());
  }

  /// As `build`, but folds the op if it can. Returns the `Value` of an op with
  /// one result, and else a vector of them.
  auto buildOrFold(Site site = here()) && {
    SpecOf<Op>::template require<States...>();
    SmallVector<Value> results;
    detail::buildOrFold(&consume(*this, site), results);
    if constexpr (std::is_same_v<Folded, Value>)
      return Value(results.front());
    else
      return results;
  }

  /// Sets all result types.
  auto resultTypes(Checked<TypesArg, Op, ResultTypes> types,
                   Site site = here()) && {
    if constexpr (!SpecOf<Op>::shape.splitsResults)
      SpecOf<Op>::template refuse<SlipAt<Ambiguous, ResultTypes>>();
    State &state = consume(*this, site);
    setAll(state, types.arg);
    return Marked<FieldKind::Result>(state);
  }

  /// Sets all operands, in ODS order.
  auto allOperands(Checked<ValuesArg, Op, AllOperands> values,
                   Site site = here()) && {
    if constexpr (!SpecOf<Op>::shape.splitsOperands)
      SpecOf<Op>::template refuse<SlipAt<Ambiguous, AllOperands>>();
    State &state = consume(*this, site);
    setAll(state, values.arg);
    return Marked<FieldKind::Operand>(state);
  }

  /// Sets each inherent attribute as its field, and the others as discardable.
  /// Segment sizes are ignored.
  template <class Range = Braces>
  auto attrs(const Range &range, Site site = here()) && {
    using Slip = SlipAt<WrongKind, Attrs>;
    if constexpr (!isRangeOfNamed<Range>())
      SpecOf<Op>::template refuse<Slip, Range>();
    State &state = consume(*this, site);
    state.errors.requestReview();
    forEachNamed(range,
                 [&](NamedAttribute attr) { setAttribute(state, attr); });
    return Marked<FieldKind::Attribute>(state);
  }

  /// Carries over the discardable attributes of `op`, and each attribute and
  /// property that this op has too. If a value cannot be carried, the finisher
  /// fails unless the chain sets that field.
  auto attrsOf(Operation *op, Site site = here()) && {
    State &state = consume(*this, site);
    setAttributesOf(state, op, /*info=*/nullptr);
    return Marked<FieldKind::Attribute>(state);
  }

  /// The same for an op whose builder tells more about its fields.
  template <class From, std::enable_if_t<hasBuilder<From>, int> = 0>
  auto attrsOf(From op, Site site = here()) && {
    State &state = consume(*this, site);
    setAttributesOf(state, op.getOperation(), infoOf<From>);
    return Marked<FieldKind::Attribute>(state);
  }

  /// Sets an attribute that is not inherent to the op. Null removes it.
  Self discardableAttr(StringRef name, Attribute attr, Site site = here()) && {
    State &state = consume(*this, site);
    setDiscardable(state, name, attr);
    return {{state}};
  }

  /// Sets attributes that are not inherent to the op.
  template <class Range = Braces>
  auto discardableAttrs(const Range &range, Site site = here()) && {
    if constexpr (!isRangeOfNamed<Range>())
      SpecOf<Op>::template refuse<SlipAt<WrongKind, Attrs>, Range>();
    State &state = consume(*this, site);
    forEachNamed(range, [&](NamedAttribute attr) {
      setDiscardable(state, attr.getName(), attr.getValue());
    });
    return Self{{state}};
  }

  template <class Other, std::enable_if_t<isInstance<Builder, Other>, int> = 0>
  constexpr operator Other() && {
    refuseOtherState<Other>();
    return refused<Other>();
  }
};

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_DETAIL_CHAIN_H
