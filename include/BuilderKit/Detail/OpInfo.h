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

#include "BuilderKit/Detail/FieldKind.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/OpDefinition.h"
#include "llvm/ADT/Sequence.h"

namespace mlir::builderkit::detail {

class State;
struct RegionPlan;

enum FieldFlag : uint8_t {
  /// The op cannot be created while the field has no value.
  Needed = 1 << 0,
  /// The finisher works the field out when it has no value.
  Derived = 1 << 1,
  /// The op's inference, a type trait or a `Body` step gives the field, so it
  /// may follow from any operand's type, attribute or property.
  Inferred = 1 << 2,
  /// The field is an attribute that a recipe adds to those of ODS.
  Added = 1 << 3,
  /// The block arguments of this region follow from what an earlier one holds.
  FollowsRegions = 1 << 4,
  /// A recipe or a trait tells the block arguments of this region.
  KnowsArguments = 1 << 5,
  /// A copy can work the field out, but a new chain cannot.
  Renewed = 1 << 6,
};

/// Stands for a field in a mask. In an op with very many fields some share a
/// bit, so a mask tells only which fields need a closer look.
constexpr uint32_t getFieldBit(unsigned field) { return 1U << field % 32; }

struct FieldInfo {
  /// The name in ODS, or the setter's name where ODS has none.
  const char *name;
  FieldKind kind;
  Arity arity;
  uint8_t flags;
  /// The fields that its rule reads, as a mask of `getFieldBit`. For a region,
  /// the inputs from which its block arguments follow.
  uint32_t sources = 0;
  /// For an attribute, whether a given one is of its class.
  bool (*accepts)(Attribute) = nullptr;
  /// For a nested list, the attribute that holds the sizes of its groups.
  const char *sizesName = nullptr;
  /// For an enum, the number and the keyword of each case, as in "0:eq;1:ne;".
  /// A bar comes first if the cases are bits.
  const char *cases = nullptr;
  /// Makes the dialect's attribute for a case, if there is such a class.
  Attribute (*wrapCase)(MLIRContext *, uint64_t) = nullptr;
  /// For an array, the list whose elements it describes by position.
  int32_t parallelTo = -1;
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
  HasNestedLists = 1 << 9,
  /// Each operand field holds exactly one value.
  SingleOperands = 1 << 10,
  /// There is one result field, which holds exactly one type.
  SingleResult = 1 << 11,
  /// The op infers some result types itself.
  Infers = 1 << 12,
  /// The generated verifier may read an element of a list of results, and so
  /// cannot run before the op has its result types.
  TraitsReadResultLists = 1 << 13,
  /// It may read a region, and so cannot judge the op before that is filled.
  TraitsReadRegions = 1 << 14,
  /// It is no op, and its table is an `AttrOrTypeInfo`.
  IsAttrOrType = 1 << 15,
};

/// A type-erased pointer to an op's `Properties`.
using RawProperties =
    decltype(std::declval<OperationState>().getRawProperties());

/// An op that has no properties need not declare `Properties`.
template <class Op>
using PropertiesOf = typename PropertiesSelector<Op>::type;

using InferFn = LogicalResult (*)(MLIRContext *, std::optional<Location>,
                                  ValueRange, DictionaryAttr, RawProperties,
                                  RegionRange, SmallVectorImpl<Type> &);

/// Fills the `OperationState` that `OpBuilder::create<>` has made.
using FillFn = void (*)(State &, OperationState &);

/// All that the run time knows of one op. The generator writes it as a
/// constant, so it has no state, and any thread may read it. A function that
/// the op has no need of is null.
struct OpInfo {
  llvm::StringLiteral name;
  TypeID (*getTypeID)();
  const FieldInfo *fields;
  uint16_t numFields;
  uint16_t numOperands;
  uint16_t numResults;
  uint16_t firstSuccessor;
  uint16_t numSuccessors;
  uint16_t numRegions;
  uint16_t flags;
  /// Calls `OpBuilder::create<>` for the op's class.
  Operation *(*create)(OpBuilder &, State &, FillFn);
  /// Gives the `OperationState` the op's `Properties`. Returns false after a
  /// failure.
  bool (*setProperties)(State &, OperationState &) = nullptr;
  /// Runs the recipe's checks and fills its defaults, result types aside.
  void (*prepare)(State &) = nullptr;
  /// Fills the result types that a trait or the recipe gives.
  void (*deriveResults)(State &) = nullptr;
  /// The op's own inference, for the result types that are left.
  InferFn infer = nullptr;
  /// Tells the block arguments and the terminator of one region.
  void (*planRegion)(State &, RegionPlan &) = nullptr;
  /// Fills the inputs that were not set, from the fields of a whole op.
  void (*readBack)(State &) = nullptr;
};

using EmitErrorFn = function_ref<InFlightDiagnostic()>;

/// The same for an attribute or a type, whose fields are its parameters.
struct AttrOrTypeInfo : OpInfo {
  /// Whether a dialect has registered the class with the context. It is null
  /// for a builtin class, which every context has.
  bool (*isLoaded)(MLIRContext *);
  /// Fills the defaults and calls the class's `get`. Returns the opaque
  /// pointer, or null after a failure of the chain or a diagnostic.
  const void *(*make)(State &, EmitErrorFn);

  bool isIn(MLIRContext *context) const {
    return !isLoaded || isLoaded(context);
  }
};

/// The indices of the operand fields, or of the result fields.
inline auto getFields(const OpInfo &info, FieldKind kind) {
  unsigned first = kind == FieldKind::Operand ? 0 : info.numOperands;
  return llvm::seq<unsigned>(first, kind == FieldKind::Operand
                                        ? info.numOperands
                                        : first + info.numResults);
}

/// The indices of the region fields, which follow the successors.
inline auto getRegionFields(const OpInfo &info) {
  unsigned first = info.firstSuccessor + info.numSuccessors;
  return llvm::seq<unsigned>(first, first + info.numRegions);
}

template <class AttrT>
bool isA(Attribute attr) {
  if constexpr (std::is_same_v<AttrT, Attribute>)
    return true;
  else
    return llvm::isa<AttrT>(attr);
}

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_DETAIL_OPINFO_H
