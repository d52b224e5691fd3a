//===- Steps.cpp - Applying one step of a recipe --------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Steps.h"

#include "AssemblyFormat.h"
#include "StepApplier.h"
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
  isLeftOut |= canRun && !canRun(*hook);
  if (isLeftOut)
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

void StepApplier::addDefaultRule() {
  // Another language does best to call the inference itself.
  bool repeatsInference = step->isSubClassOf("QuickResultTypes");
  if (repeatsInference && canRun) {
    op.inferenceTwin = readHook(step, HookPlace::Rule);
    return;
  }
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
    op.hasResultRecipe |= op.fillsResult(*rule) && !repeatsInference;
    if (op.fillsResult(*rule))
      for (const Hook::Piece &piece : rule->hook.pieces)
        op.hasResultsFromRegions |=
            piece.kind == Hook::Piece::FieldValue &&
            op.fields[piece.field].kind == FieldKind::Region;
    addDefault(op, *rule);
  }
}

void StepApplier::addRenewal() {
  // Only C++ has `from`.
  if (canRun)
    return;
  std::optional<unsigned> field = findField(target);
  std::optional<Rule> rule = readRule(Rule::Renew, HookPlace::Rule);
  if (!field || !rule)
    return;
  rule->field = *field;
  op.rules.push_back(std::move(*rule));
}

void StepApplier::addParallel() {
  std::optional<unsigned> list = findField(getText(step, "text"));
  auto isArray = [](const Field &field) {
    return field.kind == FieldKind::Attribute &&
           StringRef(field.form.storage).ends_with("ArrayAttr");
  };
  if (list && !op.fields[*list].isList() && !isArray(op.fields[*list]))
    refuse("'" + op.fields[*list].name + "' is no list");
  else if (list)
    for (unsigned field : matchFields(isArray, "array"))
      op.fields[field].parallelTo = list;
}

void StepApplier::addUpdate() {
  auto mixed = llvm::find_if(op.mixedLists, [&](const MixedList &list) {
    return list.name == target;
  });
  bool isMixed = mixed != op.mixedLists.end();
  std::optional<unsigned> field =
      isMixed ? static_cast<unsigned>(mixed - op.mixedLists.begin())
              : findField(target);
  std::optional<Rule> rule =
      readRule(isMixed ? Rule::MixedUpdate : Rule::Update, HookPlace::Rule);
  if (!field || !rule)
    return;
  rule->field = *field;
  op.rules.push_back(std::move(*rule));
}

void StepApplier::addConstants() {
  auto takesIntegers = [&](const Field &field) {
    return field.kind == FieldKind::Operand &&
           field.arity != Arity::NestedList &&
           !isInMixedList(op, &field - op.fields.data());
  };
  std::vector<unsigned> fields;
  if (kind == StepKind::IndexOperands) {
    fields = matchFields(
        [&](const Field &field) {
          return field.isIndex && takesIntegers(field);
        },
        "operand of index type");
  } else if (std::optional<unsigned> field = findField(target)) {
    if (takesIntegers(op.fields[*field]))
      fields = {*field};
    else
      refuse("'" + target +
             "' is not a single operand, or a flat list of them that is no "
             "half of a mixed list");
  }
  std::optional<Rule> rule = readRule(Rule::Constant, HookPlace::Constant);
  if (!rule)
    return;
  for (unsigned field : fields) {
    op.fields[field].takesConstant = true;
    rule->field = field;
    llvm::erase_if(op.rules, [&](const Rule &other) {
      return other.kind == Rule::Constant && other.field == field;
    });
    // Constants are made in ODS order, and before another rule reads them.
    op.rules.insert(llvm::find_if(op.rules,
                                  [&](const Rule &other) {
                                    return other.kind == Rule::Constant
                                               ? other.field > field
                                               : other.reads(field);
                                  }),
                    *rule);
  }
}

void StepApplier::addReadBack() {
  // Such a step is dropped later, and must not draw a warning for its hook.
  if (canRun && op.getFields(FieldKind::Input).size() == 1)
    return;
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
  if (step->isSubClassOf("BlockArgumentsFor")) {
    std::vector<std::string> parts;
    for (StringRef name : step->getValueAsListOfStrings("needs"))
      for (const Field &field : op.fields)
        if (field.name == name || field.accessor == name)
          parts.push_back("typesOf($" + field.name + ")");
    hook = llvm::cantFail(
        parseHook(llvm::join(parts, ", "), op, HookPlace::Region));
  }
  auto isRegion = [](const Field &field) {
    return field.kind == FieldKind::Region;
  };
  for (unsigned field : matchFields(isRegion, "region")) {
    RegionRules &region = op.fields[field].region;
    if (kind == StepKind::EndsWith) {
      region.terminator = getText(step, "text");
      region.valueTerminator = getText(step, "otherOp");
    } else if (cause.empty() && kind == StepKind::NeedsYield) {
      region.needsYield = hook;
    } else if (cause.empty()) {
      region.arguments = hook;
      std::vector<StringRef> words = step->getValueAsListOfStrings("words");
      region.argumentWords.assign(words.begin(), words.end());
    }
  }
}

void StepApplier::apply() {
  if (op.attrOrType &&
      (!llvm::is_contained({StepKind::Alias, StepKind::Rename,
                            StepKind::PlainAs, StepKind::MayOmit,
                            StepKind::Required, StepKind::Default,
                            StepKind::Precondition},
                           kind) ||
       !step->getValueAsListOfStrings("needs").empty())) {
    refuse("only an op can have it");
    return;
  }
  switch (kind) {
  case StepKind::PlainAs:
    return setPlainForm();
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
  case StepKind::IndexOperands:
    return addConstants();
  case StepKind::Follows:
    return addRenewal();
  case StepKind::OnePer:
    return addParallel();
  case StepKind::Update:
    return addUpdate();
  case StepKind::ReadBack:
    return addReadBack();
  case StepKind::BlockArguments:
  case StepKind::EndsWith:
  case StepKind::NeedsYield:
    return addRegionRule();
  case StepKind::Precondition:
    if (std::optional<Rule> rule = readRule(
            step->isSubClassOf("VerifierPrecondition") ? Rule::RequireToVerify
                                                       : Rule::Require,
            HookPlace::Rule))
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

StepResult tblgen::applyStep(const Step &step, Op &op, HookFilter canRun) {
  StepApplier applier(step, op, canRun);
  applier.apply();
  return {applier.cause, applier.isLeftOut && applier.cause.empty()};
}
