//===- Literals.h - C++ literals and names ----------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TRANSLATE_LITERALS_H
#define BUILDERKIT_LIB_TRANSLATE_LITERALS_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"

namespace mlir::builderkit::detail {

/// The most statements that one function or lambda of translated code gets. The
/// time that compilers take for a longer one grows faster than its length, and
/// without optimization each statement has its own room on the stack.
inline constexpr size_t maxStatements = 250;

/// An expression for any bytes, which converts to `StringRef` and `Twine`.
std::string stringLiteral(StringRef bytes);

std::string integerLiteral(int64_t value);

/// Nothing if the number is too wide for a C++ integer.
std::optional<std::string> integerLiteral(const APInt &value, bool isUnsigned);

/// The shortest `double` that converts back to `value`; nothing if none does.
std::optional<std::string> floatLiteral(const APFloat &value);

/// `{a, b}`, from what `spell` gives for each element.
template <class Range, class Fn>
std::string braces(Range &&range, Fn spell) {
  std::string text;
  for (auto &&element : range)
    text += (text.empty() ? "" : ", ") + spell(element);
  return "{" + text + "}";
}

/// Hands out variable names that hide nothing which is in scope.
class Namer {
public:
  /// Ends the scope of the names that were handed out while it lived.
  class Scope {
  public:
    explicit Scope(Namer &namer) : namer(namer), size(namer.claimed.size()) {}
    Scope(const Scope &) = delete;
    Scope &operator=(const Scope &) = delete;
    ~Scope();

  private:
    Namer &namer;
    size_t size;
  };

  /// A name that is close to `hint`, which may hold any characters.
  std::string claim(StringRef hint);
  /// The same, but different from every name so far, in scope or not.
  std::string claimGlobal(StringRef hint);

private:
  std::string claim(StringRef hint, const llvm::StringSet<> &taken);

  llvm::StringSet<> inScope, everUsed;
  llvm::StringMap<unsigned> suffixes;
  std::vector<std::string> claimed;
};

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_LIB_TRANSLATE_LITERALS_H
