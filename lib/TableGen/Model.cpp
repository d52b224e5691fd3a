//===- Model.cpp - Ops as builders see them -------------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Model.h"

#include "llvm/ADT/STLExtras.h"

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

bool Op::hasInherentAttributes() const {
  return hasOperandSegments || hasResultSegments ||
         llvm::any_of(fields, [](const Field &field) {
           return (field.kind == FieldKind::Attribute && !field.isAdded) ||
                  !field.sizesName.empty();
         });
}
