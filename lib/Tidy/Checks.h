//===- Checks.h - The checks of the plugin ----------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_LIB_TIDY_CHECKS_H
#define BUILDERKIT_LIB_TIDY_CHECKS_H

#include "Effects.h"
#include "Plan.h"
#include "Preamble.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/GlobPattern.h"

namespace mlir::builderkit::tidy {

using clang::ast_matchers::MatchFinder;
using clang::tidy::ClangTidyCheck;
using clang::tidy::ClangTidyContext;
using clang::tidy::ClangTidyOptions;

/// Rewrites creation calls to chains that give the same op.
class UseChainCheck : public ClangTidyCheck {
public:
  UseChainCheck(StringRef name, ClangTidyContext *context);

  void storeOptions(ClangTidyOptions::OptionMap &options) override;
  std::optional<clang::TraversalKind> getCheckTraversalKind() const override {
    return clang::TK_IgnoreUnlessSpelledInSource;
  }
  void registerMatchers(MatchFinder *finder) override;
  void check(const MatchFinder::MatchResult &result) override;
  void onEndOfTranslationUnit() override;

private:
  struct Rewrite {
    clang::SourceLocation place;
    std::string header;
    /// The start of the chain, without its namespace.
    std::string starter;
    bool needsAlias;
    std::vector<clang::FixItHint> edits;
  };
  struct File {
    Preamble preamble;
    std::vector<Rewrite> rewrites;
    /// The builder headers that can follow the preamble.
    llvm::StringSet<> fitting;
  };

  bool isUsersOwn(clang::SourceLocation place,
                  const clang::ASTContext &ast) const;
  bool isChosen(const clang::CallExpr &expr,
                const std::optional<CreationCall> &call,
                const clang::ASTContext &ast);
  llvm::Expected<Plan> makePlan(const CreationCall &call, const OpEntry &op);
  llvm::Error rewrite(const CreationCall &call, clang::ASTContext &ast);
  bool passesLineFilter(clang::SourceLocation place) const;
  void report(const File &file);

  ClangTidyContext &context;
  /// Without this, calls are chosen by their gain.
  std::optional<unsigned> minArguments;
  StringRef opsGlob;
  std::optional<llvm::GlobPattern> chosenOps;
  bool explainsSkips;
  StringRef tablePaths;
  Table table;
  Effects effects;
  const clang::SourceManager *sources = nullptr;
  /// The rewrites wait for the end of the unit, when each file's includes are
  /// known.
  llvm::MapVector<clang::FileID, File> files;
};

/// Warns of a null that a creation call turns into an operand.
class NullOperandCheck : public ClangTidyCheck {
public:
  NullOperandCheck(StringRef name, ClangTidyContext *context);

  void storeOptions(ClangTidyOptions::OptionMap &options) override;
  void registerMatchers(MatchFinder *finder) override;
  void check(const MatchFinder::MatchResult &result) override;

private:
  bool isRequiredOperand(const CreationCall &call, const Argument &argument);

  StringRef tablePaths;
  Table table;
};

/// Warns of two arguments of one call that both create ops, and of an argument
/// of a creation call that may change what another reads.
class CreationOrderCheck : public ClangTidyCheck {
public:
  using ClangTidyCheck::ClangTidyCheck;

  void registerMatchers(MatchFinder *finder) override;
  void check(const MatchFinder::MatchResult &result) override;

private:
  Effects effects;
};

} // namespace mlir::builderkit::tidy

#endif // BUILDERKIT_LIB_TIDY_CHECKS_H
