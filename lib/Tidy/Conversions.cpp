//===- Conversions.cpp - What a chain makes of an argument ----------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Conversions.h"

#include "Sorts.h"
#include "clang/AST/ParentMapContext.h"
#include "llvm/ADT/APSInt.h"
#include "llvm/Support/FormatVariadic.h"

using namespace clang;
namespace bkt = mlir::builderkit::tidy;
using bkt::Sort;

/// Whether a chain makes the conversion that the native call makes, and to the
/// same effect.
static bool isChainsToo(QualType from, QualType to) {
  Sort sort = bkt::getSort(from), wanted = bkt::getSort(to);
  if (bkt::getBare(from) == bkt::getBare(to))
    return true;
  if (wanted == Sort::Optional || wanted == Sort::List) {
    // Natively, `nullptr` makes an optional that holds null, but a chain makes
    // an empty one.
    if (sort == Sort::NullPointer || sort == Sort::NullOption)
      return sort == Sort::NullOption;
    QualType element = bkt::getInner(to);
    QualType given = sort == wanted ? bkt::getInner(from) : from;
    // An attribute may be a list itself.
    return !element.isNull() &&
           (given.isNull() ||
            (sort == Sort::Attribute && wanted == Sort::List) ||
            isChainsToo(given, element));
  }
  // Bools, integers and floats do not mix, and 0 is no null.
  if (sort == Sort::Bool || wanted == Sort::Bool)
    return false;
  if (sort == Sort::Integer || sort == Sort::Float)
    return wanted == sort || wanted == Sort::Other;
  // A chain copies its arguments, and such a class may be an option of a pass.
  if (sort == Sort::Other)
    return !llvm::is_contained({Sort::Integer, Sort::Float, Sort::Enum},
                               wanted);
  if (sort == Sort::Text)
    return wanted == Sort::Text;
  return sort != Sort::List && sort != Sort::Optional &&
         !(sort == Sort::NullPointer && wanted == Sort::Text);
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
                    (getSort(each->getType()) != Sort::Enum ||
                     getSort(element) != Sort::Integer) &&
                    convertsAlike(*each, element, context);
           });
  }
  // An integer gets a cast instead.
  if (lacksAddress(written) && getSort(written.getType()) != Sort::Integer)
    return false;
  if (!isChainsToo(written.getType(), parameter))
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

bkt::SetterCall bkt::passWhole(const Argument &argument, StringRef setter,
                               bool isSignless) {
  SetterCall call{setter.str(), argument.whole->getSourceRange()};
  // An alias may belong to the op's class, but these names are known
  // everywhere.
  if (QualType type = findCast(argument, isSignless); !type.isNull())
    call.cast =
        llvm::formatv("{0}int{1}_t", type->isSignedIntegerType() ? "" : "u",
                      argument.parameter->getASTContext().getIntWidth(type));
  return call;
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
