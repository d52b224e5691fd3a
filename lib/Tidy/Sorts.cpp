//===- Sorts.cpp - What C++ types and arguments stand for -----------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sorts.h"

#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;
namespace bkt = mlir::builderkit::tidy;
using bkt::Sort;

QualType bkt::getBare(QualType type) {
  return type.getNonReferenceType().getCanonicalType().getUnqualifiedType();
}

bool bkt::isNamed(const NamedDecl &decl, StringRef name) {
  auto [scope, last] = name.rsplit("::");
  if (!decl.getIdentifier() || decl.getName() != (last.empty() ? scope : last))
    return false;
  const DeclContext *context = decl.getDeclContext()->getRedeclContext();
  while (context->isInlineNamespace())
    context = context->getParent()->getRedeclContext();
  if (last.empty())
    return context->isTranslationUnit();
  const auto *parent = dyn_cast<NamedDecl>(context);
  return parent && isNamed(*parent, scope);
}

const CXXRecordDecl *bkt::findClass(StringRef name, const ASTContext &context) {
  const DeclContext *scope = context.getTranslationUnitDecl();
  for (StringRef part : llvm::split(name, "::")) {
    DeclContext::lookup_result found = scope->lookup(&context.Idents.get(part));
    scope = found.empty() ? nullptr : dyn_cast<DeclContext>(found.front());
    if (!scope)
      return nullptr;
  }
  const auto *record = dyn_cast<CXXRecordDecl>(scope);
  return record ? record->getDefinition() : nullptr;
}

bool bkt::isInLibrary(SourceLocation place, const ASTContext &context) {
  const SourceManager &sources = context.getSourceManager();
  if (place.isInvalid() || sources.isInSystemHeader(place))
    return true;
  StringRef path = sources.getFilename(sources.getExpansionLoc(place));
  // The header of one class of each shows where the others lie.
  static constexpr std::pair<llvm::StringLiteral, llvm::StringLiteral>
      samples[] = {{"mlir::OpBuilder", "IR/Builders.h"},
                   {"llvm::StringRef", "ADT/StringRef.h"}};
  return llvm::any_of(samples, [&](const auto &sample) {
    const CXXRecordDecl *record = findClass(sample.first, context);
    StringRef folder = record ? sources.getFilename(record->getLocation()) : "";
    return folder.consume_back(sample.second) && path.starts_with(folder);
  });
}

static const CXXRecordDecl *
findAmongBases(const CXXRecordDecl *record,
               llvm::function_ref<bool(const CXXRecordDecl &)> fits) {
  if (!record || fits(*record))
    return record;
  if (record->hasDefinition())
    for (const CXXBaseSpecifier &base : record->bases())
      if (const CXXRecordDecl *found =
              findAmongBases(base.getType()->getAsCXXRecordDecl(), fits))
        return found;
  return nullptr;
}

const CXXRecordDecl *bkt::findBase(const CXXRecordDecl *record,
                                   StringRef name) {
  return findAmongBases(
      record, [&](const CXXRecordDecl &base) { return isNamed(base, name); });
}

static const CXXRecordDecl *findAnyBase(const CXXRecordDecl *record,
                                        ArrayRef<StringRef> names) {
  for (StringRef name : names)
    if (const CXXRecordDecl *found = bkt::findBase(record, name))
      return found;
  return nullptr;
}

bool bkt::isOpBuilder(QualType type) {
  type = getBare(type);
  return findBase(type->isPointerType() ? type->getPointeeCXXRecordDecl()
                                        : type->getAsCXXRecordDecl(),
                  "mlir::OpBuilder");
}

static bool hasMember(const CXXRecordDecl *record, StringRef name) {
  return findAmongBases(record, [&](const CXXRecordDecl &base) {
    return base.hasDefinition() &&
           !base.lookup(&base.getASTContext().Idents.get(name)).empty();
  });
}

QualType bkt::getInner(QualType type) {
  type = getBare(type);
  if (const ArrayType *array = type->getAsArrayTypeUnsafe())
    return getBare(array->getElementType());
  const CXXRecordDecl *record = type->getAsCXXRecordDecl();
  // MLIR's ranges name their element as the third argument of this base.
  const CXXRecordDecl *range =
      findBase(record, "llvm::detail::indexed_accessor_range_base");
  const CXXRecordDecl *holder =
      range ? range
            : findAnyBase(record, {"llvm::ArrayRef", "llvm::MutableArrayRef",
                                   "llvm::SmallVector", "llvm::SmallVectorImpl",
                                   "std::vector", "std::array",
                                   "std::initializer_list", "std::optional"});
  const auto *instance =
      dyn_cast_if_present<ClassTemplateSpecializationDecl>(holder);
  return instance
             ? getBare(instance->getTemplateArgs()[range ? 2 : 0].getAsType())
             : QualType();
}

static Sort getClassSort(QualType type) {
  const CXXRecordDecl *record = type->getAsCXXRecordDecl();
  static constexpr std::pair<llvm::StringLiteral, Sort> bases[] = {
      {"mlir::Value", Sort::Value},
      {"mlir::Type", Sort::Type},
      {"mlir::Attribute", Sort::Attribute},
      {"mlir::OpState", Sort::Op},
      {"std::nullopt_t", Sort::NullOption},
      {"std::optional", Sort::Optional},
      {"llvm::StringRef", Sort::Text},
      {"llvm::Twine", Sort::Text},
      {"llvm::SmallString", Sort::Text},
      {"std::basic_string", Sort::Text},
      {"std::basic_string_view", Sort::Text},
      {"llvm::function_ref", Sort::Callable},
      {"std::function", Sort::Callable}};
  for (auto [name, sort] : bases)
    if (bkt::findBase(record, name))
      return sort;
  if (record->isLambda())
    return Sort::Callable;
  return !bkt::getInner(type).isNull() || hasMember(record, "begin")
             ? Sort::List
             : Sort::Other;
}

Sort bkt::getSort(QualType type) {
  type = getBare(type);
  if (type->getAsCXXRecordDecl())
    return getClassSort(type);
  if (type->isNullPtrType())
    return Sort::NullPointer;
  if (type->isEnumeralType())
    return Sort::Enum;
  if (type->isBooleanType())
    return Sort::Bool;
  if (type->isIntegerType())
    return Sort::Integer;
  if (type->isRealFloatingType())
    return Sort::Float;
  if (type->isFunctionType() || type->isFunctionPointerType())
    return Sort::Callable;
  if (!type->isPointerType() && !type->isArrayType())
    return Sort::Other;
  if (type->getPointeeOrArrayElementType()->isCharType())
    return Sort::Text;
  return type->isArrayType() ? Sort::List : Sort::Pointer;
}

/// The arguments of a constructor that stand in the source.
static SmallVector<const Expr *> getSpelled(const CXXConstructExpr &call) {
  SmallVector<const Expr *> spelled;
  for (const Expr *argument : call.arguments())
    if (!isa<CXXDefaultArgExpr>(argument))
      spelled.push_back(argument->IgnoreUnlessSpelledInSource());
  return spelled;
}

std::optional<bkt::Braces> bkt::getBraces(const Expr &written) {
  if (const auto *list = dyn_cast<CXXStdInitializerListExpr>(&written)) {
    std::optional<Braces> braces =
        getBraces(*list->getSubExpr()->IgnoreImplicit());
    if (braces)
      braces->isList = true;
    return braces;
  }
  if (const auto *list = dyn_cast<InitListExpr>(&written)) {
    Braces braces{{}, /*isList=*/list->getType()->isArrayType()};
    for (const Expr *element : list->inits())
      if (element->getBeginLoc().isValid())
        braces.elements.push_back(element->IgnoreUnlessSpelledInSource());
    return braces;
  }
  const auto *call = dyn_cast<CXXConstructExpr>(&written);
  if (!call || isa<CXXTemporaryObjectExpr>(call) ||
      !call->isListInitialization())
    return std::nullopt;
  if (call->isStdInitListInitialization())
    return getBraces(*call->getArg(0)->IgnoreImplicit());
  return Braces{getSpelled(*call), /*isList=*/false};
}

bool bkt::isPlaceholder(const Expr &written, QualType parameter) {
  Sort sort = getSort(written.getType()), wanted = getSort(parameter);
  bool isHandle = llvm::is_contained(
      {Sort::Value, Sort::Type, Sort::Attribute, Sort::Pointer, Sort::Callable},
      wanted);
  if (sort == Sort::NullPointer)
    return isHandle && isa<CXXNullPtrLiteralExpr>(written);
  if (!isHandle && wanted != Sort::List && wanted != Sort::Optional)
    return false;
  if (std::optional<Braces> braces = getBraces(written))
    return braces->elements.empty();
  if (sort == Sort::NullOption)
    return !isHandle && isa<DeclRefExpr>(written);
  // What is left is `T()` or `T(nullptr)`.
  const Expr *made = &written;
  if (const auto *cast = dyn_cast<CXXFunctionalCastExpr>(made))
    made = cast->getSubExpr()->IgnoreImplicit();
  const auto *call = dyn_cast<CXXConstructExpr>(made);
  return call && sort == wanted &&
         llvm::all_of(getSpelled(*call), [&](const Expr *argument) {
           return isHandle && isa<CXXNullPtrLiteralExpr>(argument);
         });
}
