//===- Names.cpp - Spelling of setters and C++ types ----------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Names.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace mlir::builderkit;
using namespace mlir::builderkit::tblgen;

static llvm::StringSet<> splitWords(StringRef text) {
  llvm::StringSet<> words;
  for (StringRef word : llvm::split(text, ' '))
    words.insert(word);
  return words;
}

bool tblgen::isKeyword(StringRef name) {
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

static bool isReserved(StringRef name) {
  // The members of every builder.
  static const llvm::StringSet<> members = splitWords(
      "allOperands attrs build buildOrFold discardableAttr discardableAttrs "
      "resultTypes tryBuild");
  return isKeyword(name) || members.contains(name);
}

/// Whether `name` is a macro or a keyword on some systems only.
static bool isSometimesReserved(StringRef name) {
  static const llvm::StringSet<> names =
      splitWords("far interface major max min minor near restrict small");
  return names.contains(name);
}

std::string tblgen::toUpperCamel(StringRef name) {
  return llvm::convertToCamelFromSnakeCase(name, /*capitalizeFirst=*/true);
}

std::vector<std::string> tblgen::getSpellings(StringRef name) {
  std::string camel = toUpperCamel(name);
  camel[0] = llvm::toLower(camel[0]);
  if (isReserved(camel))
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

std::vector<std::string> tblgen::getSetterNames(const Field &field) {
  std::vector<std::string> setters;
  for (StringRef name : field.names)
    llvm::append_range(setters, getSpellings(name));
  return setters;
}

std::vector<std::pair<std::string, StringRef>>
tblgen::listSetters(const Op &op) {
  std::vector<std::pair<std::string, StringRef>> setters;
  for (const Field &field : op.fields)
    for (const std::string &setter : getSetterNames(field))
      setters.emplace_back(setter, field.name);
  for (const MixedList &list : op.mixedLists)
    setters.emplace_back(getSetterName(list.name), list.name);
  for (const CustomSetter &setter : op.setters)
    setters.emplace_back(getSetterName(setter.name), setter.name);
  return setters;
}

std::string tblgen::getMixedName(StringRef dynamicName) {
  std::string camel = toUpperCamel(dynamicName);
  auto [before, after] = StringRef(camel).split("Dynamic");
  return ("mixed" + before + after).str();
}

std::string tblgen::getQualifiedClass(const Op &op) {
  return (op.cppNamespace.empty() ? "" : "::" + op.cppNamespace) +
         "::" + op.className;
}

std::string tblgen::shorten(StringRef cpp) {
  std::string text;
  for (cpp = cpp.trim(); !cpp.empty();) {
    bool isStart = text.empty() || !(llvm::isAlnum(text.back()) ||
                                     StringRef("_:>").contains(text.back()));
    if (isStart && (cpp.consume_front("::") || cpp.consume_front("mlir::") ||
                    cpp.consume_front("llvm::")))
      continue;
    text += cpp.front();
    cpp = cpp.drop_front();
  }
  return text;
}
