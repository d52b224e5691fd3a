//===- GeneralSetters.cpp - Setters that every builder has ----------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "GeneralSetters.h"
#include "BuilderKit/Detail/Chain.h"
#include "Fields.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::builderkit::detail;

template <class Arg>
static void setAllOf(State &state, const Arg &arg, StringRef setter) {
  auto list = arg.copy(state);
  if (state.errors.checkRejection(setter))
    distribute(state, list.value_or(ArrayRef<typename Arg::Handle>()),
               Origin::General);
}

void builderkit::detail::setAll(State &state,
                                const ValuesArg &operands) noexcept {
  setAllOf(state, operands, "allOperands");
}

void builderkit::detail::setAll(State &state,
                                const TypesArg &resultTypes) noexcept {
  setAllOf(state, resultTypes, "resultTypes");
}

std::optional<unsigned> builderkit::detail::findInherent(const OpInfo &info,
                                                         StringRef name) {
  for (unsigned field = 0; field != info.numFields; ++field) {
    const FieldInfo &what = info.fields[field];
    if ((what.kind == FieldKind::Attribute ||
         what.kind == FieldKind::Property) &&
        name == what.name)
      return field;
  }
  return std::nullopt;
}

static bool hasSegments(const OpInfo &info) {
  return info.flags & (OperandSegments | ResultSegments | HasNestedLists);
}

static bool isSegmentSizes(const OpInfo &info, StringRef name) {
  if (llvm::is_contained({"operandSegmentSizes", "operand_segment_sizes",
                          "resultSegmentSizes", "result_segment_sizes"},
                         name))
    return true;
  return llvm::any_of(ArrayRef(info.fields, info.numOperands),
                      [&](const FieldInfo &what) {
                        return what.sizesName && name == what.sizesName;
                      });
}

void builderkit::detail::setInherent(State &state, unsigned field,
                                     Attribute attr) {
  if (state.slots[field].origin == Origin::Named)
    return;
  const FieldInfo &what = state.getInfo().fields[field];
  if (attr && what.accepts && !what.accepts(attr))
    state.reject(llvm::formatv("'{0}' is not of its attribute class", attr));
  state.setHandle(field, attr.getAsOpaquePointer());
  state.slots[field].origin = Origin::General;
  if (what.kind == FieldKind::Property)
    state.getExtras().hasPropertyAttrs = true;
}

static void setLoose(State &state, StringAttr name, Attribute attr) {
  if (attr)
    state.getExtras().attributes.set(name, attr);
  else
    state.getExtras().attributes.erase(name);
}

void builderkit::detail::setAttribute(State &state,
                                      NamedAttribute attr) noexcept {
  const OpInfo &info = state.getInfo();
  if (std::optional<unsigned> field = findInherent(info, attr.getName()))
    setInherent(state, *field, attr.getValue());
  else if (!isSegmentSizes(info, attr.getName()))
    setLoose(state, attr.getName(), attr.getValue());
}

void builderkit::detail::setDiscardable(State &state, StringRef name,
                                        Attribute attr) noexcept {
  const OpInfo &info = state.getInfo();
  std::optional<unsigned> field = findInherent(info, name);
  // To MLIR, an attribute that a recipe adds is a discardable one.
  if (field && (info.fields[*field].flags & Added))
    setInherent(state, *field, attr);
  else if (field)
    state.errors.fail(*field,
                      "it is inherent, not discardable; call its own setter");
  else if (hasSegments(info) && isSegmentSizes(info, name))
    state.errors.fail("'" + name +
                      "' is not discardable; segment sizes are computed");
  else if (name.empty())
    state.errors.fail("a discardable attribute needs a name");
  else
    setLoose(state, StringAttr::get(state.getContext(), name), attr);
}
