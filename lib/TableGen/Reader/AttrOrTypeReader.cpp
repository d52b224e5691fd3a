//===- AttrOrTypeReader.cpp - Read attributes and types -------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Reader.h"

#include "../Names.h"
#include "AttrReader.h"
#include "Checks.h"
#include "Compat.h"
#include "Getters.h"
#include "Hooks.h"
#include "RecipeReader.h"
#include "Requirements.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/TableGen/Error.h"

#include <set>

using namespace mlir::builderkit;
using namespace mlir::builderkit::tblgen;
using llvm::SrcMgr;
namespace ods = mlir::tblgen;

/// The attributes and enums of the input, by their qualified C++ names.
using KnownClasses = llvm::StringMap<const Record *>;

static std::string getDefinedClass(const Record &def) {
  return normalizeScope((getText(getRecord(&def, "dialect"), "cppNamespace") +
                         "::" + getText(&def, "cppClassName"))
                            .str());
}

static KnownClasses listClasses(const llvm::RecordKeeper &records) {
  KnownClasses known;
  for (const Record *def : records.getAllDerivedDefinitionsIfDefined("AttrDef"))
    known[getDefinedClass(*def)] = def;
  for (const Record *def :
       records.getAllDerivedDefinitionsIfDefined(enumInfoClass)) {
    std::string name = normalizeScope(
        (getText(def, "cppNamespace") + "::" + getText(def, "className"))
            .str());
    known[name] = def;
    if (getText(def, "storageType")
            .ends_with((getText(def, "className") + "Attr").str()))
      known.try_emplace(name + "Attr", def);
  }
  return known;
}

/// Finds the class in a parameter's type as C++ name lookup would, among the
/// records and the builtin attributes.
static ValueForm findForm(StringRef cppType, StringRef scope,
                          const KnownClasses &known) {
  StringRef written = cppType.substr(cppType.rfind('<') + 1).rtrim("> &");
  written.consume_front("const ");
  std::string name = normalizeScope(written);
  for (StringRef rest = written.trim().starts_with("::") ? "" : scope;;
       rest = rest.contains("::") ? rest.rsplit("::").first : "") {
    std::string candidate = normalizeScope((rest + "::" + name).str());
    const Record *def = known.lookup(candidate);
    if (def && getText(getRecord(def, "dialect"), "cppNamespace") != "::mlir")
      return readParameterForm(*def);
    if (rest.empty())
      return readBuiltinForm(shorten(name));
  }
}

/// Whether a default in ODS is the null, zero or empty value of its type.
static bool isBlank(const ods::AttrOrTypeParameter &parameter,
                    StringRef value) {
  return value == "{}" || (value.consume_back("()") &&
                           (value == parameter.getCppType().trim() ||
                            value == parameter.getCppStorageType().trim()));
}

/// A default may read other parameters, as a recipe's hook does.
static void readDefaults(const ods::AttrOrTypeDef &def, Op &op) {
  for (auto [index, parameter] : llvm::enumerate(def.getParameters())) {
    std::string value = std::exchange(op.fields[index].defaultValue, "");
    op.fields[index].isOptional = !value.empty();
    if (value.empty() || isBlank(parameter, value))
      continue;
    llvm::Expected<Hook> hook = parseHook(value, op, HookPlace::Rule);
    if (!hook)
      llvm::PrintFatalError(def.getLoc(), "in the default of '" +
                                              op.fields[index].name + "', " +
                                              llvm::toString(hook.takeError()));
    addDefault(op, {Rule::Default,
                    static_cast<unsigned>(index),
                    std::move(*hook),
                    {},
                    ""});
  }
}

/// Puts each default before the rules that read its parameter.
static void sortRules(const Record &def, Op &op) {
  std::vector<Rule> sorted;
  std::set<const Rule *> begun, done;
  std::function<void(const Rule &)> add = [&](const Rule &rule) {
    if (done.count(&rule))
      return;
    if (!begun.insert(&rule).second)
      llvm::PrintFatalError(
          def.getLoc(), "in '" + op.name + "', the default of '" +
                            op.fields[rule.field].name + "' depends on itself");
    for (const Rule &other : op.rules)
      if (other.kind == Rule::Default && rule.reads(other.field))
        add(other);
    done.insert(&rule);
    sorted.push_back(rule);
  };
  llvm::for_each(op.rules, add);
  op.rules = std::move(sorted);
}

/// The name in IR. Messages take its first part for the dialect.
static std::string readName(const Record &def) {
  std::string prefix = getText(getRecord(&def, "dialect"), "name").str() + ".";
  StringRef name =
      getText(&def, def.isSubClassOf("TypeDef") ? "typeName" : "attrName");
  name.consume_front(prefix);
  return prefix + (name.empty() ? getText(&def, "cppClassName") : name).str();
}

static Op readAttrOrType(const Record &record, const KnownClasses &known,
                         Recipes &recipes, ArrayRef<Recipes::Entry *> own) {
  ods::AttrOrTypeDef def(&record);
  const Record *dialect = getRecord(&record, "dialect");
  Op op;
  op.name = readName(record);
  op.dialect = getText(dialect, "name");
  op.cppNamespace = normalizeScope(getText(dialect, "cppNamespace"));
  op.className = def.getCppClassName();
  op.summary = getText(&record, "summary");
  op.attrOrType.emplace();
  op.attrOrType->isType = record.isSubClassOf("TypeDef");
  op.attrOrType->hasAccessors = def.genAccessors();

  for (const ods::AttrOrTypeParameter &parameter : def.getParameters()) {
    if (parameter.isAnonymous())
      llvm::PrintFatalError(def.getLoc(),
                            "a parameter of '" + op.name + "' has no name");
    Field &field = op.fields.emplace_back();
    field.kind = FieldKind::Parameter;
    field.name = parameter.getName();
    field.names = {field.name};
    field.accessor = toUpperCamel(field.name);
    field.cppType = parameter.getCppType().trim();
    field.constraint = parameter.getSummary().value_or("").trim();
    field.defaultValue = parameter.getDefaultValue().value_or("").trim();
    const auto *init = llvm::dyn_cast<llvm::DefInit>(parameter.getDef());
    field.form = init && init->getDef()->isSubClassOf("Attr")
                     ? readParameterForm(*init->getDef())
                     : findForm(field.cppType, op.cppNamespace, known);
  }
  chooseGetter(def, op);
  if (llvm::any_of(def.getTraits(), [](const ods::Trait &trait) {
        return getText(&trait.getDef(), "trait") == "IsMutable";
      }))
    op.attrOrType->obstacle = "it is mutable, so its parameters do not tell "
                              "all of it; call its own functions";
  readDefaults(def, op);
  recipes.addFields(own, op);
  recipes.addRules(own, op);
  sortRules(record, op);
  addRequirements(op);
  checkSetterNames(record, op);
  return op;
}

static std::string getFile(const Record &def) {
  unsigned buffer = SrcMgr.FindBufferContainingLoc(def.getLoc().back());
  return buffer == SrcMgr.getMainFileID()
             ? ""
             : llvm::sys::path::convert_to_slash(
                   SrcMgr.getMemoryBuffer(buffer)->getBufferIdentifier());
}

/// Whether `def` stands in a file that lies below MLIR's own include folder.
static bool isMLIRsOwn(const Record &def) {
  std::string base = getFile(*def.getRecords().getClass("AttrOrTypeDef"));
  return StringRef(getFile(def))
      .starts_with(StringRef(base).rsplit("IR/AttrTypeBase.td").first);
}

/// The classes that an output of `-gen-attrdef-decls` or `-gen-typedef-decls`
/// declares. It ends with a macro that names each.
static std::set<std::string> readDeclaredClasses(StringRef path) {
  std::string found;
  auto file = SrcMgr.OpenIncludeFile(path.str(), found);
  if (!file)
    llvm::PrintFatalError("cannot read '" + path +
                          "': " + file.getError().message());
  std::set<std::string> classes;
  for (StringRef line : llvm::split((*file)->getBuffer(), '\n'))
    if (line.consume_front("MLIR_DECLARE_EXPLICIT_TYPE_ID("))
      classes.insert(normalizeScope(line.split(')').first));
  return classes;
}

void tblgen::readAttrsAndTypes(const llvm::RecordKeeper &records,
                               StringRef dialect, StringRef declaredIn,
                               Model &model) {
  checkDialect(records, dialect);
  Recipes recipes(records, /*canRun=*/nullptr, /*areForOps=*/false);
  KnownClasses known = listClasses(records);
  std::set<std::string> declared;
  if (!declaredIn.empty())
    declared = readDeclaredClasses(declaredIn);

  for (const Record *def :
       records.getAllDerivedDefinitionsIfDefined("AttrOrTypeDef")) {
    bool isChosen = !declaredIn.empty()
                        ? declared.erase(getDefinedClass(*def)) != 0
                    : dialect.empty()
                        ? !isMLIRsOwn(*def)
                        : getText(getRecord(def, "dialect"), "name") == dialect;
    if (def->getValueAsDag("parameters")->getNumArgs() < 2)
      continue;
    std::vector<Recipes::Entry *> own =
        recipes.find(readName(*def), def->isSubClassOf("TypeDef"));
    if (isChosen)
      model.attrsAndTypes.push_back(readAttrOrType(*def, known, recipes, own));
  }
  for (const std::string &cppClass : declared)
    Recipes::reportUnread(*records.getClass("Dialect"), cppClass);
  recipes.reportMisfits();
  addRecipeIncludes(records, model);
}
