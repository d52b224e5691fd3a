//===- TidyEmitter.cpp - The clang-tidy plugin's table --------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Emitters.h"
#include "Names.h"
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
  if (!field.accessor.empty())
    return field.name;
  return (field.kind == FieldKind::Result ? "resultType" : "odsArg_") +
         position;
}

static json::Object getTableEntry(const Op &op, unsigned index) {
  const Field &field = op.fields[index];
  return json::Object{
      {"parameter", getParameterName(op, index)},
      {"setter", field.names.empty() ? "" : getSetterNames(field).front()},
      {"kind", static_cast<int>(field.kind)},
      {"arity", static_cast<int>(field.arity)},
      {"form", static_cast<int>(field.form.kind)},
      {"optional", field.isOptional}};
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
  return json::Object{{"class", getQualifiedClass(op).substr(2)},
                      {"header", options.header},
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
  if (options.isEmbedded) {
    for (const Op &op : model.ops)
      os << "{" << quote(getQualifiedClass(op).substr(2)) << ",\n "
         << quote(llvm::formatv("{0}", describeOp(op, options)).str())
         << "},\n";
    return;
  }
  os << "[";
  llvm::interleave(
      model.ops, os,
      [&](const Op &op) { os << "\n"
                             << describeOp(op, options); }, ",");
  os << "\n]\n";
}
