//===- CreationCall.cpp - A call that creates an op -----------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "CreationCall.h"

#include "Sorts.h"

using namespace clang;
namespace bkt = mlir::builderkit::tidy;
using bkt::CreationCall;
using bkt::getName;

static std::optional<CreationCall::Form> getForm(StringRef name) {
  return llvm::StringSwitch<std::optional<CreationCall::Form>>(name)
      .Case("create", CreationCall::Create)
      .Case("createOrFold", CreationCall::Fold)
      .Case("replaceOpWithNewOp", CreationCall::Replace)
      .Default(std::nullopt);
}

bool bkt::isOpsOwnMethod(const FunctionDecl &callee) {
  const auto *method = dyn_cast<CXXMethodDecl>(&callee);
  return method && method->isStatic() &&
         (getName(callee) == "create" || getName(callee) == "build") &&
         method->getNumParams() &&
         isOpBuilder(method->getParamDecl(0)->getType()) &&
         findBase(method->getParent(), "mlir::OpState");
}

/// Whether `callee` is one of MLIR's templates that pass their arguments on.
static bool isForwarder(const FunctionDecl &callee) {
  const auto *method = dyn_cast<CXXMethodDecl>(&callee);
  return method && getForm(getName(callee)) && callee.getPrimaryTemplate() &&
         llvm::any_of(std::array{"mlir::OpBuilder", "mlir::RewriterBase",
                                 "mlir::ImplicitLocOpBuilder"},
                      [&](StringRef name) {
                        return bkt::isNamed(*method->getParent(), name);
                      });
}

ArrayRef<ParmVarDecl *> bkt::getParameters(const CXXMethodDecl &method) {
  bool lacksLocation =
      getName(method) == "get" ||
      findBase(getBare(method.getParamDecl(0)->getType())->getAsCXXRecordDecl(),
               "mlir::ImplicitLocOpBuilder");
  return method.parameters().drop_front(
      std::min(lacksLocation ? 1U : 2U, method.getNumParams()));
}

/// Follows the calls in the body of a forwarding template to the op's method.
static const CXXMethodDecl *findTarget(const Stmt *body) {
  if (!body)
    return nullptr;
  if (const auto *call = dyn_cast<CallExpr>(body)) {
    const FunctionDecl *callee = call->getDirectCallee();
    if (callee && bkt::isOpsOwnMethod(*callee))
      return cast<CXXMethodDecl>(callee);
    if (callee && isForwarder(*callee))
      return findTarget(callee->getBody());
  }
  for (const Stmt *child : body->children())
    if (const CXXMethodDecl *target = findTarget(child))
      return target;
  return nullptr;
}

/// Before clang 22, a qualifier is a pointer.
template <class Qualifier>
static const CXXRecordDecl *getClass(Qualifier qualifier) {
  if constexpr (std::is_pointer_v<Qualifier>)
    return qualifier->getAsRecordDecl();
  else
    return qualifier.getAsRecordDecl();
}

static bool isGetter(const FunctionDecl &callee) {
  const auto *method = dyn_cast<CXXMethodDecl>(&callee);
  return method && method->isStatic() && getName(callee) == "get" &&
         method->getNumParams() && !callee.getPrimaryTemplate() &&
         (bkt::findBase(method->getParent(), "mlir::Attribute") ||
          bkt::findBase(method->getParent(), "mlir::Type")) &&
         bkt::findBase(
             method->getParamDecl(0)->getType()->getPointeeCXXRecordDecl(),
             "mlir::MLIRContext");
}

/// Reads `Op::create(builder, ...)` or `Attr::get(context, ...)`. Gives the
/// number of leading arguments.
static unsigned readStatic(const CXXMethodDecl &method, CreationCall &result) {
  const CallExpr &call = *result.call;
  result.target = &method;
  result.opClass = method.getParent();
  result.builder = call.getArg(0);
  unsigned numLeading =
      method.getNumParams() - bkt::getParameters(method).size();
  if (numLeading == 2)
    result.anchor = call.getArg(1);
  const auto *name = dyn_cast<DeclRefExpr>(call.getCallee()->IgnoreImpCasts());
  // The qualifier may name a class that only inherits the method.
  if (name && name->hasQualifier() &&
      declaresSameEntity(getClass(name->getQualifier()), result.opClass))
    result.className = name->getQualifierLoc().getSourceRange();
  return numLeading;
}

/// Reads `builder.create<Op>(...)` and its like.
static unsigned readForwarding(const FunctionDecl &callee,
                               const MemberExpr &member, CreationCall &result) {
  const CallExpr &call = *result.call;
  result.target = findTarget(callee.getBody());
  result.opClass = callee.getTemplateSpecializationArgs()
                       ->get(0)
                       .getAsType()
                       ->getAsCXXRecordDecl();
  result.className = member.getTemplateArgs()->getSourceRange();
  result.isThroughArrow = member.isArrow();
  if (!member.isImplicitAccess())
    result.builder = member.getBase();
  // All parameters before the pack are the template's own.
  ArrayRef<ParmVarDecl *> leading =
      callee.getPrimaryTemplate()->getTemplatedDecl()->parameters().drop_back();
  for (auto [index, parameter] : llvm::enumerate(leading))
    (bkt::getSort(parameter->getType()) == bkt::Sort::List ? result.results
                                                           : result.anchor) =
        call.getArg(index);
  return leading.size();
}

std::optional<CreationCall> CreationCall::match(const CallExpr &call) {
  const FunctionDecl *callee = call.getDirectCallee();
  std::optional<Form> form = callee ? getForm(getName(*callee)) : std::nullopt;
  if (callee && isGetter(*callee))
    form = Get;
  if (!form || call.isInstantiationDependent())
    return std::nullopt;
  CreationCall result;
  result.call = &call;
  result.form = *form;
  const auto *member = dyn_cast<MemberExpr>(call.getCallee()->IgnoreImpCasts());
  unsigned numLeading;
  if (form == Get || isOpsOwnMethod(*callee))
    numLeading = readStatic(*cast<CXXMethodDecl>(callee), result);
  else if (isForwarder(*callee) && member && member->getNumTemplateArgs())
    numLeading = readForwarding(*callee, *member, result);
  else
    return std::nullopt;

  ArrayRef<ParmVarDecl *> parameters;
  if (result.target)
    parameters = getParameters(*result.target);
  for (const Expr *whole : llvm::drop_begin(call.arguments(), numLeading)) {
    if (isa<CXXDefaultArgExpr>(whole))
      break;
    size_t index = result.arguments.size();
    if (index >= parameters.size())
      result.target = nullptr;
    result.arguments.push_back({whole, whole->IgnoreUnlessSpelledInSource(),
                                result.target ? parameters[index] : nullptr});
  }
  return result.opClass ? std::optional(result) : std::nullopt;
}

std::optional<unsigned> bkt::matchDependentCall(const CallExpr &call) {
  if (!call.isInstantiationDependent() || call.containsErrors() ||
      !call.getNumArgs())
    return std::nullopt;
  const Expr *callee = call.getCallee()->IgnoreParenImpCasts();
  DeclarationName name;
  // The builder is the object of a call with template arguments, and else the
  // first argument.
  QualType object;
  if (const auto *member = dyn_cast<CXXDependentScopeMemberExpr>(callee)) {
    name = member->getMember();
    object = member->getBaseType();
  } else if (const auto *member = dyn_cast<UnresolvedMemberExpr>(callee)) {
    name = member->getMemberName();
    object = member->getBaseType();
  } else if (const auto *member = dyn_cast<MemberExpr>(callee)) {
    name = member->getMemberDecl()->getDeclName();
    object = member->getBase()->getType();
  } else if (const auto *scoped = dyn_cast<DependentScopeDeclRefExpr>(callee)) {
    name = scoped->getDeclName();
  } else if (const auto *overloads = dyn_cast<OverloadExpr>(callee)) {
    name = overloads->getName();
  } else if (const auto *known = dyn_cast<DeclRefExpr>(callee)) {
    name = known->getDecl()->getDeclName();
  }
  QualType builder = object.isNull() ? call.getArg(0)->getType() : object;
  if (!getForm(name.getAsString()) ||
      !(builder->isDependentType() || isOpBuilder(builder)))
    return std::nullopt;
  bool hasLocation = !findBase(getBare(builder)->getAsCXXRecordDecl(),
                               "mlir::ImplicitLocOpBuilder");
  unsigned numLeading = object.isNull() + hasLocation;
  return call.getNumArgs() - std::min(call.getNumArgs(), numLeading);
}

/// The `build` methods that ODS has written, in the order of their declaration.
/// It gives each a second parameter of this name.
static SmallVector<const CXXMethodDecl *>
getODSBuilders(const CXXRecordDecl &opClass) {
  SmallVector<const CXXMethodDecl *> methods;
  for (const CXXMethodDecl *method : opClass.methods())
    if (getName(*method) == "build" && method->getNumParams() >= 2 &&
        getName(*method->getParamDecl(1)) == "odsState")
      methods.push_back(method);
  return methods;
}

SmallVector<const CXXMethodDecl *>
bkt::findHandWritten(const CXXRecordDecl &opClass, const OpEntry &op) {
  // ODS declares the hand-written builders first, and in their order.
  SmallVector<const CXXMethodDecl *> all = getODSBuilders(opClass), found;
  const auto *next = all.begin();
  for (const OpEntry::Builder &builder : op.builders) {
    auto isSame = [](const ParmVarDecl *parameter, StringRef name) {
      return name.empty() || getName(*parameter) == name;
    };
    bool isDeclared =
        next != all.end() &&
        llvm::all_of_zip(getParameters(**next), builder.parameters, isSame);
    found.push_back(isDeclared ? *next++ : nullptr);
  }
  return found;
}

bkt::Overload bkt::findOverload(const CreationCall &call, const OpEntry &op) {
  if (!call.target || call.target->getParent() != call.opClass)
    return {};
  ArrayRef<ParmVarDecl *> parameters = getParameters(*call.target);
  // Each `create` has the parameters of the `build` that it calls.
  auto isTarget = [&](const CXXMethodDecl *method) {
    return method &&
           llvm::all_of_zip(getParameters(*method), parameters,
                            [](auto *lhs, auto *rhs) {
                              return lhs->getType().getCanonicalType() ==
                                     rhs->getType().getCanonicalType();
                            });
  };
  for (auto [index, method] :
       llvm::enumerate(findHandWritten(*call.opClass, op)))
    if (isTarget(method))
      return {Overload::HandWritten, index};
  if (llvm::none_of(getODSBuilders(*call.opClass), isTarget))
    return {};
  bool takesAttributes = llvm::any_of(parameters, [](const ParmVarDecl *each) {
    QualType element = getInner(each->getType());
    return llvm::is_contained({"attributes", "discardableAttributes"},
                              getName(*each)) &&
           !element.isNull() &&
           findBase(element->getAsCXXRecordDecl(), "mlir::NamedAttribute");
  });
  return {takesAttributes ? Overload::Generic : Overload::Fields};
}
