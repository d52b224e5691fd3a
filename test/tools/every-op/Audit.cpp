//===- Audit.cpp - Looks for fields that a copy should not keep -----------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A copy with other operands may verify and yet be wrong, if it keeps a field
// that followed from the old ones. This takes a field for such a one if it has
// the operand's types, element types or length in all the ops of the input.
//
//===----------------------------------------------------------------------===//

#include "Change.h"
#include "Support/Dialects.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/FormatVariadic.h"
#include <set>

using namespace mlir;
using namespace mlir::builderkit::test;
using namespace mlir::builderkit::detail;

namespace {
/// The types that a field holds, and its length if it is a list of any kind.
struct Outline {
  Outline(const FieldInfo &what, const Contents &contents);

  SmallVector<Type> types;
  size_t length = 0;
};
using Outlines = std::vector<Outline>;

/// Gives the ops of one kind other operands, and notes what looks stale.
class Audit {
public:
  Audit(ArrayRef<Operation *> ops, NativeTypesFn native);

  void changeTypes(Operation *op, const llvm::SetVector<Type> &known);
  void changeLengths(Operation *op);

  std::set<std::string> findings;
  bool hasBuilt = false;

private:
  void judge(Change &change);
  bool isMirror(unsigned kept, unsigned operand, const Outline &old,
                const Outline &now) const;

  std::vector<Outlines> examples;
  NativeTypesFn native;
};
} // namespace

Outline::Outline(const FieldInfo &what, const Contents &contents)
    : types(contents.types) {
  llvm::append_range(types, ValueRange(contents.values).getTypes());
  for (ValueRange group : contents.groups)
    llvm::append_range(types, group.getTypes());
  if (auto wrapper = dyn_cast_if_present<TypeAttr>(contents.attr))
    types.push_back(wrapper.getValue());
  // Block arguments that a recipe knows have been checked by the finisher.
  if (!contents.regions.empty() && !(what.flags & KnowsArguments))
    llvm::append_range(types, contents.regions.front()->getArgumentTypes());

  if (auto array = dyn_cast_if_present<ArrayAttr>(contents.attr))
    length = array.size();
  else if (auto dense = dyn_cast_if_present<DenseArrayAttr>(contents.attr))
    length = dense.size();
  else if (what.arity == Arity::NestedList)
    length = contents.groups.size();
  else if (what.arity == Arity::List || what.kind == FieldKind::Region)
    length = types.size();
}

static Outlines outline(Operation *op) {
  Change read(op);
  Outlines outlines;
  for (unsigned field = 0; field != read.info.numFields; ++field)
    outlines.emplace_back(read.info.fields[field], read.before[field]);
  return outlines;
}

Audit::Audit(ArrayRef<Operation *> ops, NativeTypesFn native) : native(native) {
  for (Operation *op : ops)
    examples.push_back(outline(op));
}

static SmallVector<Type> getElements(ArrayRef<Type> types) {
  return llvm::map_to_vector(
      types, [](Type type) { return getElementTypeOrSelf(type); });
}

/// Whether all examples that have both fields agree in what has now changed.
bool Audit::isMirror(unsigned kept, unsigned operand, const Outline &old,
                     const Outline &now) const {
  auto always = [&](auto view) {
    auto has = [&](const Outline &field) {
      return view(field) != decltype(view(field))();
    };
    auto both = llvm::make_filter_range(examples, [&](const Outlines &example) {
      return has(example[kept]) && has(example[operand]);
    });
    return view(old) != view(now) && !both.empty() &&
           llvm::all_of(both, [&](const Outlines &example) {
             return view(example[kept]) == view(example[operand]);
           });
  };
  return always([](const Outline &field) { return field.length; }) ||
         always([](const Outline &field) { return field.types; }) ||
         always([](const Outline &field) { return getElements(field.types); });
}

/// False if a recipe or a trait says that the field follows from something
/// else.
static bool mayFollow(const FieldInfo &what, unsigned operand) {
  if (what.parallelTo >= 0)
    return static_cast<unsigned>(what.parallelTo) == operand;
  return !(what.flags & (Derived | Renewed)) || !what.sources ||
         (what.sources & getFieldBit(operand));
}

void Audit::judge(Change &change) {
  Operation *copy = tryBuild(&change.startCopy(), change.tester.check);
  if (!copy)
    return;
  hasBuilt = true;
  auto isNative = [&](Operation *op) {
    Block scratch;
    OpBuilder builder(op->getContext());
    builder.setInsertionPointToEnd(&scratch);
    return llvm::equal(native(builder, op), op->getResultTypes());
  };
  if (native && isNative(change.source) && !isNative(copy))
    findings.insert(
        "its result types are not those of its hand-written builder");

  const OpInfo &info = change.info;
  Outlines old = outline(change.source), now = outline(copy);
  for (unsigned kept = 0; kept != info.numFields; ++kept) {
    if (info.fields[kept].kind == FieldKind::Operand ||
        (old[kept].types.empty() && old[kept].length == 0) ||
        old[kept].types != now[kept].types ||
        old[kept].length != now[kept].length)
      continue;
    for (unsigned operand : change.changed.set_bits())
      if (mayFollow(info.fields[kept], operand) &&
          isMirror(kept, operand, old[operand], now[operand]))
        findings.insert(llvm::formatv("it keeps '{0}', which mirrored '{1}'",
                                      info.fields[kept].name,
                                      info.fields[operand].name));
  }
  copy->erase();
}

/// Replaces each type in all the operands that have it, as a conversion does.
void Audit::changeTypes(Operation *op, const llvm::SetVector<Type> &known) {
  for (Type old : llvm::SetVector<Type>(op->operand_type_begin(),
                                        op->operand_type_end())) {
    SmallVector<Type> others = listOtherTypes(old);
    // The types of a dialect can only be had from the inputs.
    size_t limit = others.size() + 3;
    for (Type type : known)
      if (type != old && type.getTypeID() == old.getTypeID() &&
          others.size() < limit)
        others.push_back(type);
    for (Type type : others) {
      Change change(op);
      Value value = makeValue(change.after, type);
      for (unsigned field : getFields(change.info, FieldKind::Operand))
        for (Value &operand : change.after[field].values)
          if (operand.getType() == old) {
            operand = value;
            change.changed.set(field);
          }
      judge(change);
    }
  }
}

void Audit::changeLengths(Operation *op) {
  const OpInfo &info = Change(op).info;
  for (unsigned field : getFields(info, FieldKind::Operand)) {
    for (bool grows : {false, true}) {
      Change change(op);
      auto resize = [&](auto &list) {
        if (!list.empty())
          list.resize(grows ? list.size() + 1 : list.size() - 1, list.back());
      };
      resize(change.after[field].values);
      resize(change.after[field].groups);
      change.changed.set(field);
      if (info.fields[field].arity >= Arity::List)
        judge(change);
    }
  }
}

bool builderkit::test::auditCopies(MLIRContext &context,
                                   ArrayRef<std::string> files,
                                   unsigned numRounds, StringRef lists) {
  Excuses mayCrash(lists + "/native-crashes.txt");
  Excuses isRight(lists + "/rightly-kept.txt");
  OpsByKind all(context, files);
  llvm::StringMap<NativeTypesFn> natives = getNativeTypes();
  llvm::SetVector<Type> known;
  for (const auto &[name, ops] : all.kinds)
    for (Operation *op : ops)
      known.insert(op->operand_type_begin(), op->operand_type_end());

  ScopedDiagnosticHandler quiet(&context, [](Diagnostic &) {});
  std::map<Outcome, unsigned> counts;
  for (const auto &kind : all.kinds) {
    StringRef name = kind.first;
    ArrayRef<Operation *> ops = kind.second;
    Outcome outcome = runInChild([&](volatile Outcome &result) {
      Audit audit(ops, natives.lookup(name));
      size_t count = std::min<size_t>(numRounds, ops.size());
      for (size_t round = 0; round != count; ++round) {
        audit.changeTypes(ops[round * ops.size() / count], known);
        audit.changeLengths(ops[round * ops.size() / count]);
      }
      result = audit.findings.empty()
                   ? (audit.hasBuilt ? Outcome::Built : Outcome::Refused)
               : isRight.contains(name) ? Outcome::Excused
                                        : Outcome::Wrong;
      if (result == Outcome::Wrong)
        for (const std::string &finding : audit.findings)
          llvm::outs() << name << ": " << finding << "\n";
    });
    if (outcome == Outcome::InBuilderKit && !mayCrash.contains(name)) {
      llvm::outs() << name << ": it crashes, but is not listed\n";
      outcome = Outcome::Wrong;
    }
    ++counts[outcome];
  }
  llvm::outs() << all.kinds.size() << " kinds of op: " << counts[Outcome::Built]
               << " built, " << counts[Outcome::Refused] << " refused, "
               << counts[Outcome::Excused] << " listed, "
               << counts[Outcome::InBuilderKit] << " crash natively, "
               << counts[Outcome::Wrong] << " wrong\n";
  return counts[Outcome::Wrong] == 0;
}
