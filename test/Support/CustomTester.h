//===- CustomTester.h - Checks one chain of bk::custom ----------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_TEST_SUPPORT_CUSTOMTESTER_H
#define BUILDERKIT_TEST_SUPPORT_CUSTOMTESTER_H

#include "BuilderKit/Custom.h"

namespace mlir::builderkit::test {

/// Compiling `run`, which is generated, checks that the chain with the
/// parameters of the op's builder number `I` calls that builder. It is never
/// linked.
template <class Op, size_t I>
struct CustomTester {
  template <class... Ts>
  using Types = detail::named::Types<Ts...>;
  using Overloads = typename detail::named::Generated<Op>::Scope::BkOverloads;

  template <size_t N, class... Ts>
  static llvm::TypeAtIndex<N, Ts...> at(Types<Ts...>);
  using Wanted = decltype(at<I>(Overloads()));

  static void run();
  static typename detail::named::Generated<Op>::Start start();
  template <size_t N>
  static typename decltype(at<N>(Wanted()))::Type argument();

  /// Lists of one type of element count as one type, as they do for a chain.
  template <class P, class T = typename P::Type>
  using Essence = detail::named::Parameter<
      P::name, std::conditional_t<detail::named::isList<T>,
                                  Types<detail::named::ElementOf<T>>, T>>;

  template <class... Lhs, class... Rhs>
  static constexpr bool isPermutation(Types<Lhs...>, Types<Rhs...>) {
    return sizeof...(Lhs) == sizeof...(Rhs) &&
           (llvm::is_one_of<Essence<Lhs>, Essence<Rhs>..., void>::value && ...);
  }

  template <class Chain>
  static void finish(Chain chain) {
    constexpr size_t choice = Chain::Choice::value;
    static_assert(choice == I ||
                  isPermutation(Wanted(), decltype(at<choice>(Overloads()))()));
    std::move(chain).build();
  }
};

} // namespace mlir::builderkit::test

#endif // BUILDERKIT_TEST_SUPPORT_CUSTOMTESTER_H
