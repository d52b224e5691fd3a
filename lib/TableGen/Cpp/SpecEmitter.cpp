//===- SpecEmitter.cpp - What every unit knows of an op -------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An op's spec has what a chain needs at compile time, and declares the rest,
// which DefinitionEmitter.cpp writes. It is a template over the op's class only
// so that nothing is instantiated for an op that is not used.
//
//===----------------------------------------------------------------------===//

#include "../Descriptions.h"
#include "../Names.h"
#include "Syntax.h"
#include "mlir/TableGen/Format.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir::builderkit;
using namespace mlir::builderkit::tblgen;
using llvm::formatv;

void tblgen::emitMakers(const Op &op, llvm::raw_ostream &os) {
  mlir::tblgen::FmtContext context;
  context.withBuilder("builder").addSubst("_ctxt", "builder.getContext()");
  for (const Field &field : op.fields) {
    if (field.form.kind != ValueForm::Custom)
      continue;
    std::string call =
        mlir::tblgen::tgfmt(field.form.builderCall, &context, "value");
    os << formatv(R"(struct {0} {{
  template <class Plain>
  static ::mlir::Attribute build([[maybe_unused]] ::mlir::Builder &builder, const Plain &value) {{
    return {1};
  }
};

)",
                  getMakerName(op, field), call);
  }
}

static std::string describeMissing(const Op &op,
                                   const Requirement &requirement) {
  std::string text = op.name + ": required ";
  for (auto [position, index] : llvm::enumerate(requirement.fields))
    text += formatv("{0}{1} '{2}'", position ? " and " : "",
                    getKindName(op.fields[index].kind), op.fields[index].name);
  return text + (requirement.fields.size() > 1 ? " are" : " is") +
         " not set; call " + describeRemedy(op, requirement);
}

void tblgen::emitRequire(const Op &op, llvm::raw_ostream &os) {
  std::vector<std::string> parameters;
  for (const Field &field : op.fields)
    if (field.isTracked)
      parameters.push_back("class " + getStateName(field));
  os << "  template <"
     << (parameters.empty() ? "class..." : llvm::join(parameters, ", "))
     << "> static auto require() {";
  for (const Requirement &requirement : op.requirements)
    os << "\n    static_assert(" << getCondition(op, requirement) << ",\n"
       << "                  " << quote(describeMissing(op, requirement))
       << ");";
  os << (op.requirements.empty() ? "}\n" : "\n  }\n");
}

static void emitShape(const Op &op, llvm::raw_ostream &os) {
  auto count = [&](FieldKind kind) {
    return llvm::count_if(op.fields, [&](const Field &field) {
      return field.isTracked && field.kind == kind;
    });
  };
  os << formatv("  static constexpr bkd::Shape shape = {{/*numOperands=*/{0}, "
                "/*numResults=*/{1}, /*numAttributes=*/{2}",
                count(FieldKind::Operand), count(FieldKind::Result),
                count(FieldKind::Attribute) + count(FieldKind::Property));
  bool splitsOperands = op.isSplittable(FieldKind::Operand);
  bool splitsResults = op.isSplittable(FieldKind::Result);
  if (!splitsOperands || !splitsResults)
    os << formatv(", /*splitsOperands=*/{0}, /*splitsResults=*/{1}",
                  splitsOperands, splitsResults);
  os << "};\n";
}

void tblgen::emitSpec(const Op &op, llvm::raw_ostream &os) {
  os << formatv("template <class Op> struct {0}Spec : {0}Fields {{\n",
                op.className)
     << "  struct Definition;\n  static const bkd::OpInfo info;\n";
  emitShape(op, os);
  emitRequire(op, os);
  emitSlips(op, os);
  for (const CustomSetter &setter : op.setters)
    os << "  static void " << getSignature(setter) << ";\n";
  os << "};\n\n";
}
