//===- DocEmitter.cpp - The output of -gen-builder-docs -------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Descriptions.h"
#include "Emitters.h"
#include "HookWords.h"
#include "Names.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/raw_ostream.h"

#include <set>

using namespace mlir::builderkit;
using namespace mlir::builderkit::tblgen;

/// Users' text, on one line, with nothing in it that Markdown acts on.
static std::string escapeText(StringRef text) {
  std::string escaped;
  for (char c : toOneLine(text)) {
    bool startsBlock =
        llvm::all_of(escaped, llvm::isDigit) && StringRef("#+-=.)").contains(c);
    if (startsBlock || StringRef("\\`*_[]<>|&~").contains(c))
      escaped += '\\';
    escaped += c;
  }
  return escaped;
}

/// A phrase with code spans, for a table, where even those end at a bar.
static std::string escapeCell(StringRef phrase) {
  return llvm::join(llvm::split(phrase, '|'), "\\|");
}

/// The setters of the shortest chain, with a placeholder for each argument.
static std::vector<std::string> getMinimalChain(const Op &op) {
  std::vector<std::string> calls;
  for (const Requirement &requirement : op.requirements) {
    if (!requirement.alternatives.back().front().isSet)
      continue;
    unsigned index = requirement.fields.back();
    const Field &field = op.fields[index];
    std::string setter = getSetterName(field);
    for (const MixedList &list : op.mixedLists)
      if (list.staticField == index)
        setter = getSetterName(list.name);
    bool statesTypes =
        field.kind == FieldKind::Region && !field.region.arguments;
    calls.push_back(llvm::formatv(".{0}({1}{0})", setter,
                                  statesTypes ? "argumentTypes, " : ""));
  }
  return calls;
}

static void emitRow(StringRef setters, StringRef field, StringRef takes,
                    StringRef required, StringRef fallback,
                    llvm::raw_ostream &os) {
  os << "| `" << setters << "` | " << field << " | " << escapeCell(takes)
     << " | " << required << " | " << escapeCell(fallback) << " |\n";
}

static std::vector<unsigned> getAssigned(const CustomSetter &setter) {
  std::vector<unsigned> fields;
  fields.reserve(setter.assignments.size());
  for (const CustomSetter::Assignment &assignment : setter.assignments)
    fields.push_back(assignment.field);
  return fields;
}

/// The column "Required" for a setter that fills `fields`. It names those that
/// a chain need not set once it has called the setter.
static std::string describeRole(const Op &op, ArrayRef<unsigned> fields) {
  std::vector<std::string> met;
  for (const Requirement &requirement : op.requirements) {
    auto isFilled = [&](Requirement::Term term) {
      return term.isSet && llvm::is_contained(fields, term.field);
    };
    if (llvm::none_of(requirement.alternatives, [&](const auto &terms) {
          return llvm::any_of(terms, isFilled);
        }))
      continue;
    for (unsigned index : requirement.fields) {
      std::string name = "`" + getSetterName(op.fields[index]) + "`";
      if (!llvm::is_contained(met, name))
        met.push_back(name);
    }
  }
  return met.empty() ? "no" : "one way to give " + llvm::join(met, " and ");
}

static void emitFieldRow(const Op &op, unsigned index, llvm::raw_ostream &os) {
  const Field &field = op.fields[index];
  if (field.names.empty())
    return;
  std::string what = getKindName(field.kind).str();
  if (!field.constraint.empty())
    what += ": " + escapeText(field.constraint);
  std::string required = "yes";
  for (const Rule &rule : op.rules) {
    std::vector<std::string> sources;
    if (op.fills(rule, index))
      for (unsigned source : rule.needs)
        if (!op.fields[source].names.empty())
          sources.push_back(getSetterName(op.fields[source]));
    if (!sources.empty())
      required += ", or `" + llvm::join(sources, "` and `") + "`";
  }
  for (const MixedList &list : op.mixedLists)
    if (list.dynamicField == index || list.staticField == index)
      required += ", or `" + getSetterName(list.name) + "`";
  for (const CustomSetter &setter : op.setters)
    if (llvm::is_contained(getAssigned(setter), index))
      required += ", or `" + getSetterName(setter.name) + "`";
  emitRow(llvm::join(getSetterNames(field), "`, `"), what,
          describeArguments(field),
          field.isRequired() ? required : describeRole(op, index),
          describeDefault(op, index), os);
}

static std::string listFields(const Op &op, ArrayRef<unsigned> fields) {
  std::vector<std::string> names;
  for (unsigned index : fields)
    if (!op.fields[index].names.empty())
      names.push_back("`" + getSetterName(op.fields[index]) + "`");
  return "sets " + llvm::join(names, " and ");
}

static void emitPreconditions(const Op &op, Rule::Kind kind, StringRef intro,
                              llvm::raw_ostream &os) {
  llvm::SetVector<StringRef> messages;
  for (const Rule &rule : op.rules)
    if (rule.kind == kind)
      messages.insert(rule.text);
  if (messages.empty())
    return;
  os << intro << (messages.size() == 1 ? " this error" : " one of these errors")
     << ":\n\n";
  for (StringRef message : messages)
    os << "- \"" << escapeText(message) << "\"\n";
  os << "\n";
}

static void emitBlockArguments(const Op &op, const Field &field,
                               llvm::raw_ostream &os) {
  const RegionRules &region = field.region;
  os << "The block of `" << getSetterName(field) << "` ";
  StringRef terminator =
      region.terminator.empty() ? op.terminatorName : region.terminator;
  if (!terminator.empty())
    os << "ends with `" << terminator << "`, and ";
  if (!region.arguments || region.arguments->pieces.empty()) {
    os << (region.arguments ? "has no arguments"
                            : "has the arguments that you state")
       << ".\n\n";
    return;
  }
  bool hasWords = !region.argumentWords.empty();
  os << (hasWords ? "has these arguments" : "has arguments of these types")
     << ", in order:\n\n";
  for (auto [index, phrase] : llvm::enumerate(
           hasWords ? region.argumentWords
                    : describeBlockArguments(op, *region.arguments)))
    os << index + 1 << ". " << (hasWords ? escapeText(phrase) : phrase) << "\n";
  os << "\n";
}

static void emitNotes(const Op &op, llvm::raw_ostream &os) {
  for (unsigned index : op.getFields(FieldKind::Region))
    emitBlockArguments(op, op.fields[index], os);
  emitPreconditions(op, Rule::Require, "A finisher may refuse the fields with",
                    os);
  emitPreconditions(op, Rule::RequireToVerify,
                    "`tryBuild()` may refuse the fields with", os);
}

static void emitNativeBuilders(const Op &op, llvm::raw_ostream &os) {
  if (op.nativeBuilders.empty())
    return;
  os << "The setters of `bk::custom::op<" << shorten(getQualifiedClass(op))
     << ">` are the parameters of these hand-written builders:\n\n";
  for (const NativeBuilder &builder : op.nativeBuilders) {
    os << "- `" << describeSignature(builder) << "`";
    if (!builder.obstacle.empty())
      os << " has no chain, since " << builder.obstacle << ".";
    os << "\n";
  }
  os << "\n";
}

static void emitOp(const Op &op, llvm::raw_ostream &os) {
  const std::optional<AttrOrType> &def = op.attrOrType;
  os << "## `" << (!def ? "" : def->isType ? "!" : "#") << op.name << "`\n\n";
  if (!op.summary.empty())
    os << escapeText(op.summary) << "\n\n";
  if (op.lacksRecipe) {
    os << "This op has no chain of fields: "
       << escapeText(describeMissingRecipe(op, "use bk::custom")) << "\n\n";
    return;
  }
  if (def && !def->obstacle.empty()) {
    os << "This class has no chain: " << escapeText(def->obstacle) << ".\n\n";
    return;
  }
  os << "```cpp\nbk::"
     << (!def          ? "op"
         : def->isType ? "type"
                       : "attr")
     << "<" << shorten(getQualifiedClass(op))
     << (def ? ">(builder)\n" : ">(builder, loc)\n");
  for (const std::string &call : getMinimalChain(op))
    os << "    " << call << "\n";
  os << "    .build();\n```\n\n";
  if (op.fields.empty())
    return;
  if (def && !def->hasAccessors)
    os << lacksAccessors << ".\n\n";

  os << "| Setter | Field | Takes | Required | Default "
        "|\n|---|---|---|---|---|\n";
  for (unsigned index = 0; index != op.fields.size(); ++index)
    emitFieldRow(op, index, os);
  for (const MixedList &list : op.mixedLists)
    emitRow(getSetterName(list.name),
            listFields(op, {list.dynamicField, list.staticField}),
            "integers, values and `OpFoldResult`s",
            describeRole(op, {list.dynamicField, list.staticField}), "", os);
  for (const CustomSetter &setter : op.setters) {
    std::vector<unsigned> fields = getAssigned(setter);
    emitRow(getSetterName(setter.name),
            listFields(op, fields) + ". " + escapeText(setter.summary),
            setter.parameters.empty() ? "nothing"
                                      : "`" + describeParameters(setter) + "`",
            describeRole(op, fields), "", os);
  }
  os << "\n";
  emitNotes(op, os);
}

void tblgen::emitDocs(const Model &model, llvm::raw_ostream &os) {
  auto ops = llvm::to_vector(llvm::make_pointer_range(model.ops));
  llvm::append_range(ops, llvm::make_pointer_range(model.attrsAndTypes));
  llvm::sort(ops, [](const Op *lhs, const Op *rhs) {
    auto getKey = [](const Op *op) {
      return std::tuple(StringRef(op->dialect), op->attrOrType.has_value(),
                        StringRef(op->name), StringRef(op->className));
    };
    return getKey(lhs) < getKey(rhs);
  });
  os << "<!-- Generated by builderkit-tblgen. Do not edit. -->\n\n";
  std::set<StringRef> dialects, withAttrsOrTypes;
  for (const Op *op : ops) {
    if (dialects.insert(op->dialect).second)
      os << "# Builders of the `" << op->dialect << "` dialect\n\n";
    if (op->attrOrType && withAttrsOrTypes.insert(op->dialect).second)
      os << "## Attributes and types\n\nEach one that ODS defines with two or "
            "more parameters is listed. Classes without ODS and mutable ones "
            "have no chain, and Python has none for any.\n\n";
    emitOp(*op, os);
    emitNativeBuilders(*op, os);
  }
}
