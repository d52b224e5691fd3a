//===- Literals.cpp - C++ literals and names ------------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Literals.h"

#include "BuilderKit/Detail/Spelling.h"
#include "llvm/Support/raw_ostream.h"

#include <array>
#include <cstdio>

using namespace mlir;
using namespace mlir::builderkit::detail;

std::string builderkit::detail::stringLiteral(StringRef bytes) {
  std::string text;
  llvm::raw_string_ostream os(text);
  os << '"';
  // Two question marks could start a trigraph.
  for (StringRef rest = bytes; !rest.empty();) {
    size_t end = std::min(rest.find("??"), rest.size() - 1) + 1;
    os.write_escaped(rest.take_front(end));
    rest = rest.drop_front(end);
    os << (rest.empty() ? "" : "\\");
  }
  os << '"';
  if (bytes.contains('\0'))
    return "StringRef(" + text + ", " + std::to_string(bytes.size()) + ")";
  return text;
}

std::string builderkit::detail::integerLiteral(int64_t value) {
  return value == INT64_MIN ? "ShapedType::kDynamic" : std::to_string(value);
}

std::optional<std::string>
builderkit::detail::integerLiteral(const APInt &value, bool isUnsigned) {
  if (isUnsigned || value.getBitWidth() <= 1) {
    if (!value.isIntN(64))
      return std::nullopt;
    return std::to_string(value.getZExtValue()) + (value.isIntN(63) ? "" : "U");
  }
  if (!value.isSignedIntN(64))
    return std::nullopt;
  return value.getSExtValue() == INT64_MIN
             ? "INT64_MIN"
             : integerLiteral(value.getSExtValue());
}

std::optional<std::string>
builderkit::detail::floatLiteral(const APFloat &value) {
  bool losesInfo = false;
  APFloat wide = value;
  wide.convert(APFloat::IEEEdouble(), APFloat::rmNearestTiesToEven, &losesInfo);
  if (losesInfo || !value.isFinite())
    return std::nullopt;
  for (int digits = 6; digits <= std::numeric_limits<double>::max_digits10;
       ++digits) {
    std::array<char, 32> buffer{};
    StringRef text(buffer.data(),
                   std::snprintf(buffer.data(), buffer.size(), "%.*g", digits,
                                 wide.convertToDouble()));
    APFloat back(APFloat::IEEEdouble(), text);
    back.convert(value.getSemantics(), APFloat::rmNearestTiesToEven,
                 &losesInfo);
    if (back.bitwiseIsEqual(value))
      return (text + (text.find_first_of(".e") == StringRef::npos ? ".0" : ""))
          .str();
  }
  return std::nullopt;
}

/// A lowerCamelCase identifier, which no macro or class of MLIR is.
static std::string toIdentifier(StringRef hint) {
  constexpr size_t maxLength = 40;
  std::string words;
  for (char c : hint.take_front(maxLength))
    if (llvm::isAlnum(c) || (!words.empty() && words.back() != '_'))
      words += llvm::isAlnum(c) ? c : '_';
  words = StringRef(words).rtrim('_');
  if (words.empty() || llvm::isDigit(words.front()))
    words.insert(0, "v");
  std::string name = getSpellings(words).front();
  // What the generated function itself declares or calls.
  if (llvm::is_contained({"b", "bk", "cast", "context", "loc", "parseAttribute",
                          "parseType", "parseSourceString", "pending",
                          "registry", "addBlock", "table", "tableHolder",
                          "registerAllExtensions", "guard", "i386", "typeof"},
                         name))
    name += "_";
  return name;
}

std::string Namer::claim(StringRef hint, const llvm::StringSet<> &taken) {
  std::string stem = toIdentifier(hint);
  std::string name = stem;
  if (llvm::isDigit(stem.back()))
    stem += "_";
  while (taken.contains(name))
    name = stem + std::to_string(++suffixes[stem]);
  inScope.insert(name);
  everUsed.insert(name);
  return claimed.emplace_back(name);
}

std::string Namer::claim(StringRef hint) { return claim(hint, inScope); }
std::string Namer::claimGlobal(StringRef hint) { return claim(hint, everUsed); }

Namer::Scope::~Scope() {
  for (; namer.claimed.size() != size; namer.claimed.pop_back())
    namer.inScope.erase(namer.claimed.back());
}
