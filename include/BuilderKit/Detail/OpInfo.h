//===- OpInfo.h - What the run time knows of an op --------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The generator describes each op by one constant `OpInfo`. Everything that
// this table can drive is compiled once, in lib/Runtime, and not per op.
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_OPINFO_H
#define BUILDERKIT_DETAIL_OPINFO_H

#include "BuilderKit/Detail/Compat.h"

namespace mlir::builderkit::detail {

class Draft;
class State;
struct RegionPlan;

/// An op's fields are listed in the order of these kinds, and within a kind in
/// ODS order. An input is a field that only a recipe reads.
enum class FieldKind : uint8_t {
  Operand,
  Result,
  Attribute,
  Property,
  Successor,
  Region,
  Input
};

enum class Arity : uint8_t { One, Optional, List, NestedList };

enum FieldFlag : uint8_t {
  /// The op cannot be created while the field has no value.
  Needed = 1 << 0,
  /// The field is a parameter of the builder's type.
  Tracked = 1 << 1,
  /// The finisher works the field out when it has no value.
  Derived = 1 << 2,
  /// It follows from the other fields, so `from` works it out anew when they
  /// change.
  Inferred = 1 << 3,
  /// The field is an attribute that a recipe adds to those of ODS.
  Added = 1 << 4,
};

struct FieldInfo {
  /// The name in ODS, or the setter's name where ODS has none.
  const char *name;
  FieldKind kind;
  Arity arity;
  uint8_t flags;
  /// For an attribute, whether a given one is of its class.
  bool (*accepts)(Attribute) = nullptr;
  /// For a nested list, the attribute that holds the sizes of its groups.
  const char *sizesName = nullptr;
};

enum OpFlag : uint16_t {
  OperandSegments = 1 << 0,
  ResultSegments = 1 << 1,
  /// The operand lists must be of one size, and so must the result lists.
  EqualOperandLists = 1 << 2,
  EqualResultLists = 1 << 3,
  /// The dialect keeps inherent attributes in the attribute dictionary.
  InherentInDictionary = 1 << 4,
  /// The result types come from the regions.
  ResultsFromRegions = 1 << 5,
  /// The verifier looks at the op's parent, or at all of its ancestors.
  VerifiesParent = 1 << 6,
  VerifiesAncestors = 1 << 7,
  /// Some field has the flag `Added`.
  AddsAttributes = 1 << 8,
  HasSuccessors = 1 << 9,
  HasNestedLists = 1 << 10,
};

using InferFn = LogicalResult (*)(MLIRContext *, std::optional<Location>,
                                  ValueRange, DictionaryAttr, RawProperties,
                                  RegionRange, SmallVectorImpl<Type> &);

struct OpInfo {
  llvm::StringLiteral name;
  const FieldInfo *fields;
  uint16_t numFields;
  uint16_t numOperands;
  uint16_t numResults;
  uint16_t numRegions;
  uint16_t flags;
  /// Creates the op outside any block, or fails and returns null.
  Operation *(*create)(Draft &);
  /// Runs the recipe's checks and fills its defaults, result types aside.
  void (*prepare)(State &) = nullptr;
  /// Fills the result types that a trait or the recipe gives.
  void (*deriveResults)(State &) = nullptr;
  /// The op's own inference, for the result types that are left.
  InferFn infer = nullptr;
  /// Tells the block arguments and the terminator of one region.
  void (*planRegion)(State &, RegionPlan &) = nullptr;
};

template <class AttrT>
bool isA(Attribute attr) {
  if constexpr (std::is_same_v<AttrT, Attribute>)
    return true;
  else
    return llvm::isa<AttrT>(attr);
}

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_DETAIL_OPINFO_H
