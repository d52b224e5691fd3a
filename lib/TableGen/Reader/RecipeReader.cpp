//===- RecipeReader.cpp - Matching recipes with ops -----------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "RecipeReader.h"

#include "Compat.h"
#include "mlir/TableGen/Operator.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/TableGen/Error.h"

using namespace mlir::builderkit;
using namespace mlir::builderkit::tblgen;

namespace {
enum class Upstream { No, Warn, Error, Quiet };
} // namespace

static llvm::cl::opt<Upstream> upstream(
    "upstream-recipes", llvm::cl::Hidden, llvm::cl::init(Upstream::No),
    llvm::cl::desc("The recipes are BuilderKit's own; if a step does not fit:"),
    llvm::cl::values(clEnumValN(Upstream::Warn, "warn",
                                "Leave it out, and warn"),
                     clEnumValN(Upstream::Error, "error", "Fail"),
                     clEnumValN(Upstream::Quiet, "quiet",
                                "Leave it out, since another run reports it")));

/// For an upstream recipe, `a.{b,c}` gives `a.b` and `a.c`.
static std::vector<std::string> listAlternatives(StringRef glob) {
  if (upstream == Upstream::No || !glob.contains('{'))
    return {glob.str()};
  auto [before, rest] = glob.split('{');
  auto [choices, after] = rest.split('}');
  std::vector<std::string> alternatives;
  for (StringRef choice : llvm::split(choices, ','))
    for (const std::string &end : listAlternatives(after))
      alternatives.push_back((before + choice + end).str());
  return alternatives;
}

static StepKind readKind(const Record *recipe, const Record *step) {
  StringRef name = getText(step, "kind");
  if (std::optional<StepKind> kind = parseStepKind(name))
    return *kind;
  llvm::PrintFatalError(recipe->getLoc(), "there is no step of the kind '" +
                                              name + "'; Recipe.td lists them");
}

Recipes::Recipes(const llvm::RecordKeeper &records, HookFilter canRun,
                 bool areForOps)
    : canRun(canRun) {
  std::vector<const Record *> defs;
  llvm::append_range(
      defs, records.getAllDerivedDefinitionsIfDefined("BuilderRecipe"));
  llvm::erase_if(defs, [&](const Record *def) {
    return def->isSubClassOf("AttrOrTypeRecipe") == areForOps;
  });
  llvm::sort(defs, llvm::LessRecordByID());
  for (const Record *def : defs) {
    std::vector<Use> uses;
    for (const Record *step : def->getValueAsListOfDefs("steps"))
      for (const std::string &target :
           listAlternatives(getText(step, "target")))
        uses.push_back({{def, step, readKind(def, step), target,
                         upstream != Upstream::No}});
    for (StringRef alternative : listAlternatives(getText(def, "key"))) {
      StringRef key = alternative.copy(allocator);
      entries.push_back({def, key, parsePattern(def, key), uses});
    }
  }

  if (upstream == Upstream::No || !areForOps)
    return;
  for (const Record *def : records.getAllDerivedDefinitionsIfDefined("Op"))
    knownOps.insert(mlir::tblgen::Operator(def).getOperationName());
  for (const Record *def :
       records.getAllDerivedDefinitionsIfDefined("TerminatorElsewhere"))
    knownOps.insert(getText(def, "name"));
}

std::vector<Recipes::Entry *> Recipes::find(const mlir::tblgen::Operator &ods) {
  std::vector<Entry *> found;
  std::string name = ods.getOperationName();
  for (Entry &entry : entries) {
    auto isKey = [&](const mlir::tblgen::Trait &trait) {
      return getText(&trait.getDef(), "cppInterfaceName") == entry.key;
    };
    bool isForInterface = entry.def->isSubClassOf("InterfaceRecipe");
    if (isForInterface ? llvm::any_of(ods.getTraits(), isKey)
                       : entry.pattern.match(name)) {
      entry.hasMatched = true;
      found.push_back(&entry);
    }
  }
  return found;
}

std::vector<Recipes::Entry *> Recipes::find(StringRef name, bool isType) {
  std::vector<Entry *> found;
  for (Entry &entry : entries) {
    if (entry.def->isSubClassOf("TypeRecipe") == isType &&
        entry.pattern.match(name)) {
      entry.hasMatched = true;
      found.push_back(&entry);
    }
  }
  return found;
}

std::string Recipes::checkTerminators(const Step &step) const {
  if (step.isUpstream && step.kind == StepKind::EndsWith)
    for (StringRef name :
         {getText(step.def, "text"), getText(step.def, "otherOp")})
      if (!name.empty() && !knownOps.contains(name))
        return ("there is no op '" + name + "'").str();
  return "";
}

void Recipes::apply(ArrayRef<Entry *> recipes, Op &op, bool addsFields) {
  for (Entry *recipe : recipes) {
    for (Use &use : recipe->uses) {
      if (use.step.def->isSubClassOf("FieldStep") != addsFields)
        continue;
      StepResult result{checkTerminators(use.step)};
      if (result.cause.empty())
        result = applyStep(use.step, op, canRun);
      use.hasApplied |= result.cause.empty();
      use.isLeftOut |= result.isLeftOut;
      if (use.cause.empty())
        use.cause = result.cause;
    }
  }
}

bool Recipes::namesDialect(StringRef dialect) const {
  return llvm::any_of(entries, [&](const Entry &entry) {
    return entry.key.split('.').first == dialect;
  });
}

/// Prints a warning, or an error if upstream's recipes must fit.
static void complain(const Record *def, const llvm::Twine &message) {
  if (upstream == Upstream::Error)
    llvm::PrintError(def->getLoc(), message);
  else
    llvm::PrintWarning(def->getLoc(), message);
}

void Recipes::reportMissing(const mlir::tblgen::Operator &ods) {
  if (upstream == Upstream::Warn || upstream == Upstream::Error)
    complain(&ods.getDef(),
             "'" + ods.getOperationName() +
                 "' skips the default builders and has no recipe, so it has "
                 "no chain of fields");
}

void Recipes::reportUnread(const Record &any, StringRef cppClass) {
  if (upstream == Upstream::Warn || upstream == Upstream::Error)
    complain(&any, "the definition of '" + cppClass +
                       "' was not found, so it has no builder");
}

/// What a recipe is for.
static StringRef getSubject(const Recipes::Entry &entry) {
  return entry.def->isSubClassOf("AttrRecipe")
             ? "attribute with several parameters"
         : entry.def->isSubClassOf("TypeRecipe")
             ? "type with several parameters"
             : "op";
}

static bool mustFit(const Recipes::Entry &entry) {
  int64_t last = getNumber(entry.def, "untilMLIR");
  return !entry.def->getValueAsBit("mayMatchNothing") &&
         mlirVersion >= getNumber(entry.def, "sinceMLIR") &&
         (last == 0 || mlirVersion <= last);
}

/// A step that no op was tried for has no cause, as when `-dialect` leaves its
/// ops out.
static bool isMisfit(const Recipes::Use &use) {
  return !use.hasApplied && !use.cause.empty();
}

static void failIfUnused(const Recipes::Entry &entry) {
  if (!entry.hasMatched)
    llvm::PrintFatalError(entry.def->getLoc(), "the recipe for '" + entry.key +
                                                   "' matches no " +
                                                   getSubject(entry));
  for (const Recipes::Use &use : llvm::make_filter_range(entry.uses, isMisfit))
    llvm::PrintFatalError(entry.def->getLoc(),
                          "the step " + getText(use.step.def, "kind") +
                              " of the recipe for '" + entry.key +
                              "' does not apply: " + use.cause);
}

static std::string describe(const Step &step) {
  std::string kind = getText(step.def, "kind").str();
  return step.target.empty() ? kind : kind + "<\"" + step.target + "\">";
}

/// Reports, in one message, what the upstream recipes for one key have lost.
static void reportLosses(ArrayRef<const Recipes::Entry *> entries) {
  const Recipes::Entry &first = *entries.front();
  std::vector<const Recipes::Use *> lost;
  std::vector<std::string> names;
  for (const Recipes::Entry *entry : entries) {
    for (const Recipes::Use &use : entry->uses) {
      if (entry->hasMatched && !isMisfit(use))
        continue;
      lost.push_back(&use);
      names.push_back(describe(use.step));
    }
  }
  if (!first.hasMatched) {
    complain(first.def,
             "this MLIR has no " + getSubject(first) + " '" + first.key +
                 "', " +
                 (lost.empty() ? "which other recipes end blocks with"
                               : "so these recipe steps are left out: " +
                                     llvm::join(names, ", ")));
  } else if (!lost.empty()) {
    complain(
        lost.front()->step.recipe,
        "these recipe steps do not fit '" + first.key +
            "' in this MLIR, and are left out: " + llvm::join(names, ", "));
    for (const Recipes::Use *use : lost)
      llvm::PrintNote(describe(use->step) + ": " + use->cause);
  }
}

void Recipes::reportLeftOut() const {
  for (const Entry &entry : entries) {
    for (const Use &use : entry.uses) {
      if (!use.isLeftOut || entry.def->getValueAsBit("cppOnly"))
        continue;
      std::string message = "Python leaves out the step " + describe(use.step) +
                            " of the recipe for '" + entry.key.str() +
                            "', since a hook has more in it than calls, "
                            "literals and placeholders; `let cppOnly = 1` "
                            "says that this is meant";
      // That does not depend on the version of MLIR.
      if (use.step.isUpstream)
        llvm::PrintFatalError(entry.def->getLoc(), message);
      llvm::PrintWarning(entry.def->getLoc(), message);
    }
  }
}

bool Recipes::areUpstream() { return upstream != Upstream::No; }

void Recipes::reportMisfits() const {
  llvm::MapVector<StringRef, std::vector<const Entry *>> entriesByKey;
  for (const Entry &entry : llvm::make_filter_range(entries, mustFit)) {
    if (upstream == Upstream::No)
      failIfUnused(entry);
    else if (upstream != Upstream::Quiet)
      entriesByKey[entry.key].push_back(&entry);
  }
  for (const auto &item : entriesByKey)
    reportLosses(item.second);
  if (llvm::ErrorsPrinted)
    llvm::PrintFatalError("BuilderKit's recipes do not fit this MLIR; without "
                          "BUILDERKIT_ENABLE_WERROR, that is a warning");
}

void tblgen::addRecipeIncludes(const llvm::RecordKeeper &records,
                               Model &model) {
  for (const Record *def :
       records.getAllDerivedDefinitionsIfDefined("RecipeInclude"))
    model.includes.push_back(getText(def, "path").str());
}
