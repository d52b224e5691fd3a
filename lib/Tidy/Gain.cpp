//===- Gain.cpp - Which calls are worth a chain ---------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Gain.h"
#include "Sorts.h"
#include "clang/Lex/Lexer.h"
#include "llvm/Support/Regex.h"

using namespace clang;
namespace bkt = mlir::builderkit::tidy;
using bkt::Argument;
using bkt::Sort;

/// Whether `written` would compile for a `parameter`. A wrong answer only
/// changes which calls are chosen.
static bool wouldFit(const Expr &written, QualType parameter) {
  QualType type = bkt::getBare(written.getType());
  auto isNumber = [](QualType each) { return each->isArithmeticType(); };
  auto fits = [&](QualType to) {
    const CXXRecordDecl *from = type->getAsCXXRecordDecl();
    const CXXRecordDecl *base = to->getAsCXXRecordDecl();
    return type == to || (isNumber(type) && isNumber(to)) ||
           (bkt::getSort(type) == Sort::Text &&
            bkt::getSort(to) == Sort::Text) ||
           (bkt::findBase(from, "mlir::OpTrait::OneResult") &&
            bkt::getSort(to) == Sort::Value) ||
           (from && base && from->hasDefinition() && from->isDerivedFrom(base));
  };
  QualType element = bkt::getInner(parameter), given = bkt::getInner(type);
  if (fits(bkt::getBare(parameter)) || (!element.isNull() && fits(element)))
    return true;
  // The types of values convert to a `TypeRange`.
  return !element.isNull() && !given.isNull() &&
         (given == element || (bkt::getSort(given) == Sort::Value &&
                               bkt::getSort(element) == Sort::Value));
}

static bool hasLabel(const bkt::CreationCall &call, const ASTContext &context) {
  static const llvm::Regex label(R"(/\* *[A-Za-z_][A-Za-z_0-9]* *= *\*/ *$)");
  const SourceManager &sources = context.getSourceManager();
  return llvm::any_of(call.arguments, [&](const Argument &argument) {
    StringRef before = Lexer::getSourceText(
        CharSourceRange::getCharRange(
            sources.getExpansionLoc(call.call->getBeginLoc()),
            sources.getExpansionLoc(argument.whole->getBeginLoc())),
        sources, context.getLangOpts());
    return label.match(before.rtrim().take_back(/*N=*/128));
  });
}

bool bkt::gainsFromNames(const CreationCall &call, const ASTContext &context) {
  constexpr size_t minSwappable = 4;
  ArrayRef<Argument> all = call.arguments;
  for (size_t i = 1; all.size() >= minSwappable && i != all.size(); ++i)
    if (wouldFit(*all[i - 1].written, all[i].parameter->getType()) &&
        wouldFit(*all[i].written, all[i - 1].parameter->getType()))
      return true;
  return hasLabel(call, context) || llvm::any_of(all, [](const Argument &each) {
           return isPlaceholder(*each.written, each.parameter->getType());
         });
}

static bool holdsLongLambda(const Stmt *statement,
                            const SourceManager &sources) {
  if (isa_and_present<LambdaExpr>(statement))
    return sources.getExpansionLineNumber(statement->getBeginLoc()) !=
           sources.getExpansionLineNumber(statement->getEndLoc());
  return statement &&
         llvm::any_of(statement->children(), [&](const Stmt *child) {
           return holdsLongLambda(child, sources);
         });
}

bool bkt::hasLongLambda(const CreationCall &call, const ASTContext &context) {
  return holdsLongLambda(call.call, context.getSourceManager());
}
