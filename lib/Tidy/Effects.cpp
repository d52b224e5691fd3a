//===- Effects.cpp - Which expressions create ops -------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Effects.h"
#include "BuilderKit/Detail/Spelling.h"

#include "CreationCall.h"
#include "Sorts.h"

using namespace clang;
namespace bkt = mlir::builderkit::tidy;
using bkt::Effects;
using bkt::Sort;

/// Whether `function` is one of those of MLIR and BuilderKit that insert an op,
/// or that change the location of the next one.
static bool isCreator(const FunctionDecl &function) {
  const auto *method = dyn_cast<CXXMethodDecl>(&function);
  if (!method)
    return false;
  StringRef name = bkt::getName(*method);
  if (bkt::findBase(method->getParent(), "mlir::OpBuilder"))
    return llvm::is_contained({"create", "createOrFold", "replaceOpWithNewOp",
                               "clone", "cloneWithoutRegions", "createBlock",
                               "insert", "setLoc"},
                              name);
  if (bkt::findBase(method->getParent(), "mlir::builderkit::detail::Owner"))
    return mlir::builderkit::detail::isFinisher(name);
  return name == "create" && bkt::isOpsOwnMethod(function);
}

/// Whether a function with this result may have created an op for it.
static bool mayBeOfAnOp(QualType result) {
  // A list may be its own element, so this stops at some depth.
  for (unsigned depth = 0; depth != 4 && !bkt::getInner(result).isNull();
       ++depth)
    result = bkt::getInner(result);
  return !llvm::is_contained({Sort::Type, Sort::Attribute, Sort::Bool,
                              Sort::Integer, Sort::Float, Sort::Enum,
                              Sort::Text},
                             bkt::getSort(result)) &&
         llvm::none_of(std::array{"mlir::AffineExpr", "mlir::AffineMap",
                                  "mlir::IntegerSet", "mlir::Location",
                                  "mlir::NamedAttribute"},
                       [&](StringRef name) {
                         return bkt::findBase(
                             bkt::getBare(result)->getAsCXXRecordDecl(), name);
                       });
}

/// Judges a function of `type` whose body is not known. `owner` is its class,
/// or null.
static bool looksLikeCreator(QualType type, const CXXRecordDecl *owner) {
  const auto *prototype =
      type.isNull() ? nullptr : type->getAs<FunctionProtoType>();
  auto holdsBuilder = [](const FieldDecl *field) {
    return bkt::isOpBuilder(field->getType());
  };
  return prototype &&
         (llvm::any_of(prototype->param_types(), bkt::isOpBuilder) ||
          (owner && llvm::any_of(owner->fields(), holdsBuilder))) &&
         mayBeOfAnOp(prototype->getReturnType());
}

bool Effects::createsOps(const Expr &expr) {
  // A callback runs later, inside the call that it is given to.
  const Expr *written = expr.IgnoreUnlessSpelledInSource();
  if (isa<LambdaExpr>(written))
    return false;
  if (const auto *cast = dyn_cast<ExplicitCastExpr>(written))
    return createsOps(*cast->getSubExpr());
  if (const auto *wrapper = dyn_cast<CXXConstructExpr>(written);
      wrapper && wrapper->getNumArgs() &&
      bkt::getSort(wrapper->getType()) == Sort::Callable)
    return createsOps(*wrapper->getArg(0));
  if (const auto *choice = dyn_cast<ConditionalOperator>(written))
    return visit(choice->getCond()) || createsOps(*choice->getTrueExpr()) ||
           createsOps(*choice->getFalseExpr());
  return visit(&expr);
}

bool Effects::visit(const Stmt *statement) {
  if (!statement || isa<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr>(statement))
    return false;
  if (const auto *call = dyn_cast<CallExpr>(statement)) {
    const FunctionDecl *callee = call->getDirectCallee();
    if (callee ? visit(*callee)
               : looksLikeCreator(
                     call->getCallee()->getType()->getPointeeType(), nullptr))
      return true;
  }
  return llvm::any_of(statement->children(),
                      [&](const Stmt *child) { return visit(child); });
}

bool Effects::visit(const FunctionDecl &function) {
  if (isCreator(function))
    return true;
  // Starting a chain and calling its setters creates nothing.
  if (!function.hasBody())
    return looksLikeCreator(function.getType(),
                            dyn_cast<CXXRecordDecl>(function.getParent())) &&
           !StringRef(function.getQualifiedNameAsString())
                .starts_with("mlir::builderkit::");
  // While its body is being looked at, a function that calls itself adds
  // nothing.
  auto [entry, isNew] = known.try_emplace(function.getCanonicalDecl(), false);
  if (!isNew)
    return entry->second;
  bool creates = visit(function.getBody());
  known[function.getCanonicalDecl()] = creates;
  return creates;
}
