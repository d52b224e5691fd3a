//===- UseChainCheck.cpp - builderkit-use-chain ---------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Checks.h"
#include "Edits.h"
#include "Gain.h"
#include "InsertionPoint.h"
#include "Interference.h"
#include "Sorts.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/YAMLParser.h"

using namespace clang;
namespace bkt = mlir::builderkit::tidy;
using bkt::UseChainCheck;

/// clang-tidy's own functions for a `bool` option have symbols that g++ and
/// clang spell differently, so a plugin from the other compiler could not call
/// them.
static bool readFlag(StringRef text, clang::tidy::ClangTidyContext &context) {
  std::optional<bool> flag = llvm::yaml::parseBool(text);
  if (!flag)
    context.configurationDiag("expected true or false, but got '%0'",
                              DiagnosticIDs::Error)
        << text;
  return flag.value_or(false);
}

UseChainCheck::UseChainCheck(StringRef name, ClangTidyContext *context)
    : ClangTidyCheck(name, context), context(*context),
      minArguments(Options.get<unsigned>("MinArguments")),
      opsGlob(Options.get("Ops", "*")),
      explainsSkips(readFlag(Options.get("ExplainSkips", "false"), *context)),
      tablePaths(Options.getLocalOrGlobal("Tables", "")),
      table(tablePaths, *context) {
  constexpr size_t maxAlternatives = 1024;
  if (llvm::Error error = llvm::GlobPattern::create(opsGlob, maxAlternatives)
                              .moveInto(chosenOps))
    context->configurationDiag("the option Ops is no glob: %0",
                               DiagnosticIDs::Error)
        << toString(std::move(error));
}

void UseChainCheck::storeOptions(ClangTidyOptions::OptionMap &options) {
  if (minArguments)
    Options.store(options, "MinArguments", *minArguments);
  Options.store(options, "Ops", opsGlob);
  Options.store(options, "ExplainSkips", explainsSkips ? "true" : "false");
  Options.store(options, "Tables", tablePaths);
}

void UseChainCheck::registerMatchers(MatchFinder *finder) {
  finder->addMatcher(ast_matchers::callExpr().bind("call"), this);
}

static StringRef getExtension(StringRef path) {
  return llvm::sys::path::extension(path).substr(1);
}

/// Whether `place` is in a source file or header of the user's. Generated files
/// have other extensions, and the headers of LLVM, MLIR and BuilderKit count as
/// the user's to clang-tidy unless they are system headers.
bool UseChainCheck::isUsersOwn(SourceLocation place,
                               const ASTContext &ast) const {
  if (sources->isInMainFile(place))
    return true;
  StringRef path = sources->getFilename(place);
  StringRef extension = getExtension(path);
  return !isInLibrary(place, ast) && !path.contains("BuilderKit/Detail/") &&
         (context.getHeaderFileExtensions().contains(extension) ||
          context.getImplementationFileExtensions().contains(extension));
}

bool UseChainCheck::isChosen(const CallExpr &expr,
                             const std::optional<CreationCall> &call,
                             const ASTContext &ast) {
  std::optional<unsigned> numArguments =
      call ? call->arguments.size() : matchDependentCall(expr);
  if (!numArguments || !chosenOps ||
      !isUsersOwn(sources->getExpansionLoc(expr.getBeginLoc()), ast))
    return false;
  const OpEntry *op = call ? table.find(*call->opClass) : nullptr;
  if (!chosenOps->match(op ? op->name : ""))
    return false;
  // Only a long `get` is meant, whatever `MinArguments` says.
  constexpr unsigned minLong = 4;
  if (call && call->form == CreationCall::Get &&
      (!op || *numArguments < minLong))
    return false;
  if (minArguments || !call || !call->target)
    return *numArguments >= minArguments.value_or(minLong);
  return gainsFromNames(*call, ast);
}

void UseChainCheck::check(const MatchFinder::MatchResult &result) {
  const auto &expr = *result.Nodes.getNodeAs<CallExpr>("call");
  std::optional<CreationCall> call = CreationCall::match(expr);
  sources = result.SourceManager;
  if (!isChosen(expr, call, *result.Context))
    return;
  llvm::Error error = call && call->target
                          ? rewrite(*call, *result.Context)
                          : skip("it depends on a template parameter, or "
                                 "stands in a template that is never used");
  if (!error)
    return;
  std::string reason = toString(std::move(error));
  if (explainsSkips)
    diag(expr.getExprLoc(), "this call is left alone: %0") << reason;
}

llvm::Expected<bkt::Plan> UseChainCheck::makePlan(const CreationCall &call,
                                                  const OpEntry &op) {
  auto creates = [&](const Expr *expr) {
    return expr && effects.createsOps(*expr);
  };
  if (creates(call.builder) || creates(call.anchor) || creates(call.results))
    return skip("an op is created before its first argument");
  if (llvm::count_if(call.arguments, [&](const Argument &argument) {
        return creates(argument.whole);
      }) > 1)
    return skip("two of its arguments create ops");
  // The native call asks an `ImplicitLocOpBuilder` for its location last.
  if (!call.anchor && call.form != CreationCall::Get &&
      llvm::any_of(call.arguments, [&](const Argument &argument) {
        const auto *inner = dyn_cast<CallExpr>(argument.written);
        return creates(argument.whole) &&
               !(inner && CreationCall::match(*inner));
      }))
    return skip("an argument may change the location of its builder");
  if (findInterference(*call.call))
    return skip("one of its arguments may change what another reads");
  if (call.form == CreationCall::Get)
    return planGetter(call, op);

  Overload overload = findOverload(call, op);
  switch (overload.kind) {
  case Overload::Foreign:
    return skip("ODS does not declare this overload");
  case Overload::HandWritten:
    return planCustom(call, op, overload.builder);
  case Overload::Fields:
  case Overload::Generic:
    return planFields(call, op, overload.kind == Overload::Generic);
  }
  llvm_unreachable("unknown kind of overload");
}

llvm::Error UseChainCheck::rewrite(const CreationCall &call, ASTContext &ast) {
  if (call.call->getBeginLoc().isMacroID() ||
      call.call->getExprLoc().isMacroID() || call.call->getEndLoc().isMacroID())
    return skipMacro();
  const OpEntry *op = table.find(*call.opClass);
  if (!op)
    return skip("'" + call.opClass->getName() +
                "' has no ODS, or the option Tables lacks its dialect");
  if (!minArguments && hasLongLambda(call, ast))
    return skip("it has a lambda of several lines");
  llvm::Expected<Plan> plan = makePlan(call, *op);
  if (!plan)
    return plan.takeError();
  plan->startsAtOldOp =
      call.form == CreationCall::Replace && standsAtOldOp(call, ast);

  FileID id = sources->getFileID(call.call->getBeginLoc());
  if (!files.count(id))
    files.insert({id, File{Preamble(id, ast), {}, {}}});
  File &file = files.find(id)->second;
  for (const Rewrite &outer : file.rewrites)
    for (const FixItHint &edit : outer.edits)
      if (edit.RemoveRange.getBegin() <= call.call->getBeginLoc() &&
          call.call->getBeginLoc() < edit.RemoveRange.getEnd())
        return skip("the chain around it repeats its text; run this again");
  // An upstream builder header includes its classes, but a user's does not.
  if (!op->isUpstream && !file.fitting.contains(op->header)) {
    for (StringRef name : table.listClasses(op->header))
      if (!file.preamble.defines(name, ast))
        return skip("the includes at the top of the file do not define '" +
                    name + "', which " + op->header + " needs");
    file.fitting.insert(op->header);
  }

  Alias alias = findAlias(*call.call, ast);
  // An alias in a header would be a new name for all who include that.
  bool isHeader = !sources->isInMainFile(call.call->getBeginLoc()) ||
                  context.getHeaderFileExtensions().contains(getExtension(
                      sources->getFilename(call.call->getBeginLoc())));
  bool needsAlias = alias == Alias::Free && !isHeader;
  std::string starter = plan->isCustom ? "custom::" : "";
  if (call.form == CreationCall::Get)
    starter += findBase(call.opClass, "mlir::Type") ? "type" : "attr";
  else
    starter += plan->startsAtOldOp ? "replace" : "op";
  auto edits = makeEdits(
      call, *plan,
      needsAlias || alias == Alias::Declared ? "bk" : "::mlir::builderkit",
      starter, ast);
  if (!edits)
    return edits.takeError();
  file.rewrites.push_back(
      {call.call->getExprLoc(),
       spellInclude(plan->isCustom ? op->customHeader : op->header, op->folder,
                    *call.opClass),
       starter, needsAlias, std::move(*edits)});
  return llvm::Error::success();
}

bool UseChainCheck::passesLineFilter(SourceLocation place) const {
  const auto &filters = context.getGlobalOptions().LineFilter;
  unsigned line = sources->getExpansionLineNumber(place);
  for (const clang::tidy::FileFilter &filter : filters)
    if (sources->getFilename(place).ends_with(filter.Name))
      return filter.LineRanges.empty() ||
             llvm::any_of(filter.LineRanges, [&](auto range) {
               return range.first <= line && line <= range.second;
             });
  return filters.empty();
}

/// Reports a file's rewrites. Insertions at one place would be in conflict, so
/// all the includes go with the first warning that is not suppressed.
void UseChainCheck::report(const File &file) {
  bool hasIncludes = false;
  for (auto [index, rewrite] : llvm::enumerate(file.rewrites)) {
    FixItHint includes;
    if (!hasIncludes && passesLineFilter(rewrite.place)) {
      std::set<std::string> headers;
      bool needsAlias = false;
      for (const Rewrite &each : llvm::drop_begin(file.rewrites, index)) {
        headers.insert(each.header);
        needsAlias |= each.needsAlias;
      }
      includes = file.preamble.add(headers, needsAlias);
    }
    unsigned numSuppressed = context.getStats().ErrorsIgnoredNOLINT;
    diag(rewrite.place, "name the arguments with a chain of bk::%0")
        << rewrite.starter << rewrite.edits << includes;
    hasIncludes |= !includes.isNull() &&
                   context.getStats().ErrorsIgnoredNOLINT == numSuppressed;
  }
}

void UseChainCheck::onEndOfTranslationUnit() {
  for (const auto &[id, file] : files)
    report(file);
  files.clear();
}
