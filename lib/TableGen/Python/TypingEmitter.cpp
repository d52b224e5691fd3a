//===- TypingEmitter.cpp - What type checkers see -------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A builder has one contravariant type parameter: the union of the names set so
// far. A required field `lhs` adds "lhs", which finishers ask for, and its own
// setter also ".lhs", which makes a second call an error. Setters and finishers
// are descriptors that give a marker, and not a callable, when they must not be
// called; the marker's type names the field.
//
//===----------------------------------------------------------------------===//

#include "../Descriptions.h"
#include "../Names.h"
#include "Syntax.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir::builderkit;
using namespace mlir::builderkit::tblgen;
using llvm::formatv;

using Tokens = std::vector<std::string>;

static std::string getLiteral(const Tokens &tokens) {
  return "_t.Literal[" + llvm::join(llvm::map_range(tokens, quote), ", ") + "]";
}

static std::string getPlainType(const ValueForm &form, bool isInner = false) {
  switch (form.kind) {
  case ValueForm::Unit:
  case ValueForm::Bool:
    return "_rt.Bool";
  case ValueForm::Integer:
    return "_rt.Integer";
  case ValueForm::Float:
    return "_rt.Floating";
  case ValueForm::String:
    return "_rt.String";
  case ValueForm::Symbol:
    return "_rt.Symbol";
  case ValueForm::Type:
    return "_rt.TypeOrAttribute";
  case ValueForm::AffineMap:
    return "_rt.AffineMap";
  case ValueForm::IntegerSet:
    return "_rt.IntegerSet";
  case ValueForm::Enum: {
    Tokens keywords;
    for (const EnumDef::Case &item : form.enumDef->cases)
      keywords.push_back(item.keyword);
    // pyright takes `["parallel"] * 2` for a list of any strings.
    if (isInner)
      return "_rt.Enum[str]";
    if (keywords.empty())
      return "_rt.Attribute";
    return (form.enumDef->isBitEnum ? "_rt.Flags[" : "_rt.Enum[") +
           getLiteral(keywords) + "]";
  }
  case ValueForm::Elements:
    return "_rt.Elements[" + getPlainType(*form.element, /*isInner=*/true) +
           "]";
  case ValueForm::Array:
  case ValueForm::DenseArray:
    if (!isInner && form.element->kind == ValueForm::AffineMap)
      return "_rt.AffineMaps";
    return (isInner || form.element->element ? "_rt.Array["
                                             : "_rt.OneOrArray[") +
           getPlainType(*form.element, /*isInner=*/true) + "]";
  case ValueForm::Dictionary:
    return "_rt.Dictionary";
  case ValueForm::Class:
  case ValueForm::AnyInteger:
  case ValueForm::Custom:
    break;
  }
  std::string storage = shorten(form.storage);
  if (storage == "TypedAttr" || StringRef(storage).ends_with("ElementsAttr"))
    return "_rt.Constant";
  return storage == "Attribute" ? "_rt.AnyAttribute" : "_rt.Attribute";
}

static std::string getArgumentType(const Field &field) {
  std::string type;
  if (field.holdsAttribute() || field.kind == FieldKind::Property)
    type = getPlainType(field.form);
  else if (field.arity == Arity::NestedList)
    type = "_rt.ValueGroups";
  else if (field.takesConstant)
    type = field.isList() ? "_rt.Indices" : "_rt.Mixed";
  else
    type = formatv("_rt.{0}{1}",
                   field.holdsTypes()                 ? "Type"
                   : field.kind == FieldKind::Operand ? "Value"
                                                      : "Block",
                   field.isList() || (field.holdsTypes() && field.isDerived &&
                                      field.isOptional)
                       ? "s"
                       : "");
  return field.isRequired() ? type : type + " | None";
}

namespace {
class TypingEmitter {
public:
  TypingEmitter(const Op &op, StringRef view, llvm::raw_ostream &os)
      : name(python::getFunctionName(op) + "_builder"), view(view), op(op),
        os(os) {}
  void emitClass();
  void emitOverloads();

private:
  /// A keyword of the op's function, which stands for a setter.
  struct Keyword {
    std::string name, type;
    Tokens added;
  };

  void addKeyword(StringRef setter, ArrayRef<unsigned> fields, StringRef type);
  std::string getToken(unsigned index) const {
    const Field &field = op.fields[index];
    return python::getSetterName(field.names.empty() ? field.name
                                                     : field.names.front());
  }
  std::string getNext(const Tokens &added) const {
    return name + (added.empty() ? "[_rt.Given]"
                                 : "[_rt.Given | " + getLiteral(added) + "]");
  }
  void emitSetter(StringRef setter, ArrayRef<unsigned> fields,
                  llvm::function_ref<std::string(StringRef next)> getCallable,
                  StringRef doc);
  void emitGeneralSetter(StringRef setter, StringRef argument,
                         ArrayRef<FieldKind> kinds);
  void emitFinisher();

  std::string name, view;
  std::vector<Keyword> keywords;
  const Op &op;
  llvm::raw_ostream &os;
};
} // namespace

void TypingEmitter::emitSetter(
    StringRef setter, ArrayRef<unsigned> fields,
    llvm::function_ref<std::string(StringRef)> getCallable, StringRef doc) {
  Tokens added, once;
  for (unsigned index : fields) {
    if (op.fields[index].isTracked)
      added.push_back(getToken(index));
    if (op.fields[index].isRequired()) {
      added.push_back("." + getToken(index));
      once = {getToken(index)};
    }
  }
  std::string type = getCallable(getNext(added));
  os << "        " << python::getSetterName(setter) << ": ";
  if (once.empty())
    os << "_rt.Anytime[" << type << "]\n";
  else
    os << formatv("_rt.Once[{0}, {1}, {2}]\n", getLiteral({"." + once[0]}),
                  getLiteral(once), type);
  python::emitDocstring(toOneLine(doc), "", 8, os);
}

void TypingEmitter::emitGeneralSetter(StringRef setter, StringRef argument,
                                      ArrayRef<FieldKind> kinds) {
  Tokens added;
  for (auto [index, field] : llvm::enumerate(op.fields))
    if (field.isTracked && llvm::is_contained(kinds, field.kind))
      added.push_back(getToken(index));
  os << formatv("        {0}: _rt.Anytime[_t.Callable[[{1}], {2}]]\n", setter,
                argument, getNext(added));
}

/// The first overload that fits names the first requirement that is not met.
void TypingEmitter::emitFinisher() {
  std::vector<std::pair<std::string, std::string>> overloads;
  std::vector<Tokens> ways(1);
  auto addOverloads = [&](const std::string &result) {
    for (const Tokens &tokens : ways)
      overloads.emplace_back(
          tokens.empty() ? "_t.Any" : "_rt.Builder[" + getLiteral(tokens) + "]",
          result);
  };
  for (const Requirement &requirement : python::getRequirements(op)) {
    addOverloads("_rt.MissingField[" +
                 getLiteral({python::getRemedy(op, requirement)}) + "]");
    std::vector<Tokens> longer;
    for (const Tokens &tokens : ways)
      for (ArrayRef<Requirement::Term> terms : requirement.alternatives) {
        longer.push_back(tokens);
        for (Requirement::Term term : terms)
          longer.back().push_back(getToken(term.field));
      }
    ways = std::move(longer);
  }
  addOverloads("_t.Callable[[], _rt.Made]");

  os << "    class _" << name << "_finisher(_t.Generic[_rt.Made]):\n";
  for (const auto &[builder, result] : llvm::reverse(overloads))
    os << formatv(
        "        @_t.overload\n"
        "        def __get__(self, obj: {0}, owner: _t.Any, /) -> {1}: ...\n",
        builder, result);
  os << "        def __get__(self, obj: _t.Any, owner: _t.Any, /) -> _t.Any: "
        "...\n";
}

void TypingEmitter::addKeyword(StringRef setter, ArrayRef<unsigned> fields,
                               StringRef type) {
  Keyword keyword = {python::getSetterName(setter), type.str(), {}};
  if (keyword.name == "loc" || keyword.name == "ip")
    keyword.name += "_";
  for (unsigned index : fields)
    if (op.fields[index].isTracked)
      keyword.added.push_back(getToken(index));
  keywords.push_back(std::move(keyword));
}

/// An overload for each set of keywords would be too many. So a call with some
/// counts as setting all fields but the first required one that it leaves out.
void TypingEmitter::emitOverloads() {
  auto emitWithout = [&](const Tokens &unset) {
    auto isUnset = [&](StringRef token) {
      return llvm::is_contained(unset, token);
    };
    os << "@_t.overload\ndef " << python::getFunctionName(op)
       << "(*, loc: _rt.Location | None = ..., ip: _rt.InsertionPoint | None = "
          "...";
    Tokens given;
    for (const Keyword &keyword : keywords) {
      if (llvm::any_of(keyword.added, isUnset))
        continue;
      os << ", " << keyword.name << ": " << keyword.type << " = ...";
      for (const std::string &token : keyword.added)
        if (!llvm::is_contained(given, token))
          given.push_back(token);
    }
    os << ") -> " << name << "["
       << (given.empty() ? "_t.NoReturn" : getLiteral(given)) << "]: ...\n";
  };
  Tokens tracked;
  for (auto [index, field] : llvm::enumerate(op.fields))
    if (field.isTracked)
      tracked.push_back(getToken(index));
  emitWithout(tracked);
  for (auto [index, field] : llvm::enumerate(op.fields))
    if (field.isRequired() && !field.isConditional && tracked.size() > 1)
      emitWithout({getToken(index)});
  emitWithout({});
}

void TypingEmitter::emitClass() {
  os << "if _t.TYPE_CHECKING:\n";
  if (!op.requirements.empty())
    emitFinisher();
  os << "    class " << name << "(_rt.Builder[_rt.Given]):\n";
  auto taking = [](const std::string &arguments) {
    return [=](StringRef next) {
      return ("_t.Callable[[" + arguments + "], " + next + "]").str();
    };
  };
  for (auto [index, field] : llvm::enumerate(op.fields)) {
    std::string doc =
        formatv("{0} {1}. {2}", field.isRequired() ? "Required" : "Optional",
                getKindName(field.kind), field.constraint);
    StringRef protocol = field.form.kind == ValueForm::Unit ? "FlagSetter"
                         : field.kind != FieldKind::Region  ? ""
                         : field.region.arguments           ? "BodySetter"
                                                            : "RegionSetter";
    auto special = [&](StringRef next) {
      return ("_rt." + protocol + "[" + next + "]").str();
    };
    for (StringRef setter : field.names) {
      addKeyword(setter, index,
                 field.kind == FieldKind::Region ? "_rt.Region"
                                                 : getArgumentType(field));
      if (protocol.empty())
        emitSetter(setter, index, taking(getArgumentType(field)), doc);
      else
        emitSetter(setter, index, special, doc);
    }
  }
  for (const MixedList &list : op.mixedLists) {
    std::vector<unsigned> halves = {list.dynamicField, list.staticField};
    addKeyword(list.name, halves, "_rt.MixedList");
    emitSetter(list.name, halves, taking("_rt.MixedList"),
               "Sets a list of integers and values.");
  }
  for (const CustomSetter &setter : op.setters) {
    std::vector<unsigned> fields;
    fields.reserve(setter.assignments.size());
    for (const CustomSetter::Assignment &assignment : setter.assignments)
      fields.push_back(assignment.field);
    Tokens types;
    for (const CustomSetter::Parameter &parameter : setter.parameters) {
      std::string type = shorten(parameter.type);
      bool isKnown = llvm::is_contained(
          {"Integer", "Floating", "Mixed", "Type", "Value"}, type);
      types.push_back(isKnown ? "_rt." + type : "_t.Any");
    }
    if (types.size() == 1)
      addKeyword(setter.name, fields, types.front());
    emitSetter(setter.name, fields, taking(llvm::join(types, ", ")),
               setter.summary);
  }
  emitGeneralSetter("all_operands", "_rt.Values", FieldKind::Operand);
  emitGeneralSetter("result_types", "_rt.Types", FieldKind::Result);
  emitGeneralSetter("attrs", "_rt.Attributes",
                    {FieldKind::Attribute, FieldKind::Property});
  emitGeneralSetter("attrs_of", "_rt.AnyOp",
                    {FieldKind::Attribute, FieldKind::Property});
  for (auto [finisher, made] :
       {std::pair<StringRef, StringRef>("build", view),
        std::pair<StringRef, StringRef>("try_build", view),
        std::pair<StringRef, StringRef>("build_value", "_rt.Result")})
    os << "        " << finisher << ": "
       << (op.requirements.empty()
               ? "_rt.Anytime[_t.Callable[[], " + made + "]]"
               : "_" + name + "_finisher[" + made + "]")
       << "\n";
  // An annotation may name the class at run time too.
  os << "else:\n    " << name << " = _rt.Builder\n";
}

void python::emitTyping(const Op &op, StringRef view, llvm::raw_ostream &os) {
  TypingEmitter emitter(op, view, os);
  emitter.emitClass();
  emitter.emitOverloads();
}
