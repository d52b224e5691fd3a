//===- Conversions.cpp - What a chain makes of an argument ----------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Conversions.h"

#include "Plan.h"
#include "Sorts.h"
#include "clang/AST/ParentMapContext.h"
#include "llvm/ADT/APSInt.h"
#include "llvm/Support/FormatVariadic.h"

using namespace clang;
namespace bkt = mlir::builderkit::tidy;
using bkt::Cost;
using bkt::Sort;

static constexpr Cost exactly(unsigned cost) { return {cost, cost}; }
static constexpr Cost impossible = exactly(Cost::noWay);

static bool isDerived(QualType derived, QualType base) {
  const CXXRecordDecl *lhs = derived->getAsCXXRecordDecl();
  const CXXRecordDecl *rhs = base->getAsCXXRecordDecl();
  return lhs && rhs && lhs->hasDefinition() && lhs->isDerivedFrom(rhs);
}

/// Whether a class of the one sort may have a conversion to one of the other.
static bool mayConvert(Sort from, Sort to) {
  switch (from) {
  case Sort::NullPointer:
    return llvm::is_contained({Sort::Value, Sort::Type, Sort::Attribute,
                               Sort::Op, Sort::Pointer, Sort::Callable,
                               Sort::Other},
                              to);
  case Sort::Enum:
    return to == Sort::Integer || to == Sort::Other;
  case Sort::Op:
    return llvm::is_contained(
        {Sort::Value, Sort::Op, Sort::Pointer, Sort::Other}, to);
  case Sort::Attribute:
    return to == from || to == Sort::Text || to == Sort::Other;
  case Sort::Value:
  case Sort::Type:
  case Sort::Pointer:
  case Sort::Callable:
    return to == from || to == Sort::Other;
  case Sort::Integer:
  case Sort::Float:
  case Sort::NullOption:
    return to == Sort::Other;
  case Sort::Other:
    return to != Sort::Bool;
  case Sort::Bool:
  case Sort::Text:
  case Sort::List:
  case Sort::Optional:
    return false;
  }
  llvm_unreachable("unknown sort");
}

static Cost estimateListCost(QualType from, QualType to, bool isNative) {
  Sort sort = bkt::getSort(from);
  QualType element = bkt::getInner(to);
  if (sort == Sort::NullOption)
    return exactly(2);
  if (sort == Sort::NullPointer)
    return impossible;
  if (element.isNull())
    return {0, Cost::noWay};
  if (sort == Sort::List) {
    QualType given = bkt::getInner(from);
    return given.isNull() ? Cost{0, isNative ? 2 : Cost::noWay}
                          : bkt::estimateCost(given, element, isNative);
  }
  // An attribute is a list itself, or one element.
  if (sort == Sort::Attribute &&
      !llvm::is_contained({Sort::Value, Sort::Type}, bkt::getSort(element)))
    return {2, isNative ? 5 : Cost::noWay};
  return bkt::estimateCost(from, element, isNative) + exactly(3);
}

Cost bkt::estimateCost(QualType from, QualType to, bool isNative) {
  from = getBare(from);
  to = getBare(to);
  Sort sort = getSort(from), wanted = getSort(to);
  // A chain keeps all text as a `StringRef`.
  if (sort == Sort::Text && wanted == Sort::Text)
    return exactly(findBase(to->getAsCXXRecordDecl(), "llvm::StringRef") ? 0
                                                                         : 2);
  if (from == to)
    return exactly(0);
  if (wanted == Sort::Optional) {
    // Natively, `nullptr` makes an optional that holds null, but a chain makes
    // an empty one.
    if (sort == Sort::NullPointer || sort == Sort::NullOption)
      return isNative && sort == Sort::NullPointer ? impossible : exactly(1);
    return sort == Sort::Optional
               ? estimateCost(getInner(from), getInner(to), isNative)
               : estimateCost(from, getInner(to), isNative) + exactly(1);
  }
  if (wanted == Sort::List)
    return estimateListCost(from, to, isNative);
  if ((sort == wanted && (sort == Sort::Integer || sort == Sort::Float)) ||
      isDerived(from, to))
    return exactly(1);
  if (!mayConvert(sort, wanted) || (!isNative && isDerived(to, from)))
    return impossible;
  return {2, isNative ? 2 : Cost::noWay};
}

/// Whether a constant keeps its value in the integer type `type`.
static bool fits(const Expr &written, QualType type,
                 const ASTContext &context) {
  Expr::EvalResult constant;
  if (!written.EvaluateAsInt(constant, context))
    return true;
  llvm::APSInt converted =
      constant.Val.getInt().extOrTrunc(context.getIntWidth(type));
  converted.setIsSigned(type->isSignedIntegerType());
  return llvm::APSInt::isSameValue(constant.Val.getInt(), converted);
}

bool bkt::convertsAlike(const Expr &written, QualType parameter,
                        const ASTContext &context) {
  if (std::optional<Braces> braces = getBraces(written)) {
    QualType element = getInner(parameter);
    return getSort(parameter) == Sort::List && !element.isNull() &&
           (braces->isList || braces->elements.size() <= 1) &&
           llvm::all_of(braces->elements, [&](const Expr *each) {
             return !lacksAddress(*each) &&
                    convertsAlike(*each, element, context);
           });
  }
  // An integer gets a cast instead.
  if (lacksAddress(written) && getSort(written.getType()) != Sort::Integer)
    return false;
  if (!estimateCost(written.getType(), parameter, /*isNative=*/true)
           .isCertain())
    return false;
  QualType core = getSort(parameter) == Sort::Optional ? getInner(parameter)
                                                       : getBare(parameter);
  return getSort(written.getType()) != Sort::Integer ||
         getSort(core) != Sort::Integer || fits(written, core, context);
}

bool bkt::lacksAddress(const Expr &written) {
  if (const auto *choice = dyn_cast<ConditionalOperator>(&written))
    return choice->isLValue() &&
           (lacksAddress(*choice->getTrueExpr()->IgnoreParenImpCasts()) ||
            lacksAddress(*choice->getFalseExpr()->IgnoreParenImpCasts()));
  const auto *name = dyn_cast<DeclRefExpr>(&written);
  const auto *member = dyn_cast<MemberExpr>(&written);
  const auto *variable =
      dyn_cast_if_present<VarDecl>(name     ? name->getDecl()
                                   : member ? member->getMemberDecl()
                                            : nullptr);
  if (!variable ||
      (name ? name->isNonOdrUse() : member->isNonOdrUse()) != NOUR_Constant)
    return false;
  if (variable->isStaticDataMember())
    return !variable->getDefinition();
  if (!variable->hasLocalStorage())
    return false;
  // A lambda between the variable and its use must be free to capture it.
  ASTContext &context = variable->getASTContext();
  TraversalKindScope asWritten(context, TK_AsIs);
  for (DynTypedNodeList parents = context.getParents(written); !parents.empty();
       parents = context.getParents(parents[0]))
    if (const auto *lambda = parents[0].get<LambdaExpr>();
        lambda && lambda->getCaptureDefault() == LCD_None &&
        !lambda->getCallOperator()->Encloses(variable->getDeclContext()))
      return true;
  return false;
}

QualType bkt::findCast(const Argument &argument, bool isSignless) {
  const ASTContext &context = argument.parameter->getASTContext();
  QualType from = argument.written->getType(),
           to = argument.parameter->getType();
  if (getSort(from) != Sort::Integer)
    return {};
  if (!getInner(to).isNull())
    to = getInner(to);
  if (getSort(to) != Sort::Integer)
    return {};
  to = to.getNonReferenceType().getUnqualifiedType();
  if (lacksAddress(*argument.written))
    return to;
  if (argument.written->isEvaluatable(context))
    return {};
  unsigned given = context.getIntWidth(from), width = context.getIntWidth(to);
  bool holdsAll =
      to->isSignedIntegerType()
          ? given + from->isUnsignedIntegerType() <= width
          : given <= width && (isSignless || from->isUnsignedIntegerType());
  return holdsAll ? QualType() : to;
}

std::string bkt::spellCast(QualType type, const Argument &argument) {
  const ASTContext &context = argument.parameter->getASTContext();
  // An alias may belong to the op's class, but these names are known
  // everywhere.
  return llvm::formatv("{0}int{1}_t", type->isSignedIntegerType() ? "" : "u",
                       context.getIntWidth(type));
}

llvm::Error bkt::refuseConversion(const Argument &argument) {
  PrintingPolicy policy =
      argument.parameter->getASTContext().getPrintingPolicy();
  std::string given =
      getBraces(*argument.written)
          ? "these braces"
          : "this '" + argument.written->getType().getAsString(policy) + "'";
  return skip("a chain does not convert " + given + " to the '" +
              argument.parameter->getType().getAsString(policy) + "' of '" +
              argument.parameter->getName() + "'");
}
