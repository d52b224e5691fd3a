//===- Enums.cpp - The cases of enums, by name ----------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Enums.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ScopedPrinter.h"

using namespace mlir;
using namespace mlir::builderkit::detail;

const char *builderkit::detail::findUpstreamCases(StringRef op,
                                                  StringRef field) {
  static constexpr struct {
    StringRef op, field;
    const char *cases;
  } table[] = {
#include "UpstreamEnums.inc"
      {"", "", nullptr}};
  for (const auto &entry : table)
    if (entry.op == op && entry.field == field)
      return entry.cases;
  return nullptr;
}

using EnumCases = SmallVector<std::pair<uint64_t, StringRef>, 16>;

static EnumCases splitCases(StringRef text) {
  EnumCases cases;
  for (StringRef item : llvm::split(text.ltrim('|'), ';'))
    if (uint64_t number = 0; !item.consumeInteger(10, number))
      cases.emplace_back(number, item.drop_front());
  return cases;
}

/// The keyword of the case `number`, or those of its bits; none if there are
/// none.
static SmallVector<StringRef> getKeywords(uint64_t number, StringRef cases) {
  SmallVector<StringRef> bits;
  uint64_t rest = number;
  for (auto [value, keyword] : splitCases(cases)) {
    if (value == number)
      return {keyword};
    if (cases.starts_with("|") && llvm::isPowerOf2_64(value) &&
        (rest & value)) {
      bits.push_back(keyword);
      rest &= ~value;
    }
  }
  return rest ? SmallVector<StringRef>() : bits;
}

/// The keywords in `#arith.overflow<nsw, nuw>` or `#gpu<dim x>`.
static SmallVector<StringRef> getKeywords(StringRef printed) {
  SmallVector<StringRef> words;
  llvm::SplitString(printed, words, "<>,|\" ");
  if (words.size() < 2 || !words.front().starts_with("#"))
    return {};
  words.erase(words.begin(),
              words.begin() + (words.front().contains('.') ? 1 : 2));
  return words;
}

std::optional<uint64_t> builderkit::detail::translateCase(Attribute value,
                                                          StringRef from,
                                                          StringRef to) {
  auto integer = dyn_cast<IntegerAttr>(value);
  std::string printed = integer ? "" : llvm::to_string(value);
  SmallVector<StringRef> keywords =
      integer ? getKeywords(integer.getValue().getLimitedValue(), from)
              : getKeywords(printed);
  if (keywords.empty() || (keywords.size() > 1 && !to.starts_with("|")))
    return std::nullopt;
  EnumCases cases = splitCases(to);
  uint64_t number = 0;
  for (StringRef keyword : keywords) {
    auto *found =
        llvm::find_if(cases, [&](auto item) { return item.second == keyword; });
    if (found == cases.end())
      return std::nullopt;
    number |= found->first;
  }
  return number;
}
