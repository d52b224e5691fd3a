//===- PlainArguments.cpp - Arguments as a person writes them -------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PlainArguments.h"
#include "Conversions.h"

using namespace clang;
namespace bkt = mlir::builderkit::tidy;
using bkt::Sort;

std::optional<bkt::Braces> bkt::findList(const Expr &written) {
  const Expr *inner = &written;
  if (const auto *cast = dyn_cast<CXXFunctionalCastExpr>(inner))
    inner = cast->getSubExpr()->IgnoreImplicit();
  if (const auto *call = dyn_cast<CXXConstructExpr>(inner);
      call && call->getNumArgs() == 1)
    if (auto braces = getBraces(*call->getArg(0)->IgnoreImplicit()))
      return braces;
  return getBraces(written);
}

std::optional<SourceRange> bkt::findBareList(const Expr &written,
                                             QualType parameter) {
  const auto *call = dyn_cast<CXXTemporaryObjectExpr>(&written);
  if (!call || !call->isStdInitListInitialization() ||
      getSort(parameter) != Sort::List ||
      getInner(call->getType()) != getInner(parameter))
    return std::nullopt;
  const Expr &list = *call->getArg(0)->IgnoreImplicit();
  const ASTContext &context = call->getConstructor()->getASTContext();
  // The type may have made each element what it is, as it does a narrower
  // number.
  auto isElement = [&](const Expr *each) {
    return getSort(each->getType()) == getSort(getInner(parameter)) ||
           getSort(each->getType()) == Sort::Op;
  };
  std::optional<Braces> braces = getBraces(list);
  if (!braces || !llvm::all_of(braces->elements, isElement) ||
      !convertsAlike(list, parameter, context))
    return std::nullopt;
  return call->getParenOrBraceRange();
}

/// Whether leaving `expr` out loses nothing: it names a builder or a context.
static bool isIdle(const Expr &expr) {
  const Expr *written = expr.IgnoreUnlessSpelledInSource();
  if (const auto *call = dyn_cast<CXXMemberCallExpr>(written))
    return call->getMethodDecl() &&
           bkt::getName(*call->getMethodDecl()) == "getContext" &&
           isIdle(*call->getImplicitObjectArgument());
  return isa<CXXThisExpr>(written) ||
         (isa<MemberExpr>(written) &&
          isIdle(*cast<MemberExpr>(written)->getBase())) ||
         // A parameter that is left unused would draw a warning, but a builder
         // is used by the chain too.
         (isa<DeclRefExpr>(written) && bkt::isOpBuilder(written->getType()));
}

/// The argument of a call that only wraps it, if a setter takes that as it is.
static std::optional<SourceRange> findWrapped(const CallExpr &call) {
  const FunctionDecl &callee = *call.getDirectCallee();
  const Expr *whole = call.getArg(call.getNumArgs() - 1);
  const Expr *written = whole->IgnoreUnlessSpelledInSource();
  QualType type = callee.getParamDecl(call.getNumArgs() - 1)->getType();
  Sort sort = bkt::getSort(written->getType());
  if (std::optional<SourceRange> braces = bkt::findBareList(*written, type))
    return braces;
  const ASTContext &context = callee.getASTContext();
  QualType given = written->getType();
  std::optional<bkt::Braces> braces = bkt::getBraces(*written);
  if (sort != bkt::getSort(type) ||
      !bkt::convertsAlike(*written, type, context) ||
      (braces && !braces->isList && !braces->elements.empty()) ||
      (!braces && sort == Sort::List &&
       bkt::getInner(given) != bkt::getInner(type)) ||
      // Natively a null `const char *` is the empty text, but it clears a
      // field.
      given->isPointerType())
    return std::nullopt;
  // A setter refuses a number that the call would cut short. A sign does not
  // matter, since these attributes are signless.
  if (sort == Sort::Integer &&
      (bkt::lacksAddress(*written) ||
       (context.getIntWidth(given) > context.getIntWidth(type) &&
        !written->isEvaluatable(context))))
    return std::nullopt;
  return whole->getSourceRange();
}

std::optional<SourceRange> bkt::findPlainValue(const Argument &argument,
                                               const OpEntry::Field &field) {
  QualType type = argument.parameter->getType();
  if (getSort(type) == Sort::List && field.arity != Arity::NestedList &&
      field.kind != FieldKind::Property)
    return findBareList(*argument.written, type);

  const auto *call = dyn_cast<CallExpr>(argument.written);
  const auto *callee = dyn_cast_if_present<CXXMethodDecl>(
      call ? call->getDirectCallee() : nullptr);
  if (!callee || !callee->getIdentifier() || field.kind != FieldKind::Attribute)
    return std::nullopt;
  if (const auto *member = dyn_cast<CXXMemberCallExpr>(call)) {
    if (!isNamed(*callee->getParent(), "mlir::Builder") ||
        callee->getName() != field.getter ||
        !isIdle(*member->getImplicitObjectArgument()))
      return std::nullopt;
    return call->getNumArgs() ? findWrapped(*call) : SourceRange();
  }
  // What is left is `TypeAttr::get(type)`, and the attribute of an enum.
  bool isWrapper =
      (field.form == ValueForm::Type || field.form == ValueForm::AffineMap) &&
      call->getNumArgs() == 1;
  bool isEnum = field.form == ValueForm::Enum && call->getNumArgs() == 2 &&
                getSort(callee->getParamDecl(1)->getType()) == Sort::Enum &&
                isIdle(*call->getArg(0));
  if (callee->getName() != "get" || getBare(call->getType()) != getBare(type) ||
      !(isWrapper || isEnum))
    return std::nullopt;
  return findWrapped(*call);
}

bool bkt::hasBlankDefault(const ParmVarDecl &parameter) {
  return parameter.hasDefaultArg() &&
         !parameter.hasUninstantiatedDefaultArg() &&
         isPlaceholder(
             *parameter.getDefaultArg()->IgnoreUnlessSpelledInSource(),
             parameter.getType());
}

std::optional<std::string> bkt::spellDefault(const ParmVarDecl &parameter) {
  if (!parameter.hasDefaultArg() || parameter.hasUninstantiatedDefaultArg())
    return std::nullopt;
  const Expr *written =
      parameter.getDefaultArg()->IgnoreUnlessSpelledInSource();
  Sort sort = getSort(parameter.getType());
  if (const auto *name = dyn_cast<DeclRefExpr>(written);
      name && sort == Sort::Enum && isa<EnumConstantDecl>(name->getDecl()))
    return "::" + name->getDecl()->getQualifiedNameAsString();
  if (sort == Sort::List && hasBlankDefault(parameter))
    return "{}";
  Expr::EvalResult number;
  if ((sort == Sort::Bool || sort == Sort::Integer) &&
      parameter.getDefaultArg()->EvaluateAsInt(number,
                                               parameter.getASTContext()) &&
      number.Val.getInt().isRepresentableByInt64()) {
    int64_t value = number.Val.getInt().getExtValue();
    return sort == Sort::Integer ? std::to_string(value)
           : value               ? "true"
                                 : "false";
  }
  if (!isa<StringLiteral>(written))
    return std::nullopt;
  std::string text;
  llvm::raw_string_ostream os(text);
  cast<StringLiteral>(written)->outputString(os);
  return text;
}
