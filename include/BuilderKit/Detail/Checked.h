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

/// The numbers of the slips with the general setters. Those of an op's own
/// setters start at 10.
enum GeneralSlip : unsigned {
  ResultTypesOfWrongKind,
  ResultTypesAmbiguous,
  OperandsOfWrongKind,
  OperandsAreChains,
  OperandsAmbiguous,
  AttrsOfWrongKind
};

/// Their messages, for the function `refuse` of an op's spec.
#define BUILDERKIT_GENERAL_SLIPS(OP)                                           \
  static_assert(Slip != bkd::ResultTypesOfWrongKind,                           \
                OP ": resultTypes: a result takes a Type; for the type of a "  \
                   "value, call getType() or getTypes()");                     \
  static_assert(Slip != bkd::ResultTypesAmbiguous,                             \
                OP ": resultTypes: several results of this op are of "         \
                   "variable length; call their own setters");                 \
  static_assert(                                                               \
      Slip != bkd::OperandsOfWrongKind,                                        \
      OP ": allOperands: an operand takes a Value, or an op with one result"); \
  static_assert(                                                               \
      Slip != bkd::OperandsAreChains,                                          \
      OP ": allOperands: an argument is an unfinished chain; add .build()");   \
  static_assert(Slip != bkd::OperandsAmbiguous,                                \
                OP ": allOperands: several operands of this op are of "        \
                   "variable length; call their own setters");                 \
  static_assert(Slip != bkd::AttrsOfWrongKind, OP                              \
                ": attrs and discardableAttrs take a range of NamedAttribute")

/// Stands for an argument that has drawn a compile error, and so never runs.
template <class Arg>
Arg refused() {
  llvm_unreachable("this argument does not compile");
}

/// The slip of giving `Arg` a `T`. A parameter's first slip is an
/// argument of the wrong kind. If it takes values, the second is a chain
/// without a finisher.
template <class Arg, class T>
constexpr unsigned findSlip(unsigned first) {
  return first + (std::is_base_of_v<Owner, T> && Arg::template accepts<Value>);
}

/// Stands in for the spec of an op, where the argument is a chain for an
/// attribute or a type. One message serves all setters, to keep headers cheap.
struct UnfinishedArgument {
  template <unsigned, class Given>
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

template <class Arg, class Op, unsigned Slip>
struct Suspect;

/// What a brace list holds that `Arg` does not take. That is looked into only
/// if the elements are argument classes too.
template <class Arg, class Op, unsigned Slip, class = void>
struct SuspectElement {
  struct Type {
    Type() = delete;
  };
};
template <class Arg, class Op, unsigned Slip>
struct SuspectElement<
    Arg, Op, Slip, std::void_t<decltype(Arg::Element::template accepts<int>)>> {
  using Type = Suspect<typename Arg::Element, Op, Slip>;
};

/// One element of such a list. It draws the error if it is the wrong one.
template <class Arg, class Op, unsigned Slip>
struct Suspect {
  template <class T>
  constexpr Suspect(const T &) {
    if constexpr (!Arg::template accepts<T>)
      RefuserOf<Op, T>::template refuse<findSlip<Arg, T>(Slip), T>();
  }
  constexpr Suspect(
      std::initializer_list<typename SuspectElement<Arg, Op, Slip>::Type>) {}
  /// See the same in `Checked`.
  template <class Iterator>
  explicit Suspect(llvm::iterator_range<Iterator> &&) = delete;
};

/// The parameter of a setter. It passes what the argument class `Arg` accepts
/// on to that, and takes anything else too. A wrong argument so meets one
/// `static_assert`, which names the op and the field, and not a list of
/// candidates. `Slip` is the number of the first of those messages.
///
/// clangd skips the body of a function in a header, unless the function is
/// `constexpr` or returns `auto`. So each one on the way to an error does.
template <class Arg, class Op, unsigned Slip>
struct Checked {
  Checked() : arg{} {}
  template <class T, std::enable_if_t<Arg::template accepts<T>, int> = 0>
  Checked(const T &value) : arg(value) {}
  Checked(std::initializer_list<typename BraceElement<Arg>::Type> elements)
      : arg(elements) {}

  template <class T, std::enable_if_t<!Arg::template accepts<T>, int> = 0>
  constexpr Checked(const T &) : arg(refused<Arg>()) {
    RefuserOf<Op, T>::template refuse<findSlip<Arg, T>(Slip), T>();
  }
  /// As a template, this loses to the constructor for a list that is right.
  template <class = void>
  Checked(std::initializer_list<typename SuspectElement<Arg, Op, Slip>::Type>)
      : arg(refused<Arg>()) {}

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
