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

using namespace mlir::builderkit;
using namespace mlir::builderkit::tblgen;

std::vector<std::string> tblgen::getSetterNames(const Field &field) {
  std::vector<std::string> setters;
  for (StringRef name : field.names) {
    if (field.kind != FieldKind::Parameter)
      llvm::append_range(setters, getSpellings(name));
    else if (name.size() == 1)
      setters.push_back(name.str());
    else
      llvm::append_range(setters, getParameterSetters(name));
  }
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

std::string tblgen::normalizeScope(StringRef name) {
  std::string text = name.trim().ltrim(':').str();
  llvm::erase_if(text, llvm::isSpace);
  return text;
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

// `write_escaped` would give numeric escapes, which a `static_assert` forbids.
std::string tblgen::quote(StringRef text) {
  std::string literal = "\"";
  for (char c : text) {
    if (c == '"' || c == '\\' || (c == '?' && literal.back() == '?'))
      literal += '\\';
    literal += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
  }
  return literal + "\"";
}

std::string tblgen::getGeneratedNamespace(const Op &op) {
  return op.cppNamespace + (op.cppNamespace.empty() ? "" : "::") +
         "builderkit_generated";
}

std::vector<std::string> tblgen::getParameterSetters(StringRef name) {
  // These chains have no general setters, so their names are free.
  if (detail::isGeneralSetter(name))
    return {name.str()};
  return getSpellings(name);
}
