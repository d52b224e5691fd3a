//===- FieldKind.h - What sorts of field there are --------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The generator, the run time and the translator all use these.
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_FIELDKIND_H
#define BUILDERKIT_DETAIL_FIELDKIND_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/ErrorHandling.h"

#include <cstdint>

namespace mlir::builderkit::detail {

/// An op's fields are listed in the order of these kinds, and within a kind in
/// ODS order. An input is a field that only a recipe reads. An attribute or a
/// type has only parameters.
enum class FieldKind : uint8_t {
  Operand,
  Result,
  Attribute,
  Property,
  Successor,
  Region,
  Input,
  Parameter
};

/// How many values, types, blocks or regions a field holds.
enum class Arity : uint8_t { One, Optional, List, NestedList };

/// What messages and the reference call a field of this kind.
inline llvm::StringRef getKindName(FieldKind kind) {
  switch (kind) {
  case FieldKind::Operand:
    return "operand";
  case FieldKind::Result:
    return "result";
  case FieldKind::Attribute:
    return "attribute";
  case FieldKind::Property:
    return "property";
  case FieldKind::Successor:
    return "successor";
  case FieldKind::Region:
    return "region";
  case FieldKind::Input:
    return "field";
  case FieldKind::Parameter:
    return "parameter";
  }
  llvm_unreachable("unknown field kind");
}

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_DETAIL_FIELDKIND_H
