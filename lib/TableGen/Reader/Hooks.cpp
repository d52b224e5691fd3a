//===- Hooks.cpp - Placeholders in recipes --------------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Hooks.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace mlir::builderkit;
using namespace mlir::builderkit::tblgen;

static bool isWordChar(char c) { return llvm::isAlnum(c) || c == '_'; }

/// What `$name` stands for at `place`, if it is neither a field nor a
/// parameter.
static std::optional<Hook::Piece::Kind> findSpecial(StringRef name,
                                                    HookPlace place) {
  using Piece = Hook::Piece;
  auto onlyIn = [&](HookPlace wanted, Piece::Kind kind) {
    return place == wanted ? std::optional(kind) : std::nullopt;
  };
  return llvm::StringSwitch<std::optional<Piece::Kind>>(name)
      .Case("_state", Piece::State)
      .Case("_builder", Piece::Builder)
      .Case("_ctxt", Piece::Context)
      .Case("_loc", Piece::Loc)
      .Case("_class", Piece::Class)
      .Case("_op", onlyIn(HookPlace::Region, Piece::TheOp))
      .Case("_index", onlyIn(HookPlace::Region, Piece::Index))
      .Case("_value", onlyIn(HookPlace::Constant, Piece::Constant))
      .Default(std::nullopt);
}

/// Reads what follows a field's name in `rest`.
static Hook::Piece parseFieldUse(unsigned field, StringRef &rest) {
  if (rest.consume_front("?"))
    return {Hook::Piece::FieldIsSet, "", field};
  StringRef typeClass;
  if (rest.starts_with("<"))
    typeClass = rest.drop_front().take_while(
        [](char c) { return isWordChar(c) || c == ':'; });
  if (!rest.consume_front(("<" + typeClass + ">").str()))
    typeClass = "";
  return {Hook::Piece::FieldValue, typeClass.str(), field};
}

static bool hasOneType(const Field &field) {
  return !field.isList() && field.kind != FieldKind::Parameter &&
         (field.kind == FieldKind::Operand || field.holdsTypes() ||
          field.form.kind == ValueForm::Type);
}

llvm::Expected<Hook>
tblgen::parseHook(StringRef source, const Op &op, HookPlace place,
                  ArrayRef<CustomSetter::Parameter> parameters) {
  auto fail = [](const llvm::Twine &cause) {
    return llvm::createStringError(llvm::inconvertibleErrorCode(), cause);
  };
  Hook hook;
  hook.source = source.trim();
  for (StringRef rest = hook.source; !rest.empty();) {
    // A dollar sign in a string literal is text.
    size_t end = 0;
    for (bool isQuoted = false;
         end < rest.size() && (isQuoted || rest[end] != '$'); ++end) {
      if (rest[end] == '"')
        isQuoted = !isQuoted;
      else if (rest[end] == '\\')
        ++end;
    }
    if (end != 0) {
      hook.pieces.push_back({Hook::Piece::Text, rest.take_front(end).str()});
      rest = rest.substr(end);
      continue;
    }

    StringRef name = rest.drop_front().take_while(isWordChar);
    rest = rest.drop_front(name.size() + 1);
    std::optional<unsigned> field = op.findField(name);
    if (llvm::any_of(parameters,
                     [&](const auto &p) { return p.name == name; })) {
      hook.pieces.push_back({Hook::Piece::Parameter, name.str()});
    } else if (auto special = findSpecial(name, place)) {
      hook.pieces.push_back({*special, ""});
    } else if (field && place == HookPlace::Setter) {
      return fail("a setter cannot read the field '$" + name +
                  "', since setters come in any order");
    } else if (field) {
      hook.pieces.push_back(parseFieldUse(*field, rest));
      if (!hook.pieces.back().text.empty() && !hasOneType(op.fields[*field]))
        return fail("'$" + name + "' has no single type to check");
    } else {
      return fail("'$" + name +
                  "' names no field and no placeholder of this step");
    }
  }
  return hook;
}

void tblgen::addDefault(Op &op, Rule rule) {
  std::vector<unsigned> filled = {rule.field};
  if (rule.kind == Rule::MixedDefault)
    filled = {op.mixedLists[rule.field].dynamicField,
              op.mixedLists[rule.field].staticField};
  for (unsigned index : filled) {
    Field &field = op.fields[index];
    op.hasTraitInference &= field.kind != FieldKind::Result;
    field.isDerived = true;
    field.isConditional = !rule.needs.empty();
    // A list of results that can be derived is never empty by default.
    if (field.kind == FieldKind::Result && field.isList())
      field.isOptional = false;
  }
  llvm::erase_if(op.rules, [&](const Rule &other) {
    return other.kind == rule.kind && other.field == rule.field;
  });
  op.rules.push_back(std::move(rule));
}

void tblgen::removeDefault(Op &op, unsigned field) {
  Field &what = op.fields[field];
  what.isDerived = what.isConditional = what.isInferred = false;
  llvm::erase_if(op.rules, [&](const Rule &rule) {
    return rule.kind == Rule::Default && rule.field == field;
  });
}
