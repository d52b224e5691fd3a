//===- SpecEmitter.cpp - What the finishers know of an op -----------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An op's spec holds its table of fields, the code of its recipe, and the one
// function that creates it. It is a template over the op's class only so that
// nothing is instantiated for an op that is not used.
//
//===----------------------------------------------------------------------===//

#include "../Descriptions.h"
#include "../Names.h"
#include "Syntax.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir::builderkit;
using namespace mlir::builderkit::tblgen;
using llvm::formatv;

namespace {
class SpecEmitter {
public:
  SpecEmitter(const Op &op, llvm::raw_ostream &os) : op(op), os(os) {}
  void emit();

private:
  void emitMakers();
  void emitFields();
  void emitRequire();
  void emitRule(const Rule &rule);
  void emitRules(StringRef function, bool forResults);
  void emitRegionPlans();
  void emitCustomSetters();

  std::string getAssignment(unsigned field, const Hook &hook) const {
    return getStore(op, field,
                    getArgumentClass(op, op.fields[field]) + "(" +
                        expand(op, hook) + ")");
  }

  const Op &op;
  llvm::raw_ostream &os;
};
} // namespace

static std::string joinFlags(ArrayRef<std::pair<bool, StringRef>> flags) {
  std::string text;
  for (auto [isSet, name] : flags)
    if (isSet)
      text += ((text.empty() ? "bkd::" : " | bkd::") + name).str();
  return text.empty() ? "0" : text;
}

void SpecEmitter::emitMakers() {
  for (const Field &field : op.fields) {
    if (field.form.kind != ValueForm::Custom)
      continue;
    std::string call = field.form.builderCall;
    for (auto [from, to] :
         {std::pair<StringRef, StringRef>{"$_builder", "builder"},
          {"$_ctxt", "builder.getContext()"},
          {"$0", "value"}})
      for (size_t at; (at = call.find(from)) != std::string::npos;)
        call.replace(at, from.size(), to);
    os << formatv(R"(struct {0} {{
  template <class Plain>
  static ::mlir::Attribute build([[maybe_unused]] ::mlir::Builder &builder, const Plain &value) {{
    return {1};
  }
};

)",
                  getMakerName(op, field), call);
  }
}

void SpecEmitter::emitFields() {
  static constexpr const char *kinds[] = {"Operand",  "Result",    "Attribute",
                                          "Property", "Successor", "Region",
                                          "Input"};
  static constexpr const char *arities[] = {"One", "Optional", "List",
                                            "NestedList"};
  if (op.fields.empty())
    return;
  os << "  static constexpr bkd::FieldInfo fields[] = {\n";
  for (const Field &field : op.fields) {
    os << "      {" << quote(field.name)
       << ", bkd::FieldKind::" << kinds[static_cast<int>(field.kind)]
       << ", bkd::Arity::" << arities[static_cast<int>(field.arity)] << ", "
       << joinFlags({{!field.isOptional, "Needed"},
                     {field.isTracked, "Tracked"},
                     {field.isDerived, "Derived"},
                     {field.isInferred, "Inferred"},
                     {field.isAdded, "Added"}});
    if (field.kind == FieldKind::Attribute)
      os << ", bkd::isA<" << field.form.storage << ">";
    if (!field.sizesName.empty())
      os << ", nullptr, " << quote(field.sizesName);
    os << "},\n";
  }
  os << "  };\n";
}

static std::string describeMissing(const Op &op,
                                   const Requirement &requirement) {
  std::string text = op.name + ": required ";
  for (auto [position, index] : llvm::enumerate(requirement.fields))
    text += formatv("{0}{1} '{2}'", position ? " and " : "",
                    getKindName(op.fields[index].kind), op.fields[index].name);
  return text + (requirement.fields.size() > 1 ? " are" : " is") +
         " not set; call " + describeRemedy(op, requirement);
}

void SpecEmitter::emitRequire() {
  std::vector<std::string> parameters;
  for (const Field &field : op.fields)
    if (field.isTracked)
      parameters.push_back("class " + getStateName(field));
  os << "  template <"
     << (parameters.empty() ? "class..." : llvm::join(parameters, ", "))
     << "> static void require() {";
  for (const Requirement &requirement : op.requirements)
    os << "\n    static_assert(" << getCondition(op, requirement) << ",\n"
       << "                  " << quote(describeMissing(op, requirement))
       << ");";
  os << (op.requirements.empty() ? "}\n" : "\n  }\n");
}

static bool asksIfSet(const Hook &hook, unsigned field) {
  return llvm::any_of(hook.pieces, [&](const Hook::Piece &piece) {
    return piece.kind == Hook::Piece::FieldIsSet && piece.field == field;
  });
}

void SpecEmitter::emitRule(const Rule &rule) {
  std::vector<std::string> conditions;
  std::string statement;
  unsigned field = rule.field;
  switch (rule.kind) {
  case Rule::Default:
    for (const Hook::Piece &piece : rule.hook.pieces)
      if (piece.kind == Hook::Piece::FieldValue &&
          op.fields[piece.field].kind == FieldKind::Input)
        os << formatv("    state.dropIfStale({0}, {1});\n", field, piece.field);
    conditions = {formatv("state.wantsDefault({0})", field)};
    statement = getAssignment(field, rule.hook);
    break;
  case Rule::MixedDefault: {
    const MixedList &list = op.mixedLists[rule.field];
    field = list.staticField;
    conditions = {
        formatv("state.wantsDefault({0})", field),
        formatv("state.expectNoHalf({0}, {1})", list.dynamicField, field)};
    statement =
        formatv("bkd::MixedListArg({0}).store(state, {1}, {2}, {3});",
                expand(op, rule.hook), list.dynamicField, field, list.width);
    break;
  }
  case Rule::Constant:
    conditions = {formatv("state.isConstant({0})", field)};
    statement = formatv("{{\n      int64_t constant = state.getConstant({0});\n"
                        "      bkd::ValueArg({1}).store(state, {0});\n    }",
                        field, expand(op, rule.hook));
    break;
  case Rule::Update:
    conditions = {"state.isSound()"};
    statement = getAssignment(field, rule.hook);
    break;
  case Rule::Require:
    conditions = {"state.isSound()"};
    statement = "state.fail(" + quote(rule.text) + ");";
    break;
  case Rule::DropCache:
    os << "    state.dropIfChanged(" << quote(rule.text) << ");\n";
    return;
  }
  for (unsigned source : rule.needs)
    conditions.push_back(
        rule.kind == Rule::Update
            ? formatv("state.{0}({1})",
                      asksIfSet(rule.hook, source) ? "isNamed" : "has", source)
                  .str()
            : formatv("state.expectField({0}, {1})", field, source));
  llvm::append_range(conditions, getGuards(rule.hook));
  if (rule.kind == Rule::Require)
    conditions.push_back("!(" + expand(op, rule.hook) + ")");
  os << "    if (" << llvm::join(conditions, " && ") << ")\n      " << statement
     << "\n";
}

static bool hasRules(const Op &op, bool forResults) {
  return llvm::any_of(op.rules, [&](const Rule &rule) {
    return op.fillsResult(rule) == forResults;
  });
}

void SpecEmitter::emitRules(StringRef function, bool forResults) {
  if (!hasRules(op, forResults))
    return;
  os << "  static void " << function << "(bkd::State &state) {\n";
  for (const Rule &rule : op.rules)
    if (op.fillsResult(rule) == forResults)
      emitRule(rule);
  os << "  }\n";
}

static bool hasRegionPlans(const Op &op) {
  return !op.terminatorClass.empty() ||
         llvm::any_of(op.fields, [](const Field &field) {
           const RegionRules &region = field.region;
           return (region.arguments && !region.arguments->pieces.empty()) ||
                  !region.terminator.empty() || region.needsYield;
         });
}

void SpecEmitter::emitRegionPlans() {
  if (!hasRegionPlans(op))
    return;
  os << "  static void planRegion([[maybe_unused]] bkd::State &state, "
        "bkd::RegionPlan &plan) {\n";
  if (!op.terminatorClass.empty())
    os << "    plan.setImplicitTerminator<typename "
          "Op::ImplicitTerminatorOpT>();\n";
  for (unsigned index : op.getFields(FieldKind::Region)) {
    const RegionRules &region = op.fields[index].region;
    auto emitIf = [&](StringRef condition,
                      const Hook &hook) -> llvm::raw_ostream & {
      os << "    if (plan.field == " << index << condition;
      for (const std::string &guard : getGuards(hook))
        os << " && " << guard;
      return os << ")\n      ";
    };
    if (region.arguments && !region.arguments->pieces.empty())
      emitIf(" && plan.wantsArguments", *region.arguments)
          << "plan.setArguments(" << expand(op, *region.arguments) << ");\n";
    if (!region.terminator.empty())
      emitIf("", {}) << "plan.terminatorName = " << quote(region.terminator)
                     << ";\n";
    if (!region.valueTerminator.empty())
      emitIf("", {}) << "plan.valueTerminatorName = "
                     << quote(region.valueTerminator) << ";\n";
    if (region.needsYield)
      emitIf("", *region.needsYield)
          << "plan.yieldsValues = " << expand(op, *region.needsYield) << ";\n";
  }
  os << "  }\n";
}

void SpecEmitter::emitCustomSetters() {
  for (const CustomSetter &setter : op.setters) {
    os << "  static void set" << toUpperCamel(setter.name)
       << "(bkd::State &state";
    for (const CustomSetter::Parameter &parameter : setter.parameters)
      os << ", [[maybe_unused]] " << parameter.type << " " << parameter.name
         << "Arg";
    os << ") {\n";
    for (const CustomSetter::Assignment &assignment : setter.assignments)
      os << "    " << getAssignment(assignment.field, assignment.hook) << "\n";
    os << "  }\n";
  }
}

void SpecEmitter::emit() {
  emitMakers();
  os << "template <class Op> struct " << op.className << "Spec {\n";
  emitFields();
  emitRequire();
  emitCustomSetters();
  emitRules("prepare", /*forResults=*/false);
  emitRules("deriveResults", /*forResults=*/true);
  emitRegionPlans();
  emitCreateFunction(op, os);
  os << "  static constexpr bkd::OpInfo info =\n      "
     << getInfo(op, "", "Op", "create") << ";\n};\n\n";
}

std::string tblgen::getInfo(const Op &op, StringRef spec, StringRef opClass,
                            StringRef create) {
  auto anyField = [&](auto predicate) {
    return llvm::any_of(op.fields, predicate);
  };
  auto member = [&](bool exists, StringRef name) {
    return exists ? (spec + name).str() : "nullptr";
  };
  std::string flags =
      joinFlags({{op.hasOperandSegments, "OperandSegments"},
                 {op.hasResultSegments, "ResultSegments"},
                 {op.hasEqualOperandLists, "EqualOperandLists"},
                 {op.hasEqualResultLists, "EqualResultLists"},
                 {!op.usesProperties, "InherentInDictionary"},
                 {op.hasResultsFromRegions, "ResultsFromRegions"},
                 {op.verifiesParent, "VerifiesParent"},
                 {op.verifiesAncestors, "VerifiesAncestors"},
                 {anyField([](const Field &field) { return field.isAdded; }),
                  "AddsAttributes"},
                 {!op.getFields(FieldKind::Successor).empty(), "HasSuccessors"},
                 {anyField([](const Field &field) {
                    return field.arity == Arity::NestedList;
                  }),
                  "HasNestedLists"}});
  return formatv(
      "{{{0}, {1}, {2}, {3}, {4}, {5}, {6}, {7}, {8}, {9}, {10}, {11}}",
      quote(op.name), member(!op.fields.empty(), "fields"), op.fields.size(),
      op.getFields(FieldKind::Operand).size(),
      op.getFields(FieldKind::Result).size(),
      op.getFields(FieldKind::Region).size(), flags, create,
      member(hasRules(op, /*forResults=*/false), "prepare"),
      member(hasRules(op, /*forResults=*/true), "deriveResults"),
      op.infers ? (opClass + "::inferReturnTypes").str() : "nullptr",
      member(hasRegionPlans(op), "planRegion"));
}

void tblgen::emitSpec(const Op &op, llvm::raw_ostream &os) {
  SpecEmitter(op, os).emit();
}
