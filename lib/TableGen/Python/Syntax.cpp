//===- Syntax.cpp - Pieces of generated Python ----------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Syntax.h"

#include "../Emitters.h"
#include "BuilderKit/Detail/Spelling.h"
#include "mlir/Support/IndentedOstream.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

using namespace mlir::builderkit;
using namespace mlir::builderkit::tblgen;

std::string python::quote(StringRef text) {
  // A JSON string is a Python string, and must be UTF-8 just as well.
  std::string literal;
  llvm::raw_string_ostream(literal) << llvm::json::Value(
      llvm::json::isUTF8(text) ? text.str() : llvm::json::fixUTF8(text));
  return literal;
}

void python::emitDocstring(StringRef summary, StringRef description,
                           unsigned indent, llvm::raw_ostream &os) {
  std::string text = summary.trim().str() + "\n\n";
  llvm::raw_string_ostream stream(text);
  // ODS indents a description as a whole.
  mlir::raw_indented_ostream(stream).printReindented(description);
  os.indent(indent) << R"(""")";
  for (auto [index, line] : llvm::enumerate(
           llvm::to_vector(llvm::split(StringRef(text).trim(), '\n')))) {
    StringRef content = line.rtrim();
    if (index)
      (os << "\n").indent(content.empty() ? 0 : indent);
    os << StringRef(quote(content)).drop_front().drop_back();
  }
  os << R"(""")" << "\n";
}

static std::string escapeKeyword(const std::string &name) {
  static constexpr StringRef keywords[] = {
      "False",  "None",   "True",    "and",      "as",       "assert", "async",
      "await",  "break",  "class",   "continue", "def",      "del",    "elif",
      "else",   "except", "finally", "for",      "from",     "global", "if",
      "import", "in",     "is",      "lambda",   "nonlocal", "not",    "or",
      "pass",   "raise",  "return",  "try",      "while",    "with",   "yield"};
  return llvm::is_contained(keywords, name) ? name + "_" : name;
}

std::string python::getSetterName(StringRef name) {
  std::string snake = llvm::convertToSnakeFromCamelCase(name);
  std::string camel = llvm::convertToCamelFromSnakeCase(snake);
  bool isMember = detail::isFinisher(camel) || detail::isGeneralSetter(camel);
  return isMember ? snake + "_" : escapeKeyword(snake);
}

std::string python::getModuleName(const std::string &dialect) {
  return escapeKeyword(dialect) == dialect ? dialect : dialect + "_dialect";
}

std::string python::getFunctionName(const Op &op) {
  std::string name;
  for (char c : StringRef(op.name).substr(op.dialect.size() + 1))
    name += llvm::isAlnum(c) ? c : '_';
  return escapeKeyword(llvm::isDigit(name.front()) ? "_" + name : name);
}

/// Appends the text between two placeholders, if it is calls and literals.
static bool translateText(StringRef text, std::string &result) {
  while (!(text = text.ltrim()).empty()) {
    StringRef word =
        text.take_while([](char c) { return llvm::isAlnum(c) || c == '_'; });
    if (word.empty()) {
      size_t length = text.front() == '"' ? text.find('"', 1) + 1 : 1;
      StringRef token = text.take_front(length);
      if (token.empty() || token.contains('\\') ||
          !StringRef("\"),").contains(token.front()))
        return false;
      result += token == "," ? ", " : token;
      text = text.drop_front(length);
      continue;
    }
    text = text.drop_front(word.size()).ltrim();
    if (text.consume_front("("))
      result += "s.helper(" +
                python::quote(llvm::convertToSnakeFromCamelCase(word)) + ")(";
    else if (llvm::all_of(word, llvm::isDigit))
      result += word;
    else if (word == "true" || word == "false")
      result += word == "true" ? "True" : "False";
    else if (word == "entryBlock" || word == "noBlocks")
      result += "_rt." + llvm::convertToSnakeFromCamelCase(word);
    else
      return false;
  }
  return true;
}

std::optional<std::string>
python::translate(const Hook &hook,
                  ArrayRef<CustomSetter::Parameter> parameters) {
  std::string result;
  for (const Hook::Piece &piece : hook.pieces) {
    std::string field = std::to_string(piece.field);
    switch (piece.kind) {
    case Hook::Piece::Text:
      if (!translateText(piece.text, result))
        return std::nullopt;
      break;
    case Hook::Piece::FieldValue:
      result += piece.text.empty()
                    ? "s[" + field + "]"
                    : "s.type_as(" + field + ", " +
                          quote(StringRef(piece.text)
                                    .substr(piece.text.rfind(':') + 1)) +
                          ")";
      break;
    case Hook::Piece::FieldIsSet:
      result += "s.has(" + field + ")";
      break;
    case Hook::Piece::Parameter: {
      const auto *it = llvm::find_if(
          parameters, [&](const auto &p) { return p.name == piece.text; });
      result += "s.arguments[" + std::to_string(it - parameters.begin()) + "]";
      break;
    }
    case Hook::Piece::State:
      result += "s";
      break;
    case Hook::Piece::Class:
      result += "s.spec";
      break;
    case Hook::Piece::TheOp:
      result += "s.op";
      break;
    case Hook::Piece::Index:
      result += "s.index";
      break;
    case Hook::Piece::Constant:
      result += "s.value";
      break;
    case Hook::Piece::Builder:
    case Hook::Piece::Context:
    case Hook::Piece::Loc:
      return std::nullopt;
    }
  }
  return result;
}

bool tblgen::canRunInPython(const Hook &hook) {
  return python::translate(hook).has_value();
}

std::vector<Requirement> python::getRequirements(const Op &op) {
  std::vector<Requirement> requirements;
  for (Requirement requirement : op.requirements) {
    if (!requirement.alternatives.back().front().isSet)
      continue;
    if (requirement.fields.size() == 2) {
      requirement.alternatives.erase(requirement.alternatives.begin());
      requirement.alternatives.front().push_back({requirement.fields.front()});
    }
    requirements.push_back(requirement);
  }
  return requirements;
}

std::string python::getRemedy(const Op &op, const Requirement &requirement) {
  for (const MixedList &list : op.mixedLists)
    if (list.staticField == requirement.fields.back())
      return getSetterName(list.name);
  return getSetterName(op.fields[requirement.fields.back()].names.front());
}
