//===- Edits.cpp - From a call's text to that of its chain ----------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Edits.h"

#include "Sorts.h"
#include "clang/AST/ParentMapContext.h"
#include "clang/Lex/Lexer.h"
#include "llvm/Support/JSON.h"

using namespace clang;
namespace bkt = mlir::builderkit::tidy;
using bkt::CreationCall;
using bkt::skip;

namespace {

/// Rewrites one call. All positions are slices of the text of its file.
class Editor {
public:
  Editor(const CreationCall &call, ASTContext &context)
      : call(call), context(context), sources(context.getSourceManager()),
        file(sources.getFileID(call.call->getBeginLoc())),
        buffer(sources.getBufferData(file)) {}

  llvm::Expected<std::vector<FixItHint>>
  run(const bkt::Plan &plan, StringRef scope, StringRef starter);

private:
  StringRef getText(SourceRange range);
  StringRef copy(SourceRange range);
  std::string copyAsObject(const Expr &expr);
  std::string getClassName();
  bool isLabel(StringRef comment) const;
  llvm::Error makeFrame(const bkt::Plan &plan, StringRef starter,
                        std::string &head, std::string &tail);
  void replaceGap(const char *begin, const char *end, StringRef close,
                  StringRef open, bool opensArgument);

  const CreationCall &call;
  ASTContext &context;
  const SourceManager &sources;
  FileID file;
  StringRef buffer;
  /// The parts of the call that the new text repeats, with their comments.
  SmallVector<StringRef> copied;
  std::vector<FixItHint> edits;
  bool hasMacro = false;
};

} // namespace

StringRef Editor::getText(SourceRange range) {
  CharSourceRange spelled = Lexer::makeFileCharRange(
      CharSourceRange::getTokenRange(range), sources, context.getLangOpts());
  if (spelled.isValid() && sources.getFileID(spelled.getBegin()) == file)
    return Lexer::getSourceText(spelled, sources, context.getLangOpts());
  hasMacro = true;
  return {};
}

StringRef Editor::copy(SourceRange range) {
  return copied.emplace_back(getText(range));
}

/// The text of `expr`, such that `.` or `->` can follow it.
std::string Editor::copyAsObject(const Expr &expr) {
  std::string text = copy(expr.getSourceRange()).str();
  const Expr *written = expr.IgnoreUnlessSpelledInSource();
  bool isPostfix =
      isa<DeclRefExpr, MemberExpr, CallExpr, CXXThisExpr, ArraySubscriptExpr>(
          written) &&
      !StringRef(text).starts_with("*");
  return isPostfix || hasMacro ? text : "(" + text + ")";
}

std::string Editor::getClassName() {
  if (call.className.isInvalid())
    return "::" + call.opClass->getQualifiedNameAsString();
  StringRef name = copy(call.className);
  name.consume_back("::");
  return name.rtrim().str();
}

/// Whether nothing uses the value of `expr`.
static bool isDiscarded(const Expr &expr, ASTContext &context) {
  TraversalKindScope asWritten(context, TK_AsIs);
  DynTypedNodeList parents = context.getParents(expr);
  const Stmt *parent = parents.empty() ? nullptr : parents[0].get<Stmt>();
  if (!parent || isa<ReturnStmt>(parent))
    return false;
  if (isa<FullExpr, ParenExpr, CXXBindTemporaryExpr>(parent))
    return isDiscarded(*cast<Expr>(parent), context);
  if (const auto *cast = dyn_cast<CastExpr>(parent))
    return cast->getCastKind() == CK_ToVoid;
  if (const auto *comma = dyn_cast<BinaryOperator>(parent))
    return comma->isCommaOp() &&
           (comma->getLHS() == &expr || isDiscarded(*comma, context));
  // A condition converts its value, and so has an expression as its parent.
  return !isa<Expr>(parent);
}

/// The call `.getResult(0)` or `.getResult()` on `expr`, if what it gives
/// serves as a plain `Value`.
static const CallExpr *findOnlyResult(const Expr &expr, ASTContext &context) {
  TraversalKindScope asWritten(context, TK_AsIs);
  auto getParent = [&](const Expr *child) {
    DynTypedNodeList parents = context.getParents(*child);
    return parents.size() == 1 ? parents[0].get<Expr>() : nullptr;
  };
  auto isUnspelled = [](const Expr *each) {
    const auto *arrow = dyn_cast<CXXOperatorCallExpr>(each);
    return isa<ImplicitCastExpr, MaterializeTemporaryExpr,
               CXXBindTemporaryExpr>(each) ||
           (arrow && arrow->getOperator() == OO_Arrow);
  };
  const Expr *next = getParent(&expr);
  while (next && isUnspelled(next))
    next = getParent(next);
  const auto *call = dyn_cast_if_present<CXXMemberCallExpr>(
      isa_and_present<MemberExpr>(next) ? getParent(next) : nullptr);
  if (!call || call->getCallee() != next ||
      bkt::getName(*call->getMethodDecl()) != "getResult" ||
      call->getEndLoc().isMacroID())
    return nullptr;
  const auto *number = dyn_cast_if_present<IntegerLiteral>(
      call->getNumArgs() == 1 ? call->getArg(0)->IgnoreImpCasts() : nullptr);
  if (call->getNumArgs() && !(number && number->getValue().isZero()))
    return nullptr;
  // `buildValue` gives no `OpResult`, which `auto` or a member of it might
  // need.
  for (next = getParent(call); next && isUnspelled(next);
       next = getParent(next))
    if (const CXXRecordDecl *record = next->getType()->getAsCXXRecordDecl();
        record && bkt::isNamed(*record, "mlir::Value"))
      return call;
  return nullptr;
}

/// Whether evaluating `expr` twice does what evaluating it once does.
static bool canRepeat(const Expr *expr) {
  if (!expr)
    return true;
  expr = expr->IgnoreUnlessSpelledInSource();
  if (const auto *member = dyn_cast<MemberExpr>(expr))
    return canRepeat(member->getBase());
  if (const auto *unary = dyn_cast<UnaryOperator>(expr))
    return !unary->isIncrementDecrementOp() && canRepeat(unary->getSubExpr());
  if (const auto *call = dyn_cast<CXXOperatorCallExpr>(expr))
    return call->getNumArgs() == 1 &&
           llvm::is_contained({OO_Star, OO_Arrow}, call->getOperator()) &&
           canRepeat(call->getArg(0));
  if (const auto *call = dyn_cast<CXXMemberCallExpr>(expr))
    return call->getMethodDecl() &&
           bkt::findBase(call->getRecordDecl(), "mlir::OpState") &&
           bkt::getName(*call->getMethodDecl()) == "getOperation" &&
           canRepeat(call->getImplicitObjectArgument());
  return isa<DeclRefExpr, CXXThisExpr>(expr);
}

/// Makes the text before the first setter, and that behind the last.
llvm::Error Editor::makeFrame(const bkt::Plan &plan, StringRef starter,
                              std::string &head, std::string &tail) {
  const Expr *object = call.builder;
  if (call.form == CreationCall::Get) {
    head = (starter + "<" + getClassName() + ">(" +
            copy(object->getSourceRange()) + ")")
               .str();
    tail = ".build()";
    return llvm::Error::success();
  }
  // The base of `pointer->create` may be the call of an `operator->`.
  if (object && call.isThroughArrow)
    if (const auto *arrow =
            dyn_cast<CXXOperatorCallExpr>(object->IgnoreImpCasts());
        arrow && arrow->getOperator() == OO_Arrow)
      object = arrow->getArg(0);
  if (object && !call.isThroughArrow && !object->IgnoreImplicit()->isLValue())
    return skip("its builder is a temporary");
  std::string given = object ? copy(object->getSourceRange()).str() : "this";
  head = (starter + "<" + getClassName() + ">(" +
          (call.isThroughArrow ? "*" : "") + given)
             .str();
  tail = call.form == CreationCall::Fold ? ".buildOrFold()" : ".build()";

  // A chain cannot give the op where these two forms do.
  bool givesOp = bkt::getSort(call.call->getType()) == bkt::Sort::Op;
  if (call.form != CreationCall::Create && !plan.startsAtOldOp && givesOp &&
      !isDiscarded(*call.call, context))
    return skip("the op that it returns is used");
  if (call.form == CreationCall::Replace && !plan.startsAtOldOp) {
    if (!canRepeat(object) || !canRepeat(call.anchor))
      return skip("its rewriter or its old op would be evaluated twice");
    std::string access =
        !object ? "" : given + (call.isThroughArrow ? "->" : ".");
    head = access + "replaceOp(" +
           getText(call.anchor->getSourceRange()).str() + ", " + head + ", " +
           copyAsObject(*call.anchor) + "->getLoc())";
    tail += ")";
    return llvm::Error::success();
  }
  if (call.anchor)
    head += ", " + copy(call.anchor->getSourceRange()).str();
  head += ")";
  if (call.results) {
    bool givesValue = bkt::findBase(call.opClass, "mlir::OpTrait::OneResult");
    head = copyAsObject(*call.results) + ".assign(" + (givesValue ? "{" : "") +
           head;
    tail += givesValue ? "})" : ")";
  }
  return llvm::Error::success();
}

/// Whether a comment only names a parameter, as `/*name=*/` does.
bool Editor::isLabel(StringRef comment) const {
  if (!comment.consume_front("/*") || !comment.consume_back("*/"))
    return false;
  StringRef name = comment.trim();
  if (name.consume_back("="))
    return isValidAsciiIdentifier(name.rtrim());
  return llvm::any_of(call.arguments, [&](const bkt::Argument &argument) {
    return argument.parameter->getName() == name;
  });
}

/// Replaces the text between two arguments by `close` and `open`. It keeps the
/// comments there, and a line break.
void Editor::replaceGap(const char *begin, const char *end, StringRef close,
                        StringRef open, bool opensArgument) {
  StringRef gap(begin, end - begin);
  std::string lineBreak;
  if (gap.contains('\n'))
    lineBreak = (buffer.detectEOL() +
                 gap.rsplit('\n').second.take_while(isHorizontalWhitespace))
                    .str();

  SourceLocation start = sources.getLocForStartOfFile(file);
  Lexer lexer(start, context.getLangOpts(), buffer.begin(), begin,
              buffer.end());
  lexer.SetCommentRetentionState(true);
  // A comment that touches an argument stays inside the parentheses with it.
  std::string before, between, after;
  bool isAtArgument = close.starts_with(")"), isInLineComment = false;
  Token token;
  for (lexer.LexFromRawLexer(token); token.isNot(tok::eof);
       lexer.LexFromRawLexer(token)) {
    StringRef text = buffer.substr(sources.getFileOffset(token.getLocation()),
                                   token.getLength());
    if (text.begin() >= end)
      break;
    hasMacro |= token.is(tok::hash);
    if (token.isNot(tok::comment)) {
      isAtArgument = false;
      continue;
    }
    if (isLabel(text) || llvm::any_of(copied, [&](StringRef part) {
          return part.begin() <= text.begin() && text.begin() < part.end();
        }))
      continue;
    bool isBlock = text.starts_with("/*");
    bool startsLine =
        StringRef(begin, text.begin() - begin).rtrim(" \t").ends_with("\n");
    StringRef rest(text.end(), end - text.end());
    isAtArgument &= isBlock && !startsLine;
    if (isAtArgument)
      before += " " + text.str();
    else if (isBlock && opensArgument && rest.find_first_of(",\n") == rest.npos)
      after += text.str() + " ";
    else
      between += (startsLine || isInLineComment ? lineBreak : " ") + text.str();
    isInLineComment = !isBlock;
  }
  edits.push_back(FixItHint::CreateReplacement(
      CharSourceRange::getCharRange(
          start.getLocWithOffset(begin - buffer.begin()),
          start.getLocWithOffset(end - buffer.begin())),
      before + close.str() + between + lineBreak + open.str() + after));
}

llvm::Expected<std::vector<FixItHint>>
Editor::run(const bkt::Plan &plan, StringRef scope, StringRef starter) {
  std::string close, tail;
  if (llvm::Error error =
          makeFrame(plan, (scope + "::" + starter).str(), close, tail))
    return error;
  SourceRange range = call.call->getSourceRange();
  if (call.form == CreationCall::Create &&
      (plan.hasOneResult ||
       bkt::findBase(call.opClass, "mlir::OpTrait::OneResult")))
    if (const CallExpr *result = findOnlyResult(*call.call, context)) {
      range.setEnd(result->getEndLoc());
      tail = ".buildValue()";
    }

  StringRef whole = getText(range);
  const char *position = whole.begin();
  for (auto [argument, setter] :
       llvm::zip_equal(call.arguments, plan.setters)) {
    // A part of a macro's text has no place in the file.
    StringRef text = getText(argument.whole->getSourceRange());
    if (setter.kept.isValid() && !setter.kept.getBegin().isMacroID() &&
        !setter.kept.getEnd().isMacroID())
      text = getText(setter.kept);
    else if (setter.kept.isInvalid())
      text = text.take_front(0);
    if (hasMacro)
      break;
    if (setter.name.empty())
      continue;
    replaceGap(
        position, text.begin(), close,
        "." + setter.name + "(" + setter.text.str() +
            (setter.cast.empty() ? "" : "static_cast<" + setter.cast + ">("),
        /*opensArgument=*/true);
    close = setter.cast.empty() ? ")" : "))";
    position = text.end();
  }
  std::string last = plan.defaults;
  for (StringRef setter : plan.regions)
    last += ("." + setter + "(" + scope + "::noBlocks)").str();
  if (!hasMacro)
    replaceGap(position, whole.end(), close, last + tail,
               /*opensArgument=*/false);
  if (hasMacro)
    return bkt::skipMacro();
  // clang-tidy's files of fixes would cut such a text short.
  for (const FixItHint &edit : edits)
    if (!llvm::json::isUTF8(edit.CodeToInsert))
      return skip("a comment or a string in it is not UTF-8");
  return edits;
}

llvm::Expected<std::vector<FixItHint>>
bkt::makeEdits(const CreationCall &call, const Plan &plan, StringRef scope,
               StringRef starter, ASTContext &context) {
  return Editor(call, context).run(plan, scope, starter);
}
