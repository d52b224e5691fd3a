//===- AttrsOf.cpp - Carries another op's attributes ----------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "../Chain/GeneralSetters.h"
#include "BuilderKit/Builder.h"
#include "BuilderKit/Detail/Compat.h"
#include "Enums.h"
#include "Rehearsal.h"
#include "mlir/IR/OwningOpRef.h"
#include "llvm/ADT/APSInt.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::builderkit::detail;

namespace {
/// Gives the fields of a chain what another op has under the same names.
///
/// Two ops may store one meaning in different ways, and different meanings as
/// the same number. So this lists the attributes that mean what the source has,
/// and takes the first that the field accepts. If none does, it spoils the
/// field's slot, which the field's own setter can still fill.
///
///   Carrier(state, op, info).carry(field, attr);
class Carrier {
public:
  Carrier(State &state, Operation *op, const OpInfo *known)
      : state(state), op(op),
        source(op->getName() == state.getName() ? &state.getInfo() : known) {}

  void carry(unsigned field, NamedAttribute attr);
  /// Carries a flag that the source lacks, if the field would not be false.
  void carryAbsence(unsigned field, StringAttr name);

private:
  bool wasDerived(StringRef name) const;
  StringRef getSourceCases(StringRef name) const;
  SmallVector<Attribute> listForms(const FieldInfo &what,
                                   Attribute value) const;
  std::optional<Attribute> convert(const FieldInfo &what,
                                   NamedAttribute attr) const;
  bool takes(const FieldInfo &what, NamedAttribute attr) const;

  State &state;
  Operation *op;
  /// Null if the chain does not know the source's builder.
  const OpInfo *source;
};
} // namespace

/// Starts a diagnostic that nobody gets.
static InFlightDiagnostic emitNothing(MLIRContext *context) {
  InFlightDiagnostic diagnostic = emitError(UnknownLoc::get(context));
  diagnostic.abandon();
  return diagnostic;
}

static bool meetsConstraint(OperationName owner, NamedAttribute attr) {
  NamedAttrList attrs;
  attrs.push_back(attr);
  return succeeded(owner.verifyInherentAttrs(
      attrs, [&] { return emitNothing(owner.getContext()); }));
}

static OwningOpRef<Operation *> createBlank(OperationName name) {
  return Operation::create(
      OperationState(UnknownLoc::get(name.getContext()), name));
}

static NamedAttrList listProperties(Operation *op) {
  return dyn_cast_if_present<DictionaryAttr>(op->getPropertiesAsAttribute());
}

/// What an op has under `name` if that is not set.
static Attribute getDefault(OperationName owner, StringAttr name) {
  OwningOpRef<Operation *> blank = createBlank(owner);
  Attribute attr = listProperties(*blank).get(name);
  return attr ? attr : blank.get()->getDiscardableAttr(name);
}

static std::optional<bool> asFlag(Attribute attr) {
  if (auto flag = dyn_cast<BoolAttr>(attr))
    return flag.getValue();
  return isa<UnitAttr>(attr) ? std::optional(true) : std::nullopt;
}

static APSInt asNumber(IntegerAttr attr) {
  return APSInt(attr.getValue(), attr.getType().isUnsignedInteger());
}

/// Whether two attributes are the same but for how they store a flag or a
/// number.
static bool meanSame(Attribute lhs, Attribute rhs) {
  if (asFlag(lhs) || asFlag(rhs))
    return asFlag(lhs) == asFlag(rhs);
  if (isa<IntegerAttr>(lhs) && isa<IntegerAttr>(rhs))
    return APSInt::isSameValue(asNumber(cast<IntegerAttr>(lhs)),
                               asNumber(cast<IntegerAttr>(rhs)));
  if (isa<ArrayAttr>(lhs) && isa<ArrayAttr>(rhs))
    return llvm::equal(cast<ArrayAttr>(lhs), cast<ArrayAttr>(rhs), meanSame);
  return lhs == rhs;
}

bool Carrier::takes(const FieldInfo &what, NamedAttribute attr) const {
  if (what.kind == FieldKind::Attribute)
    return what.accepts(attr.getValue()) &&
           meetsConstraint(state.getName(), attr);
  // A property has no constraint to ask, and may cut a number short.
  MLIRContext *context = state.getContext();
  OwningOpRef<Operation *> blank = createBlank(state.getName());
  NamedAttrList all = listProperties(*blank);
  all.set(attr.getName(), attr.getValue());
  if (failed(blank.get()->setPropertiesFromAttribute(
          all.getDictionary(context), [&] { return emitNothing(context); })))
    return false;
  Attribute stored = listProperties(*blank).get(attr.getName());
  return what.cases || (stored && meanSame(stored, attr.getValue()));
}

StringRef Carrier::getSourceCases(StringRef name) const {
  if (!source)
    return findUpstreamCases(op->getName().getStringRef(), name);
  std::optional<unsigned> field = findInherent(*source, name);
  return field ? source->fields[*field].cases : nullptr;
}

/// Appends `number` in each common type that holds it. The number of a case may
/// use the sign bit of a signless type.
static void appendIntegers(MLIRContext *context, const APSInt &number,
                           bool isCase, SmallVectorImpl<Attribute> &forms) {
  for (auto sign :
       {IntegerType::Signless, IntegerType::Signed, IntegerType::Unsigned}) {
    for (unsigned width : {64, 32, 16, 8}) {
      APSInt cut = number.extOrTrunc(width);
      cut.setIsUnsigned(isCase || sign == IntegerType::Unsigned);
      if (APSInt::isSameValue(cut, number))
        forms.push_back(
            IntegerAttr::get(IntegerType::get(context, width, sign), cut));
    }
  }
  if (number.isRepresentableByInt64())
    forms.push_back(
        IntegerAttr::get(IndexType::get(context), number.getExtValue()));
}

/// The attributes that mean for the field `what` what `value` does in the
/// source.
SmallVector<Attribute> Carrier::listForms(const FieldInfo &what,
                                          Attribute value) const {
  MLIRContext *context = state.getContext();
  auto integer = dyn_cast<IntegerAttr>(value);
  StringRef sourceCases = integer ? getSourceCases(what.name) : "";
  SmallVector<Attribute> forms;
  if (what.cases) {
    if (std::optional<uint64_t> number =
            translateCase(value, sourceCases, what.cases)) {
      appendIntegers(context, APSInt::getUnsigned(*number), /*isCase=*/true,
                     forms);
      if (what.wrapCase)
        forms.push_back(what.wrapCase(context, *number));
    }
  } else if (std::optional<bool> flag = asFlag(value)) {
    forms = {value, BoolAttr::get(context, *flag)};
    if (*flag)
      forms.push_back(UnitAttr::get(context));
  } else if (sourceCases.empty()) {
    forms = {value};
    if (integer)
      appendIntegers(context, asNumber(integer), /*isCase=*/false, forms);
  }
  return forms;
}

/// Gives null if the field is to be absent, and nothing if it cannot hold the
/// value.
std::optional<Attribute> Carrier::convert(const FieldInfo &what,
                                          NamedAttribute attr) const {
  StringAttr name = attr.getName();
  Attribute value = attr.getValue();
  // Only a bare number can be of the field's class and yet mean something else.
  if (op->getName() == state.getName() ||
      (!isa<IntegerAttr>(value) && takes(what, attr)))
    return value;
  // An optional property is an array of at most one element.
  if (auto array = dyn_cast<ArrayAttr>(value);
      array && array.size() <= 1 && !findAttr(op, name)) {
    if (array.empty())
      return Attribute();
    value = array[0];
  }
  for (Attribute form : listForms(what, value)) {
    if (takes(what, {name, form}))
      return form;
    if (what.kind != FieldKind::Property)
      continue;
    if (Attribute one = ArrayAttr::get(state.getContext(), form);
        takes(what, {name, one}))
      return one;
  }
  if (asFlag(value) == false &&
      takes(what, {name, UnitAttr::get(state.getContext())}))
    return Attribute();
  return std::nullopt;
}

/// Whether the source has its attribute `name` as its own recipe would derive
/// it.
bool Carrier::wasDerived(StringRef name) const {
  std::optional<unsigned> field = findInherent(*source, name);
  if (!field || !(source->fields[*field].flags & Derived))
    return false;
  OpBuilder builder(op);
  State &actual = *State::acquire(builder, op->getLoc(), *source);
  Owner owner(actual);
  actual.setName(op->getName());
  copyFields(actual, op);
  Rehearsal rehearsal(actual, Rehearsal::OfChain);
  return actual.check() && rehearsal.derive(*field) &&
         holdSame(source->fields[*field], rehearsal.getState().slots[*field],
                  actual.slots[*field]);
}

void Carrier::carry(unsigned field, NamedAttribute attr) {
  const FieldInfo &what = state.getInfo().fields[field];
  bool isDerived = what.flags & Derived;
  if (state.slots[field].origin == Origin::Named ||
      (isDerived && source && wasDerived(attr.getName())))
    return;
  std::optional<Attribute> carried =
      isDerived && !source ? std::nullopt : convert(what, attr);
  if (!carried && attr.getValue() == getDefault(op->getName(), attr.getName()))
    return;
  if (!carried)
    state.reject(llvm::formatv(
        "attrsOf cannot carry the value '{0}' of '{1}'; set this field{2}",
        attr.getValue(), op->getName(),
        !source && (isDerived || what.cases)
            ? ", or cast<> the op to its class and include its builder header"
            : ""));
  setInherent(state, field, carried.value_or(Attribute()));
}

void Carrier::carryAbsence(unsigned field, StringAttr name) {
  const FieldInfo &what = state.getInfo().fields[field];
  NamedAttribute no(name, BoolAttr::get(state.getContext(), false));
  if (what.cases || (what.accepts && !what.accepts(no.getValue())) ||
      !meetsConstraint(op->getName(),
                       {name, UnitAttr::get(state.getContext())}) ||
      meetsConstraint(op->getName(), no) || !takes(what, no))
    return;
  if ((what.flags & Needed) || getDefault(state.getName(), name) ==
                                   BoolAttr::get(state.getContext(), true))
    setInherent(state, field, no.getValue());
}

void builderkit::detail::setAttributesOf(State &state, Operation *op,
                                         const OpInfo *info) noexcept {
  state.errors.requestReview();
  if (!op)
    state.errors.fail("attrsOf: the op is null");
  if (!op || !state.expectRegistered())
    return;
  Carrier carrier(state, op, info);
  NamedAttrList properties = listProperties(op);
  for (NamedAttribute attr : properties)
    if (std::optional<unsigned> field =
            findInherent(state.getInfo(), attr.getName()))
      carrier.carry(*field, attr);
  // A dialect without properties keeps its inherent attributes among these.
  ArrayRef<StringAttr> inherentNames = op->getName().getAttributeNames();
  for (NamedAttribute attr : op->getRawDictionaryAttrs()) {
    if (std::optional<unsigned> field =
            findInherent(state.getInfo(), attr.getName()))
      carrier.carry(*field, attr);
    else if (!llvm::is_contained(inherentNames, attr.getName()))
      setAttribute(state, attr);
  }
  for (StringAttr name : inherentNames)
    if (std::optional<unsigned> field = findInherent(state.getInfo(), name);
        field && !findAttr(op, name))
      carrier.carryAbsence(*field, name);
}
