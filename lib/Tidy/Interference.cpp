//===- Interference.cpp - Arguments that depend on their order ------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Interference.h"
#include "Sorts.h"
#include "clang/AST/ASTLambda.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace clang;
namespace bkt = mlir::builderkit::tidy;
using bkt::Sort;

namespace {
/// The objects that one expression reads and may write. An object is a variable
/// or a member of `this`. A class stands for `this` as a whole, and a function
/// for the state that its unknown body may keep.
class Accesses {
public:
  explicit Accesses(const Expr &expr) { visit(&expr); }
  bool mayChange(const Accesses &other) const;

private:
  void visit(const Stmt *statement);
  void visitCall(const CallExpr &call);
  bool visitBody(const FunctionDecl &function);
  void write(const Expr *expr);

  llvm::SmallPtrSet<const NamedDecl *, 8> reads, writes;
  llvm::SmallDenseMap<const NamedDecl *, bool> visited;
};
} // namespace

/// The object that `expr` is, lies in or points into; null for a new one.
static const NamedDecl *findObject(const Expr *expr) {
  expr = expr->IgnoreParenCasts()->IgnoreImplicit()->IgnoreParenCasts();
  if (const auto *name = dyn_cast<DeclRefExpr>(expr))
    return isa<VarDecl, BindingDecl>(name->getDecl()) ? name->getDecl()
                                                      : nullptr;
  if (isa<CXXThisExpr>(expr))
    return expr->getType()->getPointeeCXXRecordDecl();
  if (const auto *member = dyn_cast<MemberExpr>(expr))
    return isa<CXXThisExpr>(member->getBase()->IgnoreParenCasts()) &&
                   isa<FieldDecl>(member->getMemberDecl())
               ? member->getMemberDecl()
               : findObject(member->getBase());
  if (const auto *unary = dyn_cast<UnaryOperator>(expr))
    return findObject(unary->getSubExpr());
  if (const auto *element = dyn_cast<ArraySubscriptExpr>(expr))
    return findObject(element->getBase());
  // A call may give a reference into its object, or into its first argument.
  const auto *call = dyn_cast<CallExpr>(expr);
  if (!call || !(call->isGLValue() || call->getType()->isPointerType()))
    return nullptr;
  if (isa<CXXMemberCallExpr>(call))
    return findObject(call->getCallee());
  return call->getNumArgs() ? findObject(call->getArg(0)) : nullptr;
}

static bool isOfLibrary(const NamedDecl &decl) {
  return bkt::isInLibrary(decl.getLocation(), decl.getASTContext());
}

/// Whether the names of a class's methods tell what they do.
static bool isKnown(const CXXRecordDecl &owner) {
  return isOfLibrary(owner) || bkt::findBase(&owner, "mlir::OpState") ||
         bkt::getName(owner).contains("Adaptor");
}

/// Whether a method only looks at its object. Those of containers and of MLIR's
/// handles need not be `const` for that.
static bool isLook(const CXXMethodDecl &method) {
  if (method.isConst())
    return !(method.getOverloadedOperator() == OO_Call && !method.hasBody()) &&
           bkt::getSort(method.getThisType()->getPointeeType()) !=
               Sort::Callable;
  if (isa<CXXConversionDecl>(method) ||
      llvm::is_contained({OO_Subscript, OO_Star, OO_Arrow},
                         method.getOverloadedOperator()))
    return true;
  StringRef name = bkt::getName(method);
  return isKnown(*method.getParent()) &&
         ((name.starts_with("get") && !name.starts_with("getOrInsert") &&
           !name.starts_with("getOrCreate")) ||
          name.starts_with("is") || name.starts_with("has") ||
          llvm::is_contained({"at", "back", "begin", "data", "empty", "end",
                              "find", "front", "size", "value", "value_or"},
                             name));
}

void Accesses::write(const Expr *expr) {
  if (const NamedDecl *object = findObject(expr);
      object && !bkt::isOpBuilder(expr->IgnoreParenImpCasts()->getType()))
    writes.insert(object);
}

/// Notes what a function of the user's does to the objects around it. Gives
/// whether it may change its own object.
bool Accesses::visitBody(const FunctionDecl &function) {
  auto [entry, isNew] = visited.try_emplace(function.getCanonicalDecl(), false);
  if (!isNew)
    return entry->second;
  if (!function.hasBody()) {
    // Without parameters, its result can only come from some state.
    if (!function.getNumParams() && !isa<CXXMethodDecl>(function))
      writes.insert(function.getCanonicalDecl());
    return false;
  }
  auto outerReads = std::exchange(reads, {}),
       outerWrites = std::exchange(writes, {});
  visit(function.getBody());
  bool changesItself = llvm::any_of(writes, [](const NamedDecl *object) {
    return isa<FieldDecl, CXXRecordDecl>(object);
  });
  auto isOuter = [&](const NamedDecl *object) {
    const auto *variable = dyn_cast<VarDecl>(object);
    if (!variable)
      return isa<FunctionDecl>(object) || isLambdaCallOperator(&function);
    return !variable->hasLocalStorage() ||
           !function.getDefinition()->Encloses(variable->getDeclContext());
  };
  for (auto [inner, outer] :
       {std::pair(&reads, &outerReads), std::pair(&writes, &outerWrites)}) {
    for (const NamedDecl *object : *inner)
      if (isOuter(object))
        outer->insert(object);
    *inner = std::move(*outer);
  }
  return visited[function.getCanonicalDecl()] = changesItself;
}

void Accesses::visitCall(const CallExpr &call) {
  const FunctionDecl *callee = call.getDirectCallee();
  if (!callee)
    return write(call.getCallee());
  ArrayRef<const Expr *> arguments(call.getArgs(), call.getNumArgs());
  const auto *method = dyn_cast<CXXMethodDecl>(callee);
  if (method && !method->isStatic()) {
    const auto *member = dyn_cast<CXXMemberCallExpr>(&call);
    const Expr *object =
        member ? member->getImplicitObjectArgument() : arguments.front();
    arguments = arguments.drop_front(member ? 0 : 1);
    // A lambda's members are its own copies, which its body does not show.
    bool changes = !isLook(*method);
    if (isLambdaCallOperator(method)) {
      visitBody(*method);
      changes = !method->isConst();
    } else if (!isKnown(*method->getParent())) {
      bool isShown = method->hasBody() && !method->isVirtual();
      changes = visitBody(*method) || (changes && !isShown);
    }
    if (changes)
      write(object);
  } else if (method ? !isKnown(*method->getParent())
                    : !(callee->getPrimaryTemplate() && isOfLibrary(*callee))) {
    visitBody(*callee);
  }
  // These templates take a reference, but only pass it on or look at it.
  bool forwards =
      callee->getPrimaryTemplate() && isOfLibrary(*callee) &&
      !llvm::is_contained({"exchange", "move", "swap"}, bkt::getName(*callee));
  for (auto [parameter, argument] :
       llvm::zip(callee->parameters(), arguments)) {
    QualType target = parameter->getType()->getPointeeType();
    // An op or a context is given by pointer to be looked at.
    bool isHandle = parameter->getType()->isPointerType() &&
                    target->getAsCXXRecordDecl() &&
                    isOfLibrary(*target->getAsCXXRecordDecl()) &&
                    bkt::getSort(target) != Sort::List;
    if (!target.isNull() && !target.isConstQualified() && !forwards &&
        !isHandle)
      write(argument);
  }
}

void Accesses::visit(const Stmt *statement) {
  if (!statement || isa<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr>(statement))
    return;
  // The body of a lambda runs when that is called.
  if (const auto *lambda = dyn_cast<LambdaExpr>(statement)) {
    for (auto [capture, value] :
         llvm::zip(lambda->captures(), lambda->capture_inits()))
      if (capture.getCaptureKind() == LCK_ByCopy)
        visit(value);
    return;
  }
  const auto *member = dyn_cast<MemberExpr>(statement);
  if (isa<DeclRefExpr, CXXThisExpr>(statement) ||
      (member && isa<CXXThisExpr>(member->getBase()->IgnoreParenCasts()))) {
    if (const NamedDecl *object = findObject(cast<Expr>(statement)))
      reads.insert(object);
    return;
  }
  if (const auto *call = dyn_cast<CallExpr>(statement))
    visitCall(*call);
  else if (const auto *unary = dyn_cast<UnaryOperator>(statement);
           unary && unary->isIncrementDecrementOp())
    write(unary->getSubExpr());
  else if (const auto *binary = dyn_cast<BinaryOperator>(statement);
           binary && binary->isAssignmentOp())
    write(binary->getLHS());
  for (const Stmt *child : statement->children())
    visit(child);
}

/// Whether two names may be of one object, or one of a part of the other.
static bool mayOverlap(const NamedDecl *lhs, const NamedDecl *rhs) {
  if (lhs == rhs)
    return true;
  if (isa<CXXRecordDecl>(lhs) || isa<CXXRecordDecl>(rhs))
    return isa<CXXRecordDecl, FieldDecl>(lhs) &&
           isa<CXXRecordDecl, FieldDecl>(rhs);
  QualType left = cast<ValueDecl>(lhs)->getType();
  QualType right = cast<ValueDecl>(rhs)->getType();
  auto getTarget = [](QualType type) {
    return bkt::getBare(type->isPointerType() ? type->getPointeeType() : type);
  };
  auto refersTo = [&](QualType reference, QualType object) {
    if (!reference->isReferenceType() && !reference->isPointerType())
      return false;
    const CXXRecordDecl *base = getTarget(reference)->getAsCXXRecordDecl();
    const CXXRecordDecl *whole = getTarget(object)->getAsCXXRecordDecl();
    return getTarget(reference) == getTarget(object) ||
           (base && whole && whole->hasDefinition() &&
            whole->isDerivedFrom(base));
  };
  return refersTo(left, right) || refersTo(right, left);
}

bool Accesses::mayChange(const Accesses &other) const {
  return llvm::any_of(writes, [&](const NamedDecl *written) {
    auto overlaps = [&](const NamedDecl *each) {
      return mayOverlap(written, each);
    };
    return llvm::any_of(other.reads, overlaps) ||
           llvm::any_of(other.writes, overlaps);
  });
}

std::optional<bkt::Interference> bkt::findInterference(const CallExpr &call) {
  SmallVector<Accesses, 0> all;
  for (const Expr *argument : call.arguments())
    all.emplace_back(*argument);
  for (auto [i, writer] : llvm::enumerate(all))
    for (auto [j, reader] : llvm::enumerate(all))
      if (i != j && writer.mayChange(reader))
        return Interference{call.getArg(i), call.getArg(j)};
  return std::nullopt;
}
