//===- AssemblyFormat.cpp - What a format tells of fields -----------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AssemblyFormat.h"

#include "../Names.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir::builderkit;
using namespace mlir::builderkit::tblgen;

namespace {
/// A pair of parentheses: a group, or the arguments of a directive.
struct Scope {
  StringRef directive;
  /// The fields that it names, at any depth.
  std::vector<unsigned> fields;
};
} // namespace

bool tblgen::isInMixedList(const Op &op, unsigned dynamicField) {
  return llvm::any_of(op.mixedLists, [&](const MixedList &list) {
    return list.dynamicField == dynamicField;
  });
}

void tblgen::addMixedList(Op &op, unsigned dynamicField, unsigned staticField) {
  if (isInMixedList(op, dynamicField))
    return;
  Field &values = op.fields[dynamicField];
  const Field &constants = op.fields[staticField];
  op.mixedLists.push_back({getMixedName(values.name), dynamicField, staticField,
                           constants.form.plainType == "int32_t" ? 32U : 64U});
  values.isOptional |= constants.isOptional;
}

/// Pairs the first array of a directive with the operand list before it.
static void readMixedDirective(const Scope &scope, Op &op) {
  for (size_t i = 1; i < scope.fields.size(); ++i) {
    const Field &values = op.fields[scope.fields[i - 1]];
    if (values.kind == FieldKind::Operand && values.arity == Arity::List &&
        op.fields[scope.fields[i]].form.plainType == "int64_t")
      return addMixedList(op, scope.fields[i - 1], scope.fields[i]);
  }
}

/// Ends the innermost scope. `rest` is the format behind it.
static void closeScope(std::vector<Scope> &scopes, StringRef rest, Op &op) {
  Scope scope = std::move(scopes.back());
  scopes.pop_back();
  if (scope.directive == "ref")
    return;
  if (scope.directive.ends_with("DynamicIndexList"))
    readMixedDirective(scope, op);
  // A colon leads to the group's other branch.
  if (scope.directive == "oilist" || rest.starts_with("?") ||
      rest.starts_with(":"))
    for (unsigned index : scope.fields)
      if (Field &field = op.fields[index];
          field.isList() || field.kind == FieldKind::Region)
        field.isOptional = true;
  llvm::append_range(scopes.back().fields, scope.fields);
}

void tblgen::applyAssemblyFormat(StringRef format, Op &op) {
  auto isWordChar = [](char c) { return llvm::isAlnum(c) || c == '_'; };
  std::vector<Scope> scopes(1);
  StringRef lastWord;
  while (!(format = format.ltrim()).empty()) {
    if (StringRef word = format.take_while(isWordChar); !word.empty()) {
      lastWord = word;
      format = format.drop_front(word.size());
      continue;
    }
    char c = format.front();
    format = format.drop_front();
    if (c == '`' || c == '"') {
      format = format.split(c).second;
    } else if (c == '$') {
      StringRef name = format.take_while(isWordChar);
      format = format.drop_front(name.size());
      if (std::optional<unsigned> field = op.findField(name))
        scopes.back().fields.push_back(*field);
    } else if (c == '(') {
      scopes.push_back({lastWord, {}});
    } else if (c == ')' && scopes.size() > 1) {
      closeScope(scopes, format.ltrim(), op);
    }
    // In `custom<Name>(...)`, the name stands for the directive.
    if (c != '>')
      lastWord = "";
  }
}
