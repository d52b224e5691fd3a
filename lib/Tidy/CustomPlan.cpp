//===- CustomPlan.cpp - Chains for the hand-written builders --------------===//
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
using bkt::Sort;

namespace {

/// A builder that a custom chain can call: the parameter behind each setter.
using Signature = llvm::StringMap<const ParmVarDecl *>;

/// What a chain keeps of an argument.
struct Kept {
  StringRef setter;
  /// Its type, or for a list that of its elements; null for `{}`.
  QualType type;
  bool isList;
};
} // namespace

/// Whether each list that `setter` stands for holds `element`.
static bool hasOneKindOfList(StringRef setter, QualType element,
                             ArrayRef<Signature> signatures) {
  return llvm::all_of(signatures, [&](const Signature &signature) {
    const ParmVarDecl *parameter = signature.lookup(setter);
    return !parameter || bkt::getSort(parameter->getType()) != Sort::List ||
           bkt::getInner(parameter->getType()) == element;
  });
}

/// Whether a list that is spelled with its type holds `element`s, also once
/// that type is left out.
static bool hasOnly(const Expr &written, QualType element) {
  return llvm::all_of(bkt::findList(written)->elements, [&](const Expr *each) {
    return bkt::getBare(each->getType()) == element;
  });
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
  QualType type = argument.written->getType();
  std::optional<bkt::Braces> braces = bkt::getBraces(*argument.written);
  if (!braces) {
    QualType cast = bkt::findCast(argument, /*isSignless=*/false);
    bool isList =
        bkt::getSort(type) == Sort::List && !bkt::getInner(type).isNull();
    return Kept{setter,
                isList          ? bkt::getInner(type)
                : cast.isNull() ? type
                                : cast,
                isList};
  }
  if (braces->elements.empty())
    return Kept{setter, {}, /*isList=*/true};
  QualType first = bkt::getBare(braces->elements.front()->getType());
  if (llvm::all_of(braces->elements, [&](const Expr *element) {
        return !bkt::getBraces(*element) &&
               bkt::getBare(element->getType()) == first;
      }))
    return Kept{setter, first, /*isList=*/true};
  // C++ chooses the type for elements of several types.
  QualType element = bkt::getInner(argument.parameter->getType());
  if (!hasOneKindOfList(setter, element, signatures))
    return std::nullopt;
  return Kept{setter, element, /*isList=*/true};
}

/// Whether a chain passes the argument to `parameter` with no conversion.
static bool isExact(const Kept &kept, QualType parameter) {
  if (kept.isList)
    return bkt::getSort(parameter) == Sort::List &&
           (kept.type.isNull() || kept.type == bkt::getInner(parameter));
  // A chain keeps all text as a `StringRef`.
  if (bkt::getSort(kept.type) == Sort::Text)
    return bkt::findBase(bkt::getBare(parameter)->getAsCXXRecordDecl(),
                         "llvm::StringRef");
  return bkt::getBare(kept.type) == bkt::getBare(parameter);
}

/// Whether the names of the arguments fit a builder.
static bool hasNames(const Signature &signature, ArrayRef<Kept> arguments) {
  size_t numGiven = 0;
  for (const auto &entry : signature) {
    bool isGiven = llvm::any_of(arguments, [&](const Kept &kept) {
      return kept.setter == entry.first();
    });
    if (!isGiven && !entry.second->hasDefaultArg())
      return false;
    numGiven += isGiven;
  }
  return numGiven == arguments.size();
}

/// Whether the finisher is certain to choose the builder `native`. It is if the
/// names fit no other. If they do, each argument for which the two differ must
/// have the very type of the native parameter.
static bool isChosen(ArrayRef<Kept> arguments, ArrayRef<Signature> signatures,
                     size_t native) {
  const Signature &own = signatures[native];
  return llvm::all_of(llvm::seq(signatures.size()), [&](size_t index) {
    const Signature &rival = signatures[index];
    if (index == native || !hasNames(rival, arguments))
      return true;
    bool isBetter = false;
    for (const Kept &kept : arguments) {
      QualType mine = own.lookup(kept.setter)->getType();
      QualType theirs = rival.lookup(kept.setter)->getType();
      if (bkt::getBare(mine) == bkt::getBare(theirs))
        continue;
      if (!isExact(kept, mine))
        return false;
      isBetter |= !isExact(kept, theirs);
    }
    // Of two that fit equally well, that with fewer defaults wins, and then the
    // first.
    return isBetter ||
           std::pair(own.size(), native) < std::pair(rival.size(), index);
  });
}

/// Whether the argument and the parameter's default both say "none".
static bool repeatsDefault(const Argument &argument) {
  return bkt::isPlaceholder(*argument.written, argument.parameter->getType()) &&
         bkt::hasBlankDefault(*argument.parameter);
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
      arguments.push_back(*kept);
      plan.setters.push_back(passWhole(argument, setter));
      QualType type = argument.parameter->getType();
      if (std::optional<SourceRange> braces =
              findBareList(*argument.written, type);
          braces && hasOneKindOfList(setter, getInner(type), signatures) &&
          hasOnly(*argument.written, getInner(type)))
        plan.setters.back().kept = *braces;
    }
    if (isChosen(arguments, signatures, native))
      return plan;
  }
  return skip("a chain with these names might choose another builder");
}
