//===- DefinitionEmitter.cpp - The table and rules of an op ---------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An op's definition holds its table of fields and the code of its rules, and
// gives the spec its `OpInfo`. This is the part that can be precompiled.
//
//===----------------------------------------------------------------------===//

#include "../Names.h"
#include "Syntax.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir::builderkit;
using namespace mlir::builderkit::tblgen;
using llvm::formatv;

namespace {

/// When a rule runs: on a whole op, before the results are settled, or for
/// them.
enum class Stage { ReadBack, Prepare, Results };
class DefinitionEmitter {
public:
  DefinitionEmitter(const Op &op, llvm::raw_ostream &os) : op(op), os(os) {}
  void emit();

private:
  void emitOptionalMembers(unsigned index);
  void emitFields();
  void emitRule(const Rule &rule);
  void emitRules(StringRef function, Stage stage);
  void emitRegionPlans();
  void emitInfo();

  std::string name(unsigned field) const { return getFieldConstant(op, field); }
  bool isRenewed(unsigned field) const {
    return llvm::any_of(
        op.rules, [&](const Rule &rule) { return Op::renews(rule, field); });
  }
  /// A call of a function of Detail/Definition.h.
  std::string call(StringRef function, ArrayRef<unsigned> fields) const {
    std::string text = ("bkd::" + function + "(state").str();
    for (unsigned field : fields)
      text += ", " + name(field);
    return text + ")";
  }
  std::string getAssignment(unsigned field, const Hook &hook) const {
    const Field &what = op.fields[field];
    std::string convert = what.holds == Field::Holds::Integers
                              ? getArgumentClass(op, what)
                              : getCheckedClass(op, field) + "::of";
    std::string store =
        getStore(what, name(field), convert + "(" + expand(op, hook) + ")");
    if (what.kind != FieldKind::Region)
      return store;
    return "{ " + store + " " + call("markAsRecipes", field) + "; }";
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
  return text.empty() ? "/*flags=*/0" : text;
}

static StringRef spellInCpp(FieldKind kind) {
  switch (kind) {
  case FieldKind::Operand:
    return "bkd::FieldKind::Operand";
  case FieldKind::Result:
    return "bkd::FieldKind::Result";
  case FieldKind::Attribute:
    return "bkd::FieldKind::Attribute";
  case FieldKind::Property:
    return "bkd::FieldKind::Property";
  case FieldKind::Successor:
    return "bkd::FieldKind::Successor";
  case FieldKind::Region:
    return "bkd::FieldKind::Region";
  case FieldKind::Input:
    return "bkd::FieldKind::Input";
  case FieldKind::Parameter:
    break;
  }
  llvm_unreachable("no op has a field of this kind");
}

static StringRef spellInCpp(Arity kind) {
  switch (kind) {
  case Arity::One:
    return "bkd::Arity::One";
  case Arity::Optional:
    return "bkd::Arity::Optional";
  case Arity::List:
    return "bkd::Arity::List";
  case Arity::NestedList:
    return "bkd::Arity::NestedList";
  }
  llvm_unreachable("unknown kind");
}

/// Writes the later members of a `FieldInfo`, up to the last that has a value.
void DefinitionEmitter::emitOptionalMembers(unsigned index) {
  const Field &field = op.fields[index];
  const EnumDef *def =
      field.kind == FieldKind::Input ? nullptr : field.form.enumDef.get();
  std::vector<std::string> sources;
  for (unsigned source : op.getSources(index))
    sources.push_back("bkd::getFieldBit(" + name(source) + ")");
  struct Member {
    StringRef name, fallback;
    std::string value;
  };
  std::vector<Member> members = {
      {"sources", "0", llvm::join(sources, " | ")},
      {"accepts", "nullptr",
       field.kind == FieldKind::Attribute
           ? "bkd::isA<" + field.form.storage + ">"
           : ""},
      {"sizesName", "nullptr",
       field.sizesName.empty() ? "" : quote(field.sizesName)},
      {"cases", "nullptr", def ? quoteCases(*def) : ""},
      {"wrapCase", "nullptr",
       def && !def->attrClass.empty()
           ? "bkd::wrapCase<" + def->attrClass + ", " + def->cppType + ">"
           : ""},
      {"parallelTo", "", field.parallelTo ? name(*field.parallelTo) : ""}};
  while (!members.empty() && members.back().value.empty())
    members.pop_back();
  for (const Member &member : members)
    os << ",\n       /*" << member.name << "=*/"
       << (member.value.empty() ? member.fallback : member.value);
}

void DefinitionEmitter::emitFields() {
  if (op.fields.empty())
    return;
  os << "  static constexpr bkd::FieldInfo fields[] = {\n";
  for (auto [index, field] : llvm::enumerate(op.fields)) {
    os << "      {" << quote(field.name) << ", " << spellInCpp(field.kind)
       << ", " << spellInCpp(field.arity) << ", "
       << joinFlags({{!field.isOptional, "Needed"},
                     {field.isDerived, "Derived"},
                     {field.isInferred, "Inferred"},
                     {isRenewed(index), "Renewed"},
                     {field.isAdded, "Added"},
                     {field.region.arguments.has_value(), "KnowsArguments"},
                     {op.argumentsFollowRegions(field), "FollowsRegions"}});
    emitOptionalMembers(index);
    os << "},\n";
  }
  os << "  };\n";
}

void DefinitionEmitter::emitRule(const Rule &rule) {
  std::vector<std::string> conditions;
  std::string statement;
  unsigned field = rule.field;
  bool readsInputs = false;
  switch (rule.kind) {
  case Rule::Default:
    for (unsigned input : op.getFields(FieldKind::Input))
      if (rule.reads(input)) {
        os << "    " << call("dropIfStale", {field, input}) << ";\n";
        readsInputs = op.fields[field].kind != FieldKind::Region;
      }
    conditions = {call("wantsDefault", field)};
    statement = getAssignment(field, rule.hook);
    break;
  case Rule::Renew:
    conditions = {call("wantsRenewal", field)};
    statement = getAssignment(field, rule.hook);
    break;
  case Rule::MixedDefault: {
    const MixedList &list = op.mixedLists[rule.field];
    field = list.staticField;
    for (unsigned input : op.getFields(FieldKind::Input))
      if (rule.reads(input) && input != field) {
        for (unsigned half : {list.dynamicField, field})
          os << "    " << call("dropIfStale", {half, input}) << ";\n";
        readsInputs = true;
      }
    conditions = {call("wantsDefault", field),
                  call("expectNoHalf", {list.dynamicField, field})};
    statement = formatv("{4}::of({0}).store(state, {1}, {2}, /*width=*/{3});",
                        expand(op, rule.hook), name(list.dynamicField),
                        name(field), list.width, getCheckedClass(op, list));
    break;
  }
  case Rule::Constant:
    conditions = {call("isConstant", field)};
    statement =
        formatv("bkd::makeConstants(state, {0}, [&](int64_t constant) {{\n"
                "        return bkd::ValueArg({1}).get();\n      });",
                name(field), expand(op, rule.hook));
    break;
  case Rule::Update:
    conditions = {"state.errors.isSound()"};
    statement = getAssignment(field, rule.hook);
    break;
  case Rule::MixedUpdate: {
    const MixedList &list = op.mixedLists[rule.field];
    conditions = {"state.errors.isSound()"};
    statement = formatv(
        "if (auto list = {0})\n        bkd::MixedListArg(*list).store(state, "
        "{1}, {2}, /*width=*/{3});",
        expand(op, rule.hook), name(list.dynamicField), name(list.staticField),
        list.width);
    break;
  }
  case Rule::ReadBack:
    conditions = {call("wantsReadBack", field)};
    statement = getAssignment(field, rule.hook);
    break;
  case Rule::RequireToVerify:
    conditions = {"state.willVerify"};
    [[fallthrough]];
  case Rule::Require:
    conditions.emplace_back("state.errors.isSound()");
    statement = "state.errors.fail(" + quote(rule.text) + ");";
    break;
  case Rule::DropCache:
    os << "    bkd::dropCache(state, " << quote(rule.text) << ");\n";
    return;
  }
  for (unsigned source : rule.needs) {
    if (rule.kind != Rule::Update && rule.kind != Rule::MixedUpdate)
      conditions.push_back(call("expectSource", {field, source}));
    else if (rule.hook.asksIfSet(source))
      conditions.push_back(call("isNamed", source));
    else
      conditions.push_back("state.slots.has(" + name(source) + ")");
  }
  llvm::append_range(conditions, getGuards(op, rule.hook));
  if (rule.kind == Rule::Require || rule.kind == Rule::RequireToVerify)
    conditions.push_back("!(" + expand(op, rule.hook) + ")");
  os << "    if (" << llvm::join(conditions, " && ") << ")\n      " << statement
     << "\n";
  if (readsInputs)
    os << "    else\n      " << call("expectAgreement", field) << ";\n";
}

static Stage getStage(const Op &op, const Rule &rule) {
  if (rule.kind == Rule::ReadBack)
    return Stage::ReadBack;
  return op.fillsResult(rule) ? Stage::Results : Stage::Prepare;
}

static bool hasRules(const Op &op, Stage stage) {
  return llvm::any_of(
      op.rules, [&](const Rule &rule) { return getStage(op, rule) == stage; });
}

void DefinitionEmitter::emitRules(StringRef function, Stage stage) {
  if (!hasRules(op, stage))
    return;
  os << "  static void " << function << "(bkd::State &state) {\n";
  for (const Rule &rule : op.rules)
    if (getStage(op, rule) == stage)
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

void DefinitionEmitter::emitRegionPlans() {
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
      os << "    if (plan.field == " << name(index) << condition;
      for (const std::string &guard : getGuards(op, hook))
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

void DefinitionEmitter::emitInfo() {
  auto anyField = [&](auto predicate) {
    return llvm::any_of(op.fields, predicate);
  };
  auto areSingle = [&](FieldKind kind) {
    return !anyField([&](const Field &field) {
      return field.kind == kind && field.arity != Arity::One;
    });
  };
  auto member = [&](bool exists, StringRef what) {
    return (exists ? "Definition::" + what : "/*" + what + "=*/nullptr").str();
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
                 {op.traitsReadRegions, "TraitsReadRegions"},
                 {op.traitsReadResultLists, "TraitsReadResultLists"},
                 {anyField([](const Field &field) { return field.isAdded; }),
                  "AddsAttributes"},
                 {anyField([](const Field &field) {
                    return field.arity == Arity::NestedList;
                  }),
                  "HasNestedLists"},
                 {areSingle(FieldKind::Operand), "SingleOperands"},
                 {areSingle(FieldKind::Result) &&
                      op.getFields(FieldKind::Result).size() == 1,
                  "SingleResult"},
                 {op.infers, "Infers"}});
  os << formatv(R"(template <class Op> const bkd::OpInfo {0}Spec<Op>::info = {{
    {1}, ::mlir::TypeID::get<Op>, {2},
    /*numFields=*/{3}, /*numOperands=*/{4}, /*numResults=*/{5},
    /*firstSuccessor=*/{6}, /*numSuccessors=*/{7}, /*numRegions=*/{8},
    {9}, bkd::create<Op>)",
                op.className, quote(op.name),
                member(!op.fields.empty(), "fields"), op.fields.size(),
                op.getFields(FieldKind::Operand).size(),
                op.getFields(FieldKind::Result).size(),
                llvm::count_if(op.fields,
                               [](const Field &field) {
                                 return field.kind < FieldKind::Successor;
                               }),
                op.getFields(FieldKind::Successor).size(),
                op.getFields(FieldKind::Region).size(), flags);
  std::vector<std::string> functions = {
      member(hasProperties(op), "setProperties"),
      member(hasRules(op, Stage::Prepare), "prepare"),
      member(hasRules(op, Stage::Results), "deriveResults"),
      op.infers ? "Op::inferReturnTypes" : member(false, "infer"),
      member(hasRegionPlans(op), "planRegion"),
      member(hasRules(op, Stage::ReadBack), "readBack")};
  while (!functions.empty() && StringRef(functions.back()).ends_with("nullptr"))
    functions.pop_back();
  for (const std::string &function : functions)
    os << ",\n    " << function;
  os << "};\n";
}

void DefinitionEmitter::emit() {
  os << formatv(
      "template <class Op> struct {0}Spec<Op>::Definition : {0}Fields {{\n",
      op.className);
  emitFields();
  emitRules("prepare", Stage::Prepare);
  emitRules("deriveResults", Stage::Results);
  emitRules("readBack", Stage::ReadBack);
  emitRegionPlans();
  emitSetProperties(op, os);
  for (const CustomSetter &setter : op.setters) {
    os << "  static void " << getSignature(setter) << " {\n";
    for (const CustomSetter::Assignment &assignment : setter.assignments)
      os << "    " << getAssignment(assignment.field, assignment.hook) << "\n";
    os << "  }\n";
  }
  os << "};\n";
  for (const CustomSetter &setter : op.setters) {
    os << formatv("template <class Op> void {0}Spec<Op>::{1} {{\n"
                  "  Definition::set{2}(state",
                  op.className, getSignature(setter),
                  toUpperCamel(setter.name));
    for (const CustomSetter::Parameter &parameter : setter.parameters)
      os << ", " << parameter.name << "Arg";
    os << ");\n}\n";
  }
  emitInfo();
  os << "\n";
}

void tblgen::emitDefinition(const Op &op, llvm::raw_ostream &os) {
  DefinitionEmitter(op, os).emit();
}
