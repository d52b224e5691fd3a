//===- AttrReader.cpp - Plain forms of attributes -------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "AttrReader.h"

#include "../Names.h"
#include "Compat.h"
#include "mlir/TableGen/Attribute.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace mlir::builderkit;
using namespace mlir::builderkit::tblgen;

static StringRef getLastName(StringRef cppType) {
  return cppType.contains("::") ? cppType.rsplit("::").second : cppType;
}

/// The literals of an assembly format, such as "`<` $value `>`".
static std::string joinLiterals(StringRef format) {
  std::string text;
  for (auto [index, part] :
       llvm::enumerate(llvm::to_vector(llvm::split(format, '`'))))
    if (index % 2)
      text += part;
  return text;
}

/// Reads the enum `info`, which the dialect attribute `wrapper` holds, if any.
static void readEnum(const Record &info, const Record *wrapper,
                     ValueForm &form) {
  auto def = std::make_shared<EnumDef>();
  def->name = getText(&info, "className");
  def->cppType = (getText(&info, "cppNamespace") + "::" + def->name).str();
  def->isBitEnum = isBitEnum(info);
  def->separator = def->isBitEnum ? getText(&info, "separator") : "";
  form.width = std::max(getNumber(&info, "bitwidth"),
                        getNumber(getRecord(&info, "valueType"), "bitwidth"));
  uint64_t mask = llvm::maskTrailingOnes<uint64_t>(form.width);
  for (const Record *item : info.getValueAsListOfDefs("enumerants"))
    def->cases.push_back({getText(item, "symbol").str(),
                          getText(item, "str").str(),
                          getNumber(item, "value") & mask});
  if (wrapper) {
    auto [before, after] = getText(wrapper, "assemblyFormat").split('$');
    std::string opening = joinLiterals(before);
    def->prefix = "#" + form.dialect + "<" + form.mnemonic +
                  (opening.empty() ? " " : opening);
    def->suffix = joinLiterals(after) + ">";
    def->attrClass = getText(wrapper, "storageType");
  }
  form.kind = ValueForm::Enum;
  form.enumDef = def;
}

/// Finds the first record of a class for which `isWanted` holds.
static const Record *
findRecord(const Record &any, StringRef className,
           llvm::function_ref<bool(const Record *)> isWanted) {
  for (const Record *def :
       any.getRecords().getAllDerivedDefinitionsIfDefined(className))
    if (isWanted(def))
      return def;
  return nullptr;
}

/// Reads a constraint that builds a dialect's attribute from an enum, without
/// being an `EnumAttr`.
static bool readWrappedEnum(const Record &attr, ValueForm &form) {
  StringRef plainType = getText(&attr, "returnType");
  if (!getText(&attr, "constBuilderCall")
           .ends_with("::get($_builder.getContext(), $0)"))
    return false;
  const Record *info = findRecord(attr, enumInfoClass, [&](const Record *def) {
    return getText(def, "className") == getLastName(plainType) &&
           getText(def, "cppNamespace")
               .starts_with(plainType.rsplit("::").first);
  });
  const Record *wrapper = findRecord(attr, "AttrDef", [&](const Record *def) {
    return getText(def, "cppType") == form.storage;
  });
  if (!info || !wrapper)
    return false;
  form.mnemonic = getText(wrapper, "mnemonic");
  readEnum(*info, wrapper, form);
  return true;
}

static void readInteger(const Record *attr, ValueForm &form) {
  const Record *type = getRecord(attr, "valueType");
  form.width = getNumber(type, "bitwidth");
  if (form.width == 0 && (!type || type->getName() != "Index"))
    form.kind = ValueForm::AnyInteger;
  else if (form.width == 1 && type->isSubClassOf("I"))
    form.kind = ValueForm::Bool;
  else
    form.kind = ValueForm::Integer;
  if (StringRef getter = getText(attr, "returnType");
      StringRef(shorten(getter)).contains("::"))
    form.plainType = getter;
  if (type && type->isSubClassOf("SI"))
    form.sign = ValueForm::Signed;
  if (type && type->isSubClassOf("UI"))
    form.sign = ValueForm::Unsigned;
}

static bool isStandardFloat(unsigned width) {
  return width == 16 || width == 32 || width == 64;
}

/// ODS records the element type of an elements attribute in its summary alone.
static void readElements(const Record &attr, ValueForm &form) {
  StringRef summary = getText(&attr, "summary");
  ValueForm element;
  element.kind = ValueForm::Integer;
  StringRef shape = summary.split("of shape").second;
  bool isRanked = attr.isSubClassOf("RankedSignlessIntElementsAttr") ||
                  attr.isSubClassOf("RankedFloatElementsAttr");
  if (shape.contains(',') || (isRanked && shape.empty()))
    return;
  if (!summary.starts_with("index elements")) {
    if (summary.consumeInteger(10, element.width))
      return;
    if (summary.starts_with("-bit float") && isStandardFloat(element.width))
      element.kind = ValueForm::Float;
    else if (!summary.starts_with("-bit signless int"))
      return;
  }
  form.kind = ValueForm::Elements;
  form.element = std::make_shared<ValueForm>(element);
}

static bool readDenseArray(StringRef storage, ValueForm &form) {
  if (!storage.consume_front("Dense") || !storage.consume_back("ArrayAttr"))
    return false;
  ValueForm element;
  if (storage == "Bool") {
    element.kind = ValueForm::Bool;
    form.plainType = "bool";
  } else if (storage == "F32" || storage == "F64") {
    element.kind = ValueForm::Float;
    element.width = storage == "F32" ? 32 : 64;
    form.plainType = storage == "F32" ? "float" : "double";
  } else if (storage.consume_front("I") &&
             llvm::to_integer(storage, element.width)) {
    element.kind = ValueForm::Integer;
    form.plainType = ("int" + storage + "_t").str();
  } else {
    return false;
  }
  form.kind = ValueForm::DenseArray;
  form.element = std::make_shared<ValueForm>(element);
  return true;
}

static void readCustom(const Record &attr, ValueForm &form) {
  StringRef call = getText(&attr, "constBuilderCall");
  StringRef plainType = getText(&attr, "returnType");
  if (!call.contains("$0") || plainType.empty() ||
      shorten(plainType) == shorten(form.storage))
    return;
  if (readWrappedEnum(attr, form))
    return;
  form.kind = ValueForm::Custom;
  form.plainType = plainType;
  form.builderCall = call;
}

static ValueForm readForm(const Record *attr);

/// Reads the form of a builtin class, which the constraint `attr` may refine.
static void readBuiltin(const Record *attr, ValueForm &form) {
  std::string storage = shorten(form.storage);
  if (storage == "IntegerAttr") {
    readInteger(attr, form);
  } else if (storage == "FloatAttr") {
    form.width = getNumber(getRecord(attr, "valueType"), "bitwidth");
    if (isStandardFloat(form.width))
      form.kind = ValueForm::Float;
  } else if (storage == "ArrayAttr") {
    ValueForm element = readForm(getRecord(attr, "elementAttr"));
    if (element.kind == ValueForm::Custom)
      element.kind = ValueForm::Class;
    form.kind = ValueForm::Array;
    form.element = std::make_shared<ValueForm>(element);
  } else if (storage == "DenseIntElementsAttr" ||
             storage == "DenseElementsAttr" ||
             storage == "DenseFPElementsAttr") {
    if (attr)
      readElements(*attr, form);
  } else if (storage == "StringAttr" &&
             !getText(attr, "constBuilderCall")
                  .contains("StringAttr::get($0, ")) {
    form.kind = ValueForm::String;
  } else if (!readDenseArray(storage, form)) {
    form.kind = llvm::StringSwitch<ValueForm::Kind>(storage)
                    .Case("UnitAttr", ValueForm::Unit)
                    .Case("BoolAttr", ValueForm::Bool)
                    .Case("SymbolRefAttr", ValueForm::Symbol)
                    .Case("FlatSymbolRefAttr", ValueForm::Symbol)
                    .Case("TypeAttr", ValueForm::Type)
                    .Case("AffineMapAttr", ValueForm::AffineMap)
                    .Case("IntegerSetAttr", ValueForm::IntegerSet)
                    .Case("DictionaryAttr", ValueForm::Dictionary)
                    .Default(ValueForm::Class);
    if (attr && form.kind == ValueForm::Class)
      readCustom(*attr, form);
  }
}

/// Reads the form of an attribute class, whatever wraps or confines it.
static ValueForm readForm(const Record *attr) {
  ValueForm form;
  form.storage = "::mlir::Attribute";
  if (!attr)
    return form;
  if (StringRef storage = getText(attr, "storageType"); !storage.empty())
    form.storage = storage;
  while (!attr->isSubClassOf("EnumAttrInfo") && getRecord(attr, "baseAttr"))
    attr = getRecord(attr, "baseAttr");
  form.dialect = getText(getRecord(attr, "dialect"), "name");
  form.mnemonic = getText(attr, "mnemonic");
  if (attr->isSubClassOf("EnumAttr"))
    readEnum(*getRecord(attr, "enum"), attr, form);
  else if (attr->isSubClassOf("EnumAttrInfo"))
    readEnum(*attr, nullptr, form);
  else
    readBuiltin(attr, form);
  return form;
}

ValueForm tblgen::readParameterForm(const Record &def) {
  if (def.isSubClassOf(enumInfoClass) && !def.isSubClassOf("Attr")) {
    ValueForm form = readForm(nullptr);
    readEnum(def, nullptr, form);
    return form;
  }
  ValueForm form = readForm(&def);
  return form.kind == ValueForm::Custom ? readForm(nullptr) : form;
}

ValueForm tblgen::readBuiltinForm(StringRef className) {
  ValueForm form;
  form.storage = ("::mlir::" + className).str();
  readBuiltin(nullptr, form);
  return form.kind == ValueForm::Class ? readForm(nullptr) : form;
}

void tblgen::readAttribute(const Record &def, Field &field) {
  mlir::tblgen::Attribute attr(&def);
  field.form = readForm(&def);
  field.constraint = attr.getSummary();
  bool isUnit = field.form.kind == ValueForm::Unit;
  field.isOptional = attr.isOptional() || attr.hasDefaultValue() || isUnit;
  field.storesDefault = attr.hasDefaultValue() && !attr.isOptional();
  if (attr.hasDefaultValue() && !isUnit)
    field.defaultValue = attr.getDefaultValue().trim();
}

/// The form of the attribute that stands for a property in generic IR.
static ValueForm readPropertyForm(const Record *def, StringRef type) {
  while (getRecord(def, "baseProperty") && !isUnitProperty(*def))
    def = getRecord(def, "baseProperty");
  ValueForm form;
  form.storage = "::mlir::Attribute";
  std::string plain = shorten(type);
  StringRef name = plain;
  if (name.consume_front("std::optional<"))
    name.consume_back(">");

  const Record *info = getRecord(def, "enum");
  if (!info)
    info = findRecord(*def, enumInfoClass, [&](const Record *other) {
      return getText(other, "className") == getLastName(name);
    });
  if (isUnitProperty(*def)) {
    form.kind = ValueForm::Unit;
  } else if (info) {
    // A plain `EnumProp` can only be set from an integer.
    const Record *wrapper =
        findRecord(*def, "EnumAttr", [&](const Record *attr) {
          return getRecord(attr, "enum") == info &&
                 (def->isSubClassOf("EnumPropWithAttrForm") ||
                  !def->getValue("enum"));
        });
    form.dialect = getText(getRecord(wrapper, "dialect"), "name");
    form.mnemonic = getText(wrapper, "mnemonic");
    readEnum(*info, wrapper, form);
  } else if (name == "bool") {
    form.kind = ValueForm::Bool;
  } else if (name == "StringRef") {
    form.kind = ValueForm::String;
  } else if (name == "int32_t" || name == "int64_t") {
    form.kind = ValueForm::Integer;
    form.width = name == "int32_t" ? 32 : 64;
  }
  return form;
}

void tblgen::readProperty(const Record &def, Field &field) {
  field.cppType = getText(&def, "interfaceType");
  field.constraint = getText(&def, "summary");
  field.defaultValue = getText(&def, "defaultValue");
  field.isOptional = !field.defaultValue.empty();
  field.form = readPropertyForm(&def, field.cppType);
}
