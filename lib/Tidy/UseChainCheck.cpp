//===- UseChainCheck.cpp - builderkit-use-chain ---------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Checks.h"
#include "Edits.h"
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
      minArguments(Options.get("MinArguments", 4U)),
      explainsSkips(readFlag(Options.get("ExplainSkips", "false"), *context)),
      tablePaths(Options.get("Tables", "")), table(tablePaths, *context) {}

void UseChainCheck::storeOptions(ClangTidyOptions::OptionMap &options) {
  Options.store(options, "MinArguments", minArguments);
  Options.store(options, "ExplainSkips", explainsSkips ? "true" : "false");
  Options.store(options, "Tables", tablePaths);
}

void UseChainCheck::registerMatchers(MatchFinder *finder) {
  finder->addMatcher(ast_matchers::callExpr().bind("call"), this);
}

/// Whether `place` is in a source file or header of the user's. Generated files
/// have other extensions, and the headers of LLVM, MLIR and BuilderKit count as
/// the user's to clang-tidy unless they are system headers.
bool UseChainCheck::isUsersOwn(SourceLocation place) const {
  if (sources->isInMainFile(place))
    return true;
  StringRef path = sources->getFilename(place);
  StringRef extension = llvm::sys::path::extension(path).substr(1);
  if (sources->isInSystemHeader(place) || path.contains("BuilderKit/Detail/") ||
      !(context.getHeaderFileExtensions().contains(extension) ||
        context.getImplementationFileExtensions().contains(extension)))
    return false;
  return llvm::none_of(
      llvm::make_range(sources->fileinfo_begin(), sources->fileinfo_end()),
      [&](const auto &entry) {
        StringRef folder = entry.first.getName();
        StringRef rest = path;
        return folder.consume_back("mlir/IR/Builders.h") &&
               rest.consume_front(folder) &&
               (rest.starts_with("mlir/") || rest.starts_with("llvm/"));
      });
}

void UseChainCheck::check(const MatchFinder::MatchResult &result) {
  const auto &expr = *result.Nodes.getNodeAs<CallExpr>("call");
  std::optional<CreationCall> call = CreationCall::match(expr);
  std::optional<unsigned> numArguments =
      call ? call->arguments.size() : matchDependentCall(expr);
  sources = result.SourceManager;
  if (!numArguments || *numArguments < minArguments ||
      !isUsersOwn(sources->getExpansionLoc(expr.getBeginLoc())))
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
  llvm::Expected<Plan> plan = makePlan(call, *op);
  if (!plan)
    return plan.takeError();

  FileID id = sources->getFileID(call.call->getBeginLoc());
  if (!files.count(id))
    files.insert({id, File{Preamble(id, ast), {}}});
  File &file = files.find(id)->second;
  // An upstream op's builder header includes the op, but a user's does not.
  if (!op->isUpstream &&
      !sources->isBeforeInTranslationUnit(call.opClass->getLocation(),
                                          file.preamble.getEnd()))
    return skip("the includes at the top of the file do not declare its op");

  Alias alias = findAlias(*call.call, ast);
  auto edits = makeEdits(
      call, *plan, alias == Alias::Taken ? "::mlir::builderkit" : "bk", ast);
  if (!edits)
    return edits.takeError();
  file.rewrites.push_back(
      {call.call->getExprLoc(), plan->isCustom ? op->customHeader : op->header,
       alias == Alias::Free, plan->isCustom, std::move(*edits)});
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
    diag(rewrite.place, "name the arguments with a chain of "
                        "%select{bk::op|bk::custom::op}0")
        << rewrite.isCustom << rewrite.edits << includes;
    hasIncludes |= !includes.isNull() &&
                   context.getStats().ErrorsIgnoredNOLINT == numSuppressed;
  }
}

void UseChainCheck::onEndOfTranslationUnit() {
  for (const auto &[id, file] : files)
    report(file);
  files.clear();
}
