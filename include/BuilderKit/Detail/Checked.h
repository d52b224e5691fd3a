//===- Checked.h - Compile errors for wrong arguments -----------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_CHECKED_H
#define BUILDERKIT_DETAIL_CHECKED_H

#include "BuilderKit/Detail/TypeTraits.h"

#include <initializer_list>

namespace mlir::builderkit::detail {

class Owner;
class AttrOrTypeOwner;

/// Maps an op, an attribute or a type to its generated description, `Spec`, and
/// to the builder that has no field set, `Start`.
template <class Op>
struct Generated {};

template <class Op>
using SpecOf = typename Generated<Op>::Spec;

/// What can be wrong with the call of a setter.
enum SlipKind : unsigned {
  WrongKind,
  UnfinishedChain,
  /// A general setter cannot tell which field gets which element.
  Ambiguous,
  /// The others are for regions.
  WrongYield,
  RangeNotLast,
  BlocksWithTypes,
  ArgumentsUnknown,
  WrongArgumentTypes,
  NoSlip
};

/// One slip with one parameter. The function `refuse` of a spec asserts, with a
/// message for each slip that can occur, that it was not given that one. This
/// is a call and no comparison, for which clang would weigh all operators of
/// enums, thousands of times in a header.
template <SlipKind Kind, unsigned Parameter>
struct SlipAt {
  static constexpr bool isNot(SlipKind kind, unsigned parameter) {
    return kind != Kind || parameter != Parameter;
  }
};

/// The parameters of the general setters. Their numbers lie beyond those that a
/// generated struct such as `AddIOpFields` has for the op's own.
enum GeneralParameter : unsigned { ResultTypes = 1U << 16, AllOperands, Attrs };

/// The messages for those, which every op has.
#define BUILDERKIT_SLIPS(OP)                                                   \
  static_assert(Slip::isNot(bkd::WrongKind, bkd::ResultTypes),                 \
                OP ": resultTypes: a result takes a Type; for the type of a "  \
                   "value, call getType() or getTypes()");                     \
  static_assert(Slip::isNot(bkd::WrongKind, bkd::AllOperands), OP              \
                ": allOperands: an operand takes a Value, or an op with one "  \
                "result; for a variadic result, use buildValue()");            \
  static_assert(Slip::isNot(bkd::UnfinishedChain, bkd::AllOperands),           \
                OP ": allOperands: an argument is an unfinished chain; add "   \
                   ".build()");                                                \
  static_assert(Slip::isNot(bkd::WrongKind, bkd::Attrs), OP                    \
                ": attrs and discardableAttrs take a range of NamedAttribute")

/// Stands for an argument that has drawn a compile error, and so never runs.
template <class Arg>
Arg refused() {
  llvm_unreachable("this argument does not compile");
}

/// The slip of giving `Arg` a `T` that it does not accept.
template <class Arg, class T>
inline constexpr SlipKind slipOf =
    std::is_base_of_v<Owner, T> && Arg::template accepts<Value>
        ? UnfinishedChain
        : WrongKind;

/// Stands in for the spec of an op, where the argument is a chain for an
/// attribute or a type. One message serves all setters, to keep headers cheap.
struct UnfinishedArgument {
  template <class Slip, class Given>
  static auto refuse() {
    static_assert(never<Given>, "the argument is an unfinished chain for an "
                                "attribute or a type; add .build()");
  }
};

template <class Op, class T>
using RefuserOf = std::conditional_t<std::is_base_of_v<AttrOrTypeOwner, T>,
                                     UnfinishedArgument, SpecOf<Op>>;

/// What a brace list for `Arg` holds.
template <class Arg, class = void>
struct BraceElement {
  using Type = NoElement;
};
template <class Arg>
struct BraceElement<Arg, std::void_t<typename Arg::Element>> {
  using Type = typename Arg::Element;
};

/// Any element of a brace list, also another list.
struct Anything {
  template <class T>
  constexpr Anything(const T &) {}
  constexpr Anything(std::initializer_list<Anything>) {}
  /// See the same in `Checked`.
  template <class Iterator>
  explicit Anything(llvm::iterator_range<Iterator> &&) = delete;
};

/// Whether the elements of a brace list for `Arg` are argument classes too, so
/// that the wrong one among them can be found.
template <class Arg, class = void>
inline constexpr bool hasSuspects = false;
template <class Arg>
inline constexpr bool hasSuspects<
    Arg, std::void_t<decltype(Arg::Element::template accepts<int>)>> = true;

/// One element of a brace list that `Outer` does not take. It draws the error
/// if it is the wrong one.
template <class Outer, class Op, unsigned Parameter, SlipKind Kind>
struct Suspect {
  using Arg = typename Outer::Element;
  using Braces = SlipAt<Kind, Parameter>;
  /// g++ would spell out an alias twice in each error.
  struct Nested {
    using Type =
        std::conditional_t<hasSuspects<Arg>, Suspect<Arg, Op, Parameter, Kind>,
                           Anything>;
  };

  template <class T>
  constexpr Suspect(const T &) {
    if constexpr (!Arg::template accepts<T>) {
      using Slip = SlipAt<Kind == WrongKind ? slipOf<Arg, T> : Kind, Parameter>;
      RefuserOf<Op, T>::template refuse<Slip, T>();
    }
  }
  template <class = void>
  constexpr Suspect(std::initializer_list<typename Nested::Type>) {
    if constexpr (!hasSuspects<Arg>)
      SpecOf<Op>::template refuse<Braces>();
  }
  /// See the same in `Checked`.
  template <class Iterator>
  explicit Suspect(llvm::iterator_range<Iterator> &&) = delete;
};

/// The parameter of a setter. It passes what the argument class `Arg` accepts
/// on to that, and takes anything else too. A wrong argument so meets one
/// `static_assert`, which names the op and the field, and not a list of
/// candidates. `Parameter` and `Kind` choose that assertion.
///
/// clangd skips the body of a function in a header, unless the function is
/// `constexpr` or returns `auto`. So each one on the way to an error does.
template <class Arg, class Op, unsigned Parameter, SlipKind Kind = WrongKind>
struct Checked {
  /// g++ quotes the line of each call, and spells out an alias in a signature.
  /// These two keep its errors short.
  using Braces = SlipAt<Kind, Parameter>;
  struct Nested {
    using Type =
        std::conditional_t<hasSuspects<Arg>, Suspect<Arg, Op, Parameter, Kind>,
                           std::initializer_list<Anything>>;
  };

  Checked() : arg{} {}
  template <class T, std::enable_if_t<Arg::template accepts<T>, int> = 0>
  Checked(const T &value) : arg(value) {}
  Checked(std::initializer_list<typename BraceElement<Arg>::Type> elements)
      : arg(elements) {}

  template <class T, std::enable_if_t<!Arg::template accepts<T>, int> = 0>
  constexpr Checked(const T &) : arg(refused<Arg>()) {
    using Slip = SlipAt<Kind == WrongKind ? slipOf<Arg, T> : Kind, Parameter>;
    RefuserOf<Op, T>::template refuse<Slip, T>();
  }
  /// As a template, this loses to the constructor for a list that is right. If
  /// `Arg` has no suspects, it takes lists of lists only, so that one right
  /// argument may still stand in braces.
  template <class = void>
  constexpr Checked(std::initializer_list<typename Nested::Type>)
      : arg(refused<Arg>()) {
    if constexpr (!hasSuspects<Arg>)
      SpecOf<Op>::template refuse<Braces>();
  }
  /// Any other list of several elements.
  template <class... Rest>
  constexpr Checked(Anything, Anything, const Rest &...) : arg(refused<Arg>()) {
    SpecOf<Op>::template refuse<Braces>();
  }

  /// MLIR's ranges convert to any class that can be constructed from one of
  /// these, which would tie with the templates above. Passing an argument does
  /// not consider an explicit constructor.
  template <class Iterator>
  explicit Checked(llvm::iterator_range<Iterator> &&) = delete;

  /// Checks what a hook gives, as if that were passed to the setter.
  static const Arg &of(const Checked &checked) { return checked.arg; }

  Arg arg;
};

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_DETAIL_CHECKED_H
