//===- HookWords.cpp - What a hook gives, in words ------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "HookWords.h"
#include "Descriptions.h"
#include "Names.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace mlir::builderkit;
using namespace mlir::builderkit::tblgen;

static bool isNamePart(char c) { return llvm::isAlnum(c) || c == '_'; }

/// `a`, `a and b`, or `a, b and c`.
static std::string joinWords(ArrayRef<std::string> items, StringRef lastWord) {
  if (items.size() == 1)
    return items.front();
  return llvm::join(items.drop_back(), ", ") + " " + lastWord.str() + " " +
         items.back();
}

/// Splits `text` at the commas outside brackets and strings.
static std::vector<StringRef> splitArguments(StringRef text) {
  std::vector<StringRef> parts;
  size_t start = 0, depth = 0;
  bool isQuoted = false;
  for (auto [index, c] : llvm::enumerate(text)) {
    isQuoted ^= c == '"';
    if (isQuoted)
      continue;
    depth += StringRef("({[").contains(c);
    depth -= StringRef(")}]").contains(c);
    if (c == ',' && depth == 0)
      parts.push_back(
          text.slice(std::exchange(start, index + 1), index).trim());
  }
  if (!text.trim().empty())
    parts.push_back(text.substr(start).trim());
  return parts;
}

/// The setter that users call for the field `$name`.
static std::optional<std::string> findSetter(const Op &op, StringRef name) {
  std::optional<unsigned> index = op.findField(name);
  if (!index)
    return std::nullopt;
  for (const MixedList &list : op.mixedLists)
    if (list.staticField == *index)
      return "`" + getSetterName(list.name) + "`";
  const Field &field = op.fields[*index];
  return "`" + (field.names.empty() ? field.name : getSetterName(field)) + "`";
}

/// The fields that `code` reads, as in "`a` and `b`"; empty if there are none.
static std::string listSources(const Op &op, StringRef code) {
  std::vector<std::string> names;
  for (StringRef rest : llvm::drop_begin(llvm::split(code, '$')))
    if (std::optional<std::string> name =
            findSetter(op, rest.take_while(isNamePart));
        name && !llvm::is_contained(names, *name))
      names.push_back(*name);
  return names.empty() ? "" : joinWords(names, "and");
}

namespace {
/// A call of a helper, without the arguments that all helpers have.
struct HelperCall {
  explicit HelperCall(StringRef code) {
    auto [before, rest] = code.split('(');
    if (!rest.consume_back(")") || !llvm::all_of(before, isNamePart))
      return;
    name = before;
    arguments = splitArguments(rest);
    llvm::erase(arguments, "$_state");
  }

  StringRef name;
  std::vector<StringRef> arguments;
};
} // namespace

/// The words for `code`, if it has only fields, literals and known helpers.
static std::optional<std::string> findWords(const Op &op, StringRef code) {
  if (code.starts_with("$") && !code.ends_with("?") &&
      llvm::none_of(code, [](char c) { return StringRef(" .(-").contains(c); }))
    return findSetter(op, code.drop_front().take_while(isNamePart));
  if (code == "entryBlock")
    return "an empty block";
  if (code == "true" || code == "false" || llvm::all_of(code, llvm::isDigit))
    return "`" + code.str() + "`";

  HelperCall call(code);
  if (call.name == "argumentsOf")
    return "the argument types of the function";
  if (call.name == "emptyArray")
    return "an empty array";
  std::vector<std::string> parts;
  for (StringRef argument : call.arguments) {
    // The elements and the dimensions of a value are those of its type.
    if (HelperCall inner(argument);
        inner.name == "typeOf" && inner.arguments.size() == 1 &&
        llvm::is_contained({"elementOf", "rankOf", "identityFor"}, call.name))
      argument = inner.arguments.front();
    std::optional<std::string> words = findWords(op, argument);
    if (!words)
      return std::nullopt;
    parts.push_back(*words);
  }
  if (parts.empty())
    return std::nullopt;

  StringRef last = parts.back();
  std::string times = last.starts_with("for each")
                          ? last.str()
                          : last.trim('`').str() + " times";
  if (call.name == "repeated")
    return parts.front() + ", " + times;
  if (call.name == "indexTypes")
    return last == "`1`" ? "`index`" : "`index`, " + times;
  StringRef pattern =
      llvm::StringSwitch<StringRef>(call.name)
          .Case("calleeType", "the type of the function that % names")
          .Case("countOf", "for each element of %")
          .Case("elementOf", "the element type of %")
          .Case("elementsOf", "the element type of each of %")
          .Case("identityFor", "the identity map for the rank of %")
          .Case("rankOf", "for each dimension of %")
          .Case("resultsOf", "the results of %")
          .Case("tensorOf", "the type of %, if that is a tensor")
          .Case("tensorsOf", "the type of each tensor among %")
          .Case("typeOf", "the type of %")
          .Case("typeOfAttr", "the type of %")
          .Case("typesOf", "the type of each of %")
          .Case("yieldedType", "the type that % yields")
          .Case("yieldedTypes", "the types that % yields")
          .Default("");
  if (pattern.empty())
    return std::nullopt;
  auto [before, after] = pattern.split('%');
  return (before + joinWords(parts, "or") + after).str();
}

std::string tblgen::describeHook(const Op &op, const Hook &hook,
                                 const Field &field) {
  if (field.kind == FieldKind::Region && field.isInferred)
    return "the body that the other fields imply";
  if (std::optional<std::string> words = findWords(op, hook.source))
    return *words;
  if (std::string sources = listSources(op, hook.source); !sources.empty())
    return "worked out from " + sources;
  if (field.kind == FieldKind::Result && field.isInferred)
    return "the only type that it can have";
  if (field.kind != FieldKind::Parameter)
    return "what the op's own builder gives it";
  // The defaults of parameters are C++ that ODS has, and that users know.
  std::string code = toOneLine(shorten(hook.source));
  for (StringRef noise : {"$_state, ", "$_builder.", "$_"})
    for (size_t at; (at = code.find(noise)) != std::string::npos;)
      code.erase(at, noise.size());
  return "`" + code + "`";
}

std::vector<std::string> tblgen::describeBlockArguments(const Op &op,
                                                        const Hook &hook) {
  std::vector<std::string> phrases;
  for (StringRef part : splitArguments(hook.source)) {
    std::string sources = listSources(op, part);
    phrases.push_back(findWords(op, part).value_or(
        "types that the recipe works out" +
        (sources.empty() ? "" : " from " + sources)));
  }
  return phrases;
}
