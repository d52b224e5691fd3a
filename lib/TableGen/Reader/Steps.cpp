//===- Steps.cpp - Applying one step of a recipe --------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Steps.h"

#include "../Names.h"
#include "AssemblyFormat.h"
#include "AttrReader.h"
#include "Hooks.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/TableGen/Error.h"

using namespace mlir::builderkit;
using namespace mlir::builderkit::tblgen;

llvm::GlobPattern tblgen::parsePattern(const Record *recipe, StringRef text) {
  constexpr size_t maxAlternatives = 1024;
  llvm::Expected<llvm::GlobPattern> pattern =
      llvm::GlobPattern::create(text, maxAlternatives);
  if (!pattern)
    llvm::PrintFatalError(recipe->getLoc(),
                          "bad pattern '" + text +
                              "': " + llvm::toString(pattern.takeError()));
  return std::move(*pattern);
}

namespace {
/// Applies one step to one op. If that is not possible, it notes the cause and
/// leaves the op as it was.
class StepApplier {
public:
  StepApplier(const Step &step, Op &op, HookFilter canRun)
      : recipe(step.recipe), step(step.def), op(op), canRun(canRun),
        kind(step.kind), target(step.target), isUpstream(step.isUpstream) {}

  void apply();

  std::string cause;

private:
  std::nullopt_t refuse(const llvm::Twine &why) {
    if (cause.empty())
      cause = why.str();
    return std::nullopt;
  }
  std::optional<unsigned> findField(StringRef name);
  std::vector<unsigned>
  matchFields(llvm::function_ref<bool(const Field &)> filter, StringRef what);
  std::optional<Hook>
  readHook(const Record *holder, HookPlace place,
           ArrayRef<CustomSetter::Parameter> parameters = {});
  std::optional<Rule> readRule(Rule::Kind ruleKind, HookPlace place);

  bool isFreeSetter(StringRef name);

  void addField();
  void addAlias();
  void rename();
  void yieldTo(const Field &real, const Field &added);
  void setOptional();
  void addDefaultRule();
  void addFieldRule();
  void addReadBack();
  void addRegionRule();
  void addMixed();
  void addSetter();
  void addShortcut();

  const Record *recipe;
  const Record *step;
  Op &op;
  HookFilter canRun;
  StepKind kind;
  StringRef target;
  bool isUpstream;
};
} // namespace

std::optional<unsigned> StepApplier::findField(StringRef name) {
  if (llvm::is_contained(op.displacedFields, name))
    return refuse("it needs the recipe's field '" + name +
                  "', which gave way to one in ODS");
  if (std::optional<unsigned> field = op.findField(name))
    return field;
  return refuse("'" + op.name + "' has no field '" + name + "'");
}

std::vector<unsigned>
StepApplier::matchFields(llvm::function_ref<bool(const Field &)> filter,
                         StringRef what) {
  llvm::GlobPattern pattern = parsePattern(recipe, target);
  std::vector<unsigned> indices;
  for (auto [index, field] : llvm::enumerate(op.fields))
    if (filter(field) && pattern.match(field.name))
      indices.push_back(index);
  if (indices.empty())
    refuse("'" + op.name + "' has no " + what + " '" + target + "'");
  return indices;
}

/// Gives nothing, and no cause, for a hook that the language cannot run.
std::optional<Hook>
StepApplier::readHook(const Record *holder, HookPlace place,
                      ArrayRef<CustomSetter::Parameter> parameters) {
  llvm::Expected<Hook> hook =
      parseHook(getText(holder, "hook"), op, place, parameters);
  if (!hook)
    return refuse(llvm::toString(hook.takeError()));
  for (const Hook::Piece &piece : hook->pieces)
    if ((piece.kind == Hook::Piece::FieldValue ||
         piece.kind == Hook::Piece::FieldIsSet) &&
        !findField(op.fields[piece.field].name))
      return std::nullopt;
  if (canRun && !canRun(*hook))
    return std::nullopt;
  return std::move(*hook);
}

std::optional<Rule> StepApplier::readRule(Rule::Kind ruleKind,
                                          HookPlace place) {
  std::optional<Hook> hook = readHook(step, place);
  if (!hook)
    return std::nullopt;
  Rule rule{ruleKind, 0, std::move(*hook), {}, getText(step, "text").str()};
  for (StringRef name : step->getValueAsListOfStrings("needs")) {
    std::optional<unsigned> field = findField(name);
    if (!field)
      return std::nullopt;
    rule.needs.push_back(*field);
  }
  return rule;
}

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
           field.kind == FieldKind::Region || field.kind == FieldKind::Property;
  };
  for (unsigned field : matchFields(
           canBeAbsent,
           kind == StepKind::Required ? "field" : "list, region or property")) {
    op.fields[field].isOptional = kind != StepKind::Required;
    if (kind == StepKind::Required)
      removeDefault(op, field);
  }
}

void StepApplier::addDefaultRule() {
  std::optional<Rule> rule = readRule(Rule::Default, HookPlace::Rule);
  if (!rule)
    return;
  auto mixed = llvm::find_if(op.mixedLists, [&](const MixedList &list) {
    return list.name == target;
  });
  std::vector<unsigned> fields;
  if (mixed != op.mixedLists.end()) {
    rule->kind = Rule::MixedDefault;
    fields.push_back(mixed - op.mixedLists.begin());
  } else if (kind == StepKind::ResultTypes) {
    fields = op.getFields(FieldKind::Result);
    if (fields.size() != 1) {
      refuse("'" + op.name +
             "' does not have exactly one result field; use Default");
      return;
    }
  } else {
    fields = matchFields(
        [&](const Field &field) {
          return kind != StepKind::Body || field.kind == FieldKind::Region;
        },
        kind == StepKind::Body ? "region" : "field");
  }
  for (unsigned field : fields) {
    rule->field = field;
    if (kind == StepKind::Body)
      op.fields[field].isInferred = true;
    if (op.fillsResult(*rule))
      for (const Hook::Piece &piece : rule->hook.pieces)
        op.hasResultsFromRegions |=
            piece.kind == Hook::Piece::FieldValue &&
            op.fields[piece.field].kind == FieldKind::Region;
    addDefault(op, *rule);
  }
}

void StepApplier::addFieldRule() {
  bool isConstant = kind == StepKind::ConstantOperand;
  for (auto [index, list] : llvm::enumerate(op.mixedLists)) {
    if (isConstant || list.name != target)
      continue;
    if (std::optional<Rule> rule =
            readRule(Rule::MixedUpdate, HookPlace::Rule)) {
      rule->field = index;
      op.rules.push_back(std::move(*rule));
    }
    return;
  }
  std::optional<unsigned> field = findField(target);
  std::optional<Rule> rule = isConstant
                                 ? readRule(Rule::Constant, HookPlace::Constant)
                                 : readRule(Rule::Update, HookPlace::Rule);
  if (!field || !rule)
    return;
  Field &what = op.fields[*field];
  if (isConstant &&
      (what.kind != FieldKind::Operand || what.arity != Arity::One)) {
    refuse("'" + target + "' is not a single operand");
    return;
  }
  what.takesConstant |= isConstant;
  rule->field = *field;
  op.rules.push_back(std::move(*rule));
}

void StepApplier::addReadBack() {
  std::optional<unsigned> field = findField(target);
  std::optional<Rule> rule = readRule(Rule::ReadBack, HookPlace::Rule);
  if (!field || !rule)
    return;
  if (op.fields[*field].kind != FieldKind::Input) {
    refuse("'" + target + "' is not an input of a recipe");
    return;
  }
  rule->field = *field;
  op.rules.push_back(std::move(*rule));
}

void StepApplier::addRegionRule() {
  std::optional<Hook> hook = readHook(step, HookPlace::Region);
  auto isRegion = [](const Field &field) {
    return field.kind == FieldKind::Region;
  };
  for (unsigned field : matchFields(isRegion, "region")) {
    RegionRules &region = op.fields[field].region;
    if (kind == StepKind::EndsWith) {
      region.terminator = getText(step, "text");
      region.valueTerminator = getText(step, "otherOp");
    } else if (cause.empty()) {
      (kind == StepKind::BlockArguments ? region.arguments
                                        : region.needsYield) = hook;
    }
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
      shortcut == ShortcutKind::Integer || shortcut == ShortcutKind::Float ? 2
                                                                           : 1;
  for (CustomSetter &setter : op.setters) {
    if (setter.name != target)
      continue;
    if (setter.parameters.size() == numParameters &&
        !setter.assignments.empty())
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

void StepApplier::apply() {
  switch (kind) {
  case StepKind::Alias:
    return addAlias();
  case StepKind::Rename:
    return rename();
  case StepKind::AddAttribute:
  case StepKind::AddInput:
  case StepKind::AddType:
  case StepKind::AddTypes:
  case StepKind::AddIntegers:
    return addField();
  case StepKind::MayOmit:
  case StepKind::MayOmitOperands:
  case StepKind::Required:
    return setOptional();
  case StepKind::MixedList:
    return addMixed();
  case StepKind::Setter:
    return addSetter();
  case StepKind::Shortcut:
    return addShortcut();
  case StepKind::Default:
  case StepKind::ResultTypes:
  case StepKind::Body:
    return addDefaultRule();
  case StepKind::ConstantOperand:
  case StepKind::Update:
    return addFieldRule();
  case StepKind::ReadBack:
    return addReadBack();
  case StepKind::BlockArguments:
  case StepKind::EndsWith:
  case StepKind::NeedsYield:
    return addRegionRule();
  case StepKind::Precondition:
    if (std::optional<Rule> rule = readRule(Rule::Require, HookPlace::Rule))
      op.rules.push_back(std::move(*rule));
    return;
  case StepKind::CachedAttribute:
    op.rules.push_back({Rule::DropCache, 0, {}, {}, target.str()});
    return;
  case StepKind::VerifiesAncestors:
    op.verifiesAncestors = true;
    return;
  }
}

llvm::Error tblgen::applyStep(const Step &step, Op &op, HookFilter canRun) {
  StepApplier applier(step, op, canRun);
  applier.apply();
  if (applier.cause.empty())
    return llvm::Error::success();
  return llvm::createStringError(llvm::inconvertibleErrorCode(),
                                 llvm::Twine(applier.cause));
}
