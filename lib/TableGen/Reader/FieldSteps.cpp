//===- FieldSteps.cpp - Steps that shape fields and setters ---------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "../Names.h"
#include "AssemblyFormat.h"
#include "AttrReader.h"
#include "StepApplier.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/TableGen/Error.h"

using namespace mlir::builderkit;
using namespace mlir::builderkit::tblgen;

static void checkIdentifier(const Record *recipe, StringRef name) {
  if (name.empty() || !llvm::isAlpha(name.front()) ||
      !llvm::all_of(name, [](char c) { return llvm::isAlnum(c) || c == '_'; }))
    llvm::PrintFatalError(recipe->getLoc(),
                          "'" + name +
                              "' cannot be the name of a setter or parameter");
}

bool StepApplier::isFreeSetter(StringRef name) {
  checkIdentifier(recipe, name);
  std::vector<std::string> spellings = getSpellings(name);
  for (const auto &[setter, owner] : listSetters(op))
    if (llvm::is_contained(spellings, setter))
      refuse("'" + op.name + "' already has the setter '" + setter +
             "', for '" + owner + "'");
  return cause.empty();
}

void StepApplier::addAlias() {
  StringRef alias = getText(step, "text");
  checkIdentifier(recipe, alias);
  if (!op.findField(target) && op.findField(alias))
    std::swap(target, alias);
  if (std::optional<unsigned> field = findField(target);
      field && isFreeSetter(alias))
    op.fields[*field].names.push_back(alias.str());
}

void StepApplier::rename() {
  StringRef setter = getText(step, "text");
  if (std::optional<unsigned> field = findField(target);
      field && isFreeSetter(setter))
    op.fields[*field].names = {setter.str()};
}

void StepApplier::setPlainForm() {
  ValueForm form = readParameterForm(*getRecord(step, "attr"));
  auto fits = [&](const Field &field) {
    return field.kind == FieldKind::Parameter ||
           (field.kind == FieldKind::Attribute &&
            shorten(field.form.storage) == shorten(form.storage));
  };
  for (unsigned field : matchFields(
           fits, op.attrOrType ? "parameter" : "attribute of that class,"))
    op.fields[field].form = form;
}

/// Another version of the dialect may have an added field in ODS. An attribute
/// then serves in its place. The hooks of upstream's recipes must not get any
/// other kind of field, or the generated header would not compile.
void StepApplier::yieldTo(const Field &real, const Field &added) {
  bool isSameClass = shorten(added.form.storage) == "Attribute" ||
                     shorten(added.form.storage) == shorten(real.form.storage);
  if (added.holdsAttribute() && real.kind == FieldKind::Attribute &&
      (isSameClass || !isUpstream))
    return;
  refuse("'" + op.name + "' already has a field '" + target + "'");
  if (isUpstream)
    op.displacedFields.push_back(target.str());
}

void StepApplier::addField() {
  Field field;
  field.name = target;
  field.kind =
      kind == StepKind::AddAttribute ? FieldKind::Attribute : FieldKind::Input;
  if (const Record *attr = getRecord(step, "attr"))
    readAttribute(*attr, field);
  else
    field.holds = kind == StepKind::AddIntegers ? Field::Holds::Integers
                                                : Field::Holds::Type;
  if (std::optional<unsigned> same = op.findField(target))
    return yieldTo(op.fields[*same], field);
  if (kind == StepKind::AddIntegers || kind == StepKind::AddTypes)
    field.arity = Arity::List;
  field.isAdded = field.kind == FieldKind::Attribute;
  field.isOptional |= field.kind == FieldKind::Input;
  StringRef setter =
      getText(step, "text").empty() ? target : getText(step, "text");
  checkIdentifier(recipe, setter);
  if (kind != StepKind::AddIntegers) {
    if (!isFreeSetter(setter))
      return;
    field.names = {setter.str()};
  }
  op.fields.push_back(std::move(field));
}

void StepApplier::setOptional() {
  auto canBeAbsent = [&](const Field &field) {
    if (kind == StepKind::MayOmitOperands)
      return field.kind == FieldKind::Operand && field.isList();
    return kind == StepKind::Required || field.arity != Arity::One ||
           field.kind == FieldKind::Region ||
           field.kind == FieldKind::Property ||
           field.kind == FieldKind::Parameter;
  };
  for (unsigned field :
       matchFields(canBeAbsent, op.attrOrType ? "parameter"
                                : kind == StepKind::Required
                                    ? "field"
                                    : "list, region or property")) {
    op.fields[field].isOptional = kind != StepKind::Required;
    if (kind == StepKind::Required)
      removeDefault(op, field);
  }
}

void StepApplier::addMixed() {
  std::optional<unsigned> values = findField(target);
  std::optional<unsigned> constants = findField(getText(step, "text"));
  if (!values || !constants)
    return;
  const Field &array = op.fields[*constants];
  if (op.fields[*values].kind != FieldKind::Operand ||
      op.fields[*values].arity != Arity::List ||
      (array.holds != Field::Holds::Integers &&
       array.form.plainType != "int32_t" && array.form.plainType != "int64_t"))
    refuse("a mixed list needs an operand list and an array of i32 or i64");
  else if (!isInMixedList(op, *values) &&
           isFreeSetter(getMixedName(op.fields[*values].name)))
    addMixedList(op, *values, *constants);
}

void StepApplier::addSetter() {
  if (!isFreeSetter(target))
    return;
  CustomSetter setter{target.str(), getText(step, "text").str(), {}, {}};
  for (StringRef parameter : step->getValueAsListOfStrings("parameters")) {
    size_t start = parameter.find_last_of(" &*") + 1;
    if (start == 0)
      llvm::PrintFatalError(recipe->getLoc(), "the parameter '" + parameter +
                                                  "' needs a type and a name");
    checkIdentifier(recipe, parameter.substr(start));
    setter.parameters.push_back({parameter.take_front(start).trim().str(),
                                 parameter.substr(start).str()});
  }
  for (const Record *assign : step->getValueAsListOfDefs("assignments")) {
    std::optional<unsigned> field = findField(getText(assign, "target"));
    std::optional<Hook> hook =
        readHook(assign, HookPlace::Setter, setter.parameters);
    if (!field || !hook)
      return;
    setter.assignments.push_back({*field, std::move(*hook)});
  }
  op.setters.push_back(std::move(setter));
}

void StepApplier::addShortcut() {
  auto shortcut = static_cast<ShortcutKind>(
      getNumber(getRecord(step, "shortcut"), "number"));
  size_t numParameters =
      llvm::is_contained({ShortcutKind::Index, ShortcutKind::Bound,
                          ShortcutKind::Zero, ShortcutKind::CString},
                         shortcut)
          ? 1
          : 2;
  for (CustomSetter &setter : op.setters) {
    if (setter.name != target)
      continue;
    if (setter.parameters.size() == numParameters &&
        setter.assignments.size() > (shortcut == ShortcutKind::CString))
      setter.shortcut = shortcut;
    else
      refuse("this shortcut is for a setter that assigns a field and has " +
             llvm::Twine(numParameters) + " parameters");
    return;
  }
  // A language that cannot run the setter's hooks has left it out.
  if (!canRun)
    refuse("no earlier step gives '" + op.name + "' the setter '" + target +
           "'");
}
