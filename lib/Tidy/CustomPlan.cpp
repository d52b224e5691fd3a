//===- CustomPlan.cpp - Chains for the hand-written builders --------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Conversions.h"
#include "Plan.h"
#include "Sorts.h"

using namespace clang;
namespace bkt = mlir::builderkit::tidy;
using bkt::Argument;
using bkt::Cost;
using bkt::Sort;

namespace {

/// A builder that a custom chain can call: the parameter behind each setter.
using Signature = llvm::StringMap<const ParmVarDecl *>;

/// What a chain keeps of an argument.
struct Kept {
  StringRef setter;
  /// Its type, or for braces that of their elements; null for `{}`.
  QualType type;
  bool isBraces;
};

/// How well a builder fits the arguments.
struct Fit {
  Cost cost;
  size_t numDefaults;
};

} // namespace

/// The element type that a setter gives to a brace list that is not empty. It
/// is null if several of the setter's overloads might take the list.
static QualType findElementType(const Argument &argument, StringRef setter,
                                ArrayRef<const Expr *> elements,
                                ArrayRef<Signature> signatures) {
  QualType first = bkt::getBare(elements.front()->getType());
  if (llvm::all_of(elements, [&](const Expr *element) {
        return !bkt::getBraces(*element) &&
               bkt::getBare(element->getType()) == first;
      }))
    return first;
  QualType own = bkt::getInner(argument.parameter->getType());
  for (const Signature &signature : signatures) {
    const ParmVarDecl *parameter = signature.lookup(setter);
    if (!parameter || bkt::getSort(parameter->getType()) != Sort::List)
      continue;
    QualType other = bkt::getInner(parameter->getType());
    if (other != own && llvm::all_of(elements, [&](const Expr *element) {
          return other.isNull() || bkt::getBraces(*element) ||
                 bkt::estimateCost(element->getType(), other, false)
                     .isPossible();
        }))
      return {};
  }
  return own;
}

/// Whether a chain can own the argument, and pass it on with the same effect.
static bool canKeep(const Argument &argument) {
  const Expr &written = *argument.written;
  if (written.refersToBitField() || isa<OverloadExpr>(written))
    return false;
  if (const auto *name = dyn_cast<DeclRefExpr>(&written))
    if (name->hadMultipleCandidates())
      return false;
  if (bkt::getSort(argument.parameter->getType()) != Sort::Callable ||
      !written.isLValue())
    return true;
  // The chain would call a copy of it.
  const CXXRecordDecl *callable = written.getType()->getAsCXXRecordDecl();
  return !callable ||
         bkt::getBare(written.getType()) ==
             bkt::getBare(argument.parameter->getType()) ||
         (callable->isLambda() &&
          callable->getLambdaCallOperator()->isConst() &&
          callable->hasSimpleCopyConstructor());
}

static std::optional<Kept> keep(const Argument &argument, StringRef setter,
                                ArrayRef<Signature> signatures) {
  if (!canKeep(argument) ||
      !bkt::convertsAlike(*argument.written, argument.parameter->getType(),
                          argument.parameter->getASTContext()))
    return std::nullopt;
  std::optional<bkt::Braces> braces = bkt::getBraces(*argument.written);
  if (!braces)
    return Kept{setter, argument.written->getType(), /*isBraces=*/false};
  if (braces->elements.empty())
    return Kept{setter, {}, /*isBraces=*/true};
  QualType element =
      findElementType(argument, setter, braces->elements, signatures);
  if (element.isNull())
    return std::nullopt;
  return Kept{setter, element, /*isBraces=*/true};
}

static Cost estimateKeptCost(const Kept &kept, QualType to, bool isNative) {
  if (!kept.isBraces)
    return bkt::estimateCost(kept.type, to, isNative);
  if (bkt::getSort(to) == Sort::Optional)
    return estimateKeptCost(kept, bkt::getInner(to), isNative) + Cost{1, 1};
  if (bkt::getSort(to) != Sort::List || bkt::getInner(to).isNull())
    return {Cost::noWay, Cost::noWay};
  return kept.type.isNull()
             ? Cost()
             : bkt::estimateCost(kept.type, bkt::getInner(to), isNative);
}

static std::optional<Fit> getFit(ArrayRef<Kept> arguments,
                                 const Signature &signature, bool isNative) {
  Fit fit{{}, signature.size() - arguments.size()};
  for (const Kept &kept : arguments) {
    const ParmVarDecl *parameter = signature.lookup(kept.setter);
    if (!parameter)
      return std::nullopt;
    fit.cost =
        fit.cost + estimateKeptCost(kept, parameter->getType(), isNative);
  }
  for (const auto &entry : signature)
    if (!entry.second->hasDefaultArg() &&
        llvm::none_of(arguments, [&](const Kept &kept) {
          return kept.setter == entry.first();
        }))
      return std::nullopt;
  return fit;
}

static bool isPermutation(const Signature &lhs, const Signature &rhs) {
  return lhs.size() == rhs.size() && llvm::all_of(lhs, [&](const auto &entry) {
           const ParmVarDecl *other = rhs.lookup(entry.first());
           return other && bkt::getBare(other->getType()) ==
                               bkt::getBare(entry.second->getType());
         });
}

/// Whether the finisher is certain to choose the builder `native`.
static bool isChosen(ArrayRef<Kept> arguments, ArrayRef<Signature> signatures,
                     size_t native) {
  std::optional<Fit> own =
      getFit(arguments, signatures[native], /*isNative=*/true);
  if (!own || !own->cost.isCertain())
    return false;
  return llvm::all_of(llvm::seq(signatures.size()), [&](size_t index) {
    if (isPermutation(signatures[index], signatures[native]))
      return true;
    std::optional<Fit> rival =
        getFit(arguments, signatures[index], /*isNative=*/false);
    if (!rival)
      return true;
    // An argument costs the same for parameters of the same type.
    Cost mine, theirs;
    for (const Kept &kept : arguments) {
      QualType lhs = signatures[native].lookup(kept.setter)->getType();
      QualType rhs = signatures[index].lookup(kept.setter)->getType();
      if (bkt::getBare(lhs) == bkt::getBare(rhs))
        continue;
      mine = mine + estimateKeptCost(kept, lhs, /*isNative=*/true);
      theirs = theirs + estimateKeptCost(kept, rhs, /*isNative=*/false);
    }
    return std::tie(mine.most, own->numDefaults, native) <
           std::tie(theirs.least, rival->numDefaults, index);
  });
}

/// Whether the argument and the parameter's default both say "none".
static bool repeatsDefault(const Argument &argument) {
  const ParmVarDecl &parameter = *argument.parameter;
  return parameter.hasDefaultArg() &&
         !parameter.hasUninstantiatedDefaultArg() &&
         bkt::isPlaceholder(*argument.written, parameter.getType()) &&
         bkt::isPlaceholder(
             *parameter.getDefaultArg()->IgnoreUnlessSpelledInSource(),
             parameter.getType());
}

llvm::Expected<bkt::Plan> bkt::planCustom(const CreationCall &call,
                                          const OpEntry &op, size_t builder) {
  ArrayRef<std::string> setters = op.builders[builder].setters;
  if (setters.size() != op.builders[builder].parameters.size())
    return skip("its builder has a parameter without a name of its own");

  SmallVector<Signature> signatures;
  size_t native = 0;
  for (auto [index, method] :
       llvm::enumerate(findHandWritten(*call.opClass, op))) {
    ArrayRef<std::string> names = op.builders[index].setters;
    if (!method || names.size() != getParameters(*method).size())
      continue;
    if (index == builder)
      native = signatures.size();
    Signature &signature = signatures.emplace_back();
    for (auto [name, parameter] : llvm::zip(names, getParameters(*method)))
      signature[name] = parameter;
  }

  // A placeholder stays only if the choice of the builder hangs on it.
  for (bool dropsPlaceholders : {true, false}) {
    Plan plan;
    plan.isCustom = true;
    SmallVector<Kept> arguments;
    for (auto [argument, setter] : llvm::zip(call.arguments, setters)) {
      if (dropsPlaceholders && repeatsDefault(argument)) {
        plan.setters.emplace_back();
        continue;
      }
      std::optional<Kept> kept = keep(argument, setter, signatures);
      if (!kept)
        return refuseConversion(argument);
      if (QualType cast = findCast(argument, /*isSignless=*/false);
          !cast.isNull()) {
        kept->type = cast;
        plan.casts[plan.setters.size()] = spellCast(cast, argument);
      }
      arguments.push_back(*kept);
      plan.setters.push_back(setter);
    }
    if (isChosen(arguments, signatures, native))
      return plan;
  }
  return skip("a chain with these names might choose another builder");
}
