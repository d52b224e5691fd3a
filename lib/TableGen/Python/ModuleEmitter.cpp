//===- ModuleEmitter.cpp - The output of -gen-python-builders -------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "../Descriptions.h"
#include "../Emitters.h"
#include "../Names.h"
#include "Syntax.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/TableGen/Error.h"

using namespace mlir::builderkit;
using namespace mlir::builderkit::tblgen;
using llvm::formatv;

template <class Range, class Fn>
static std::string getList(const Range &range, Fn spellOne) {
  llvm::SmallVector<std::string> elements;
  for (const auto &element : range)
    elements.push_back(spellOne(element));
  return "[" + llvm::join(elements, ", ") + "]";
}

static std::string spellNumber(unsigned number) {
  return std::to_string(number);
}

static std::string
getLambda(const Hook &hook, ArrayRef<CustomSetter::Parameter> parameters = {}) {
  return "lambda s: " + python::translate(hook, parameters).value_or("");
}

static StringRef spell(ValueForm::Kind kind) {
  switch (kind) {
  case ValueForm::Class:
  case ValueForm::AnyInteger:
  case ValueForm::Custom:
    return "class";
  case ValueForm::Unit:
    return "unit";
  case ValueForm::Bool:
    return "bool";
  case ValueForm::Integer:
    return "integer";
  case ValueForm::Float:
    return "float";
  case ValueForm::String:
    return "string";
  case ValueForm::Symbol:
    return "symbol";
  case ValueForm::Type:
    return "type";
  case ValueForm::AffineMap:
    return "map";
  case ValueForm::IntegerSet:
    return "set";
  case ValueForm::Enum:
    return "enum";
  case ValueForm::Array:
    return "array";
  case ValueForm::Elements:
    return "elements";
  case ValueForm::DenseArray:
    return "dense";
  case ValueForm::Dictionary:
    return "dictionary";
  }
  llvm_unreachable("unknown kind");
}

static StringRef spell(Arity kind) {
  switch (kind) {
  case Arity::One:
    return "one";
  case Arity::Optional:
    return "optional";
  case Arity::List:
    return "list";
  case Arity::NestedList:
    return "nested";
  }
  llvm_unreachable("unknown kind");
}

static StringRef spell(Rule::Kind kind) {
  switch (kind) {
  case Rule::Default:
    return "default";
  case Rule::Renew:
    llvm_unreachable("only C++ has this rule");
  case Rule::RequireToVerify:
    return "require_to_verify";
  case Rule::MixedDefault:
    return "mixed";
  case Rule::Constant:
    return "constant";
  case Rule::Update:
    return "update";
  case Rule::Require:
    return "require";
  case Rule::MixedUpdate:
    return "mixed_update";
  case Rule::ReadBack:
    return "read_back";
  case Rule::DropCache:
    return "cache";
  }
  llvm_unreachable("unknown kind");
}

static std::string getForm(const ValueForm &form) {
  std::string text =
      formatv("_rt.Form({0}, {1}", python::quote(spell(form.kind)),
              python::quote(shorten(form.storage)));
  if (form.width)
    text += formatv(", width={0}", form.width);
  if (form.sign != ValueForm::Signless)
    text += form.sign == ValueForm::Signed ? R"(, sign="s")" : R"(, sign="u")";
  if (!form.mnemonic.empty() && form.dialect != "builtin")
    text += ", mnemonic=" + python::quote(form.dialect + "." + form.mnemonic);
  if (form.element)
    text += ", element=" + getForm(*form.element);
  if (const EnumDef *def = form.enumDef.get())
    text += formatv(
        ", enum=_rt.EnumDef({0}, {1}, {2}, {3}, {4})", python::quote(def->name),
        getList(def->cases,
                [](const EnumDef::Case &item) {
                  return formatv("({0}, {1})", python::quote(item.keyword),
                                 item.value)
                      .str();
                }),
        python::quote(def->separator), python::quote(def->prefix),
        python::quote(def->suffix));
  return text + ")";
}

static std::string getField(const Op &op, const Field &field) {
  std::string text = formatv(
      "_rt.Field({0}, {1}, {2}, {3}", python::quote(field.name),
      python::quote(field.kind == FieldKind::Input ? "input"
                                                   : getKindName(field.kind)),
      python::quote(spell(field.arity)),
      getList(field.names, [](StringRef name) {
        return python::quote(python::getSetterName(name));
      }));
  for (auto [isSet, flag] : {std::pair(field.isRequired(), "is_required"),
                             std::pair(field.isDerived, "is_derived"),
                             std::pair(field.isAdded, "is_added"),
                             std::pair(field.takesConstant, "takes_constant")})
    if (isSet)
      text += formatv(", {0}=True", flag);
  if (field.holdsAttribute() || field.kind == FieldKind::Property)
    text += ", form=" + getForm(field.form);
  std::vector<unsigned> inputs = op.getSources(&field - op.fields.data());
  llvm::erase_if(inputs, [&](unsigned source) {
    return op.fields[source].kind != FieldKind::Input;
  });
  if (!inputs.empty())
    text += ", inputs=" + getList(inputs, spellNumber);
  if (!field.sizesName.empty())
    text += ", sizes_name=" + python::quote(field.sizesName);
  const RegionRules &region = field.region;
  if (region.arguments)
    text += ", arguments=lambda s: [" +
            python::translate(*region.arguments).value_or("") + "]";
  StringRef terminator =
      region.terminator.empty() ? op.terminatorName : region.terminator;
  if (field.kind == FieldKind::Region && !terminator.empty())
    text += formatv(", terminators=({0}, {1})", python::quote(terminator),
                    python::quote(region.valueTerminator.empty()
                                      ? terminator
                                      : region.valueTerminator));
  if (region.needsYield)
    text += ", needs_yield=" + getLambda(*region.needsYield);
  return text + ")";
}

static void emitRules(const Op &op, llvm::raw_ostream &os) {
  for (const Rule &rule : op.rules) {
    os << formatv("    _rt.Rule({0}, {1}, {2}, {3}, {4}",
                  python::quote(spell(rule.kind)), rule.field,
                  rule.kind == Rule::DropCache ? "lambda s: None"
                                               : getLambda(rule.hook),
                  getList(rule.needs, spellNumber), python::quote(rule.text));
    auto asked = llvm::make_filter_range(
        rule.needs, [&](unsigned field) { return rule.hook.asksIfSet(field); });
    if (!asked.empty())
      os << ", " << getList(asked, spellNumber);
    os << "),\n";
  }
  for (const MixedList &list : op.mixedLists)
    os << formatv("    _rt.MixedSetter({0}, {1}, {2}, {3}),\n",
                  python::quote(python::getSetterName(list.name)),
                  list.dynamicField, list.staticField, list.width);
  for (const CustomSetter &setter : op.setters)
    os << formatv("    _rt.CustomSetter({0}, {1}, {2}),\n",
                  python::quote(python::getSetterName(setter.name)),
                  setter.parameters.size(),
                  getList(setter.assignments, [&](const auto &assignment) {
                    return formatv(
                               "({0}, {1})", assignment.field,
                               getLambda(assignment.hook, setter.parameters))
                        .str();
                  }));
  for (const Requirement &requirement : python::getRequirements(op))
    os << formatv("    _rt.Requirement({0}, {1}, {2}),\n",
                  requirement.fields.back(),
                  python::quote(python::getRemedy(op, requirement)),
                  getList(requirement.alternatives,
                          [](ArrayRef<Requirement::Term> terms) {
                            return getList(terms, [](Requirement::Term term) {
                              return spellNumber(term.field);
                            });
                          }));
}

/// Lists the classes of type that the op's inference casts its operands to.
static void emitInference(const Op &op, llvm::raw_ostream &os) {
  if (!op.hasTraitInference && !op.inferenceTwin)
    return;
  SmallVector<const Hook *> hooks;
  if (op.inferenceTwin)
    hooks.push_back(&*op.inferenceTwin);
  for (const Rule &rule : op.rules)
    if (op.fillsResult(rule))
      hooks.push_back(&rule.hook);
  std::vector<std::string> guards;
  for (const Hook *hook : hooks) {
    for (const Hook::Piece &piece : hook->pieces) {
      if (piece.kind != Hook::Piece::FieldValue)
        continue;
      const Field &source = op.fields[piece.field];
      if (source.kind != FieldKind::Operand || source.arity != Arity::One)
        return;
      if (!piece.text.empty())
        guards.push_back(formatv("({0}, {1})", piece.field,
                                 python::quote(shorten(piece.text))));
    }
  }
  os << "    _rt.Inference([" << llvm::join(guards, ", ") << "]),\n";
}

/// The setters of `op`, for `help`.
static std::string listSettersForHelp(const Op &op) {
  std::string text = "Setters:\n";
  auto name = [&](unsigned index) {
    const Field &field = op.fields[index];
    return python::getSetterName(field.names.empty() ? field.name
                                                     : field.names.front());
  };
  for (const Field &field : op.fields)
    for (StringRef setter : field.names)
      text += formatv(
          "  .{0}(...): {1} {2}{3}{4}\n", python::getSetterName(setter),
          field.isRequired() ? "required" : "optional", getKindName(field.kind),
          field.isRequired() && field.isConditional ? ", unless derived" : "",
          field.constraint.empty() ? "" : "; " + toOneLine(field.constraint));
  for (const MixedList &list : op.mixedLists)
    text += formatv("  .{0}(...): sets {1} and {2} from integers and values\n",
                    python::getSetterName(list.name), name(list.dynamicField),
                    name(list.staticField));
  for (const CustomSetter &setter : op.setters)
    text += formatv("  .{0}({1}): {2}\n", python::getSetterName(setter.name),
                    llvm::join(llvm::map_range(setter.parameters,
                                               [](const auto &parameter) {
                                                 return parameter.name;
                                               }),
                               ", "),
                    toOneLine(setter.summary));
  return op.fields.empty() ? "" : text;
}

static void emitOp(const Op &op, bool hasViews, llvm::raw_ostream &os) {
  std::string function = python::getFunctionName(op);
  os << "\n\n";
  if (hasViews)
    os << formatv("if _t.TYPE_CHECKING:\n"
                  "    class _{0}(_views.{0}, _rt.Extended): ...\n",
                  op.className);

  os << formatv("_{0}_op = _rt.Op({1}, lambda: [\n", function,
                python::quote(op.name));
  for (const Field &field : op.fields)
    os << "    " << getField(op, field) << ",\n";
  emitRules(op, os);
  emitInference(op, os);
  os << "]";
  for (auto [isSet, flag] :
       {std::pair(op.hasOperandSegments, "operand_segments"),
        std::pair(op.hasResultSegments, "result_segments"),
        std::pair(op.hasEqualOperandLists, "equal_operands"),
        std::pair(op.hasEqualResultLists, "equal_results"),
        std::pair(op.infers, "infers"),
        std::pair(op.verifiesParent || op.verifiesAncestors, "verifies_parent"),
        std::pair(op.traitsReadResultLists, "traits_read_result_lists"),
        std::pair(op.hasResultsFromRegions, "results_from_regions"),
        std::pair(!op.terminatorClass.empty(), "implicit_terminator")})
    if (isSet)
      os << ", " << python::quote(flag);
  os << ")\n";
  python::emitTyping(op, hasViews ? "_" + op.className : "_rt.View", os);
  os << formatv("def {0}(*, loc: _t.Any = None, ip: _t.Any = None, "
                "**fields: _t.Any) -> _t.Any:\n",
                function);
  std::string summary =
      op.summary.empty() ? "Builds `" + op.name + "`." : op.summary;
  python::emitDocstring(summary + "\n\n" + listSettersForHelp(op),
                        op.description, 4, os);
  if (op.lacksRecipe)
    os << "    raise _rt.BuildError("
       << python::quote(
              op.name + ": " +
              describeMissingRecipe(op, "use its class in the bindings"))
       << ")\n";
  else
    os << formatv("    return _{0}_op.start(loc, ip, fields)\n", function);
}

void tblgen::emitPython(const Model &model, StringRef bindings,
                        llvm::raw_ostream &os) {
  llvm::StringMap<StringRef> functions;
  for (const Op &op : model.ops) {
    if (op.dialect != model.ops.front().dialect)
      llvm::PrintFatalError("a Python module holds one dialect; choose '" +
                            op.dialect + "' or '" + model.ops.front().dialect +
                            "' with -dialect");
    if (auto [it, isNew] =
            functions.try_emplace(python::getFunctionName(op), op.name);
        !isNew)
      llvm::PrintFatalError("both '" + it->second + "' and '" + op.name +
                            "' would have the Python function '" + it->first() +
                            "'");
  }
  os << "# Generated by builderkit-tblgen. Do not edit.\n";
  if (model.ops.empty())
    return;
  // The bindings may lack the dialect or an op, whose view is then of any type.
  os << "# pyright: reportOverlappingOverload=false, "
        "reportInconsistentOverload=false, reportMissingImports=false, "
        "reportAttributeAccessIssue=false\n"
        "# mypy: disable-error-code=\"overload-overlap, overload-cannot-match, "
        "import-not-found, import-untyped, misc, name-defined, "
        "unused-ignore\"\n"
     << R"("""Builders of the `)" << model.ops.front().dialect
     << R"(` dialect."""

from __future__ import annotations

import typing as _t

import builderkit.runtime as _rt
)";
  if (!bindings.empty())
    os << formatv("if _t.TYPE_CHECKING:\n"
                  "    import {0}.dialects.{1} as _views  # type: ignore\n",
                  bindings, python::getModuleName(model.ops.front().dialect));
  for (const Op &op : model.ops)
    emitOp(op, /*hasViews=*/!bindings.empty(), os);
}
