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
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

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
  std::string lastIncluded;
};

} // namespace

/// Reads a directive from its `#`, which is `token`, and leaves `token` at the
/// next line. Gives its words, and sets `end` to the offset of that line.
static SmallVector<StringRef> readDirective(Lexer &lexer, Token &token,
                                            const SourceManager &sources,
                                            size_t &end) {
  StringRef buffer = lexer.getBuffer();
  SmallVector<StringRef> words;
  do {
    end = sources.getFileOffset(token.getEndLoc());
    if (!token.isOneOf(tok::hash, tok::comment))
      words.push_back(buffer.slice(end - token.getLength(), end));
    lexer.LexFromRawLexer(token);
  } while (token.isNot(tok::eof) && !token.isAtStartOfLine());
  end = std::min(buffer.find('\n', end), buffer.size() - 1) + 1;
  return words;
}

Preamble::Preamble(FileID file, const ASTContext &context) {
  const SourceManager &sources = context.getSourceManager();
  StringRef buffer = sources.getBufferData(file);
  endOfLine = buffer.detectEOL();
  Lexer lexer(file, sources.getBufferOrFake(file), sources,
              context.getLangOpts());
  lexer.SetCommentRetentionState(true);
  // The sections that are open at the first line of code. Only one that holds
  // all the code will do, as the guard of a header does.
  SmallVector<Section> open(1);
  std::optional<size_t> first;
  bool hasCode = false;
  size_t depth = 0, shallowest = 0;
  Token token;
  for (lexer.LexFromRawLexer(token); token.isNot(tok::eof);) {
    if (!first && token.isNot(tok::comment))
      first = sources.getFileOffset(token.getLocation());
    if (token.isNot(tok::hash) || !token.isAtStartOfLine()) {
      if (token.isNot(tok::comment)) {
        hasCode = true;
        open.truncate(shallowest + 1);
      }
      lexer.LexFromRawLexer(token);
      continue;
    }
    size_t next;
    SmallVector<StringRef> words = readDirective(lexer, token, sources, next);
    StringRef name = words.empty() ? "" : words.front();
    // An `#else` closes one section, and opens another.
    bool isElse = name.starts_with("el");
    depth -= depth && (isElse || name == "endif");
    shallowest = std::min(shallowest, depth);
    depth += isElse || name.starts_with("if");
    if (hasCode)
      continue;
    open.truncate(shallowest + 1);
    if (depth != shallowest)
      open.push_back(open.back());
    shallowest = depth;
    Section &section = open.back();
    section.behindDirective = next;
    if (name == "include") {
      section.behindInclude = next;
      section.lastIncluded =
          StringRef(llvm::join(llvm::drop_begin(words), "")).trim("\"<>");
      section.included.insert(section.lastIncluded);
    }
  }

  included = open.back().included;
  followsFragment = StringRef(open.back().lastIncluded).ends_with(".inc");
  size_t offset = open.back().behindInclude;
  if (!offset)
    offset = open.back().behindDirective;
  isAtStart = !offset;
  if (isAtStart)
    offset = first.value_or(0);
  isFollowedByBlankLine = buffer.substr(offset).starts_with(endOfLine);
  end = sources.getComposedLoc(file, offset);
}

bool Preamble::defines(StringRef className, const ASTContext &context) const {
  const CXXRecordDecl *record = findClass(className, context);
  return record && context.getSourceManager().isBeforeInTranslationUnit(
                       record->getLocation(), end);
}

FixItHint Preamble::add(const std::set<std::string> &headers,
                        bool addsAlias) const {
  std::string text, newLine = endOfLine.str();
  for (const std::string &header : headers)
    if (!included.count(header))
      (text += "#include \"" + header + "\"") += newLine;
  // clang-format may sort these among the other includes, but not past a
  // comment.
  bool dependsOnOrder =
      followsFragment || llvm::any_of(headers, [](StringRef header) {
        return !header.starts_with("BuilderKit/");
      });
  if (!text.empty() && !isAtStart && dependsOnOrder)
    text.insert(0, "// These need the includes above." + newLine);
  if (!text.empty() && !isAtStart)
    text.insert(0, newLine);
  if (addsAlias)
    text += newLine + "namespace bk = mlir::builderkit;" + newLine;
  if (text.empty())
    return {};
  return FixItHint::CreateInsertion(
      end, isFollowedByBlankLine ? text : text + newLine);
}

std::string bkt::spellInclude(StringRef header, StringRef folder,
                              const CXXRecordDecl &opClass) {
  namespace fs = llvm::sys::fs;
  namespace path = llvm::sys::path;
  const SourceManager &sources = opClass.getASTContext().getSourceManager();
  FileID file = sources.getFileID(opClass.getLocation());
  SourceLocation directive = sources.getIncludeLoc(file);
  llvm::SmallString<128> own, declarations;
  if (folder.empty() || directive.isInvalid() || directive.isMacroID() ||
      fs::real_path(folder + "/" + header, own) ||
      fs::real_path(sources.getFilename(opClass.getLocation()), declarations))
    return header.str();

  StringRef spelled =
      sources.getBufferData(sources.getFileID(directive))
          .substr(sources.getFileOffset(directive) + 1)
          .take_until([](char c) { return c == '"' || c == '>'; });
  StringRef root = declarations, rest = own;
  if (!root.consume_back(spelled) || !path::is_separator(root.back()) ||
      !rest.consume_front(root))
    return header.str();
  return rest.str();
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
