//===- ParameterTester.h - Tests of attributes and types --------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The build generates a `ParameterTester` for each upstream attribute and type
// that has a builder. It calls every setter.
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_TEST_SUPPORT_PARAMETERTESTER_H
#define BUILDERKIT_TEST_SUPPORT_PARAMETERTESTER_H

#include "BuilderKit/Detail/AttrOrTypeChain.h"

namespace mlir::builderkit::test {

/// One attribute or type under test, and what to replace its parameters with.
struct Trial {
  /// Fails the test unless `made`, which `how` describes, is the source.
  void expectSource(StringRef how, const void *made);
  /// Fails the test if `finish` crashes, or fails without one diagnostic.
  void expectOrderly(StringRef parameter, function_ref<bool()> finish);

  /// Fails the test if `finish`, whose chain leaves `parameter` to its default,
  /// makes what the parser does not make of its text.
  void expectSameAsParser(StringRef parameter,
                          function_ref<const void *()> finish);
  template <class Def>
  static const void *getPointer(FailureOr<Def> made) {
    return succeeded(made) ? made->getAsOpaquePointer() : nullptr;
  }

  /// Calls `use` with other values for a parameter, most of which are wrong.
  template <class T>
  void vary(const T &value, function_ref<void(const T &)> use) {
    using Item = typename detail::ListItem<T>::Type;
    if constexpr (detail::isList<T>) {
      SmallVector<Item> items(value.begin(), value.end());
      use(T());
      if (items.empty())
        return;
      vary<Item>(value.front(), [&](const Item &other) {
        items.front() = other;
        use(items);
      });
      items.front() = value.front();
      use(T(ArrayRef<Item>(items).drop_back()));
      items.push_back(value.back());
      use(items);
    } else if constexpr (std::is_base_of_v<Attribute, T>) {
      for (Attribute other : attributes)
        use(dyn_cast<T>(other));
    } else if constexpr (std::is_base_of_v<Type, T>) {
      for (Type other : types)
        use(dyn_cast<T>(other));
    } else if constexpr (std::is_same_v<T, AffineMap>) {
      for (AffineMap other : maps)
        use(other);
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
      for (int64_t other : {0, 1, -3, 7, 1 << 30})
        use(static_cast<T>(other));
    } else if constexpr (std::is_same_v<T, APInt>) {
      use(APInt(1, 1));
      use(APInt(65, 3));
    } else if constexpr (std::is_same_v<T, APFloat>) {
      use(APFloat::getNaN(APFloat::IEEEquad()));
    } else if constexpr (std::is_same_v<T, StringRef>) {
      use("");
    }
  }

  Location loc;
  ArrayRef<Attribute> attributes;
  ArrayRef<Type> types;
  ArrayRef<AffineMap> maps;
  /// The opaque pointer of the source, and its text.
  const void *source = nullptr;
  std::string text = {};
  bool isType = false, varies = false;
  size_t numChanges = 0, numFailures = 0;
};

struct ParameterTester {
  /// Registers the tester. `run` is null for a class that has no chain.
  ParameterTester(const detail::OpInfo &info, const char *cppClass,
                  void (*run)(Trial &));
  static DenseMap<TypeID, const ParameterTester *> &getAll();

  const char *cppClass;
  void (*run)(Trial &);
};

} // namespace mlir::builderkit::test

#endif // BUILDERKIT_TEST_SUPPORT_PARAMETERTESTER_H
