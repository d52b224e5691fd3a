//===- Table.cpp - What the checks know of each op ------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Table.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

namespace json = llvm::json;

// lib/TableGen/TidyEmitter.cpp writes what these functions read.
namespace mlir::builderkit::tidy {

static bool fromJSON(const json::Value &value, OpEntry::Field &field,
                     json::Path path) {
  json::ObjectMapper object(value, path);
  int kind, arity, form;
  if (!object || !object.map("parameter", field.parameter) ||
      !object.map("setter", field.setter) || !object.map("kind", kind) ||
      !object.map("arity", arity) || !object.map("form", form) ||
      !object.map("getter", field.getter) ||
      !object.map("optional", field.isOptional) ||
      !object.map("derived", field.isDerived) ||
      !object.map("storesDefault", field.storesDefault))
    return false;
  field.kind = static_cast<FieldKind>(kind);
  field.arity = static_cast<Arity>(arity);
  field.form = static_cast<ValueForm::Kind>(form);
  return true;
}

/// Reads a list of the numbers of fields.
static bool mapFields(json::ObjectMapper &object, llvm::StringLiteral key,
                      std::vector<unsigned> &fields) {
  std::vector<int> numbers;
  if (!object || !object.map(key, numbers))
    return false;
  fields.assign(numbers.begin(), numbers.end());
  return true;
}

static bool fromJSON(const json::Value &value, OpEntry::Step &step,
                     json::Path path) {
  json::ObjectMapper object(value, path);
  return mapFields(object, "fills", step.fills) &&
         mapFields(object, "needs", step.needs);
}

static bool fromJSON(const json::Value &value, OpEntry::Alternative &way,
                     json::Path path) {
  json::ObjectMapper object(value, path);
  return mapFields(object, "set", way.set) &&
         mapFields(object, "unset", way.unset);
}

static bool fromJSON(const json::Value &value, OpEntry::Builder &builder,
                     json::Path path) {
  json::ObjectMapper object(value, path);
  return object && object.map("parameters", builder.parameters) &&
         object.map("setters", builder.setters);
}

static bool fromJSON(const json::Value &value, OpEntry &op, json::Path path) {
  json::ObjectMapper object(value, path);
  return object && object.map("class", op.className) &&
         object.map("name", op.name) && object.map("folder", op.folder) &&
         mapFields(object, "arguments", op.arguments) &&
         object.map("header", op.header) &&
         object.map("customHeader", op.customHeader) &&
         object.map("fields", op.fields) && object.map("steps", op.steps) &&
         object.map("requirements", op.requirements) &&
         object.map("builders", op.builders) &&
         object.map("dropsCache", op.dropsCache) &&
         object.map("resultRecipe", op.hasResultRecipe) &&
         object.map("splitsOperands", op.splitsOperands) &&
         object.map("splitsResults", op.splitsResults);
}

/// clang-tidy goes to the folder of each unit before it makes the checks, but
/// not before it loads the plugin.
static const llvm::SmallString<128> startFolder = [] {
  llvm::SmallString<128> folder;
  return llvm::sys::fs::current_path(folder) ? llvm::SmallString<128>()
                                             : folder;
}();

Table::Table(StringRef paths, clang::tidy::ClangTidyContext &context) {
  for (StringRef path : llvm::split(paths, ';')) {
    if (path.trim().empty())
      continue;
    if (llvm::Error error = addFile(path.trim()))
      context.configurationDiag("cannot read the table '%0': %1",
                                clang::DiagnosticIDs::Error)
          << path.trim() << toString(std::move(error));
  }
}

llvm::Error Table::addFile(StringRef path) {
  llvm::SmallString<128> whole;
  llvm::sys::path::append(
      whole, llvm::sys::path::is_absolute(path) ? "" : startFolder.str(), path);
  auto file = llvm::MemoryBuffer::getFile(whole, /*IsText=*/true);
  if (!file)
    return llvm::errorCodeToError(file.getError());
  auto ops = json::parse<std::vector<OpEntry>>((*file)->getBuffer(), "table");
  if (!ops)
    return ops.takeError();
  for (const OpEntry &op : *ops)
    entries[op.className] = op;
  return llvm::Error::success();
}

SmallVector<StringRef> Table::listClasses(StringRef header) const {
  SmallVector<StringRef> names;
  for (const auto &entry : entries)
    if (entry.second.header == header)
      names.push_back(entry.first());
  llvm::sort(names);
  return names;
}

const OpEntry *Table::find(const clang::CXXRecordDecl &opClass) {
  std::string name = opClass.getQualifiedNameAsString();
  if (auto found = entries.find(name); found != entries.end())
    return &found->second;
  for (const UpstreamEntry &upstream : getUpstreamEntries()) {
    if (name != upstream.className)
      continue;
    OpEntry &op = entries[name];
    op = cantFail(json::parse<OpEntry>(upstream.json));
    op.isUpstream = true;
    return &op;
  }
  return nullptr;
}

} // namespace mlir::builderkit::tidy
