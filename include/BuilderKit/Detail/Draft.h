//===- Draft.h - From fields to an op ---------------------------*- C++ -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The generated `create` function of an op copies the attributes into the op's
// typed `Properties`, and then calls one of the three `create...` functions
// here. The op is made outside any block; the finisher inserts it.
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_DRAFT_H
#define BUILDERKIT_DETAIL_DRAFT_H

#include "BuilderKit/Detail/State.h"

namespace mlir::builderkit::detail {

class Draft {
public:
  explicit Draft(State &state) : state(state) {}

  template <class AttrT>
  void copy(unsigned field, AttrT &member) {
    member = state.getAttr<AttrT>(field);
  }
  /// Writes how many elements each operand, or each result, has.
  void copySegmentSizes(FieldKind kind, MutableArrayRef<int32_t> sizes);
  void copySegmentSizes(FieldKind kind, DenseI32ArrayAttr &sizes);
  /// The sizes of the groups of a nested list.
  DenseI32ArrayAttr getGroupSizes(unsigned field);

  /// Applies the properties that `attrs` gave in the form of attributes.
  template <class Op>
  bool convertProperties(typename Op::Properties &typed) {
    return !state.getExtras().hasPropertyAttrs ||
           convertProperties(Op::getPropertiesAsAttr(state.getContext(), typed),
                             [&](Attribute all,
                                 function_ref<InFlightDiagnostic()> emitError) {
                               return Op::setPropertiesFromAttr(typed, all,
                                                                emitError);
                             });
  }

  /// Infers the result types that are missing, and lines all of them up.
  bool completeResults(RawProperties properties);

  /// Creates the op through its default builder that takes `Properties`, and
  /// the number of regions if that is not fixed.
  template <class Op, class... Count>
  Operation *createFromProperties(const typename Op::Properties &typed,
                                  Count... numRegions) {
    OpBuilder detached(state.getContext());
    return createNative<Op>(detached, state.getLoc(), TypeRange(types),
                            ValueRange(operands), typed, getAttributes(),
                            numRegions...);
  }

  /// Creates the op through its default builder with a parameter per field.
  template <class Op, class... Args>
  Op createFromFields(Args... args) {
    OpBuilder detached(state.getContext());
    Op op = createNative<Op>(detached, state.getLoc(), args...);
    addAttributes(op);
    return op;
  }

  /// Creates an op that has no usable default builder.
  template <class Properties>
  Operation *createFromState(Properties &typed) {
    OperationState native(state.getLoc(), state.getName());
    if constexpr (!std::is_empty_v<Properties>)
      lendProperties(native, typed);
    return createFromState(native);
  }

  /// Lines the operands up in ODS order.
  bool gatherOperands();
  /// Adds the fields that are not part of `Properties` to the attribute list.
  void gatherAttributes();
  /// Whether a result type is yet to be worked out.
  bool lacksResults() const;
  unsigned countRegions() const;

  State &state;

private:
  bool infer(RawProperties properties);
  bool haveEqualLists(FieldKind kind);
  void gatherSegmentSizes(FieldKind kind, StringRef name);
  bool convertProperties(
      Attribute current,
      function_ref<LogicalResult(Attribute, function_ref<InFlightDiagnostic()>)>
          apply);
  /// The attributes that are not part of the op's `Properties`.
  ArrayRef<NamedAttribute> getAttributes() const {
    Extras *extras = state.findExtras();
    return extras ? extras->attributes.getAttrs() : ArrayRef<NamedAttribute>();
  }
  void addAttributes(Operation *op);
  Operation *createFromState(OperationState &native);

  SmallVector<Value, 16> operands;
  SmallVector<Type, 8> types;
};

/// The `create` function of an op that has only operands, results and regions.
template <class Op>
Operation *createPlain(Draft &draft) {
  typename Op::Properties none{};
  if (!draft.completeResults(nullptr))
    return nullptr;
  return draft.createFromProperties<Op>(none);
}

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_DETAIL_DRAFT_H
