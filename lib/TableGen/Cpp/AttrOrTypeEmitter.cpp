//===- AttrOrTypeEmitter.cpp - Specs of attributes and types --------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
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

/// A call of a function of AttrOrTypeChain.h for a parameter and a value.
static std::string callWithValue(const Op &op, StringRef function,
                                 unsigned index, StringRef value) {
  return formatv("bkd::{0}<{1}Parameter>(state, {2}, {3})", function,
                 getParameterStem(op.fields[index]),
                 getFieldConstant(op, index), value);
}

/// Whether the hook of a default can stand in the call of `get`, which spares a
/// copy. It must not be able to fail, nor be needed by another rule.
static bool isDirect(const Op &op, const Rule &rule) {
  return rule.kind == Rule::Default &&
         llvm::none_of(rule.hook.pieces,
                       [](const Hook::Piece &piece) {
                         return piece.kind == Hook::Piece::State;
                       }) &&
         llvm::none_of(op.rules, [&](const Rule &other) {
           return other.reads(rule.field);
         });
}

static std::string getArgument(const Op &op, unsigned index) {
  for (const Rule &rule : op.rules)
    if (isDirect(op, rule) && rule.field == index)
      return formatv(
          "(state.slots.has({0}) ? {1} : bkd::convertTo<{2}Parameter>({3}))",
          getFieldConstant(op, index), getFieldValue(op, index),
          getParameterStem(op.fields[index]), expand(op, rule.hook));
  return getFieldValue(op, index);
}

static std::string getGetterCall(const Op &op) {
  const AttrOrType &getter = *op.attrOrType;
  std::vector<std::string> arguments;
  if (getter.hasGetChecked)
    arguments.emplace_back("emitError");
  if (getter.takesContext)
    arguments.emplace_back("state.getContext()");
  for (const AttrOrType::Argument &argument : getter.arguments) {
    std::string value = getArgument(op, argument.field);
    // Without the conversion, a template of the base class would fit better.
    arguments.push_back(argument.cppType.empty()
                            ? value
                            : "bkd::Bare<" + argument.cppType + ">(" + value +
                                  ")");
  }
  return formatv("Op::{0}(\n        {1})",
                 getter.hasGetChecked ? "getChecked" : "get",
                 llvm::join(arguments, ",\n        "));
}

static void emitMake(const Op &op, llvm::raw_ostream &os) {
  os << "\n  template <class Op>\n  static const void *makeFromFields("
        "[[maybe_unused]] bkd::State &state,\n"
        "      [[maybe_unused]] bkd::EmitErrorFn emitError) {\n";
  if (!op.attrOrType->obstacle.empty()) {
    os << "    return nullptr;\n  }\n";
    return;
  }
  for (const Rule &rule : op.rules) {
    if (isDirect(op, rule))
      continue;
    if (rule.kind == Rule::Default)
      os << formatv("    if (bkd::lacksParameter(state, {0}))\n      {1};\n",
                    getFieldConstant(op, rule.field),
                    callWithValue(op, "fillParameter", rule.field,
                                  expand(op, rule.hook)));
    else
      os << formatv("    if (state.errors.isSound() && !({0}))\n"
                    "      state.errors.fail({1});\n",
                    expand(op, rule.hook), quote(rule.text));
  }
  if (!op.rules.empty())
    os << "    if (!state.check())\n      return nullptr;\n";
  if (StringRef verifier = op.attrOrType->verifier; !verifier.empty()) {
    os << "    if (::mlir::failed(Op::" << verifier << "(emitError";
    for (unsigned index = 0; index != op.fields.size(); ++index)
      os << ",\n        " << getArgument(op, index);
    os << ")))\n      return nullptr;\n";
  }
  os << "    Op made = " << getGetterCall(op) << ";\n";
  for (const AttrOrType::Argument &argument : op.attrOrType->arguments) {
    if (!argument.isChecked)
      continue;
    const Field &field = op.fields[argument.field];
    os << formatv("    if (made && state.slots.has({0}) && "
                  "!({1}Parameter(made.get{2}()) == {3}))\n"
                  "      return bkd::failChanged(state, {0});\n",
                  getFieldConstant(op, argument.field), getParameterStem(field),
                  field.accessor, getFieldValue(op, argument.field));
  }
  os << "    return made.getAsOpaquePointer();\n  }\n";
}

static void emitCopy(const Op &op, llvm::raw_ostream &os) {
  const AttrOrType &def = *op.attrOrType;
  os << "\n  template <class Op>\n  static auto copyFields("
        "[[maybe_unused]] bkd::State &state, [[maybe_unused]] Op source) {\n";
  if (!def.obstacle.empty() || !def.hasAccessors) {
    if (def.obstacle.empty())
      os << "    static_assert(bkd::never<Op>, "
         << quote(op.name + ": " + lacksAccessors.str()) << ");\n";
    os << "  }\n";
    return;
  }
  for (auto [index, field] : llvm::enumerate(op.fields))
    os << "    "
       << callWithValue(op, "fillParameter", index,
                        getParameterStem(field) + "Parameter(source.get" +
                            field.accessor + "())")
       << ";\n";
  // The last rule comes first, since it may read what an earlier one fills.
  for (const Rule &rule : llvm::reverse(op.rules))
    if (rule.kind == Rule::Default && !op.getSources(rule.field).empty())
      os << formatv(
          "    if ({0})\n      state.slots[{1}] = {{};\n",
          callWithValue(op, "hasDefault", rule.field, expand(op, rule.hook)),
          getFieldConstant(op, rule.field));
  os << "  }\n";
}

/// ODS spells types and defaults for the scope of the class, so they stand in a
/// struct that is derived from it.
void tblgen::emitParameters(const Op &op, llvm::raw_ostream &os) {
  os << formatv("struct {0}Parameters : {1}, {0}Fields {{\n", op.className,
                getQualifiedClass(op));
  for (const Field &field : op.fields)
    os << formatv("  using {0}Parameter = bkd::Bare<{1}>;\n"
                  "  using {0}Arg = bkd::ParameterArg<{0}Parameter, {2}>;\n",
                  getParameterStem(field), field.cppType,
                  getParameterKind(field));
  emitMake(op, os);
  emitCopy(op, os);
  os << "};\n\n";
}

void tblgen::emitAttrOrTypeSpec(const Op &op, llvm::raw_ostream &os) {
  os << formatv("template <class Op> struct {0}Spec : {0}Fields {{\n"
                "  using Parameters = {0}Parameters;\n"
                "  static constexpr bkd::FieldInfo fields[] = {{\n",
                op.className);
  for (const Field &field : op.fields)
    os << formatv(
        "      {{{0}, bkd::FieldKind::Parameter, bkd::Arity::One, {1}},\n",
        quote(field.name), field.isRequired() ? "bkd::Needed" : "/*flags=*/0");
  os << formatv(
      "  };\n  static constexpr bkd::AttrOrTypeInfo info =\n"
      "      bkd::describe<Op>({0}, fields, Parameters::makeFromFields<Op>);\n",
      quote(op.name));
  emitRequire(op, os);
  emitSlips(op, os);
  os << "};\n\n";
}
