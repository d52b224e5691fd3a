//===- BuilderEmitter.cpp - The class with the setters --------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "../Descriptions.h"
#include "../Names.h"
#include "Syntax.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir::builderkit;
using namespace mlir::builderkit::tblgen;
using llvm::formatv;

namespace {
/// One setter, whatever it stands for.
struct Setter {
  std::string name;
  std::string comment;
  std::string parameters;
  /// The fields that it fills.
  std::vector<unsigned> fields;
  /// For most setters, the arguments of `bkd::store` that follow the builder.
  std::string stored;
  /// For the others, a statement on `state`.
  std::string statement;
};
} // namespace

/// The builder's type once `filled` are set.
static std::string getBuilderType(const Op &op, ArrayRef<unsigned> filled) {
  std::string type = op.className + "Builder";
  if (llvm::none_of(filled, [&](unsigned i) { return op.fields[i].isTracked; }))
    return type;
  type += "<Op";
  for (auto [index, field] : llvm::enumerate(op.fields))
    if (field.isTracked)
      type += ", " + (llvm::is_contained(filled, index) ? "bk::Set"
                                                        : getStateName(field));
  return type + ">";
}

static void emitSetter(const Op &op, const Setter &setter,
                       llvm::raw_ostream &os) {
  os << "\n";
  emitComment(setter.comment, 2, os);
  std::vector<std::string> conditions, names;
  for (unsigned index : setter.fields) {
    const Field &field = op.fields[index];
    if (!field.isRequired() ||
        (field.kind == FieldKind::Region && field.isList()))
      continue;
    conditions.push_back(getStateName(field) + "::isOpen");
    names.push_back(formatv("{0} '{1}'", getKindName(field.kind), field.name));
  }
  // clangd checks a body only if the function returns `auto`. Compilers quote
  // the line of the name when the setter is called on a variable.
  std::string next = getBuilderType(op, setter.fields);
  os << "  " << (conditions.empty() ? next : "auto") << "\n  " << setter.name
     << "(" << setter.parameters << (setter.parameters.empty() ? "" : ", ")
     << "bkd::Site site = bkd::here()) && { // On a variable, use std::move.\n";
  if (conditions.empty())
    next.clear();
  else
    os << "    static_assert(" << llvm::join(conditions, " && ")
       << ",\n                  "
       << quote(op.name + ": required " + llvm::join(names, " or ") +
                " is set twice; remove this call of ." + setter.name +
                "() or the earlier one")
       << ");\n";

  if (setter.statement.empty())
    os << "    return " << next << "{{bkd::store(this, site, " << setter.stored
       << ")}};\n";
  else
    os << "    bkd::State &state = bkd::consume(*this, site);\n    "
       << setter.statement << "\n    return " << next << "{{state}};\n";
  os << "  }\n";
}

static std::string describeField(const Op &op, unsigned index) {
  const Field &field = op.fields[index];
  std::string text =
      formatv("{0} {1} `{2}`", field.isRequired() ? "Required" : "Optional",
              getKindName(field.kind), field.name);
  if (!field.constraint.empty())
    text += ": " + field.constraint;
  text += ". Takes " + describeArguments(field) + ".";
  if (std::string fallback = describeDefault(op, index); !fallback.empty())
    text += " Default: " + fallback + ".";
  return text;
}

static void emitFieldSetters(const Op &op, unsigned index,
                             llvm::raw_ostream &os) {
  const Field &field = op.fields[index];
  for (const std::string &name : getSetterNames(field)) {
    Setter setter{name,
                  describeField(op, index),
                  getCheckedClass(op, index) + " value",
                  {index},
                  "value.arg, " + getQualifiedField(op, index),
                  ""};
    if (field.form.kind == ValueForm::Unit)
      setter.parameters += " = true";
    if (field.kind == FieldKind::Property)
      setter.statement =
          getStore(field, getQualifiedField(op, index), "value.arg");
    emitSetter(op, setter, os);
    if (field.kind != FieldKind::Region)
      continue;
    setter.comment = "The same, with the entry block's argument types stated.";
    setter.parameters = getCheckedTypes(op, index) + " types, " +
                        getCheckedClass(op, index, /*statesTypes=*/true) +
                        " value";
    setter.stored += ", types.arg";
    emitSetter(op, setter, os);
  }
}

static Setter makeSetter(const Op &op, const MixedList &list) {
  return {
      getSetterName(list.name),
      formatv("Sets `{0}` and `{1}` from integers, values and `OpFoldResult`s.",
              op.fields[list.dynamicField].name,
              op.fields[list.staticField].name),
      getCheckedClass(op, list) + " value",
      {list.dynamicField, list.staticField},
      formatv("value.arg, {0}, {1}, /*width=*/{2}",
              getQualifiedField(op, list.dynamicField),
              getQualifiedField(op, list.staticField), list.width),
      ""};
}

static Setter makeSetter(const Op &op, const CustomSetter &custom) {
  Setter setter{getSetterName(custom.name), custom.summary, "", {}, "", ""};
  setter.statement =
      "bkd::SpecOf<Op>::set" + toUpperCamel(custom.name) + "(state";
  llvm::ListSeparator comma;
  for (size_t position = 0; position != custom.parameters.size(); ++position) {
    CheckedParameter parameter = getChecked(op, custom, position);
    setter.parameters += StringRef(comma).str() + parameter.declaration;
    setter.statement += ", " + parameter.value;
  }
  setter.statement += ");";
  for (const CustomSetter::Assignment &assignment : custom.assignments)
    setter.fields.push_back(assignment.field);
  return setter;
}

void tblgen::emitBuilderClass(const Op &op, llvm::raw_ostream &os) {
  std::string parameters, states;
  for (const Field &field : op.fields) {
    if (!field.isTracked)
      continue;
    parameters += ", class " + getStateName(field);
    states += ", " + getStateName(field);
  }
  llvm::SmallVector<std::string> conditions;
  for (const Requirement &requirement : op.requirements)
    conditions.push_back(requirement.alternatives.size() > 1
                             ? "(" + getCondition(op, requirement) + ")"
                             : getCondition(op, requirement));

  emitComment("Builds `" + op.name + "`. " + op.summary, 0, os);
  os << formatv(R"(template <class Op{1}>
struct [[nodiscard]] {0}Builder : bkd::{4}<{0}Builder, Op{2}> {{
  using Completeness = ::std::bool_constant<{3}>;
)",
                op.className, parameters, states,
                conditions.empty() ? "true" : llvm::join(conditions, " && "),
                op.attrOrType ? "AttrOrTypeChain" : "Chain");
  for (unsigned index = 0; index != op.fields.size(); ++index)
    emitFieldSetters(op, index, os);
  for (const MixedList &list : op.mixedLists)
    emitSetter(op, makeSetter(op, list), os);
  for (const CustomSetter &custom : op.setters)
    emitSetter(op, makeSetter(op, custom), os);
  os << "};\n\n";
}
