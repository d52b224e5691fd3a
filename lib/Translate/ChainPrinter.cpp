//===- ChainPrinter.cpp - Prints the setters of one op --------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Detail/Compat.h"
#include "PlainValues.h"
#include "Printer.h"
#include "mlir/IR/Matchers.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::builderkit::detail;

/// The call that takes the attribute `name` off an op like `op`.
static std::string spellRemoval(Operation *op, StringRef name) {
  if (hasMergedAttributes)
    return "->removeAttr(" + stringLiteral(name) + ")";
  if (op->getPropertiesStorageSize() && op->getInherentAttr(name))
    return "->setInherentAttr(b.getStringAttr(" + stringLiteral(name) +
           "), {})";
  return "->removeDiscardableAttr(" + stringLiteral(name) + ")";
}

/// The function that `op` refers to, if a lookup by name finds that when the
/// chain runs.
Operation *Printer::findCallee(Operation *op) {
  SymbolRefAttr symbol;
  listAttrs(op)
      .getDictionary(op->getContext())
      .walk<WalkOrder::PreOrder>([&](SymbolRefAttr attr) {
        symbol = attr;
        return WalkResult::interrupt();
      });
  Operation *table =
      symbol ? SymbolTable::getNearestSymbolTable(op->getParentOp()) : nullptr;
  Operation *callee =
      table ? symbolTables.lookupSymbolIn(table, symbol) : nullptr;
  return created.contains(callee) ? callee : nullptr;
}

std::optional<std::string> Printer::spellMixedList(const MixedList &list,
                                                   const Slots &fields) {
  auto array = fields.getAttr<Attribute>(list.staticField);
  SmallVector<int64_t> numbers;
  int64_t marker = ShapedType::kDynamic;
  if (auto narrow = dyn_cast_if_present<DenseI32ArrayAttr>(array)) {
    llvm::append_range(numbers, narrow.asArrayRef());
    marker = INT32_MIN;
  } else if (array) {
    llvm::append_range(numbers, cast<DenseI64ArrayAttr>(array).asArrayRef());
  }
  ArrayRef<Value> dynamic = fields.getList<Value>(list.dynamicField);
  if (!array ||
      static_cast<size_t>(llvm::count(numbers, marker)) != dynamic.size())
    return std::nullopt;
  const Value *next = dynamic.begin();
  return list.name + "(" +
         braces(numbers,
                [&](int64_t number) {
                  return number == marker ? spell(*next++)
                                          : integerLiteral(number);
                }) +
         ")";
}

/// The argument for operands, results or successors; nothing to leave it out.
std::optional<std::string>
Printer::spellHandles(const OpInfo &info, unsigned field, const Slots &fields) {
  const FieldInfo &what = info.fields[field];
  bool isList = what.arity == Arity::List;
  if (fields.count(field) == 0 && !(what.flags & (Needed | Derived)))
    return std::nullopt;
  if (what.arity == Arity::NestedList)
    return braces(fields.getList<ValueRange>(field),
                  [&](ValueRange group) { return spell(group); });
  if (what.kind == FieldKind::Operand)
    return isList ? spell(fields.getValues(field))
                  : spell(fields.getValue(field));
  if (what.kind == FieldKind::Successor)
    return isList ? spell(fields.getBlocks(field))
                  : blocks.lookup(fields.getBlock(field));
  if (isList)
    return constants.getAll(fields.getTypes(field));
  return fields.getType(field) ? constants.get(fields.getType(field))
                               : "Type()";
}

/// The call that sets an attribute or a property; nothing to leave it out.
std::optional<std::string> Printer::spellAttribute(Operation *op,
                                                   const OpSyntax &syntax,
                                                   unsigned field,
                                                   const Slots &fields) {
  const FieldInfo &what = syntax.info.fields[field];
  const FieldSyntax &how = syntax.fields[field];
  bool isProperty = what.kind == FieldKind::Property;
  Attribute attr = isProperty ? getProperties(op).get(what.name)
                              : fields.getAttr<Attribute>(field);
  if (!attr || (!(what.flags & (Needed | Derived)) &&
                attr == syntax.defaults.get(what.name)))
    return std::nullopt;
  if (how.form.kind == ValueForm::Unit && isa<UnitAttr>(attr))
    return how.setter + "()";
  if (std::optional<std::string> call = spellShortcut(attr, how, constants))
    return call;
  if (!isProperty)
    return how.setter + "(" + spellArgument(attr, how.form, constants) + ")";

  // An optional property is an array of at most one element.
  auto array = dyn_cast<ArrayAttr>(attr);
  if (auto plain = spellPlain(array && array.size() == 1 ? array[0] : attr,
                              how.form, constants))
    return how.setter + "(" + *plain + ")";
  return "attrs({" +
         constants.get(NamedAttribute(
             StringAttr::get(op->getContext(), what.name), attr)) +
         "})";
}

/// A constant bound, if `attr` is the map of one.
static std::optional<std::string> spellBound(const FieldSyntax &how,
                                             Attribute attr) {
  auto map = dyn_cast_if_present<AffineMapAttr>(attr);
  if (how.boundSetter.empty() || !map || map.getValue().getNumInputs() ||
      !map.getValue().isSingleConstant())
    return std::nullopt;
  return how.boundSetter + "(" +
         integerLiteral(map.getValue().getSingleConstantResult()) + ")";
}

/// The text for the setter of a C string, if that gives the op's value and
/// type.
static std::optional<StringRef>
findCString(const FieldSyntax &how, unsigned field, const Slots &fields) {
  if (how.cStringSetter.empty())
    return std::nullopt;
  auto value =
      dyn_cast_if_present<StringAttr>(fields.getAttr<Attribute>(field));
  if (!value || !isa<NoneType>(value.getType()) || value.empty() ||
      value.getValue().find('\0') != value.size() - 1 ||
      llvm::formatv("{0}", fields.getAttr<Attribute>(how.cStringType)).str() !=
          llvm::formatv("!llvm.array<{0} x i8>", value.size()).str())
    return std::nullopt;
  return value.getValue().drop_back();
}

/// Whether the finisher works an attribute out, which stands among the others
/// if the dialect has no properties.
static bool isComputed(const OpInfo &info, StringRef name) {
  return ((info.flags & OperandSegments) && name == "operandSegmentSizes") ||
         ((info.flags & ResultSegments) && name == "resultSegmentSizes");
}

static bool isCache(const OpSyntax &syntax, NamedAttribute attr) {
  return llvm::is_contained(syntax.caches, attr.getName().getValue());
}

void Printer::printSetters(Operation *op, const OpSyntax &syntax,
                           Derivation &derivation,
                           const llvm::SmallBitVector &derived) {
  const Slots &fields = derivation.getFields();
  SmallVector<bool> isDone(syntax.info.numFields, false);
  for (auto [field, how] : llvm::enumerate(syntax.fields)) {
    if (std::optional<StringRef> text = findCString(how, field, fields)) {
      newLine() << "." << how.cStringSetter << "(" << stringLiteral(*text)
                << ")";
      isDone[field] = isDone[how.cStringType] = true;
    }
  }
  for (unsigned field = 0; field != syntax.info.numFields; ++field) {
    const FieldSyntax &how = syntax.fields[field];
    FieldKind kind = syntax.info.fields[field].kind;
    if (isDone[field] || derived[field] || kind >= FieldKind::Region)
      continue;
    std::optional<std::string> call;
    for (const MixedList &list : syntax.mixedLists) {
      const FieldInfo &array = syntax.info.fields[list.staticField];
      bool isDefault = !(array.flags & Needed) &&
                       fields.getAttr<Attribute>(list.staticField) ==
                           syntax.defaults.get(array.name);
      if (list.dynamicField != field || isDefault)
        continue;
      if (how.flag && derivation.followsFromFlag(list.staticField, *how.flag))
        call = syntax.fields[*how.flag].setter + "()";
      else
        call = spellMixedList(list, fields);
      if (call)
        isDone[list.staticField] = true;
    }
    if (!call && kind == FieldKind::Attribute)
      call = spellBound(how, fields.getAttr<Attribute>(field));
    if (!call && (kind == FieldKind::Attribute || kind == FieldKind::Property))
      call = spellAttribute(op, syntax, field, fields);
    else if (auto argument =
                 call ? std::nullopt : spellHandles(syntax.info, field, fields))
      call = how.setter + "(" + *argument + ")";
    if (call)
      newLine() << "." << *call;
  }
  for (NamedAttribute attr : derivation.getOtherAttributes()) {
    if (!isCache(syntax, attr) && !isComputed(syntax.info, attr.getName()))
      newLine() << ".discardableAttr(" << stringLiteral(attr.getName()) << ", "
                << constants.get(attr.getValue()) << ")";
  }
}

namespace {
struct RegionSetter {
  unsigned field;
  Region *region;
  RegionPlan plan;
};
} // namespace

static std::vector<RegionSetter>
listRegions(Operation *op, const OpSyntax &syntax, Derivation &derivation,
            const llvm::SmallBitVector &derived) {
  const OpInfo &info = syntax.info;
  std::vector<RegionSetter> setters;
  Region *region = op->getRegions().begin();
  for (unsigned field : getRegionFields(info)) {
    const FieldInfo &what = info.fields[field];
    for (unsigned index = 0; index != derivation.getFields()[field].size;
         ++index, ++region) {
      bool mayOmit =
          what.arity == Arity::One && !(what.flags & (Needed | Derived));
      if (derived[field] || (region->empty() && mayOmit))
        continue;
      RegionPlan plan = region->empty()
                            ? RegionPlan()
                            : derivation.planRegion(field, index, derived);
      plan.wantsArguments &= syntax.fields[field].knowsArguments;
      setters.push_back({field, region, std::move(plan)});
    }
  }
  return setters;
}

/// The fields that a chain can leave out, since its finisher gives them what
/// the op has.
static llvm::SmallBitVector findDerivedFields(const OpSyntax &syntax,
                                              Derivation &derivation) {
  llvm::SmallBitVector fields(syntax.info.numFields);
  for (auto [field, how] : llvm::enumerate(syntax.fields)) {
    const FieldInfo &what = syntax.info.fields[field];
    fields[field] = (what.flags & Derived) &&
                    (!how.isConditional || what.kind == FieldKind::Result);
  }
  while (fields.any()) {
    llvm::SmallBitVector same = derivation.derive(fields);
    // The halves of a mixed list are derived together or not at all.
    for (const MixedList &list : syntax.mixedLists)
      if (!same[list.dynamicField] || !same[list.staticField])
        same.reset(list.dynamicField).reset(list.staticField);
    if (std::exchange(fields, same) == same)
      break;
  }
  return fields;
}

/// Whether the setter of the field that holds `value` takes integers.
static bool takesInteger(const OpSyntax &syntax, const Slots &fields,
                         Value value) {
  return llvm::any_of(
      getFields(syntax.info, FieldKind::Operand), [&](unsigned field) {
        return syntax.fields[field].takesIntegers &&
               (syntax.info.fields[field].arity == Arity::List
                    ? llvm::is_contained(fields.getValues(field), value)
                    : fields.getValue(field) == value);
      });
}

SmallVector<Operation *> Printer::inlineConstants(Operation *op) {
  const OpSyntax *syntax = syntaxes.find(op);
  if (!syntax || llvm::none_of(syntax->fields, [](const FieldSyntax &field) {
        return field.takesIntegers;
      }))
    return {};
  Derivation derivation(op, syntax->info, /*callee=*/nullptr);
  SmallVector<Operation *> found;
  SmallVector<int64_t> numbers;
  for (Operation *before = op->getPrevNode(); before;
       before = before->getPrevNode()) {
    IntegerAttr number;
    if (!matchPattern(before, m_Constant(&number)) || !before->hasOneUse() ||
        !number.getValue().isSignedIntN(64) ||
        !takesInteger(*syntax, derivation.getFields(), before->getResult(0)))
      break;
    found.insert(found.begin(), before);
    numbers.insert(numbers.begin(), number.getValue().getSExtValue());
  }
  while (!found.empty() && !derivation.createsSame(found, numbers)) {
    found.erase(found.begin());
    numbers.erase(numbers.begin());
  }
  for (auto [constant, number] : llvm::zip_equal(found, numbers)) {
    constants.dialects.insert(constant->getName().getDialectNamespace());
    values[constant->getResult(0)] = integerLiteral(number);
  }
  return found;
}

void Printer::printChain(Operation *op, const OpSyntax &syntax) {
  headers.insert(syntax.header);
  needsExtensions |= syntax.isExtension;
  const OpInfo &info = syntax.info;
  // Inference may look at the op that defines an operand, which a placeholder
  // does not have.
  bool mayDerive = llvm::none_of(op->getOperands(), [&](Value value) {
    return undefined.contains(value);
  });
  Derivation derivation(
      op, info, info.prepare || info.deriveResults ? findCallee(op) : nullptr);
  llvm::SmallBitVector derived = mayDerive
                                     ? findDerivedFields(syntax, derivation)
                                     : llvm::SmallBitVector(info.numFields);
  std::vector<RegionSetter> regions =
      listRegions(op, syntax, derivation, derived);
  if (findAttr(op, "function_type") && !(info.flags & ResultsFromRegions))
    created.insert(op);

  // These mend where the finisher differs from the source.
  std::vector<std::string> repairs;
  for (unsigned field = 0; field != info.numFields; ++field)
    if (const FieldInfo &what = info.fields[field];
        what.kind == FieldKind::Attribute &&
        !derivation.getFields().has(field) &&
        (what.flags & Derived ? !derived[field]
                              : syntax.defaults.contains(what.name)))
      repairs.push_back(spellRemoval(op, what.name));
  // A chain drops caches, so one that the verifier would not put back is set
  // afterwards.
  for (NamedAttribute attr : derivation.getOtherAttributes()) {
    if (!isCache(syntax, attr))
      continue;
    if (derivation.isRestoredByVerifier(attr))
      omitsCaches = true;
    else
      repairs.push_back("->setDiscardableAttr(" +
                        stringLiteral(attr.getName()) + ", " +
                        constants.get(attr.getValue()) + ")");
  }
  for (const RegionSetter &setter : regions)
    if (getsStrayTerminator(*setter.region, setter.plan))
      repairs.push_back("->getRegion(" +
                        std::to_string(setter.region->getRegionNumber()) +
                        ").back().back().erase()");

  newLine();
  std::string name =
      declareResults(op, !repairs.empty(), op == root ? "ModuleOp" : "auto");
  os << "bk::op<" << syntax.cppClass << ">(b, loc)";
  indent += 4;
  printSetters(op, syntax, derivation, derived);
  for (const RegionSetter &setter : regions) {
    newLine() << "." << syntax.fields[setter.field].setter << "(";
    printCallback(*setter.region, setter.plan);
    os << ")";
  }
  bool isValue = !name.empty() && repairs.empty() && op->getNumResults() == 1;
  newLine() << (isValue && !op->hasTrait<OpTrait::OneResult>()
                    ? ".buildValue();"
                    : ".build();");
  indent -= 4;

  for (const std::string &repair : repairs)
    newLine() << name << repair << ";";
  if (op == root)
    printReturn(name);
  for (OpResult result : op->getResults())
    define(result, isValue
                       ? name
                       : name + "->getResult(" +
                             std::to_string(result.getResultNumber()) + ")");
}
