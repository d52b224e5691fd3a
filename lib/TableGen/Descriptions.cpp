//===- Descriptions.cpp - Words for fields and setters --------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Descriptions.h"

#include "HookWords.h"
#include "Names.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir::builderkit;
using namespace mlir::builderkit::tblgen;

std::string tblgen::toOneLine(StringRef text) {
  llvm::SmallVector<StringRef> words;
  llvm::SplitString(text, words);
  return llvm::join(words, " ");
}

std::string tblgen::describePlain(const ValueForm &form) {
  switch (form.kind) {
  case ValueForm::Class:
    return shorten(form.storage);
  case ValueForm::Unit:
  case ValueForm::Bool:
    return "bool";
  case ValueForm::Integer:
    return "integer";
  case ValueForm::AnyInteger:
    return "APInt";
  case ValueForm::Float:
    return "double";
  case ValueForm::String:
  case ValueForm::Symbol:
    return "StringRef";
  case ValueForm::Type:
    return "Type";
  case ValueForm::AffineMap:
    return "AffineMap";
  case ValueForm::IntegerSet:
    return "IntegerSet";
  case ValueForm::Enum:
    return shorten(form.enumDef->cppType);
  case ValueForm::Custom:
    return shorten(form.plainType);
  case ValueForm::Array:
  case ValueForm::Elements:
  case ValueForm::DenseArray:
    return "{" + describePlain(*form.element) + ", ...}";
  case ValueForm::Dictionary:
    return "{NamedAttribute, ...}";
  }
  llvm_unreachable("unknown value form");
}

/// Whether it is a parameter that also takes plain values for its attributes.
static bool hasPlainForm(const Field &field) {
  return field.kind == FieldKind::Parameter &&
         field.form.kind != ValueForm::Class &&
         StringRef(field.cppType).contains("Attr");
}

std::string tblgen::describeArgument(const Field &field) {
  if (field.holdsAttribute())
    return describePlain(field.form);
  if (field.holdsTypes())
    return field.isList() ? "TypeRange" : "Type";
  if (hasPlainForm(field) && !StringRef(field.cppType).contains('<'))
    return describePlain(field.form);
  if (field.kind == FieldKind::Property || field.kind == FieldKind::Parameter)
    return shorten(field.cppType);
  if (field.kind == FieldKind::Successor)
    return field.isList() ? "BlockRange" : "Block *";
  if (field.kind == FieldKind::Region)
    return field.region.arguments ? "callback" : "argumentTypes, callback";
  if (field.arity == Arity::NestedList)
    return "ArrayRef<ValueRange>";
  return field.isList() ? "ValueRange" : "Value";
}

std::string tblgen::describeArguments(const Field &field) {
  std::string text = "`" + describeArgument(field) + "`";
  if (hasPlainForm(field) && StringRef(field.cppType).contains('<'))
    return text + ", with `" + describePlain(field.form) + "` for an element";
  if (field.kind == FieldKind::Parameter)
    return text +
           (hasPlainForm(field) ? " or `" + shorten(field.cppType) + "`" : "");
  if (field.form.kind == ValueForm::Unit)
    text = "nothing, " + text;
  if (field.form.kind == ValueForm::Symbol)
    text += ", the symbol's op";
  if (field.form.isVisibility)
    text += ", `SymbolTable::Visibility`";
  if (field.form.element && field.form.element->kind == ValueForm::AffineMap)
    text += ", `{{AffineExpr, ...}, ...}`";
  if (field.takesConstant)
    return text + (field.isList() ? ", with integers and `OpFoldResult`s too"
                                  : ", an integer or an `OpFoldResult`");
  if (field.kind == FieldKind::Region)
    return text + " or blocks" +
           (field.isList() ? "; one region per call" : "");
  if (field.holdsAttribute() && field.form.kind != ValueForm::Class)
    return text + " or `" + shorten(field.form.storage) + "`";
  return text;
}

std::string tblgen::describeDefault(const Op &op, unsigned index) {
  const Field &field = op.fields[index];
  for (const Rule &rule : op.rules)
    if (op.fills(rule, index))
      return describeHook(op, rule.hook, field);
  if (field.isDerived)
    return "inferred by the op";
  if (!field.defaultValue.empty())
    return "`" + toOneLine(shorten(field.defaultValue)) + "`";
  if (!field.isOptional)
    return "";
  if (field.kind == FieldKind::Parameter)
    return "`" + shorten(field.cppType) + "()`";
  return field.isList() || field.kind == FieldKind::Region ? "empty" : "absent";
}

std::string tblgen::describeParameters(const CustomSetter &setter) {
  return llvm::join(
      llvm::map_range(setter.parameters,
                      [](const CustomSetter::Parameter &parameter) {
                        return shorten(parameter.type) + " " + parameter.name;
                      }),
      ", ");
}

static std::string describeCall(const Field &field) {
  return "." + getSetterName(field) + "(" +
         (field.form.kind == ValueForm::Unit ? "" : describeArgument(field)) +
         ")";
}

static std::string describeCall(const MixedList &list) {
  return "." + getSetterName(list.name) + "({integer or Value, ...})";
}

/// The one call that best sets a field from which another is derived.
static std::string describeSource(const Op &op, unsigned index) {
  for (const MixedList &list : op.mixedLists)
    if (list.staticField == index)
      return describeCall(list);
  return describeCall(op.fields[index]);
}

std::string tblgen::describeRemedy(const Op &op,
                                   const Requirement &requirement) {
  unsigned index = requirement.fields.back();
  bool isHalf = !requirement.alternatives.back().front().isSet;
  std::vector<std::string> calls;
  if (requirement.fields.size() == 1)
    calls.push_back(describeCall(op.fields[index]));
  for (const MixedList &list : op.mixedLists)
    if (list.dynamicField == index || list.staticField == index)
      calls.push_back(describeCall(list) + (isHalf ? " in place of both" : ""));
  for (const CustomSetter &setter : op.setters)
    if (llvm::any_of(setter.assignments, [&](const auto &assignment) {
          return assignment.field == index;
        }))
      calls.push_back("." + getSetterName(setter.name) + "(" +
                      describeParameters(setter) + ")");
  for (const Rule &rule : op.rules)
    if (op.fills(rule, index) && !rule.needs.empty() && !isHalf)
      calls.push_back(llvm::join(
          llvm::map_range(rule.needs,
                          [&](unsigned i) { return describeSource(op, i); }),
          " and "));
  return llvm::join(calls, " or ");
}

std::string tblgen::describeSignature(const NativeBuilder &builder) {
  std::vector<std::string> parts;
  for (const NativeBuilder::Parameter &parameter : builder.parameters) {
    std::string &part = parts.emplace_back(toOneLine(shorten(parameter.type)));
    if (!parameter.name.empty())
      part += " " + getParameterSetters(parameter.name).front();
    if (!parameter.defaultValue.empty())
      part += " = " + toOneLine(shorten(parameter.defaultValue));
  }
  return "(" + llvm::join(parts, ", ") + ")";
}

std::string tblgen::describeMissingRecipe(const Op &op, StringRef remedy) {
  return "it skips the default builders, so its own may do more than store the "
         "fields; " +
         remedy.str() +
         ", or give it a recipe. If they do no more, an "
         "empty recipe says so: def : Recipe<\"" +
         op.name + "\", []>;";
}
