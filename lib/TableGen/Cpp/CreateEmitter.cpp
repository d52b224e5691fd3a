//===- CreateEmitter.cpp - The function that creates an op ----------------===//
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

namespace {
class CreateEmitter {
public:
  CreateEmitter(const Op &op, llvm::raw_ostream &os) : op(op), os(os) {}
  void emit();

private:
  void emitProperties();
  void emitSegmentSizes(FieldKind kind, StringRef member);
  void emitInference();
  void emitCreationFromFields();
  std::string getHandles(FieldKind kind) const;
  bool hasProperties() const;
  bool has(FieldKind kind) const { return !op.getFields(kind).empty(); }

  const Op &op;
  llvm::raw_ostream &os;
};
} // namespace

/// Whether the op's `Properties` hold anything.
bool CreateEmitter::hasProperties() const {
  return has(FieldKind::Property) ||
         (op.usesProperties && op.hasInherentAttributes());
}

void CreateEmitter::emitSegmentSizes(FieldKind kind, StringRef member) {
  std::vector<std::string> sizes;
  for (unsigned index : op.getFields(kind)) {
    Arity arity = op.fields[index].arity;
    sizes.push_back(arity == Arity::One
                        ? "1"
                        : formatv("draft.count{0}({1})",
                                  arity == Arity::NestedList ? "Nested" : "",
                                  index)
                              .str());
  }
  os << "    typed." << member << " = {" << llvm::join(sizes, ", ") << "};\n";
}

/// Declares `typed`, the op's `Properties`, and fills it.
void CreateEmitter::emitProperties() {
  if (has(FieldKind::Property))
    os << "    auto &typed = state.getProperties<typename Op::Properties>();\n";
  else
    os << "    [[maybe_unused]] bkd::PropertiesOf<Op> typed{};\n";
  if (op.usesProperties) {
    for (auto [index, field] : llvm::enumerate(op.fields)) {
      if (field.kind == FieldKind::Attribute && !field.isAdded)
        os << "    draft.copy(" << index << ", typed." << field.name << ");\n";
      if (!field.sizesName.empty())
        os << "    typed." << field.sizesName << " = draft.getGroupSizes("
           << index << ");\n";
    }
    if (op.hasOperandSegments)
      emitSegmentSizes(FieldKind::Operand, "operandSegmentSizes");
  }
  if (has(FieldKind::Property))
    os << "    if (!draft.convertProperties<Op>(typed))\n      return "
          "nullptr;\n";
}

void CreateEmitter::emitInference() {
  os << "    if (draft.lacksResults()) {\n";
  // Hand-written inference may read an attribute that has a default.
  if (op.usesProperties && llvm::any_of(op.fields, [](const Field &field) {
        return field.storesDefault;
      }))
    os << "      Op::populateDefaultProperties(state.getName(), typed);\n";
  os << "      if (!draft.infer(" << getHandles(FieldKind::Operand) << ", "
     << (hasProperties() ? "bkd::eraseType(typed)" : "bkd::noProperties()")
     << "))\n        return nullptr;\n    }\n";
}

/// All operands, or all result types. Most ops need no copy of them.
std::string CreateEmitter::getHandles(FieldKind kind) const {
  StringRef handle = kind == FieldKind::Operand ? "Value" : "Type";
  std::vector<unsigned> fields = op.getFields(kind);
  std::vector<std::string> parts;
  for (unsigned index : fields) {
    const Field &field = op.fields[index];
    parts.push_back(
        !field.isList()
            ? formatv("state.get{0}({1})", handle, index).str()
            : formatv("state.getList<::mlir::{0}>({1})",
                      field.arity == Arity::List ? handle : "ValueRange",
                      index));
  }
  std::string all = llvm::join(parts, ", ");
  auto hasOnly = [&](Arity arity) {
    return llvm::all_of(
        fields, [&](unsigned i) { return op.fields[i].arity == arity; });
  };
  if (hasOnly(Arity::One))
    return "{" + all + "}";
  if (fields.size() == 1 && hasOnly(Arity::List))
    return all;
  return formatv("draft.lineUp<::mlir::{0}>({1})", handle, all);
}

void CreateEmitter::emitCreationFromFields() {
  std::vector<std::string> arguments;
  for (unsigned index : op.getBuilderParameters()) {
    const Field &field = op.fields[index];
    Hook value{"", {{Hook::Piece::FieldValue, "", index}}};
    if (field.kind == FieldKind::Region)
      arguments.push_back(formatv("unsigned(state.getSlot({0}).size)", index));
    else if (field.kind == FieldKind::Property)
      arguments.push_back(formatv("static_cast<{0}>(typed.get{1}())",
                                  field.propertyType, field.accessor));
    else
      arguments.push_back(expand(op, value));
  }
  os << "    Op op = draft.createFromFields<Op>(" << llvm::join(arguments, ", ")
     << ");\n";
  if (!op.passesProperties)
    for (unsigned index : op.getFields(FieldKind::Property))
      os << formatv("    op.getProperties().{0} = typed.{0};\n",
                    op.fields[index].name);
  os << "    return op;\n";
}

void CreateEmitter::emit() {
  os << "  static ::mlir::Operation *create(bkd::Draft &draft) {\n"
        "    [[maybe_unused]] bkd::State &state = draft.state;\n";
  if (op.creation != Creation::Fields || has(FieldKind::Property) ||
      (op.infers && hasProperties()))
    emitProperties();
  if (op.infers)
    emitInference();
  if (op.hasEqualResultLists)
    os << "    if (!draft.haveEqualLists(bkd::FieldKind::Result))\n      "
          "return nullptr;\n";
  if (op.creation == Creation::Fields) {
    emitCreationFromFields();
    os << "  }\n";
    return;
  }

  if (op.hasResultSegments && op.usesProperties)
    emitSegmentSizes(FieldKind::Result, "resultSegmentSizes");
  bool hasRegionList = llvm::any_of(op.fields, [](const Field &field) {
    return field.kind == FieldKind::Region && field.isList();
  });
  bool isDefault = op.creation != Creation::State;
  os << formatv("    return draft.{0}({1}, {2}, typed{3});\n  }\n",
                isDefault ? "createFromProperties<Op>" : "createFromState",
                getHandles(FieldKind::Result), getHandles(FieldKind::Operand),
                isDefault && hasRegionList ? ", draft.countRegions()" : "");
}

void tblgen::emitCreateFunction(const Op &op, llvm::raw_ostream &os) {
  CreateEmitter(op, os).emit();
}
