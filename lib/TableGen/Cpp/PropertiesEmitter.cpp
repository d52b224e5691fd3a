//===- PropertiesEmitter.cpp - Filling an op's properties -----------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Syntax.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir::builderkit;
using namespace mlir::builderkit::tblgen;
using llvm::formatv;

bool tblgen::hasProperties(const Op &op) {
  return !op.getFields(FieldKind::Property).empty() ||
         (op.usesProperties && op.hasInherentAttributes());
}

static void emitSegmentSizes(const Op &op, FieldKind kind, StringRef member,
                             llvm::raw_ostream &os) {
  os << "    properties." << member << " = {";
  llvm::interleaveComma(op.getFields(kind), os, [&](unsigned index) {
    Arity arity = op.fields[index].arity;
    if (arity == Arity::One)
      os << "1";
    else
      os << formatv("state.slots.count{0}({1})",
                    arity == Arity::NestedList ? "Nested" : "",
                    getFieldConstant(op, index));
  });
  os << "};\n";
}

static void emitAttributes(const Op &op, llvm::raw_ostream &os) {
  for (auto [index, field] : llvm::enumerate(op.fields)) {
    if (field.kind == FieldKind::Attribute && !field.isAdded)
      os << formatv("    bkd::copyAttr(state, {0}, properties.{1});\n",
                    getFieldConstant(op, index), field.name);
    if (!field.sizesName.empty())
      os << formatv("    properties.{1} = bkd::getGroupSizes(state, {0});\n",
                    getFieldConstant(op, index), field.sizesName);
  }
  if (op.hasOperandSegments)
    emitSegmentSizes(op, FieldKind::Operand, "operandSegmentSizes", os);
  if (op.hasResultSegments)
    emitSegmentSizes(op, FieldKind::Result, "resultSegmentSizes", os);
  // Hand-written inference may read an attribute that has a default.
  if (op.infers && llvm::any_of(op.fields, [](const Field &field) {
        return field.storesDefault;
      }))
    os << "    Op::populateDefaultProperties(native.name, properties);\n";
}

void tblgen::emitSetProperties(const Op &op, llvm::raw_ostream &os) {
  if (!hasProperties(op))
    return;
  // The setters of these have written to the state's own `Properties`.
  bool hasOthers = !op.getFields(FieldKind::Property).empty();
  os << "  static bool setProperties(bkd::State &state, "
        "::mlir::OperationState &native) {\n    auto &properties = "
     << (hasOthers ? "state.getProperties" : "*state.arena.make")
     << "<typename Op::Properties>();\n";
  if (op.usesProperties)
    emitAttributes(op, os);
  if (hasOthers)
    os << "    if (!bkd::convertProperties<Op>(state, properties))\n"
          "      return false;\n";
  os << "    bkd::lendProperties(native, properties);\n    return true;\n  }\n";
}
