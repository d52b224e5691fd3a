//===- InsertionPoint.cpp - Where a rewriter is known to stand ------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "InsertionPoint.h"
#include "Sorts.h"
#include "clang/AST/ParentMapContext.h"

using namespace clang;
namespace bkt = mlir::builderkit::tidy;
using bkt::CreationCall;

static bool names(const Expr *expr, const ParmVarDecl *parameter) {
  const auto *name = dyn_cast_if_present<DeclRefExpr>(
      expr ? expr->IgnoreUnlessSpelledInSource() : nullptr);
  return name && name->getDecl() == parameter;
}

namespace {
/// Looks at what a pattern does with its op and its rewriter before one call.
struct PatternScan {
  bool isBefore(SourceLocation lhs, SourceLocation rhs) const {
    return lhs.isValid() && rhs.isValid() &&
           sources.isBeforeInTranslationUnit(sources.getExpansionLoc(lhs),
                                             sources.getExpansionLoc(rhs));
  }

  /// Whether a call uses the rewriter, and leaves it where it is.
  bool isHarmless(const CallExpr &call) const {
    // The builder of an op with regions may leave the rewriter in one.
    if (std::optional<CreationCall> creation = CreationCall::match(call))
      return names(creation->builder, rewriter) &&
             bkt::findBase(creation->opClass, "mlir::OpTrait::ZeroRegions");
    const auto *member = dyn_cast<CXXMemberCallExpr>(&call);
    const CXXMethodDecl *method = member ? member->getMethodDecl() : nullptr;
    return method && names(member->getImplicitObjectArgument(), rewriter) &&
           (bkt::getName(*method).starts_with("get") ||
            bkt::getName(*method) == "notifyMatchFailure");
  }

  /// Whether a call gets the variable of the op itself, as `=` and `std::swap`
  /// do. LLVM's casts and MLIR's templates only look at it.
  bool mayAssign(const CallExpr &call) const {
    const FunctionDecl *callee = call.getDirectCallee();
    if (callee && callee->getPrimaryTemplate() && !callee->isInStdNamespace() &&
        bkt::isInLibrary(callee->getLocation(), callee->getASTContext()))
      return false;
    return llvm::any_of(call.arguments(), [&](const Expr *argument) {
      return isa<DeclRefExpr>(argument->IgnoreParens()) && names(argument, op);
    });
  }

  /// Whether `statement` may move the rewriter, or assign to the op. What
  /// stands behind the call is left out, and so is a `return`, which cannot
  /// precede it.
  bool mayMove(const Stmt *statement) const {
    if (!statement || isBefore(own->getEndLoc(), statement->getBeginLoc()) ||
        (isa<ReturnStmt>(statement) && !isInLambda &&
         isBefore(statement->getEndLoc(), own->getBeginLoc())))
      return false;
    if (const auto *name = dyn_cast<DeclRefExpr>(statement))
      return name->getDecl() == rewriter;
    if (const auto *call = dyn_cast<CallExpr>(statement);
        call && mayAssign(*call))
      return true;
    if (const auto *assignment = dyn_cast<BinaryOperator>(statement);
        assignment && assignment->isAssignmentOp() &&
        names(assignment->getLHS(), op))
      return true;
    if (const auto *lambda = dyn_cast<LambdaExpr>(statement))
      return PatternScan{op, rewriter, own, sources, /*isInLambda=*/true}
          .mayMove(lambda->getBody());
    if (const auto *call = dyn_cast<CallExpr>(statement);
        call && (call == own || isHarmless(*call)))
      return llvm::any_of(call->arguments(), [&](const Expr *argument) {
        return !names(argument, rewriter) && mayMove(argument);
      });
    return llvm::any_of(statement->children(),
                        [&](const Stmt *child) { return mayMove(child); });
  }

  const ParmVarDecl *op, *rewriter;
  const CallExpr *own;
  const SourceManager &sources;
  bool isInLambda = false;
};
} // namespace

bool bkt::standsAtOldOp(const CreationCall &call, ASTContext &context) {
  TraversalKindScope asWritten(context, TK_AsIs);
  DynTypedNode node = DynTypedNode::create(*call.call);
  while (!node.get<FunctionDecl>()) {
    // In a loop, what stands behind the call may run before it.
    if (isa_and_present<LambdaExpr, ForStmt, CXXForRangeStmt, WhileStmt,
                        DoStmt>(node.get<Stmt>()) ||
        context.getParents(node).empty())
      return false;
    node = context.getParents(node)[0];
  }
  const auto *pattern = dyn_cast<CXXMethodDecl>(node.get<FunctionDecl>());
  if (!pattern || getName(*pattern) != "matchAndRewrite" ||
      !pattern->size_overridden_methods() ||
      !names(call.anchor, pattern->parameters().front()) ||
      !names(call.builder, pattern->parameters().back()))
    return false;
  const SourceManager &sources = context.getSourceManager();
  PatternScan scan{pattern->parameters().front(), pattern->parameters().back(),
                   call.call, sources};
  return !scan.mayMove(pattern->getBody());
}
