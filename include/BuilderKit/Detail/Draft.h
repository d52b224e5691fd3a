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
// here.
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_DRAFT_H
#define BUILDERKIT_DETAIL_DRAFT_H

#include "BuilderKit/Detail/State.h"

namespace mlir::builderkit::detail {

class Draft {
public:
  /// The op is inserted where `builder` says, which may be nowhere.
  Draft(State &state, OpBuilder &builder) : state(state), builder(builder) {}

  template <class AttrT>
  void copy(unsigned field, AttrT &member) {
    member = state.getAttr<AttrT>(field);
  }
  /// The number of handles in a field, and in all groups of a nested list.
  int32_t count(unsigned field) {
    return static_cast<int32_t>(state.getSlot(field).size);
  }
  int32_t countNested(unsigned field);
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

  /// Lines up handles, lists of them and lists of lists, in the state's memory.
  /// A null handle stands for an absent one.
  template <class Handle, class... Parts>
  ArrayRef<Handle> lineUp(Parts... parts) {
    Handle *begin = state.allocate<Handle>((countAtMost(parts) + ...));
    Handle *end = begin;
    (append(end, parts), ...);
    return {begin, end};
  }

  /// Infers the result types that are missing.
  bool infer(ArrayRef<Value> operands, RawProperties properties);
  /// Checks that the operand lists, or the result lists, are of one size.
  bool haveEqualLists(FieldKind kind);

  /// Creates the op through its default builder that takes `Properties`, and
  /// the number of regions if that is not fixed.
  template <class Op, class... Count>
  Operation *
  createFromProperties(ArrayRef<Type> resultTypes, ArrayRef<Value> values,
                       const PropertiesOf<Op> &typed, Count... numRegions) {
    return createNative<Op>(builder, state.getLoc(), TypeRange(resultTypes),
                            ValueRange(values), typed, getAttributes(),
                            numRegions...);
  }

  /// Creates the op through its default builder with a parameter per field.
  template <class Op, class... Args>
  Op createFromFields(Args... args) {
    Op op = createNative<Op>(builder, state.getLoc(), args...);
    if (state.findExtras())
      addAttributes(op);
    return op;
  }

  /// Creates an op that has no usable default builder.
  template <class Properties>
  Operation *createFromState(ArrayRef<Type> resultTypes, ArrayRef<Value> values,
                             Properties &typed) {
    OperationState native(state.getLoc(), state.getName());
    if constexpr (!std::is_empty_v<Properties>)
      lendProperties(native, typed);
    return createFromState(resultTypes, values, native);
  }

  /// Adds the fields that are not part of `Properties` to the attribute list.
  void gatherAttributes();
  /// Whether a result type is yet to be worked out.
  bool lacksResults() const;
  unsigned countRegions() const;

  State &state;

private:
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
  Operation *createFromState(ArrayRef<Type> resultTypes, ArrayRef<Value> values,
                             OperationState &native);
  bool reportFailedInference(ValueRange operands);

  template <class Handle>
  static size_t countAtMost(Handle) {
    return 1;
  }
  template <class Handle>
  static size_t countAtMost(ArrayRef<Handle> list) {
    return list.size();
  }
  static size_t countAtMost(ArrayRef<ValueRange> groups) {
    size_t size = 0;
    for (ValueRange group : groups)
      size += group.size();
    return size;
  }
  template <class Handle>
  static void append(Handle *&end, Handle handle) {
    if (handle)
      new (end++) Handle(handle);
  }
  template <class Handle>
  static void append(Handle *&end, ArrayRef<Handle> list) {
    for (Handle handle : list)
      append(end, handle);
  }
  static void append(Value *&end, ArrayRef<ValueRange> groups) {
    for (ValueRange group : groups)
      for (Value value : group)
        append(end, value);
  }

  OpBuilder &builder;
};

} // namespace mlir::builderkit::detail

#endif // BUILDERKIT_DETAIL_DRAFT_H
