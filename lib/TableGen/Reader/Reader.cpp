//===- Reader.cpp - From records to the model -----------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Reader.h"

#include "../Names.h"
#include "AssemblyFormat.h"
#include "AttrReader.h"
#include "Checks.h"
#include "Compat.h"
#include "NativeBuilders.h"
#include "RecipeReader.h"
#include "Requirements.h"
#include "ShippedOps.h"
#include "TraitRules.h"
#include "mlir/TableGen/Operator.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/TableGen/Error.h"

#include <map>
#include <set>

using namespace mlir::builderkit;
using namespace mlir::builderkit::tblgen;
namespace ods = mlir::tblgen;

static Field &addField(Op &op, FieldKind kind, StringRef name,
                       StringRef constraint) {
  Field &field = op.fields.emplace_back();
  field.kind = kind;
  field.name = name;
  field.constraint = constraint;
  if (!name.empty())
    field.accessor = toUpperCamel(name);
  return field;
}

static Field &addValue(Op &op, FieldKind kind,
                       const ods::NamedTypeConstraint &value) {
  Field &field = addField(op, kind, value.name, value.constraint.getSummary());
  const Record *type = &value.constraint.getDef();
  if (value.isVariableLength())
    type = getRecord(type, "baseType");
  field.isIndex = type && type->getName() == "Index";
  if (value.isVariadicOfVariadic()) {
    field.arity = Arity::NestedList;
    field.sizesName = value.constraint.getVariadicOfVariadicSegmentSizeAttr();
  } else if (value.isVariadic()) {
    field.arity = Arity::List;
  } else if (value.isOptional()) {
    field.arity = Arity::Optional;
    field.isOptional = true;
  }
  return field;
}

static void readArguments(const ods::Operator &def, Op &op) {
  llvm::StringSet<> sizeNames;
  for (const ods::NamedTypeConstraint &operand : def.getOperands())
    if (operand.isVariadicOfVariadic())
      sizeNames.insert(
          operand.constraint.getVariadicOfVariadicSegmentSizeAttr());

  const llvm::DagInit *dag = def.getDef().getValueAsDag("arguments");
  for (int i = 0; i != def.getNumArgs(); ++i) {
    ods::Argument arg = def.getArg(i);
    StringRef name = def.getArgName(i);
    if (auto *operand = llvm::dyn_cast<ods::NamedTypeConstraint *>(arg)) {
      addValue(op, FieldKind::Operand, *operand);
    } else if (sizeNames.contains(name)) {
      continue;
    } else if (auto *attr = llvm::dyn_cast<ods::NamedAttribute *>(arg)) {
      readAttribute(attr->attr.getDef(),
                    addField(op, FieldKind::Attribute, name, ""));
    } else {
      const Record *property =
          llvm::cast<llvm::DefInit>(dag->getArg(i))->getDef();
      if (property->isSubClassOf("OpVariable"))
        property = getRecord(property, "constraint");
      readProperty(*property, addField(op, FieldKind::Property, name, ""));
    }
  }
}

static void readFields(const ods::Operator &def, Op &op) {
  readArguments(def, op);
  for (const ods::NamedTypeConstraint &result : def.getResults())
    addValue(op, FieldKind::Result, result);
  for (const ods::NamedSuccessor &successor : def.getSuccessors())
    addField(op, FieldKind::Successor, successor.name, "").arity =
        successor.isVariadic() ? Arity::List : Arity::One;
  for (const ods::NamedRegion &region : def.getRegions()) {
    Field &field = addField(op, FieldKind::Region, region.name,
                            region.constraint.getSummary());
    field.arity = region.isVariadic() ? Arity::List : Arity::One;
    field.isOptional =
        region.isVariadic() ||
        region.constraint.getDef().isSubClassOf("MaxSizedRegion");
  }
}

/// Names the unnamed fields of one kind after it: `operand0`, `results`.
static void nameFields(Op &op, FieldKind kind, StringRef stem) {
  std::vector<unsigned> fields = op.getFields(kind);
  size_t numLists =
      llvm::count_if(fields, [&](unsigned i) { return op.fields[i].isList(); });
  for (auto [position, index] : llvm::enumerate(fields)) {
    Field &field = op.fields[index];
    if (!field.name.empty())
      continue;
    std::string name = (stem + (field.isList() ? "s" : "")).str();
    if (field.isList() ? numLists > 1
                       : kind == FieldKind::Operand || fields.size() > 1)
      name += std::to_string(position);
    while (op.findField(name))
      name += "_";
    field.name = name;
  }
}

/// Keeps the order within a kind. The `stable_sort` of libstdc++ 12 draws a
/// deprecation warning from clang.
static void sortByKind(std::vector<Field> &fields) {
  std::multimap<FieldKind, Field> sorted;
  for (Field &field : fields)
    sorted.emplace(field.kind, std::move(field));
  for (auto [field, entry] : llvm::zip_equal(fields, sorted))
    field = std::move(entry.second);
}

/// Notes which parts of an unfinished op the C++ of a trait may read.
static void readPredicate(const ods::Operator &def, StringRef code, Op &op) {
  auto reads = [&](StringRef field, StringRef accessor) {
    return code.contains("$_op") || code.contains(accessor) ||
           code.contains(("$" + field).str());
  };
  for (const ods::NamedTypeConstraint &result : def.getResults())
    op.traitsReadResultLists |=
        result.isVariableLength() && reads(result.name, "Result");
  for (const ods::NamedRegion &region : def.getRegions())
    op.traitsReadRegions |= reads(region.name, "Region") ||
                            reads(region.name, "Body") ||
                            reads(region.name, toUpperCamel(region.name));
}

static void readTraits(const ods::Operator &def, Op &op) {
  auto has = [&](StringRef name) {
    return def.getTrait(("::mlir::OpTrait::" + name).str()) != nullptr;
  };
  op.hasOperandSegments = has("AttrSizedOperandSegments");
  op.hasResultSegments = has("AttrSizedResultSegments");
  op.hasEqualOperandLists =
      has("SameVariadicOperandSize") && def.getNumVariableLengthOperands() > 1;
  op.hasEqualResultLists =
      has("SameVariadicResultSize") && def.getNumVariableLengthResults() > 1;
  op.verifiesParent = has("IsTerminator");
  for (const ods::Trait &trait : def.getTraits()) {
    StringRef name = getText(&trait.getDef(), "trait");
    // This one counts its list, and so is safe for one that is still empty.
    if (const auto *predicate = llvm::dyn_cast<ods::PredTrait>(&trait);
        predicate &&
        !trait.getDef().isSubClassOf("ShapedTypeMatchesElementCountAndTypes"))
      readPredicate(def, predicate->getPredTemplate(), op);
    op.verifiesParent |= name.starts_with("HasParent<");
    if (name.consume_front("SingleBlockImplicitTerminator<"))
      op.terminatorClass = name.rsplit('>').first.trim();
  }

  auto checkSplit = [&](unsigned numLists, bool isTold, StringRef kind) {
    if (numLists > 1 && !isTold)
      llvm::PrintFatalError(
          def.getLoc(), "'" + op.name + "' has several " + kind.lower() +
                            "s of variable length, and so needs AttrSized" +
                            kind + "Segments or SameVariadic" + kind + "Size");
  };
  checkSplit(def.getNumVariableLengthOperands(),
             op.hasOperandSegments || op.hasEqualOperandLists, "Operand");
  checkSplit(def.getNumVariableLengthResults(),
             op.hasResultSegments || op.hasEqualResultLists, "Result");
}

/// Takes the setter from an input whose steps the language has left out, since
/// setting it would do nothing.
static void hideUnreadInputs(Op &op) {
  for (unsigned input : op.getFields(FieldKind::Input)) {
    auto ruleReads = [&](const Rule &rule) {
      return rule.kind != Rule::ReadBack && rule.reads(input);
    };
    auto regionReads = [&](const Field &field) {
      return field.region.arguments.value_or(Hook()).reads(input) ||
             field.region.needsYield.value_or(Hook()).reads(input);
    };
    if (llvm::none_of(op.rules, ruleReads) &&
        llvm::none_of(op.fields, regionReads))
      op.fields[input].names.clear();
  }
}

/// A language without `from` reads an input back only to check another input of
/// the same rule.
static void dropUnneededReadBacks(Op &op) {
  llvm::SmallDenseSet<unsigned> needed;
  for (const Rule &rule : op.rules) {
    std::vector<unsigned> inputs = op.getFields(FieldKind::Input);
    llvm::erase_if(inputs, [&](unsigned input) { return !rule.reads(input); });
    if (rule.kind != Rule::ReadBack && inputs.size() > 1)
      needed.insert(inputs.begin(), inputs.end());
  }
  llvm::erase_if(op.rules, [&](const Rule &rule) {
    return rule.kind == Rule::ReadBack && !needed.contains(rule.field);
  });
}

static Op readOp(const ods::Operator &def, Recipes &recipes,
                 ArrayRef<Recipes::Entry *> own, HookFilter canRun) {
  Op op;
  op.name = def.getOperationName();
  op.dialect = def.getDialectName();
  op.cppNamespace = normalizeScope(def.getCppNamespace());
  StringRef dialectScope = def.getDialect().getCppNamespace().trim().ltrim(':');
  op.dialectClass = (dialectScope.empty() ? "" : "::" + dialectScope.str()) +
                    "::" + def.getDialect().getCppClassName();
  op.className = def.getCppClassName();
  op.summary = getText(&def.getDef(), "summary");
  if (def.hasDescription())
    op.description = def.getDescription();
  op.usesProperties = usesProperties(*getRecord(&def.getDef(), "opDialect"));
  op.hasRecipe = !own.empty();
  readTraits(def, op);

  readFields(def, op);
  nameFields(op, FieldKind::Operand, "operand");
  nameFields(op, FieldKind::Result, "result");
  nameFields(op, FieldKind::Successor, "successor");
  nameFields(op, FieldKind::Region, "region");
  for (Field &field : op.fields)
    field.names = {field.name};
  recipes.addFields(own, op);
  sortByKind(op.fields);
  for (Field &field : op.fields)
    field.form.isVisibility = field.kind == FieldKind::Attribute &&
                              field.form.kind == ValueForm::String &&
                              field.name == "sym_visibility";

  applyAssemblyFormat(getText(&def.getDef(), "assemblyFormat"), op);
  addRegionRules(def, op);
  addCallRules(def, op);
  recipes.addRules(own, op);
  addResultRules(def, op, canRun);
  if (canRun) {
    hideUnreadInputs(op);
    dropUnneededReadBacks(op);
  }
  addRequirements(op);
  readNativeBuilders(def, op);
  checkSetterNames(def.getDef(), op);
  op.lacksRecipe = def.skipDefaultBuilders() && !op.hasRecipe;
  if (op.lacksRecipe)
    Recipes::reportMissing(def);
  return op;
}

/// Finds each implicit terminator among the ops, as C++ name lookup would.
static void nameTerminators(std::vector<Op> &ops) {
  llvm::StringMap<StringRef> names;
  for (const Op &op : ops)
    names[getQualifiedClass(op)] = op.name;
  for (Op &op : ops) {
    if (op.terminatorClass.empty())
      continue;
    std::string scope = getQualifiedClass(op);
    while (op.terminatorName.empty() && !scope.empty()) {
      scope.resize(scope.rfind("::"));
      op.terminatorName = names.lookup(
          (scope + "::" + StringRef(op.terminatorClass).ltrim(':')).str());
    }
  }
}

/// A user's file may include upstream ops beside its own. A second builder for
/// such an op would clash with the one that is shipped. So this takes them out
/// of `defs`, and lets the output include the shipped header.
static void leaveOutShipped(std::vector<const Record *> &defs,
                            const Recipes &recipes, Model &model) {
  std::vector<const Record *> own;
  llvm::SetVector<std::string, std::vector<std::string>, std::set<std::string>>
      headers;
  llvm::StringSet<> redefined;
  for (const Record *def : defs) {
    std::string header = findShippedHeader(*def);
    StringRef dialect = getText(getRecord(def, "opDialect"), "name");
    if (!header.empty() && !recipes.namesDialect(dialect)) {
      headers.insert(header);
      continue;
    }
    own.push_back(def);
    if (!header.empty() && redefined.insert(dialect).second)
      llvm::PrintWarning("there are recipes for the upstream dialect '" +
                         dialect +
                         "', so its builders are generated again; do not use "
                         "the shipped ones in the same program");
  }
  if (own.empty()) {
    if (!defs.empty())
      llvm::PrintWarning("the input has only upstream ops, so their builders "
                         "are generated again; do not use the shipped ones in "
                         "the same program");
    return;
  }
  defs = std::move(own);
  model.includes = headers.takeVector();
}

Model tblgen::readModel(const llvm::RecordKeeper &records, StringRef dialect,
                        HookFilter canRun) {
  Model model;
  Recipes recipes(records, canRun);
  std::vector<const Record *> defs;
  llvm::append_range(defs, records.getAllDerivedDefinitionsIfDefined("Op"));
  if (dialect.empty() && !Recipes::areUpstream())
    leaveOutShipped(defs, recipes, model);
  for (const Record *record : defs) {
    ods::Operator def(record);
    std::vector<Recipes::Entry *> own = recipes.find(def);
    if (dialect.empty() || def.getDialectName() == dialect)
      model.ops.push_back(readOp(def, recipes, own, canRun));
  }
  // A dialect may have only types and attributes.
  checkDialect(records, dialect);
  recipes.reportMisfits();
  recipes.reportLeftOut();
  nameTerminators(model.ops);

  for (const Record *def :
       records.getAllDerivedDefinitionsIfDefined("NoBuilder")) {
    // With `dialect`, it goes with the ops of its namespace.
    StringRef cppClass = getText(def, "cppClass");
    if (dialect.empty() || llvm::any_of(model.ops, [&](const Op &op) {
          return cppClass.rsplit("::").first.ltrim(':') == op.cppNamespace;
        }))
      model.noBuilders.push_back({cppClass.str(),
                                  getText(def, "substitute").str(),
                                  getText(def, "message").str()});
  }
  addRecipeIncludes(records, model);
  return model;
}
