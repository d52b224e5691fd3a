//===- Model.cpp - Ops as builders see them -------------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Model.h"

#include "llvm/ADT/STLExtras.h"
#include <set>

using namespace mlir::builderkit::tblgen;

std::optional<unsigned> Op::findField(StringRef name) const {
  for (auto [index, field] : llvm::enumerate(fields))
    if (field.name == name)
      return index;
  for (auto [index, field] : llvm::enumerate(fields))
    if (llvm::is_contained(field.names, name))
      return index;
  return std::nullopt;
}

std::vector<unsigned> Op::getFields(FieldKind kind) const {
  std::vector<unsigned> indices;
  for (auto [index, field] : llvm::enumerate(fields))
    if (field.kind == kind)
      indices.push_back(index);
  return indices;
}

bool Op::isSplittable(FieldKind kind) const {
  unsigned numOpen = 0;
  for (const Field &field : fields)
    if (field.kind == kind && field.arity != Arity::One)
      numOpen += field.arity == Arity::NestedList ? 2 : 1;
  return numOpen <= 1 || (kind == FieldKind::Result && hasEqualResultLists);
}

bool Hook::reads(unsigned field) const {
  return llvm::any_of(pieces, [&](const Piece &piece) {
    return (piece.kind == Piece::FieldValue ||
            piece.kind == Piece::FieldIsSet) &&
           piece.field == field;
  });
}

bool Hook::asksIfSet(unsigned field) const {
  return llvm::any_of(pieces, [&](const Piece &piece) {
    return piece.kind == Piece::FieldIsSet && piece.field == field;
  });
}

bool Rule::reads(unsigned source) const {
  return hook.reads(source) || llvm::is_contained(needs, source);
}

bool Op::hasInherentAttributes() const {
  return hasOperandSegments || hasResultSegments ||
         llvm::any_of(fields, [](const Field &field) {
           return (field.kind == FieldKind::Attribute && !field.isAdded) ||
                  !field.sizesName.empty();
         });
}

bool Op::fills(const Rule &rule, unsigned index) const {
  if (rule.kind != Rule::MixedDefault)
    return rule.kind == Rule::Default && rule.field == index;
  const MixedList &list = mixedLists[rule.field];
  return list.dynamicField == index || list.staticField == index;
}

std::vector<unsigned> Op::getSources(unsigned index) const {
  std::set<unsigned> sources;
  if (const Field &field = fields[index]; field.kind == FieldKind::Region) {
    Hook arguments = field.region.arguments.value_or(Hook());
    for (const Hook::Piece &piece : arguments.pieces)
      if (piece.kind == Hook::Piece::FieldValue &&
          fields[piece.field].kind == FieldKind::Input)
        sources.insert(piece.field);
    return {sources.begin(), sources.end()};
  }
  for (const Rule &rule : rules) {
    if (!fills(rule, index) && !renews(rule, index))
      continue;
    sources.insert(rule.needs.begin(), rule.needs.end());
    // Whether a chain states a result says nothing about the op.
    for (const Hook::Piece &piece : rule.hook.pieces)
      if (piece.kind == Hook::Piece::FieldValue ||
          (piece.kind == Hook::Piece::FieldIsSet &&
           fields[piece.field].kind != FieldKind::Result))
        sources.insert(piece.field);
    if (rule.kind == Rule::MixedDefault)
      sources.insert({mixedLists[rule.field].dynamicField,
                      mixedLists[rule.field].staticField});
  }
  return {sources.begin(), sources.end()};
}

bool Op::argumentsFollowRegions(const Field &field) const {
  return field.region.arguments &&
         llvm::any_of(getFields(FieldKind::Region), [&](unsigned region) {
           return field.region.arguments->reads(region);
         });
}
