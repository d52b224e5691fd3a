//===- GeneralSetters.cpp - Setters that every builder has ----------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Detail/Chain.h"
#include "ErrorCapture.h"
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

static std::optional<unsigned> findInherent(const OpInfo &info,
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

/// Sets a field from an attribute, unless its own setter was called. A property
/// keeps the attribute until `convertProperties`.
static void setInherent(State &state, unsigned field, Attribute attr) {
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

/// Whether `attr` meets the constraint of the op `owner` on its attribute
/// `name`.
static bool meetsConstraint(OperationName owner, StringAttr name,
                            Attribute attr) {
  NamedAttrList attrs;
  attrs.append(name, attr);
  return !captureError(name.getContext(), [&] {
    return owner.verifyInherentAttrs(
        attrs, [&] { return emitError(UnknownLoc::get(name.getContext())); });
  });
}

/// Whether an inherent attribute of the op `source` is of the kind that a field
/// holds. The class does not tell that for integers: they have several types,
/// and many enums are integers too. Those count as one kind if they have the
/// same cases.
static bool isOfKind(State &state, const FieldInfo &what, OperationName source,
                     NamedAttribute attr) {
  if (!what.accepts(attr.getValue()))
    return false;
  auto integer = dyn_cast<IntegerAttr>(attr.getValue());
  if (!integer || isa<BoolAttr>(integer) || source == state.getName())
    return true;
  auto make = [&](uint64_t number) {
    return IntegerAttr::get(
        integer.getType(),
        APInt(64, number).zextOrTrunc(integer.getValue().getBitWidth()));
  };
  if (what.accepts(make(INT32_MAX)))
    return meetsConstraint(state.getName(), attr.getName(), integer) ||
           meetsConstraint(state.getName(), attr.getName(), make(1));
  constexpr uint64_t numProbes = 64;
  return llvm::all_of(llvm::seq(numProbes), [&](uint64_t number) {
    return what.accepts(make(number)) ==
           meetsConstraint(source, attr.getName(), make(number));
  });
}

void builderkit::detail::setAttributesOf(State &state, Operation *op) noexcept {
  const OpInfo &info = state.getInfo();
  state.errors.requestReview();
  if (!op)
    state.errors.fail("attrsOf: the op is null");
  if (!op || !state.expectRegistered())
    return;
  auto copyInherent = [&](NamedAttribute attr, FieldKind kind) {
    std::optional<unsigned> field = findInherent(info, attr.getName());
    if (field && info.fields[*field].kind == kind &&
        (kind == FieldKind::Property ||
         isOfKind(state, info.fields[*field], op->getName(), attr)))
      setInherent(state, *field, attr.getValue());
  };
  if (auto all =
          dyn_cast_if_present<DictionaryAttr>(op->getPropertiesAsAttribute()))
    for (NamedAttribute attr : all)
      copyInherent(attr,
                   !op->isRegistered() || op->getInherentAttr(attr.getName())
                       ? FieldKind::Attribute
                       : FieldKind::Property);
  // A dialect without properties keeps its inherent attributes among these.
  for (NamedAttribute attr : op->getRawDictionaryAttrs()) {
    if (findInherent(info, attr.getName()) ||
        llvm::is_contained(op->getName().getAttributeNames(), attr.getName()))
      copyInherent(attr, FieldKind::Attribute);
    else
      setAttribute(state, attr);
  }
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
