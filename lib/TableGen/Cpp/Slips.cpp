//===- Slips.cpp - The errors for wrong arguments -------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "../Descriptions.h"
#include "../Names.h"
#include "Syntax.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir::builderkit;
using namespace mlir::builderkit::tblgen;
using llvm::formatv;

static std::string getConstant(const MixedList &list) {
  return toUpperCamel(list.name) + "List";
}

static std::string getConstant(const CustomSetter &setter,
                               const CustomSetter::Parameter &parameter) {
  return toUpperCamel(parameter.name) + "Of" + toUpperCamel(setter.name) +
         "Setter";
}

void tblgen::emitFieldConstants(const Op &op, llvm::raw_ostream &os) {
  std::vector<std::string> names;
  for (unsigned index = 0; index != op.fields.size(); ++index)
    names.push_back(getFieldConstant(op, index));
  for (const MixedList &list : op.mixedLists)
    names.push_back(getConstant(list));
  for (const CustomSetter &setter : op.setters)
    for (const CustomSetter::Parameter &parameter : setter.parameters)
      names.push_back(getConstant(setter, parameter));
  os << "struct " << op.className << "Fields {";
  if (!names.empty())
    os << " enum : unsigned { " << llvm::join(names, ", ") << " }; ";
  os << "};\n";
}

static std::string qualify(const Op &op, StringRef constant) {
  return (op.className + "Fields::" + constant).str();
}

std::string tblgen::getQualifiedField(const Op &op, unsigned index) {
  return qualify(op, getFieldConstant(op, index));
}

static std::string check(const Op &op, StringRef argumentClass,
                         StringRef constant) {
  return formatv("bkd::Checked<{0}, Op, {1}>", argumentClass,
                 qualify(op, constant));
}

std::string tblgen::getCheckedClass(const Op &op, unsigned index,
                                    bool statesTypes) {
  const Field &field = op.fields[index];
  if (field.kind != FieldKind::Region)
    return check(op, getArgumentClass(op, field), getFieldConstant(op, index));
  return formatv("bkd::{0}<Op, {1}>",
                 statesTypes              ? "StatedBodyArg"
                 : field.region.arguments ? "BodyArg"
                                          : "BlocksOnlyArg",
                 getQualifiedField(op, index));
}

std::string tblgen::getCheckedTypes(const Op &op, unsigned region) {
  return formatv(
      "bkd::Checked<bkd::TypesArg, Op, {0}, bkd::WrongArgumentTypes>",
      getQualifiedField(op, region));
}

std::string tblgen::getCheckedClass(const Op &op, const MixedList &list) {
  return check(op, "bkd::MixedListArg", getConstant(list));
}

static constexpr llvm::StringLiteral
    takesValue = "an operand takes a Value, or an op with one result",
    usesBuildValue = "; for a variadic result, use buildValue()",
    takesType = "a result takes a Type; for the type of a value, call "
                "getType() or getTypes()",
    takesInteger =
        "this setter takes an integer or an APInt; a bool is not an integer",
    takesFloat = "this setter takes a floating-point number or an APFloat; "
                 "write 1.0 for 1",
    takesMixed = "this setter takes integers, values and OpFoldResults; a bool "
                 "is not an integer",
    isChain = "the argument is an unfinished chain; add .build()";

namespace {
/// A type that a recipe's setter may take, and whose arguments are checked.
struct KnownType {
  StringRef argumentClass;
  StringRef message;
  /// How to get the parameter's own type from the argument class.
  StringRef getter;
  bool takesValues = false;
};
} // namespace

static std::optional<KnownType> findKnown(const CustomSetter::Parameter &what) {
  std::string type = shorten(what.type);
  return llvm::StringSwitch<std::optional<KnownType>>(type)
      .Case("Integer", KnownType{"bk::Integer", takesInteger, ""})
      .Case("Floating", KnownType{"bk::Floating", takesFloat, ""})
      .Case("Mixed", KnownType{"bk::Mixed", takesMixed, "", true})
      .Case("Value", KnownType{"bkd::ValueArg", takesValue, ".get()", true})
      .Case("Type", KnownType{"bkd::TypeArg", "it takes a Type", ".get()"})
      .Case("StringRef",
            KnownType{"bkd::TextArg", "it takes a string", ".text"})
      .Default(std::nullopt);
}

CheckedParameter tblgen::getChecked(const Op &op, const CustomSetter &setter,
                                    size_t position) {
  const CustomSetter::Parameter &parameter = setter.parameters[position];
  std::string name = parameter.name + "Arg";
  std::optional<KnownType> known = findKnown(parameter);
  if (!known)
    return {parameter.type + " " + name, name};
  return {check(op, known->argumentClass, getConstant(setter, parameter)) +
              " " + name,
          name + ".arg" + known->getter.str()};
}

static std::string explain(const ValueForm &form) {
  std::string attribute = shorten(form.storage);
  switch (form.kind) {
  case ValueForm::Class:
    if (attribute == "Attribute")
      return "this field takes an attribute; a number needs a type, as from "
             "Builder::getI32IntegerAttr";
    return "this field takes an attribute of its own class, " + attribute +
           ", and no plain value or Attribute of unknown class";
  case ValueForm::Unit:
    return "a flag takes nothing, a bool or a UnitAttr";
  case ValueForm::Bool:
    return "this field takes a bool or a BoolAttr";
  case ValueForm::Integer:
    return takesInteger.str();
  case ValueForm::AnyInteger:
    return "this field has no fixed width; give an APInt or an IntegerAttr";
  case ValueForm::Float:
    return takesFloat.str();
  case ValueForm::String:
    return form.isVisibility
               ? "this field takes a SymbolTable::Visibility, a string or a "
                 "StringAttr"
               : "this field takes a string, a Twine or a StringAttr";
  case ValueForm::Symbol:
    return "this field takes a symbol's name, its op, or a " + attribute;
  case ValueForm::Enum:
    return "this field takes its own enum, " + describePlain(form) +
           ", or that enum's attribute, and no other enum or integer";
  case ValueForm::Type:
  case ValueForm::AffineMap:
  case ValueForm::IntegerSet:
  case ValueForm::Custom:
    return "this field takes " + describePlain(form) + " or " + attribute;
  case ValueForm::Array:
  case ValueForm::Elements:
  case ValueForm::DenseArray:
  case ValueForm::Dictionary:
    return "this field takes a brace list, a range, or its attribute class: " +
           describePlain(form) + " or " + attribute +
           (form.element && form.element->kind == ValueForm::Integer
                ? "; a bool is not an integer"
                : "");
  }
  llvm_unreachable("unknown value form");
}

namespace {
/// A message, and the name of its `SlipKind` in Detail/Checked.h.
struct Slip {
  std::string message;
  StringRef kind = "WrongKind";
};
} // namespace

static Slip getChainSlip() { return {isChain.str(), "UnfinishedChain"}; }

static std::vector<Slip> listRegionSlips(const Field &field) {
  std::vector<Slip> slips = {
      {"a region takes a callback of (), (b, loc, Value..., ValueRange) or (b, "
       "loc, Op); or bk::entryBlock, bk::noBlocks, bk::take, bk::copyOf or a "
       "std::unique_ptr<Region>"},
      {"a callback returns nothing, values, an op, a LogicalResult or a "
       "FailureOr of those; if it returns a chain, add .build()",
       "WrongYield"},
      {"only the last parameter of a region's callback can be a ValueRange",
       "RangeNotLast"},
      {"argument types go with a callback or bk::entryBlock",
       "BlocksWithTypes"},
      {"the types of its block arguments must be Types; for those of values, "
       "call getType() or getTypes()",
       "WrongArgumentTypes"}};
  if (!field.region.arguments)
    slips.push_back({"nothing tells the block arguments of this region; state "
                     "their types first, as in .region({i32}, callback) or "
                     ".region({}, callback)",
                     "ArgumentsUnknown"});
  return slips;
}

static std::vector<Slip> listSlips(const Field &field) {
  if (field.holdsAttribute())
    return {{explain(field.form)}};
  if (field.holdsTypes())
    return {{field.kind == FieldKind::Result
                 ? takesType.str()
                 : "it takes " + describeArgument(field)}};
  if (field.kind == FieldKind::Property)
    return {{"it takes " + describeArgument(field) +
             "; bools, integers and floats do not mix"}};
  if (field.kind == FieldKind::Parameter) {
    std::string text = "it takes " + describeArguments(field);
    llvm::erase(text, '`');
    return {{text + (StringRef(field.cppType).contains("Attr") ||
                             StringRef(field.cppType).contains("Type")
                         ? "; cast<> one of a more general class"
                         : "; bools, integers, floats and enums do not mix")}};
  }
  if (field.kind == FieldKind::Successor)
    return {{std::string("a successor takes a Block *")}};
  if (field.kind == FieldKind::Region)
    return listRegionSlips(field);
  if (field.kind == FieldKind::Input)
    return {};

  std::string text = takesValue.str();
  if (field.arity == Arity::NestedList)
    text = "this operand takes a list of lists of values";
  else if (field.takesConstant)
    text += ", and this one an integer too; a bool is not an integer";
  if (field.arity == Arity::List)
    text += "; give one, a brace list or a range";
  return {{text + usesBuildValue.str()}, getChainSlip()};
}

void tblgen::emitSlips(const Op &op, llvm::raw_ostream &os) {
  auto emit = [&](StringRef constant, const llvm::Twine &subject,
                  ArrayRef<Slip> slips) {
    for (const Slip &slip : slips)
      os << formatv(
          "    static_assert(Slip::isNot(bkd::{0}, {1}), {2});\n", slip.kind,
          constant,
          quote((op.name + ": " + subject + ": " + slip.message).str()));
  };
  os << "  template <class Slip, class Given = void> static auto refuse() {\n";
  if (!op.attrOrType)
    os << "    BUILDERKIT_SLIPS(" << quote(op.name) << ");\n";
  for (auto [kind, constant, setter] :
       {std::tuple(FieldKind::Result, "bkd::ResultTypes", "resultTypes"),
        std::tuple(FieldKind::Operand, "bkd::AllOperands", "allOperands")})
    if (!op.isSplittable(kind))
      emit(constant, setter,
           Slip{("several " + getKindName(kind) +
                 "s of this op are of variable length; call their own setters")
                    .str(),
                "Ambiguous"});

  for (auto [index, field] : llvm::enumerate(op.fields)) {
    // The message has the setter too, if that is spelled in another way.
    std::string setter =
        field.names.empty() ? field.name : getSetterName(field);
    emit(getFieldConstant(op, index),
         getKindName(field.kind) + " '" + field.name + "'" +
             (setter == field.name ? "" : " (." + setter + ")"),
         listSlips(field));
  }
  for (const MixedList &list : op.mixedLists)
    emit(getConstant(list), getSetterName(list.name),
         {{(takesMixed + usesBuildValue).str()}, getChainSlip()});
  for (const CustomSetter &setter : op.setters) {
    for (const CustomSetter::Parameter &what : setter.parameters) {
      std::optional<KnownType> known = findKnown(what);
      if (!known)
        continue;
      std::vector<Slip> slips = {{known->message.str()}};
      if (known->takesValues) {
        slips.front().message += usesBuildValue;
        slips.push_back(getChainSlip());
      }
      emit(getConstant(setter, what),
           "'" + what.name + "' of ." + getSetterName(setter.name) + "()",
           slips);
    }
  }
  os << "  }\n";
}
