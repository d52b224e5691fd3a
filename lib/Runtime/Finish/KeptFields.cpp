//===- KeptFields.cpp - Checks what a copy keeps --------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "KeptFields.h"
#include "../Chain/RegionSources.h"
#include "../Rules/Rehearsal.h"
#include "OpCreation.h"
#include "Verifier.h"
#include "mlir/IR/OwningOpRef.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::builderkit::detail;

/// The length of a list or an array; 0 for any other attribute.
static size_t getLength(const FieldInfo &what, const Slot &slot) {
  if (what.kind != FieldKind::Attribute)
    return slot.size;
  Attribute attr = Attribute::getFromOpaquePointer(slot.data);
  if (auto array = dyn_cast_if_present<ArrayAttr>(attr))
    return array.size();
  auto array = dyn_cast_if_present<DenseArrayAttr>(attr);
  return array ? array.size() : 0;
}

static bool mayNoLongerFit(State &state, unsigned field) {
  const FieldInfo &what = state.getInfo().fields[field];
  if (what.kind == FieldKind::Result || what.kind == FieldKind::Attribute)
    return getLength(what, state.slots[field]) != 0;
  if (what.kind != FieldKind::Region || (what.flags & KnowsArguments))
    return false;
  for (RegionSource *source = getLastSource(state, field); source;
       source = source->previous)
    if (!source->region->empty() && source->region->getNumArguments())
      return true;
  return false;
}

/// Whether the copy has only the source's own blocks, whose ops the verifier of
/// its regions may rely on.
static bool hasOnlyCopiedRegions(State &state) {
  return llvm::all_of(getRegionFields(state.getInfo()), [&](unsigned field) {
    return state.slots[field].origin == Origin::Copied;
  });
}

static bool doesSourceVerify(State &state) {
  if (Operation *source = state.getExtras().source)
    return !findOwnComplaint(state, source, hasOnlyCopiedRegions(state));
  // This source may be gone, so one like it stands in.
  Rehearsal before(state, Rehearsal::OfSource);
  OwningOpRef<Operation *> twin = createOp(before.getState(), /*mayFail=*/true);
  if (Block *block = state.getBuilder().getInsertionBlock(); block && twin)
    block->getOperations().insert(state.getBuilder().getInsertionPoint(),
                                  *twin);
  return twin && !findOwnComplaint(state, *twin, /*withRegions=*/true);
}

void builderkit::detail::noteKeptFields(
    State &state, function_ref<bool(unsigned)> isUnexplained) {
  SmallVectorImpl<unsigned> &kept = state.getExtras().kept;
  for (unsigned field = 0; field != state.getInfo().numFields; ++field)
    if (isUnexplained(field) && mayNoLongerFit(state, field))
      kept.push_back(field);
  if (!kept.empty() && !doesSourceVerify(state))
    kept.clear();
  state.willVerify |= !kept.empty();
}

static bool checkLength(State &state, unsigned field) {
  const FieldInfo &what = state.getInfo().fields[field];
  if (what.parallelTo < 0 || state.slots[field].origin != Origin::Copied ||
      getLength(what, state.slots[field]) == 0)
    return true;
  const FieldInfo &list = state.getInfo().fields[what.parallelTo];
  size_t before = getLength(list, state.getExtras().original[what.parallelTo]);
  size_t now = getLength(list, state.slots[what.parallelTo]);
  return before == now ||
         state.errors.fail(field, Twine("it describes the elements of '") +
                                      list.name + "', whose length goes from " +
                                      Twine(before) + " to " + Twine(now) +
                                      "; set it in the copy too");
}

/// Whether a block waits to be filled, as after `bk::entryBlock`.
static bool isUnfinished(Operation *op) {
  return !op->hasTrait<OpTrait::NoTerminator>() &&
         llvm::any_of(op->getRegions(), [](Region &region) {
           return !region.empty() && !region.back().mightHaveTerminator();
         });
}

bool builderkit::detail::checkKeptFields(State &state, Operation *op) {
  const OpInfo &info = state.getInfo();
  for (unsigned field = 0; field != info.numFields; ++field)
    if (!checkLength(state, field))
      return false;
  ArrayRef<unsigned> kept = state.getExtras().kept;
  if (kept.empty() || isUnfinished(op))
    return true;
  std::optional<std::string> complaint =
      findOwnComplaint(state, op, hasOnlyCopiedRegions(state));
  if (!complaint)
    return true;
  auto names = llvm::map_range(kept, [&](unsigned field) {
    return (getKindName(info.fields[field].kind) + " '" +
            info.fields[field].name + "'")
        .str();
  });
  return state.errors.fail("the copy keeps the source's " +
                           llvm::join(names, " and ") +
                           ", which nothing could derive; set what no longer "
                           "fits. The verifier says: " +
                           *complaint);
}
