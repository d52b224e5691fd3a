//===- Spelling.cpp - Names that are safe in C++ --------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Detail/Spelling.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace mlir::builderkit;
using llvm::StringRef;

static llvm::StringSet<> splitWords(StringRef text) {
  llvm::StringSet<> words;
  for (StringRef word : llvm::split(text, ' '))
    words.insert(word);
  return words;
}

bool detail::isKeyword(StringRef name) {
  static const llvm::StringSet<> keywords = splitWords(
      "alignas alignof and asm auto bitand bitor bool break case catch char "
      "class compl concept const consteval constexpr constinit continue "
      "decltype default delete do double else enum explicit export extern "
      "false float for friend goto if inline int long mutable namespace new "
      "noexcept not nullptr operator or private protected public register "
      "requires return short signed sizeof static struct switch template this "
      "throw true try typedef typeid typename typeof union unsigned using "
      "virtual void volatile while xor and_eq char8_t char16_t char32_t "
      "co_await co_return co_yield const_cast dynamic_cast not_eq or_eq "
      "reinterpret_cast static_assert static_cast thread_local wchar_t xor_eq "
      // Macros of the C library and of compilers.
      "alloca assert errno linux offsetof setjmp stderr stdin stdout strdupa "
      "strndupa unix");
  return keywords.contains(name);
}

/// Whether `name` is a macro or a keyword on some systems only.
static bool isSometimesReserved(StringRef name) {
  static const llvm::StringSet<> names =
      splitWords("far interface major max min minor near restrict small");
  return names.contains(name);
}

std::string detail::toUpperCamel(StringRef name) {
  return llvm::convertToCamelFromSnakeCase(name, /*capitalizeFirst=*/true);
}

std::vector<std::string> detail::getSpellings(StringRef name) {
  std::string camel = toUpperCamel(name);
  camel[0] = llvm::toLower(camel[0]);
  if (isKeyword(camel) || isFinisher(camel) || isGeneralSetter(camel))
    return {camel + "_"};
  if (isSometimesReserved(camel))
    return {camel, camel + "_"};

  // ODS keeps an underscore before a digit or a capital: `arg_0`.
  std::string joined;
  for (auto [index, c] : llvm::enumerate(camel))
    if (c != '_' || index == 0 || index + 1 == camel.size())
      joined += c;
  if (joined == camel)
    return {camel};
  return {camel, joined};
}
