//===- OpSyntax.cpp - How the setters of an op are spelled ----------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "OpSyntax.h"

#include "mlir/IR/OwningOpRef.h"
#include "llvm/Support/JSON.h"

using namespace mlir;
using namespace mlir::builderkit;
using namespace mlir::builderkit::detail;
namespace json = llvm::json;

static std::string getText(const json::Value &value) {
  return value.getAsString().value_or("").str();
}
static uint64_t getNumber(const json::Value &value) {
  return value.getAsUINT64().value_or(0);
}
static bool getFlag(const json::Object &object, StringRef key) {
  return object.getBoolean(key).value_or(false);
}

static ValueForm readForm(const json::Object &object) {
  ValueForm form;
  form.kind = static_cast<ValueForm::Kind>(getNumber(*object.get("kind")));
  form.storage = getText(*object.get("class"));
  form.width = getNumber(*object.get("width"));
  form.sign = static_cast<ValueForm::Sign>(getNumber(*object.get("sign")));
  form.isVisibility = getFlag(object, "visibility");
  if (const json::Object *element = object.getObject("element"))
    form.element = std::make_shared<ValueForm>(readForm(*element));
  if (const json::Array *cases = object.getArray("cases")) {
    auto def = std::make_shared<EnumDef>();
    def->cppType = getText(*object.get("enum"));
    def->isBitEnum = getFlag(object, "bits");
    for (const json::Value &item : *cases) {
      const json::Array &parts = *item.getAsArray();
      def->cases.push_back(
          {getText(parts[0]), getText(parts[1]), getNumber(parts[2])});
    }
    form.enumDef = def;
  }
  return form;
}

/// Notes a shortcut of `field`, and gives the place for the name of its setter.
static std::string &addShortcut(ShortcutKind kind, FieldSyntax &field) {
  switch (kind) {
  case ShortcutKind::Index:
    return field.indexSetter;
  case ShortcutKind::IntegerOrSplat:
    field.splatsIntegers = true;
    [[fallthrough]];
  case ShortcutKind::Integer:
    return field.integerSetter;
  case ShortcutKind::FloatOrSplat:
    field.splatsFloats = true;
    [[fallthrough]];
  case ShortcutKind::Float:
    return field.floatSetter;
  case ShortcutKind::Zero:
    return field.zeroSetter;
  case ShortcutKind::Bound:
    return field.boundSetter;
  case ShortcutKind::CString:
    return field.cStringSetter;
  }
  llvm_unreachable("unknown shortcut");
}

static FieldSyntax readField(const json::Object &object) {
  FieldSyntax field;
  field.setter = getText(*object.get("setter"));
  field.isConditional = getFlag(object, "conditional");
  field.knowsArguments = getFlag(object, "arguments");
  field.takesIntegers = getFlag(object, "integers");
  if (const json::Object *form = object.getObject("form"))
    field.form = readForm(*form);

  for (const json::Value &item : *object.getArray("shortcuts")) {
    const json::Array &parts = *item.getAsArray();
    auto kind = static_cast<ShortcutKind>(getNumber(parts[0]));
    addShortcut(kind, field) = getText(parts[1]);
    if (kind == ShortcutKind::CString)
      field.cStringType = getNumber(parts[2]);
  }
  if (const json::Value *flag = object.get("flag"))
    field.flag = getNumber(*flag);
  return field;
}

OpSyntax::OpSyntax(const OpInfo &info, StringRef json) : info(info) {
  json::Value parsed = llvm::cantFail(json::parse(json));
  const json::Object &object = *parsed.getAsObject();
  cppClass = getText(*object.get("class"));
  header = getText(*object.get("header"));
  isExtension = getFlag(object, "extension");
  for (const json::Value &field : *object.getArray("fields"))
    fields.push_back(readField(*field.getAsObject()));
  for (const json::Value &name : *object.getArray("caches"))
    caches.push_back(getText(name));
  for (const json::Value &list : *object.getArray("mixed")) {
    const json::Array &parts = *list.getAsArray();
    mixedLists.push_back({getText(parts[0]),
                          static_cast<unsigned>(getNumber(parts[1])),
                          static_cast<unsigned>(getNumber(parts[2])), 0});
  }
}

DictionaryAttr builderkit::detail::getProperties(Operation *op) {
  auto properties =
      dyn_cast_if_present<DictionaryAttr>(op->getPropertiesAsAttribute());
  return properties ? properties : DictionaryAttr::get(op->getContext());
}

const OpSyntax *SyntaxCache::find(Operation *op) {
  auto [it, isNew] = known.try_emplace(op->getName());
  const CatalogOp *entry =
      isNew ? catalog.contents.ops.lookup(op->getName().getStringRef())
            : nullptr;
  if (entry && op->isRegistered()) {
    it->second = std::make_unique<OpSyntax>(*entry->info, entry->syntax);
    OwningOpRef<Operation *> blank =
        Operation::create(OperationState(op->getLoc(), op->getName()));
    NamedAttrList defaults(getProperties(*blank));
    defaults.append(blank.get()->getRawDictionaryAttrs());
    it->second->defaults = defaults.getDictionary(op->getContext());
  }
  return it->second.get();
}
