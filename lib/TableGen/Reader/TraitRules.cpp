//===- TraitRules.cpp - Rules that follow from traits ---------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// ODS generates `inferReturnTypes` from the same traits. Applying them here
// saves that call, covers the ops whose `.td` file does not include the
// interface, and lets a wrong operand type be an error and not a crash.
//
//===----------------------------------------------------------------------===//

#include "TraitRules.h"

#include "../Names.h"
#include "Compat.h"
#include "Hooks.h"
#include "Records.h"
#include "mlir/TableGen/Operator.h"
#include "llvm/Support/Regex.h"

using namespace mlir::builderkit;
using namespace mlir::builderkit::tblgen;
using mlir::tblgen::Operator;

void tblgen::addRegionRules(const Operator &ods, Op &op) {
  std::vector<unsigned> regions = op.getFields(FieldKind::Region);
  auto parse = [&](StringRef source) {
    return llvm::cantFail(parseHook(source, op, HookPlace::Region));
  };
  if (ods.getTrait("::mlir::OpTrait::NoRegionArguments"))
    for (unsigned field : regions)
      op.fields[field].region.arguments = Hook();
  if (ods.getTrait("::mlir::FunctionOpInterface::Trait") && !regions.empty()) {
    RegionRules &body = op.fields[regions.front()].region;
    body.arguments = parse("argumentsOf($_op)");
    body.needsYield = parse("returnsValues($_op)");
    op.hasRecipe = true;
  }
}

/// The attribute by which a call names its callee, if it has just one symbol.
static std::optional<unsigned> findCallee(const Operator &ods, const Op &op) {
  std::vector<unsigned> symbols = op.getFields(FieldKind::Attribute);
  llvm::erase_if(symbols, [&](unsigned field) {
    return op.fields[field].form.kind != ValueForm::Symbol;
  });
  if (!ods.getTrait("::mlir::CallOpInterface::Trait") || symbols.size() != 1 ||
      op.fields[symbols.front()].isOptional)
    return std::nullopt;
  return symbols.front();
}

void tblgen::addCallRules(const Operator &ods, Op &op) {
  auto findList = [&](FieldKind kind) -> std::optional<unsigned> {
    for (unsigned field : op.getFields(kind))
      if (op.fields[field].arity != Arity::One)
        return field;
    return std::nullopt;
  };
  if (!ods.getTrait("::mlir::CallOpInterface::Trait") &&
      !ods.getTrait("::mlir::ArgAndResultAttrsOpInterface::Trait"))
    return;
  for (auto [name, kind] : {std::pair("arg_attrs", FieldKind::Operand),
                            std::pair("res_attrs", FieldKind::Result)})
    if (std::optional<unsigned> attrs = op.findField(name))
      op.fields[*attrs].parallelTo = findList(kind);
}

namespace {
/// Lists the hooks that would give the type of one result, the best first.
class Candidates {
public:
  Candidates(const Operator &ods, const Op &op, unsigned result)
      : ods(ods), op(op), result(result) {}

  std::vector<std::string> fromTypeTraits();
  std::optional<std::string> fromDestination() const;
  std::optional<std::string> fromCallee() const;

private:
  void addTypeOf(StringRef name);
  void addSameAsOperands();
  void addTransformed(const Record &trait);
  void addBuildable();

  const Operator &ods;
  const Op &op;
  unsigned result;
  std::vector<std::string> hooks;
};
} // namespace

void Candidates::addTypeOf(StringRef name) {
  std::optional<unsigned> index = op.findField(name);
  if (!index || op.fields[*index].arity != op.fields[result].arity)
    return;
  FieldKind kind = op.fields[*index].kind;
  if (op.fields[result].arity != Arity::One) {
    if (kind == FieldKind::Operand)
      hooks.push_back(
          ((op.fields[result].isList() ? "typesOf($" : "typeOf($") + name + ")")
              .str());
    return;
  }
  if (op.fields[*index].isOptional)
    return;
  if (kind == FieldKind::Operand)
    hooks.push_back(("typeOf($" + name + ")").str());
  else if (kind == FieldKind::Attribute)
    hooks.push_back(("typeOfAttr($_state, $" + name + ")").str());
  else if (kind == FieldKind::Result && *index < result &&
           (op.fields[*index].isDerived ||
            !ods.getTrait("::mlir::InferTypeOpInterface::Trait")))
    hooks.push_back(("$" + name).str());
}

void Candidates::addSameAsOperands() {
  std::vector<unsigned> operands = op.getFields(FieldKind::Operand);
  for (unsigned operand : operands)
    addTypeOf(op.fields[operand].name);
  if (operands.size() == 1 && op.fields[operands[0]].arity == Arity::List)
    hooks.push_back("typeAt($_state, $" + op.fields[operands[0]].name + ", 0)");
}

/// A transformer is C++ that may call what only the op's source file declares,
/// so only the two common ones are used.
void Candidates::addTransformed(const Record &trait) {
  static const llvm::Regex elementType(
      "^(::)?(llvm::|mlir::)?cast<((::)?(mlir::)?"
      "(Shaped|Vector|Tensor|RankedTensor|MemRef|BaseMemRef)Type)>"
      "\\(\\$_self\\)\\.getElementType\\(\\)$");
  StringRef source = getText(&trait, "lhs");
  StringRef transformer = getText(&trait, "transformer");
  std::optional<unsigned> field = op.findField(source);
  llvm::SmallVector<StringRef> groups;
  if (transformer == "$_self")
    addTypeOf(source);
  else if (field && op.fields[*field].kind == FieldKind::Operand &&
           op.fields[result].arity == Arity::One &&
           op.fields[*field].arity == Arity::One &&
           elementType.match(transformer, &groups))
    hooks.push_back(
        ("elementOf($" + source + "<::mlir::" + groups[6] + "Type>)").str());
}

/// The IR of a type without parameters, if its record tells it.
static std::string getTypeSyntax(const Record &type) {
  if (type.getName() == "Index")
    return "index";
  if (type.isSubClassOf("I") || type.isSubClassOf("F"))
    return (type.isSubClassOf("I") ? "i" : "f") +
           std::to_string(getNumber(&type, "bitwidth"));
  const auto *parameters = findInit<llvm::DagInit>(&type, "parameters");
  if (!parameters || parameters->getNumArgs() ||
      getText(&type, "mnemonic").empty())
    return "";
  return ("!" + getText(getRecord(&type, "dialect"), "name") + "." +
          getText(&type, "mnemonic"))
      .str();
}

void Candidates::addBuildable() {
  const mlir::tblgen::TypeConstraint &constraint =
      ods.getResult(static_cast<int>(result) - ods.getNumOperands()).constraint;
  std::optional<StringRef> call = constraint.getBuilderCall();
  // A call that has no context cannot compile; ODS makes one for a container of
  // a type that is not buildable.
  if (!call || !call->contains("$_"))
    return;
  hooks.push_back(call->str());
  // For the languages that cannot run the C++.
  if (std::string syntax = getTypeSyntax(constraint.getDef()); !syntax.empty())
    hooks.push_back("parsedType($_state, \"" + syntax + "\")");
}

/// Whether a type of the constraint `type` may be that of such an attribute.
/// The trait that says so is also found on ops whose own builders turn a
/// number's builtin type into one of their dialect.
static bool mayHaveTypeOf(const Record &type, const ValueForm &form) {
  std::string storage = shorten(form.storage);
  if (llvm::is_contained({"ArrayAttr", "DictionaryAttr", "FlatSymbolRefAttr",
                          "SymbolRefAttr", "UnitAttr"},
                         storage))
    return false;
  if (!llvm::is_contained({"BoolAttr", "FloatAttr", "IntegerAttr"}, storage))
    return true;
  if (type.isSubClassOf("AnyTypeOf") && type.getValue("allowedTypes"))
    return llvm::any_of(
        type.getValueAsListOfDefs("allowedTypes"),
        [&](const Record *one) { return mayHaveTypeOf(*one, form); });
  std::string cppClass = shorten(getCppType(type));
  // `shorten` has taken the namespace off the classes of builtin types.
  return !StringRef(cppClass).contains("::") ||
         StringRef(cppClass).contains("IntegerType") ||
         StringRef(cppClass).contains("FloatType");
}

std::vector<std::string> Candidates::fromTypeTraits() {
  const Field &field = op.fields[result];
  // Only a trait that names a list tells how long that is.
  bool isSingle = field.arity == Arity::One;
  if (isSingle && ods.getTrait("::mlir::OpTrait::SameOperandsAndResultType"))
    addSameAsOperands();
  if (isSingle)
    addBuildable();
  for (const mlir::tblgen::Trait &trait : ods.getTraits()) {
    const Record &def = trait.getDef();
    if (def.isSubClassOf("AllTypesMatch")) {
      std::vector<StringRef> names = def.getValueAsListOfStrings("values");
      if (llvm::is_contained(names, field.name))
        for (StringRef name : names)
          addTypeOf(name);
    } else if (def.isSubClassOf("TypesMatchWith") &&
               getText(&def, "rhs") == field.name) {
      addTransformed(def);
    }
  }
  std::vector<unsigned> attributes = op.getFields(FieldKind::Attribute);
  if (isSingle && ods.getTrait("::mlir::OpTrait::FirstAttrDerivedResultType") &&
      !attributes.empty() &&
      mayHaveTypeOf(
          ods.getResult(static_cast<int>(result) - ods.getNumOperands())
              .constraint.getDef(),
          op.fields[attributes.front()].form))
    addTypeOf(op.fields[attributes.front()].name);
  return std::move(hooks);
}

/// The destination is known if the op's class names it in the usual way.
std::optional<std::string> Candidates::fromDestination() const {
  static const llvm::Regex inits(
      "getDpsInitsMutable\\(\\)[[:space:]]*\\{[[:space:]]*"
      "return[[:space:]]+get([[:alnum:]_]+)Mutable\\(\\)");
  llvm::SmallVector<StringRef> groups;
  if (ods.getNumResults() != 1 ||
      !ods.getTrait("::mlir::DestinationStyleOpInterface::Trait") ||
      !inits.match(ods.getExtraClassDeclaration(), &groups))
    return std::nullopt;
  for (const Field &field : op.fields) {
    if (field.kind != FieldKind::Operand || field.accessor != groups[1])
      continue;
    if (op.fields[result].isList())
      return "tensorsOf($" + field.name + ")";
    if (field.arity == Arity::One)
      return (op.fields[result].arity == Arity::One ? "typeOf($"
                                                    : "tensorOf($") +
             field.name + ")";
  }
  return std::nullopt;
}

/// A list of results that may be left out already stands for none.
std::optional<std::string> Candidates::fromCallee() const {
  std::optional<unsigned> callee = findCallee(ods, op);
  if (!callee || ods.getNumResults() != 1 || !op.fields[result].isList() ||
      op.fields[result].isOptional)
    return std::nullopt;
  return "resultsOf($_state, calleeType($_state, $" + op.fields[*callee].name +
         "))";
}

/// Lets `tryBuild` refuse a call that takes its types from a callee which its
/// operands do not fit.
static void addCalleeCheck(const Operator &ods, Op &op, unsigned result) {
  std::vector<unsigned> operands = op.getFields(FieldKind::Operand);
  if (operands.size() != 1 || op.fields[operands.front()].arity != Arity::List)
    return;
  std::string source =
      "fitsCallee($_state, $" + op.fields[*findCallee(ods, op)].name + ", $" +
      op.fields[operands.front()].name + ", $" + op.fields[result].name + "?)";
  op.rules.push_back(
      {Rule::RequireToVerify,
       0,
       llvm::cantFail(parseHook(source, op, HookPlace::Rule)),
       {},
       "its operands do not fit its callee; if that is yet to be "
       "converted, state the result types"});
}

static bool tryRule(Op &op, unsigned result, StringRef source,
                    HookFilter canRun) {
  std::optional<Hook> hook =
      llvm::expectedToOptional(parseHook(source, op, HookPlace::Rule));
  if (!hook || (canRun ? !canRun(*hook) : source.starts_with("parsedType")))
    return false;
  addDefault(op, {Rule::Default, result, std::move(*hook), {}, {}});
  return true;
}

static bool doRegionsNeedResults(const Op &op) {
  auto readsResults = [&](const std::optional<Hook> &hook) {
    return hook && llvm::any_of(hook->pieces, [&](const Hook::Piece &piece) {
             return piece.kind == Hook::Piece::TheOp ||
                    (piece.kind == Hook::Piece::FieldValue &&
                     op.fields[piece.field].kind == FieldKind::Result);
           });
  };
  return llvm::any_of(op.fields, [&](const Field &field) {
    return readsResults(field.region.arguments) ||
           readsResults(field.region.needsYield) ||
           (field.kind == FieldKind::Region && field.isDerived);
  });
}

void tblgen::addResultRules(const Operator &ods, Op &op, HookFilter canRun) {
  bool hasInterface = ods.getTrait("::mlir::InferTypeOpInterface::Trait");
  bool isHandWritten = hasInterface && !ods.allResultTypesKnown();
  for (unsigned result : op.getFields(FieldKind::Result)) {
    Field &field = op.fields[result];
    field.isInferred |= hasInterface;
    if (field.isDerived)
      continue;
    Candidates candidates(ods, op, result);
    if (!isHandWritten &&
        llvm::any_of(candidates.fromTypeTraits(), [&](StringRef source) {
          return tryRule(op, result, source, canRun);
        })) {
      field.isInferred = true;
    } else if (hasInterface) {
      op.infers = true;
    } else if (std::optional<std::string> source =
                   candidates.fromDestination()) {
      tryRule(op, result, *source, canRun);
    } else if (std::optional<std::string> call = candidates.fromCallee()) {
      op.hasResultRecipe = tryRule(op, result, *call, canRun);
      addCalleeCheck(ods, op, result);
    }
  }
  op.hasTraitInference = hasInterface && !op.infers;
  if (!op.infers)
    return;
  for (unsigned result : op.getFields(FieldKind::Result))
    op.fields[result].isDerived = true;
  // Inference by hand may look into the regions. But if a recipe gives those
  // their arguments from a fixed number of results, the results come first.
  op.hasResultsFromRegions |=
      isHandWritten && ods.getNumRegions() != 0 &&
      (ods.getNumVariableLengthResults() != 0 || !doRegionsNeedResults(op));
}
