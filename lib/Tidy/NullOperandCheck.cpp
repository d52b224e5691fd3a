//===- NullOperandCheck.cpp - builderkit-null-operand ---------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Checks.h"
#include "PlainArguments.h"

using namespace clang;
namespace bkt = mlir::builderkit::tidy;
using bkt::NullOperandCheck;
using bkt::Sort;

NullOperandCheck::NullOperandCheck(StringRef name, ClangTidyContext *context)
    : ClangTidyCheck(name, context),
      tablePaths(Options.getLocalOrGlobal("Tables", "")),
      table(tablePaths, *context) {}

void NullOperandCheck::storeOptions(ClangTidyOptions::OptionMap &options) {
  Options.store(options, "Tables", tablePaths);
}

void NullOperandCheck::registerMatchers(MatchFinder *finder) {
  finder->addMatcher(ast_matchers::callExpr().bind("call"), this);
}

/// Whether `written` is `nullptr`, `NULL`, `0`, `{}` or `Value()`, or may
/// choose one of them, where a `value` is wanted.
static bool isNullValue(const Expr &written, QualType value) {
  if (value.isNull() || bkt::getSort(value) != Sort::Value)
    return false;
  if (const auto *choice = dyn_cast<ConditionalOperator>(&written))
    return isNullValue(*choice->getTrueExpr()->IgnoreUnlessSpelledInSource(),
                       value) ||
           isNullValue(*choice->getFalseExpr()->IgnoreUnlessSpelledInSource(),
                       value);
  const auto *number = dyn_cast<IntegerLiteral>(&written);
  return (number && number->getValue().isZero()) || isa<GNUNullExpr>(written) ||
         bkt::isPlaceholder(written, value);
}

/// The fix for a null that stands alone. A choice needs a person.
static FixItHint makeAbsent(const Expr &written) {
  if (isa<ConditionalOperator>(written) || written.getEndLoc().isMacroID())
    return {};
  return FixItHint::CreateReplacement(written.getSourceRange(), "std::nullopt");
}

/// Only a generated overload is known to add each required operand as it is.
bool NullOperandCheck::isRequiredOperand(const CreationCall &call,
                                         const Argument &argument) {
  const OpEntry *op = table.find(*call.opClass);
  return op && findOverload(call, *op).kind == Overload::Fields &&
         llvm::any_of(op->fields, [&](const OpEntry::Field &field) {
           return field.kind == FieldKind::Operand &&
                  field.arity == Arity::One &&
                  field.parameter == argument.parameter->getName();
         });
}

void NullOperandCheck::check(const MatchFinder::MatchResult &result) {
  std::optional<CreationCall> call =
      CreationCall::match(*result.Nodes.getNodeAs<CallExpr>("call"));
  if (!call || !call->target || call->form == CreationCall::Get)
    return;
  for (const Argument &argument : call->arguments) {
    const Expr &written = *argument.written;
    QualType type = argument.parameter->getType();
    Sort sort = getSort(type);
    // An optional that is made of `{}`, or chosen by `?:`, may be empty.
    if (sort == Sort::Optional) {
      if (getSort(written.getType()) != Sort::Optional && !getBraces(written) &&
          isNullValue(written, getInner(type)))
        diag(written.getBeginLoc(),
             "this makes %0 present but null; write 'std::nullopt' to leave "
             "the operand out")
            << argument.parameter << makeAbsent(written);
    } else if (sort == Sort::List) {
      std::optional<Braces> braces = findList(written);
      for (const Expr *element :
           braces ? ArrayRef(braces->elements) : ArrayRef(argument.written))
        if (isNullValue(*element, getInner(type)))
          diag(element->getBeginLoc(), "this puts a null operand into %0")
              << argument.parameter;
    } else if (isNullValue(written, type) &&
               isRequiredOperand(*call, argument)) {
      diag(written.getBeginLoc(), "this makes the required operand %0 null")
          << argument.parameter;
    }
  }
}
