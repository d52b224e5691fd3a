//===- Preamble.cpp - The includes and the alias for a file ---------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Preamble.h"

#include "Sorts.h"
#include "clang/AST/ParentMapContext.h"
#include "clang/Lex/Lexer.h"

using namespace clang;
namespace bkt = mlir::builderkit::tidy;
using bkt::Alias;
using bkt::Preamble;

namespace {

/// What the directives at one depth of `#if` have brought so far.
struct Section {
  /// The offsets of the lines behind the last include and the last directive.
  size_t behindInclude = 0, behindDirective = 0;
  std::set<std::string> included;
};

} // namespace

Preamble::Preamble(FileID file, const ASTContext &context) {
  const SourceManager &sources = context.getSourceManager();
  StringRef buffer = sources.getBufferData(file);
  endOfLine = buffer.detectEOL();
  Lexer lexer(file, sources.getBufferOrFake(file), sources,
              context.getLangOpts());
  // What stands inside an `#if` counts only while that is open, as the guard of
  // a header is.
  SmallVector<Section> open(1);
  Token token;
  for (lexer.LexFromRawLexer(token); token.is(tok::hash);) {
    SmallVector<StringRef> words;
    size_t last = sources.getFileOffset(token.getEndLoc());
    for (lexer.LexFromRawLexer(token);
         token.isNot(tok::eof) && !token.isAtStartOfLine();
         lexer.LexFromRawLexer(token)) {
      last = sources.getFileOffset(token.getEndLoc());
      words.push_back(buffer.slice(last - token.getLength(), last));
    }
    StringRef name = words.empty() ? "" : words.front();
    if (name.starts_with("if"))
      open.push_back(open.back());
    else if (open.size() > 1 && name.starts_with("el"))
      open.back() = open[open.size() - 2];
    else if (open.size() > 1 && name == "endif")
      open.pop_back();
    Section &section = open.back();
    section.behindDirective =
        std::min(buffer.find('\n', last), buffer.size() - 1) + 1;
    if (name == "include") {
      section.behindInclude = section.behindDirective;
      section.included.insert(StringRef(llvm::join(llvm::drop_begin(words), ""))
                                  .trim("\"<>")
                                  .str());
    }
  }

  included = open.back().included;
  size_t offset = open.back().behindInclude;
  if (!offset)
    offset = open.back().behindDirective;
  isAtStart = !offset;
  if (isAtStart)
    offset = sources.getFileOffset(token.getLocation());
  isFollowedByBlankLine = buffer.substr(offset).starts_with(endOfLine);
  end = sources.getComposedLoc(file, offset);
}

FixItHint Preamble::add(const std::set<std::string> &headers,
                        bool addsAlias) const {
  std::string text, newLine = endOfLine.str();
  for (const std::string &header : headers)
    if (!included.count(header))
      (text += "#include \"" + header + "\"") += newLine;
  // As a block of their own, these are not sorted before the headers that they
  // need.
  if (!text.empty() && !isAtStart)
    text.insert(0, newLine);
  if (addsAlias)
    text += newLine + "namespace bk = mlir::builderkit;" + newLine;
  if (text.empty())
    return {};
  return FixItHint::CreateInsertion(
      end, isFollowedByBlankLine ? text : text + newLine);
}

Alias bkt::findAlias(const Expr &place, ASTContext &context) {
  const SourceManager &sources = context.getSourceManager();
  TraversalKindScope asWritten(context, TK_AsIs);
  DynTypedNode node = DynTypedNode::create(place);
  while (!node.get<Decl>() && !context.getParents(node).empty())
    node = context.getParents(node)[0];
  const DeclContext *scope = node.get<Decl>()
                                 ? node.get<Decl>()->getDeclContext()
                                 : context.getTranslationUnitDecl();

  Alias result = Alias::Free;
  for (; scope; scope = scope->getParent()) {
    if (!scope->isFileContext() && !scope->isRecord())
      continue;
    for (const NamedDecl *decl : scope->lookup(&context.Idents.get("bk"))) {
      const auto *alias = dyn_cast<NamespaceAliasDecl>(decl);
      if (!alias || !isNamed(*alias->getNamespace(), "mlir::builderkit"))
        return Alias::Taken;
      for (const Decl *each : decl->redecls())
        if (sources.isWrittenInSameFile(each->getLocation(),
                                        place.getBeginLoc()) &&
            each->getLocation() < place.getBeginLoc())
          result = Alias::Declared;
    }
  }
  return result;
}
