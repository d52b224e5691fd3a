//===- TidyEmitter.cpp - The clang-tidy plugin's table --------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Emitters.h"
#include "Names.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

using namespace mlir::builderkit;
using namespace mlir::builderkit::tblgen;
namespace json = llvm::json;

// lib/Tidy/Table.cpp reads what this file writes.

/// The name of a field's parameter in the builders that ODS generates.
static std::string getParameterName(const Op &op, unsigned index) {
  const Field &field = op.fields[index];
  std::string position =
      std::to_string(index - op.getFields(field.kind).front());
  if (field.kind == FieldKind::Input || field.isAdded)
    return "";
  if (field.kind == FieldKind::Region)
    return field.name + "Count";
  if (field.kind == FieldKind::Parameter)
    return field.name;
  if (!field.accessor.empty())
    return field.name;
  return (field.kind == FieldKind::Result ? "resultType" : "odsArg_") +
         position;
}

/// The function of `Builder` that makes just the attribute which the setter
/// makes of its only argument; empty if there is none.
static std::string findGetter(const ValueForm &form) {
  auto isPlain = [](const ValueForm &number) {
    return number.kind == ValueForm::Integer &&
           number.sign == ValueForm::Signless;
  };
  auto getWidth = [](const ValueForm &number) {
    return number.width ? "I" + std::to_string(number.width) : "Index";
  };
  if (isPlain(form))
    return "get" + getWidth(form) + (form.width ? "IntegerAttr" : "Attr");
  if (form.kind == ValueForm::Array && isPlain(*form.element))
    return "get" + getWidth(*form.element) + "ArrayAttr";
  if (form.kind == ValueForm::Array && form.element->kind == ValueForm::Bool)
    return "getBoolArrayAttr";
  if (llvm::is_contained({ValueForm::Bool, ValueForm::Unit, ValueForm::String,
                          ValueForm::DenseArray},
                         form.kind))
    return "get" + shorten(form.storage);
  return "";
}

static json::Object getTableEntry(const Op &op, unsigned index) {
  const Field &field = op.fields[index];
  return json::Object{
      {"parameter", getParameterName(op, index)},
      {"setter", field.names.empty() ? "" : getSetterNames(field).front()},
      {"kind", static_cast<int>(field.kind)},
      {"arity", static_cast<int>(field.arity)},
      {"form", static_cast<int>(field.form.kind)},
      {"getter",
       field.kind == FieldKind::Attribute ? findGetter(field.form) : ""},
      {"optional", field.isOptional},
      {"derived", field.isDerived},
      {"storesDefault", field.storesDefault}};
}

/// Each requirement is a list of alternatives.
static json::Array describeRequirements(const Op &op) {
  json::Array requirements;
  for (const Requirement &requirement : op.requirements) {
    json::Array alternatives;
    for (ArrayRef<Requirement::Term> terms : requirement.alternatives) {
      json::Array set, unset;
      for (Requirement::Term term : terms)
        (term.isSet ? set : unset).push_back(term.field);
      alternatives.push_back(
          json::Object{{"set", std::move(set)}, {"unset", std::move(unset)}});
    }
    requirements.push_back(std::move(alternatives));
  }
  return requirements;
}

/// The rules by which a chain's op may get a field that a native one lacks.
static json::Array describeSteps(const Op &op) {
  json::Array steps;
  for (const Rule &rule : op.rules) {
    json::Array fills;
    for (auto [index, field] : llvm::enumerate(op.fields))
      if (op.fills(rule, index) && field.kind != FieldKind::Result &&
          field.kind != FieldKind::Input)
        fills.push_back(index);
    if (!fills.empty() || rule.kind == Rule::Update ||
        rule.kind == Rule::MixedUpdate)
      steps.push_back(json::Object{{"fills", std::move(fills)},
                                   {"needs", json::Array(rule.needs)}});
  }
  return steps;
}

static json::Object describeBuilder(const NativeBuilder &builder) {
  json::Array parameters, setters;
  for (const NativeBuilder::Parameter &parameter : builder.parameters) {
    parameters.push_back(parameter.nativeName);
    if (builder.obstacle.empty())
      setters.push_back(getParameterSetters(parameter.name).front());
  }
  return json::Object{{"parameters", std::move(parameters)},
                      {"setters", std::move(setters)}};
}

static json::Value describeOp(const Op &op, const TidyOptions &options) {
  json::Array fields, builders;
  for (const NativeBuilder &builder : op.nativeBuilders)
    builders.push_back(describeBuilder(builder));
  for (unsigned index = 0; index != op.fields.size(); ++index)
    fields.push_back(getTableEntry(op, index));
  bool dropsCache = llvm::any_of(
      op.rules, [](const Rule &rule) { return rule.kind == Rule::DropCache; });
  // The parameters in the order of the `get` that a chain calls.
  json::Array arguments;
  if (op.attrOrType)
    for (const AttrOrType::Argument &argument : op.attrOrType->arguments)
      arguments.push_back(argument.field);
  return json::Object{{"class", getQualifiedClass(op).substr(2)},
                      {"name", op.name},
                      {"arguments", std::move(arguments)},
                      {"header", op.attrOrType && !options.attrHeader.empty()
                                     ? options.attrHeader
                                     : options.header},
                      {"folder", options.folder},
                      {"customHeader", options.customHeader},
                      {"fields", std::move(fields)},
                      {"requirements", describeRequirements(op)},
                      {"steps", describeSteps(op)},
                      {"builders", std::move(builders)},
                      {"dropsCache", dropsCache},
                      {"resultRecipe", op.hasResultRecipe},
                      {"splitsOperands", op.isSplittable(FieldKind::Operand)},
                      {"splitsResults", op.isSplittable(FieldKind::Result)}};
}

void tblgen::emitTidyTable(const Model &model, const TidyOptions &options,
                           llvm::raw_ostream &os) {
  auto ops = llvm::to_vector(llvm::make_pointer_range(model.ops));
  for (const Op &op : model.attrsAndTypes)
    if (op.attrOrType->obstacle.empty())
      ops.push_back(&op);
  if (options.isEmbedded) {
    for (const Op *op : ops)
      os << "{" << quote(getQualifiedClass(*op).substr(2)) << ",\n "
         << quote(llvm::formatv("{0}", describeOp(*op, options)).str())
         << "},\n";
    return;
  }
  llvm::ListSeparator comma(",");
  os << "[";
  for (const Op *op : ops)
    os << comma << "\n" << describeOp(*op, options);
  os << "\n]\n";
}
