//===- FieldPlan.cpp - Chains for the generated overloads -----------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Conversions.h"
#include "PlainArguments.h"
#include "Sorts.h"

using namespace clang;
namespace bkt = mlir::builderkit::tidy;
using bkt::Argument;
using bkt::Arity;
using bkt::FieldKind;
using bkt::OpEntry;
using bkt::skip;
using bkt::Sort;

namespace {

/// Gives a call's arguments to the fields of its op, one after the other, and
/// then checks that the chain would do no more than the call.
class FieldPlanner {
public:
  explicit FieldPlanner(const OpEntry &op) : op(op) {}

  llvm::Error addField(const Argument &argument);
  llvm::Error addGeneral(const Argument &argument);
  /// For a parameter of the overload that the call leaves at its default.
  llvm::Error addDefault(const ParmVarDecl &parameter);
  llvm::Expected<bkt::Plan> finish();

private:
  llvm::Error addGeneral(const Argument &argument, StringRef setter,
                         FieldKind kind);
  bool isInStepOrRequirement(unsigned index) const;
  void noteResults(const Argument &argument);
  llvm::Error checkRecipe() const;

  const OpEntry &op;
  bkt::Plan plan;
  /// The fields whose setters the chain calls, and those among them that may
  /// turn out to be null.
  llvm::SmallDenseSet<unsigned> given, nullable;
};

} // namespace

static bool isList(const OpEntry::Field &field) {
  return field.arity == Arity::List || field.arity == Arity::NestedList;
}

static bool holdsHandles(const OpEntry::Field &field) {
  return field.kind != FieldKind::Attribute &&
         field.kind != FieldKind::Property;
}

/// Whether the setter of `field` takes the argument. It takes fewer classes
/// than a custom chain, which takes all that convert.
static bool fieldTakes(const OpEntry::Field &field, const Argument &argument) {
  QualType from = argument.written->getType();
  QualType to = argument.parameter->getType();
  if (!bkt::convertsAlike(*argument.written, to,
                          argument.parameter->getASTContext()))
    return false;
  Sort sort = bkt::getSort(from), wanted = bkt::getSort(to);
  if (bkt::getBraces(*argument.written) ||
      bkt::getBare(from) == bkt::getBare(to))
    return true;
  // Natively this is an empty list, but it clears a field.
  if (sort == Sort::NullOption)
    return wanted == Sort::Optional;
  if (holdsHandles(field) || wanted == Sort::Type ||
      (sort == wanted && sort != Sort::Other))
    return true;
  if (field.kind == FieldKind::Attribute && sort == Sort::Attribute)
    return true;
  return sort == Sort::Integer && field.form == bkt::ValueForm::DenseArray &&
         field.kind == FieldKind::Attribute;
}

/// Whether the argument leaves the field out, or its list empty.
static bool saysNothing(const OpEntry::Field &field, const Argument &argument) {
  QualType type = argument.parameter->getType();
  if (field.kind == FieldKind::Region) {
    const auto *count = dyn_cast<IntegerLiteral>(argument.written);
    return count && count->getValue().isZero();
  }
  if (const auto *flag = dyn_cast<CXXBoolLiteralExpr>(argument.written))
    return field.form == bkt::ValueForm::Unit && !flag->getValue();
  return (holdsHandles(field) || bkt::getSort(type) == Sort::Attribute) &&
         bkt::isPlaceholder(*argument.written, type);
}

bool FieldPlanner::isInStepOrRequirement(unsigned index) const {
  return llvm::any_of(op.steps,
                      [&](const OpEntry::Step &step) {
                        return llvm::is_contained(step.fills, index);
                      }) ||
         llvm::any_of(op.requirements, [&](const auto &alternatives) {
           return llvm::any_of(alternatives, [&](const auto &way) {
             return llvm::is_contained(way.set, index);
           });
         });
}

void FieldPlanner::noteResults(const Argument &argument) {
  std::optional<bkt::Braces> list = bkt::findList(*argument.written);
  ArrayRef<const Expr *> types =
      list ? ArrayRef(list->elements) : argument.written;
  auto results = llvm::to_vector<1>(
      llvm::make_filter_range(op.fields, [](const OpEntry::Field &field) {
        return field.kind == FieldKind::Result;
      }));
  // A null type leaves an optional result out.
  plan.hasOneResult = types.size() == 1 &&
                      bkt::getSort(types.front()->getType()) == Sort::Type &&
                      results.size() == 1 &&
                      results.front().arity != Arity::Optional;
}

llvm::Error FieldPlanner::addDefault(const ParmVarDecl &parameter) {
  auto field = llvm::find_if(op.fields, [&](const OpEntry::Field &each) {
    return each.parameter == parameter.getName();
  });
  // The overloads that take plain values store each of them, while a chain
  // stores only the defaults that every op gets.
  if (field == op.fields.end() || field->kind != FieldKind::Attribute ||
      field->storesDefault || field->form == bkt::ValueForm::Unit)
    return llvm::Error::success();
  if (bkt::getSort(parameter.getType()) == Sort::Attribute &&
      bkt::hasBlankDefault(parameter))
    return llvm::Error::success();
  std::optional<std::string> value = bkt::spellDefault(parameter);
  if (!value)
    return skip("it stores a default for '" + parameter.getName() +
                "' that a chain cannot spell");
  plan.defaults += "." + field->setter + "(" + *value + ")";
  given.insert(field - op.fields.begin());
  return llvm::Error::success();
}

llvm::Error FieldPlanner::addField(const Argument &argument) {
  StringRef name = argument.parameter->getName();
  auto field = llvm::find_if(op.fields, [&](const OpEntry::Field &each) {
    return each.parameter == name;
  });
  // An op with one result named so also has an overload for a list of types.
  bool isListOfResults =
      name == "resultTypes" &&
      (field == op.fields.end() ||
       (field->kind == FieldKind::Result && !isList(*field) &&
        bkt::getSort(argument.parameter->getType()) == Sort::List));
  if (isListOfResults)
    return addGeneral(argument);
  if (field == op.fields.end() || field->setter.empty())
    return skip("no setter stands for '" + name + "'");
  unsigned index = field - op.fields.begin();

  if (saysNothing(*field, argument)) {
    // A result that is left out would be derived, and a list might be filled.
    bool mustStay = (field->kind == FieldKind::Result &&
                     (field->isDerived || !field->isOptional)) ||
                    (isList(*field) && field->kind != FieldKind::Region &&
                     (!field->isOptional || isInStepOrRequirement(index)));
    if (!mustStay) {
      plan.setters.emplace_back();
      return llvm::Error::success();
    }
    if (field->arity == Arity::One)
      return skip("the required '" + name + "' is null");
    if (!isList(*field) && bkt::getBraces(*argument.written))
      return bkt::refuseConversion(argument);
  } else if (field->kind == FieldKind::Region) {
    return skip("a chain takes no number of regions");
  }
  if (!fieldTakes(*field, argument))
    return bkt::refuseConversion(argument);

  bool isSignless = field->kind == FieldKind::Attribute &&
                    field->form == bkt::ValueForm::Integer;
  plan.setters.push_back(bkt::passWhole(argument, field->setter, isSignless));
  given.insert(index);
  if (field->kind == FieldKind::Result)
    noteResults(argument);
  if (field->arity == Arity::List && holdsHandles(*field) &&
      saysNothing(*field, argument)) {
    plan.setters.back() = {field->setter, {}, {}, "{}"};
    return llvm::Error::success();
  }
  if (std::optional<SourceRange> plain =
          bkt::findPlainValue(argument, *field)) {
    plan.setters.back().kept = *plain;
    return llvm::Error::success();
  }
  if (field->isOptional &&
      (field->form == bkt::ValueForm::Unit ||
       llvm::is_contained({Sort::Value, Sort::Attribute},
                          bkt::getSort(argument.parameter->getType()))))
    nullable.insert(index);
  return llvm::Error::success();
}

llvm::Error FieldPlanner::addGeneral(const Argument &argument, StringRef setter,
                                     FieldKind kind) {
  const Expr &written = *argument.written;
  QualType type = argument.parameter->getType();
  bool isEmpty = bkt::isPlaceholder(written, type);
  bool hasFields = llvm::any_of(op.fields, [&](const OpEntry::Field &field) {
    return field.kind == kind;
  });
  bool isAttributes = kind == FieldKind::Attribute;
  if (isEmpty && (!hasFields || isAttributes)) {
    plan.setters.emplace_back();
    return llvm::Error::success();
  }
  // `attrs` takes any range that the native call takes, and nothing else.
  std::optional<bkt::Braces> braces = bkt::getBraces(written);
  Sort sort = bkt::getSort(written.getType());
  if (isAttributes
          ? (braces ? !braces->isList
                    : sort != Sort::List && sort != Sort::Attribute)
          : sort == Sort::NullOption ||
                !bkt::convertsAlike(written, type,
                                    argument.parameter->getASTContext()))
    return bkt::refuseConversion(argument);
  if (isAttributes && op.dropsCache)
    return skip("a recipe would drop one of the attributes");

  plan.setters.push_back(bkt::passWhole(argument, setter));
  if (std::optional<SourceRange> list = bkt::findBareList(written, type);
      list && !isAttributes)
    plan.setters.back().kept = *list;
  if (kind == FieldKind::Result)
    noteResults(argument);
  for (auto [index, field] : llvm::enumerate(op.fields)) {
    if (field.kind != kind)
      continue;
    given.insert(index);
    if (isAttributes || field.arity == Arity::Optional)
      nullable.insert(index);
  }
  return llvm::Error::success();
}

llvm::Error FieldPlanner::addGeneral(const Argument &argument) {
  StringRef name = argument.parameter->getName();
  if ((name == "resultTypes" && !op.splitsResults) ||
      (name == "operands" && !op.splitsOperands))
    return skip("several fields of variable length share '" + name + "'");
  if (name == "resultTypes")
    return addGeneral(argument, "resultTypes", FieldKind::Result);
  if (name == "operands")
    return addGeneral(argument, "allOperands", FieldKind::Operand);
  if (name == "attributes")
    return addGeneral(argument, "attrs", FieldKind::Attribute);
  return skip("no setter stands for '" + name + "'");
}

llvm::Error FieldPlanner::checkRecipe() const {
  auto isGiven = [&](unsigned index) { return given.contains(index); };
  for (const OpEntry::Step &step : op.steps) {
    if (!llvm::all_of(step.needs, isGiven))
      continue;
    if (step.fills.empty())
      return skip("a recipe would change a field");
    for (unsigned index : step.fills)
      if (index < op.fields.size() &&
          (!isGiven(index) || nullable.contains(index)))
        return skip("a recipe might set '" + op.fields[index].setter + "'");
  }
  for (auto [index, field] : llvm::enumerate(op.fields))
    if (op.hasResultRecipe && field.kind == FieldKind::Result &&
        !isGiven(index))
      return skip("a recipe would derive the result types");
  return llvm::Error::success();
}

llvm::Expected<bkt::Plan> FieldPlanner::finish() {
  for (auto [index, field] : llvm::enumerate(op.fields)) {
    if (field.kind != FieldKind::Region || isList(field))
      continue;
    plan.regions.push_back(field.setter);
    given.insert(index);
  }
  if (llvm::Error error = checkRecipe())
    return error;
  auto isGiven = [&](unsigned index) { return given.contains(index); };
  for (ArrayRef<OpEntry::Alternative> alternatives : op.requirements)
    if (llvm::none_of(alternatives, [&](const OpEntry::Alternative &way) {
          return llvm::all_of(way.set, isGiven) &&
                 llvm::none_of(way.unset, isGiven);
        }))
      return skip("it leaves out a field that a chain requires");
  return plan;
}

llvm::Expected<bkt::Plan> bkt::planFields(const CreationCall &call,
                                          const OpEntry &op, bool isGeneric) {
  FieldPlanner planner(op);
  for (const Argument &argument : call.arguments)
    if (llvm::Error error = isGeneric ? planner.addGeneral(argument)
                                      : planner.addField(argument))
      return error;
  if (!isGeneric)
    for (const ParmVarDecl *parameter :
         getParameters(*call.target).drop_front(call.arguments.size()))
      if (llvm::Error error = planner.addDefault(*parameter))
        return error;
  return planner.finish();
}
