//===- Effects.cpp - Which expressions create ops -------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Effects.h"

#include "CreationCall.h"
#include "Sorts.h"

using namespace clang;
namespace bkt = mlir::builderkit::tidy;
using bkt::Effects;
using bkt::Sort;

/// Whether `function` is one of those of MLIR and BuilderKit that insert an op.
static bool isCreator(const FunctionDecl &function) {
  const auto *method = dyn_cast<CXXMethodDecl>(&function);
  if (!method || !method->getIdentifier())
    return false;
  StringRef name = method->getName();
  if (bkt::findBase(method->getParent(), "mlir::OpBuilder"))
    return llvm::is_contained({"create", "createOrFold", "replaceOpWithNewOp",
                               "clone", "cloneWithoutRegions", "insert"},
                              name);
  if (bkt::findBase(method->getParent(), "mlir::builderkit::detail::Owner"))
    return llvm::is_contained({"build", "tryBuild", "buildOrFold"}, name);
  return name == "create" && bkt::isOpsOwnMethod(function);
}

static bool looksLikeCreator(const FunctionDecl &function) {
  QualType result = function.getReturnType();
  while (!bkt::getInner(result).isNull())
    result = bkt::getInner(result);
  return !llvm::is_contained({Sort::Type, Sort::Attribute, Sort::Bool,
                              Sort::Integer, Sort::Float, Sort::Text},
                             bkt::getSort(result)) &&
         !isa<CXXConstructorDecl>(function) &&
         llvm::any_of(function.parameters(), [](const ParmVarDecl *parameter) {
           return bkt::isOpBuilder(parameter->getType());
         });
}

bool Effects::createsOps(const Expr &expr) {
  // A callback runs later, inside the call that it is given to.
  return !isa<LambdaExpr>(expr.IgnoreUnlessSpelledInSource()) && visit(&expr);
}

bool Effects::visit(const Stmt *statement) {
  if (!statement || isa<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr>(statement))
    return false;
  if (const auto *call = dyn_cast<CallExpr>(statement))
    if (const FunctionDecl *callee = call->getDirectCallee();
        callee && visit(*callee))
      return true;
  return llvm::any_of(statement->children(),
                      [&](const Stmt *child) { return visit(child); });
}

bool Effects::visit(const FunctionDecl &function) {
  if (isCreator(function))
    return true;
  // Starting a chain and calling its setters creates nothing.
  if (!function.hasBody())
    return looksLikeCreator(function) &&
           !StringRef(function.getQualifiedNameAsString())
                .starts_with("mlir::builderkit::detail::");
  // While its body is being looked at, a function that calls itself adds
  // nothing.
  auto [entry, isNew] = known.try_emplace(function.getCanonicalDecl(), false);
  if (!isNew)
    return entry->second;
  bool creates = visit(function.getBody());
  known[function.getCanonicalDecl()] = creates;
  return creates;
}
