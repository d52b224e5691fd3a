//===- CatalogEmitter.cpp - The output of -gen-builder-catalog ------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Statements that add each op to a translator's `catalog`: the `OpInfo` that
// the builders use too, and how its setters are spelled.
// lib/Translate/OpSyntax.cpp reads the latter.
//
//===----------------------------------------------------------------------===//

#include "../Emitters.h"
#include "../Names.h"
#include "Syntax.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/TableGen/Error.h"

using namespace mlir::builderkit;
using namespace mlir::builderkit::tblgen;
namespace json = llvm::json;

static json::Object describeForm(const ValueForm &form) {
  json::Object object{{"kind", static_cast<int>(form.kind)},
                      {"class", shorten(form.storage)},
                      {"width", form.width},
                      {"sign", static_cast<int>(form.sign)}};
  if (form.isVisibility)
    object["visibility"] = true;
  if (form.element)
    object["element"] = describeForm(*form.element);
  if (form.enumDef) {
    json::Array cases;
    for (const EnumDef::Case &item : form.enumDef->cases)
      cases.push_back({item.symbol, item.keyword, item.value});
    object["enum"] = shorten(form.enumDef->cppType);
    object["bits"] = form.enumDef->isBitEnum;
    object["cases"] = std::move(cases);
  }
  return object;
}

static json::Object getCatalogEntry(const Op &op, unsigned index) {
  const Field &field = op.fields[index];
  json::Object object{
      {"conditional", field.isConditional},
      {"integers", field.takesConstant},
      {"arguments", field.region.arguments.has_value()},
      {"setter", field.names.empty() ? "" : getSetterNames(field).front()}};
  if (field.kind == FieldKind::Attribute || field.kind == FieldKind::Property)
    object["form"] = describeForm(field.form);

  for (const Rule &rule : op.rules)
    if (rule.kind == Rule::MixedDefault && op.fills(rule, index) &&
        rule.needs.size() == 1 &&
        op.fields[rule.needs.front()].kind == FieldKind::Input &&
        op.fields[rule.needs.front()].form.kind == ValueForm::Unit)
      object["flag"] = rule.needs.front();
  json::Array shortcuts;
  for (const CustomSetter &setter : op.setters)
    if (setter.shortcut && setter.assignments.front().field == index)
      shortcuts.push_back({static_cast<int>(*setter.shortcut),
                           getSetterName(setter.name),
                           setter.assignments.back().field});
  object["shortcuts"] = std::move(shortcuts);
  return object;
}

static std::string describeOp(const Op &op, const CatalogOptions &options) {
  json::Array fields, mixedLists, caches;
  for (const Rule &rule : op.rules)
    if (rule.kind == Rule::DropCache)
      caches.push_back(rule.text);
  for (unsigned index = 0; index != op.fields.size(); ++index)
    fields.push_back(getCatalogEntry(op, index));
  for (const MixedList &list : op.mixedLists)
    if (op.fields[list.staticField].kind == FieldKind::Attribute)
      mixedLists.push_back(
          {getSetterName(list.name), list.dynamicField, list.staticField});
  return llvm::formatv(
      "{0}", json::Value(json::Object{{"class", shorten(getQualifiedClass(op))},
                                      {"header", options.header},
                                      {"extension", options.isExtension},
                                      {"fields", std::move(fields)},
                                      {"mixed", std::move(mixedLists)},
                                      {"caches", std::move(caches)}}));
}

static std::string describeAttrOrType(const Op &op,
                                      const CatalogOptions &options) {
  json::Array fields;
  for (const Field &field : op.fields)
    fields.push_back(json::Object{{"setter", getSetterName(field)},
                                  {"form", describeForm(field.form)},
                                  {"shortcuts", json::Array()}});
  return llvm::formatv(
      "{0}", json::Value(json::Object{{"class", shorten(getQualifiedClass(op))},
                                      {"header", options.header},
                                      {"fields", std::move(fields)},
                                      {"mixed", json::Array()},
                                      {"caches", json::Array()}}));
}

static void emitAttrsAndTypes(const Model &model, const CatalogOptions &options,
                              llvm::raw_ostream &os) {
  auto copyable =
      llvm::make_filter_range(model.attrsAndTypes, [](const Op &op) {
        return op.attrOrType->obstacle.empty() && op.attrOrType->hasAccessors;
      });
  if (copyable.empty())
    return;
  os << "{\nnamespace bkd = ::mlir::builderkit::detail;\n"
        "using Family = bkd::Family<";
  llvm::interleaveComma(copyable, os,
                        [&](const Op &op) { os << getQualifiedClass(op); });
  os << ">;\nstatic constexpr bkd::CatalogAttrOrType entries[] = {\n";
  for (const Op &op : copyable) {
    os << llvm::formatv("  {{&bkd::SpecOf<{0}>::info, bkd::copyOpaque<{0}>,\n"
                        "   Family::printers<",
                        getQualifiedClass(op));
    llvm::interleaveComma(op.fields, os, [&](const Field &field) {
      os << "::" << getGeneratedNamespace(op)
         << "::" << getArgumentClass(op, field);
    });
    os << ">.data(),\n   " << quote(describeAttrOrType(op, options)) << "},\n";
  }
  os << "};\nfor (const bkd::CatalogAttrOrType &entry : entries)\n"
        "  catalog.contents.attrsAndTypes[entry.info->getTypeID()] = "
        "&entry;\n}\n";
}

void tblgen::emitCatalog(const Model &model, const CatalogOptions &options,
                         llvm::raw_ostream &os) {
  os << "// Generated by builderkit-tblgen. Do not edit.\n\n";
  emitAttrsAndTypes(model, options, os);
  if (model.ops.empty())
    return;
  os << "{\n";
  // The translator creates the others through an `OperationState`.
  auto chained = llvm::make_filter_range(
      model.ops, [](const Op &op) { return !op.lacksRecipe; });
  if (!chained.empty()) {
    os << "namespace bkd = ::mlir::builderkit::detail;\n"
          "static constexpr bkd::CatalogOp ops[] = {\n";
    for (const Op &op : chained)
      os << "  {bkd::infoOf<" << getQualifiedClass(op) << ">,\n   "
         << quote(describeOp(op, options)) << "},\n";
    os << "};\nfor (const bkd::CatalogOp &op : ops)\n"
          "  catalog.contents.ops[op.info->name] = &op;\n";
  }

  llvm::StringSet<> dialects;
  for (const Op &op : model.ops) {
    if (options.isExtension || !dialects.insert(op.dialect).second)
      continue;
    if (!options.dialectClass.empty() && dialects.size() > 1)
      llvm::PrintFatalError("-dialect-class names the class of one dialect; "
                            "choose that with -dialect");
    StringRef cppClass =
        options.dialectClass.empty() ? op.dialectClass : options.dialectClass;
    os << "catalog.addDialect<" << cppClass << ">(" << quote(shorten(cppClass))
       << ", "
       << quote(options.dialectHeader.empty() ? options.header
                                              : options.dialectHeader)
       << ");\n";
  }
  os << "}\n";
}
