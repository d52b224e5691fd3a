//===- Syntax.cpp - Pieces of generated C++ -------------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Syntax.h"

#include "../Names.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include <set>

using namespace mlir::builderkit;
using namespace mlir::builderkit::tblgen;
using llvm::formatv;

void tblgen::emitComment(StringRef text, unsigned indent,
                         llvm::raw_ostream &os) {
  constexpr size_t lineWidth = 80;
  llvm::SmallVector<StringRef, 32> words;
  llvm::SplitString(text, words);
  for (ArrayRef<StringRef> rest = words; !rest.empty();) {
    os.indent(indent) << "///";
    size_t column = indent + 3;
    StringRef last;
    do {
      last = rest.front();
      rest = rest.drop_front();
      os << ' ' << last;
      column += last.size() + 1;
    } while (!rest.empty() && column + rest.front().size() < lineWidth);
    // A backslash, or its trigraph, would join the next line to this one.
    os << (last.ends_with("\\") || last.ends_with("?/") ? " //\n" : "\n");
  }
}

std::string tblgen::getStateName(const Field &field) {
  return toUpperCamel(field.names.empty() ? field.name : field.names.front()) +
         "State";
}

std::string tblgen::getMakerName(const Op &op, const Field &field) {
  return op.className + toUpperCamel(field.names.front()) + "Maker";
}

/// The class that tells which numbers an enum can hold.
static std::string getKnownNumbers(const EnumDef &def) {
  std::set<uint64_t> numbers;
  uint64_t mask = 0;
  for (const EnumDef::Case &item : def.cases) {
    numbers.insert(item.value);
    mask |= item.value;
  }
  if (def.isBitEnum || numbers.empty())
    return formatv("bkd::Bits</*Mask=*/{0}U>", mask);
  std::vector<std::string> bounds;
  for (uint64_t number : numbers) {
    // A case of -1 is the greatest number, and no neighbor of 0.
    if (number == 0 || !numbers.count(number - 1))
      bounds.push_back("/* from */ " + std::to_string(number) + "U");
    if (number == UINT64_MAX || !numbers.count(number + 1))
      bounds.push_back("/* to */ " + std::to_string(number) + "U");
  }
  return "bkd::Cases<" + llvm::join(bounds, ", ") + ">";
}

std::string tblgen::quoteCases(const EnumDef &def) {
  std::string text = def.isBitEnum ? "|" : "";
  for (const EnumDef::Case &item : def.cases)
    text += formatv("{0}:{1};", item.value, item.keyword);
  return quote(text);
}

static std::string getKind(const ValueForm &form, StringRef maker) {
  switch (form.kind) {
  case ValueForm::Class:
    return formatv("bkd::ClassKind<{0}>", form.storage);
  case ValueForm::Unit:
    return "bkd::UnitKind";
  case ValueForm::Bool:
    return formatv("bkd::BoolKind<{0}>", form.storage);
  case ValueForm::Integer:
    if (!form.plainType.empty()) {
      ValueForm bare = form;
      bare.plainType.clear();
      return formatv("bkd::WrappedIntegerKind<{0}, {1}>", getKind(bare, maker),
                     form.plainType);
    }
    return formatv("bkd::IntegerKind</*Width=*/{0}{1}>", form.width,
                   form.sign == ValueForm::Signless ? ""
                   : form.sign == ValueForm::Signed
                       ? ", ::mlir::IntegerType::Signed"
                       : ", ::mlir::IntegerType::Unsigned");
  case ValueForm::AnyInteger:
    return "bkd::AnyIntegerKind";
  case ValueForm::Float:
    return formatv("bkd::FloatKind<::mlir::Float{0}Type>", form.width);
  case ValueForm::String:
    return "bkd::StringKind";
  case ValueForm::Symbol:
    return formatv("bkd::SymbolKind<{0}>", form.storage);
  case ValueForm::Type:
    return "bkd::TypeKind";
  case ValueForm::AffineMap:
    return "bkd::AffineMapKind";
  case ValueForm::IntegerSet:
    return "bkd::IntegerSetKind";
  case ValueForm::Enum:
    return formatv("bkd::EnumKind<{0}, {1}, /*Width=*/{2}, {3}>", form.storage,
                   form.enumDef->cppType, form.width,
                   getKnownNumbers(*form.enumDef));
  case ValueForm::Custom:
    return formatv("bkd::CustomKind<{0}, {1}, {2}>", maker, form.storage,
                   form.plainType);
  case ValueForm::Array:
    return formatv("bkd::ArrayKind<{0}>", getKind(*form.element, maker));
  case ValueForm::Elements:
    return formatv("bkd::ElementsKind<{0}, {1}>", form.storage,
                   getKind(*form.element, maker));
  case ValueForm::DenseArray:
    return formatv("bkd::DenseArrayKind<{0}>", form.plainType);
  case ValueForm::Dictionary:
    return "bkd::DictionaryKind";
  }
  llvm_unreachable("unknown value form");
}

std::string tblgen::getParameterStem(const Field &field) {
  return toUpperCamel(field.name);
}

std::string tblgen::getParameterKind(const Field &field) {
  ValueForm form = field.form;
  // An enum that is left out is zero, which need not be one of its cases.
  if (form.enumDef && field.isOptional && !field.isDerived) {
    auto def = std::make_shared<EnumDef>(*form.enumDef);
    def->cases.push_back({"", "", 0});
    form.enumDef = def;
  }
  return getKind(form, /*maker=*/"");
}

std::string tblgen::getArgumentClass(const Op &op, const Field &field) {
  if (field.kind == FieldKind::Parameter)
    return op.className + "Parameters::" + getParameterStem(field) + "Arg";
  if (field.form.isVisibility)
    return formatv("bkd::AttrArg<bkd::VisibilityKind</*MayBeAbsent=*/{0}>>",
                   field.isOptional && field.defaultValue.empty());
  if (field.holdsAttribute())
    return "bkd::AttrArg<" + getKind(field.form, getMakerName(op, field)) + ">";
  if (field.holdsTypes())
    return field.isList() ? "bkd::TypesArg" : "bkd::TypeArg";
  if (field.kind == FieldKind::Property)
    return "bkd::PropertyArg<" + field.cppType +
           (field.form.enumDef ? ", " + getKnownNumbers(*field.form.enumDef)
                               : "") +
           ">";
  if (field.kind == FieldKind::Input)
    return "bkd::IntegersArg";
  if (field.kind == FieldKind::Successor)
    return field.isList() ? "bkd::BlocksArg" : "bkd::BlockArg";
  if (field.arity == Arity::NestedList)
    return "bkd::ValueGroupsArg";
  if (field.takesConstant)
    return field.isList() ? "bkd::IndexListArg" : "bkd::IndexArg";
  return field.isList() ? "bkd::ValuesArg" : "bkd::ValueArg";
}

std::string tblgen::getFieldConstant(const Op &op, unsigned index) {
  auto getStem = [](const Field &field) {
    return toUpperCamel(field.names.empty() ? field.name : field.names.front());
  };
  std::string stem = getStem(op.fields[index]);
  // A field without a setter may be named like another.
  if (llvm::is_contained(
          llvm::map_range(ArrayRef(op.fields).take_front(index), getStem),
          stem))
    stem += std::to_string(index);
  return stem + "Field";
}

std::string tblgen::getSignature(const CustomSetter &setter) {
  std::string text = "set" + toUpperCamel(setter.name) + "(bkd::State &state";
  for (const CustomSetter::Parameter &parameter : setter.parameters)
    text += formatv(", [[maybe_unused]] {0} {1}Arg", parameter.type,
                    parameter.name);
  return text + ")";
}

std::string tblgen::getStore(const Field &field, StringRef number,
                             StringRef argument) {
  if (field.kind != FieldKind::Property)
    return formatv("{0}.store(state, {1});", argument, number);
  return formatv("{0}.template store<typename Op::Properties>(\n"
                 "        state, {1}, [](auto &all, const auto &one) {{ "
                 "all.set{2}(one); },\n"
                 "        [](auto &all) {{ return all.get{2}(); });",
                 argument, number, field.accessor);
}

std::string tblgen::getFieldValue(const Op &op, unsigned index) {
  const Field &field = op.fields[index];
  std::string constant = getFieldConstant(op, index);
  std::string getter;
  if (field.kind == FieldKind::Parameter)
    return formatv("bkd::{0}<{1}Parameter>(state, {2})",
                   field.isOptional && !field.isDerived ? "readOrBlank"
                                                        : "readParameter",
                   getParameterStem(field), constant);
  if (field.kind == FieldKind::Property)
    return "state.getProperties<typename Op::Properties>().get" +
           field.accessor + "()";
  if (field.holdsAttribute())
    getter = "getAttr<" + field.form.storage + ">";
  else if (field.holdsTypes())
    getter = field.isList() ? "getTypes" : "getType";
  else if (field.kind == FieldKind::Input)
    getter = "getList<int64_t>";
  else if (field.kind == FieldKind::Successor)
    getter = field.isList() ? "getBlocks" : "getBlock";
  else if (field.kind == FieldKind::Region)
    return "state.getRegion(" + constant + ")";
  else if (field.arity == Arity::NestedList)
    getter = "getList<::mlir::ValueRange>";
  else if (field.takesConstant)
    getter = field.isList() ? "getReadyValues" : "getReadyValue";
  else
    getter = field.isList() ? "getValues" : "getValue";
  return formatv("state.slots.{0}({1})", getter, constant);
}

/// The type of a single operand, result or type attribute; null if it is
/// absent.
static std::string getFieldType(const Op &op, unsigned index) {
  const Field &field = op.fields[index];
  std::string value = getFieldValue(op, index);
  if (field.holdsTypes())
    return value;
  return (field.holdsAttribute() ? "bkd::typeIn(" : "bk::recipes::typeOf(") +
         value + ")";
}

std::string tblgen::expand(const Op &op, const Hook &hook) {
  std::string text;
  for (const Hook::Piece &piece : hook.pieces) {
    switch (piece.kind) {
    case Hook::Piece::Text:
      text += piece.text;
      break;
    case Hook::Piece::Parameter:
      text += piece.text + "Arg";
      break;
    case Hook::Piece::FieldIsSet:
      text += "state.slots.has(" + getFieldConstant(op, piece.field) + ")";
      break;
    case Hook::Piece::FieldValue:
      text += piece.text.empty() ? getFieldValue(op, piece.field)
                                 : formatv("::llvm::cast<{0}>({1})", piece.text,
                                           getFieldType(op, piece.field));
      break;
    case Hook::Piece::State:
      text += "state";
      break;
    case Hook::Piece::Builder:
      text += "state.getBuilder()";
      break;
    case Hook::Piece::Context:
      text += "state.getContext()";
      break;
    case Hook::Piece::Loc:
      text += "state.getLoc()";
      break;
    case Hook::Piece::Class:
      text += "bk::OpClass<Op>()";
      break;
    case Hook::Piece::TheOp:
      text += "Op(plan.op)";
      break;
    case Hook::Piece::Index:
      text += "plan.index";
      break;
    case Hook::Piece::Constant:
      text += "constant";
      break;
    }
  }
  return text;
}

std::vector<std::string> tblgen::getGuards(const Op &op, const Hook &hook) {
  std::vector<std::string> guards;
  for (const Hook::Piece &piece : hook.pieces) {
    if (piece.kind != Hook::Piece::FieldValue || piece.text.empty())
      continue;
    std::string guard =
        formatv("bkd::expectType<{0}>(state, {1}, {2}, {3})", piece.text,
                getFieldConstant(op, piece.field),
                getFieldType(op, piece.field), quote(shorten(piece.text)));
    if (!llvm::is_contained(guards, guard))
      guards.push_back(guard);
  }
  return guards;
}

void tblgen::openNamespace(const Op &op, llvm::raw_ostream &os) {
  os << "namespace " << getGeneratedNamespace(op) << R"( {
namespace bk = ::mlir::builderkit;
namespace bkd = ::mlir::builderkit::detail;
using namespace ::mlir;
using namespace ::mlir::builderkit::recipes;
using namespace ::mlir::builderkit::detail::helpers;

)";
}

std::string tblgen::getCondition(const Op &op, const Requirement &requirement) {
  std::vector<std::string> alternatives;
  for (ArrayRef<Requirement::Term> terms : requirement.alternatives) {
    std::string all = llvm::join(
        llvm::map_range(terms,
                        [&](Requirement::Term term) {
                          return (term.isSet ? "" : "!") +
                                 getStateName(op.fields[term.field]) +
                                 "::isGiven";
                        }),
        " && ");
    alternatives.push_back(terms.size() > 1 ? "(" + all + ")" : all);
  }
  return llvm::join(alternatives, " || ");
}
