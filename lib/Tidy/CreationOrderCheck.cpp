//===- CreationOrderCheck.cpp - builderkit-creation-order -----------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Checks.h"
#include "Interference.h"

using namespace clang;
using mlir::builderkit::tidy::CreationOrderCheck;

void CreationOrderCheck::registerMatchers(MatchFinder *finder) {
  finder->addMatcher(ast_matchers::invocation().bind("call"), this);
}

/// The arguments that C++ may evaluate in any order.
static ArrayRef<const Expr *> getUnorderedArguments(const Expr &expr) {
  if (const auto *call = dyn_cast<CXXConstructExpr>(&expr))
    return {call->getArgs(),
            call->isListInitialization() ? 0 : call->getNumArgs()};
  const auto &call = cast<CallExpr>(expr);
  ArrayRef<const Expr *> all(call.getArgs(), call.getNumArgs());
  const auto *overloaded = dyn_cast<CXXOperatorCallExpr>(&call);
  if (!overloaded)
    return all;
  if (overloaded->getOperator() == OO_Call)
    return all.drop_front();
  bool isOrdered =
      overloaded->isAssignmentOp() ||
      llvm::is_contained({OO_LessLess, OO_GreaterGreater, OO_Subscript,
                          OO_AmpAmp, OO_PipePipe, OO_Comma, OO_ArrowStar},
                         overloaded->getOperator());
  return isOrdered ? all.take_front(0) : all;
}

void CreationOrderCheck::check(const MatchFinder::MatchResult &result) {
  const auto &expr = *result.Nodes.getNodeAs<Expr>("call");
  ArrayRef<const Expr *> arguments = getUnorderedArguments(expr);
  if (arguments.size() < 2 ||
      result.SourceManager->isInSystemHeader(expr.getExprLoc()))
    return;
  const auto *call = dyn_cast<CallExpr>(&expr);
  if (std::optional<Interference> found = call && CreationCall::match(*call)
                                              ? findInterference(*call)
                                              : std::nullopt) {
    diag(found->writer->getBeginLoc(),
         "this argument may change what another one reads, in an order that "
         "depends on the compiler; give one a variable of its own");
    diag(found->reader->getBeginLoc(), "this is the other argument",
         DiagnosticIDs::Note);
    return;
  }
  SmallVector<const Expr *> creating;
  llvm::copy_if(arguments, std::back_inserter(creating),
                [&](const Expr *each) { return effects.createsOps(*each); });
  if (creating.size() < 2)
    return;
  diag(creating.front()->getBeginLoc(),
       "this argument and a later one both create ops, in an order that "
       "depends on the compiler; give one a variable of its own");
  for (const Expr *later : llvm::drop_begin(creating))
    diag(later->getBeginLoc(), "this argument creates an op too",
         DiagnosticIDs::Note);
}
