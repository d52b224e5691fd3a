//===- PlainValues.cpp - The arguments of attribute setters ---------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PlainValues.h"

#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::builderkit::detail;

/// Whether the setter of a number gives it the type `type`.
static bool hasType(const ValueForm &form, Type type) {
  if (form.kind == ValueForm::Float)
    return isa<Float16Type, Float32Type, Float64Type>(type) &&
           type.getIntOrFloatBitWidth() == form.width;
  if (form.width == 0)
    return type.isIndex();
  return form.sign == ValueForm::Signless ? type.isSignlessInteger(form.width)
         : form.sign == ValueForm::Signed ? type.isSignedInteger(form.width)
                                          : type.isUnsignedInteger(form.width);
}

static const EnumDef::Case *findCase(const EnumDef &def, StringRef keyword) {
  keyword = keyword.trim().trim('"');
  auto it = llvm::find_if(
      def.cases, [&](const auto &item) { return item.keyword == keyword; });
  return it == def.cases.end() ? nullptr : &*it;
}

/// The value of an enum. Only its IR tells that of a dialect's attribute.
static std::optional<uint64_t> readEnum(Attribute attr, const EnumDef &def) {
  if (auto integer = dyn_cast<IntegerAttr>(attr))
    return integer.getValue().getLimitedValue();
  std::string printed;
  llvm::raw_string_ostream(printed) << attr;
  StringRef text = StringRef(printed).rtrim('>');
  StringRef name = attr.getAbstractAttribute().getName();
  size_t dialectEnd = name.find('.');
  // Both `#dialect.mnemonic<keyword>` and `#dialect<mnemonic keyword>` occur.
  if (!text.substr(dialectEnd + 2).starts_with(name.substr(dialectEnd + 1)))
    return std::nullopt;
  text = text.substr(name.size() + 1).ltrim("< ");
  if (const EnumDef::Case *item = findCase(def, text))
    return item->value;

  SmallVector<StringRef> keywords;
  llvm::SplitString(text, keywords, ",|");
  uint64_t value = 0;
  for (StringRef keyword : keywords) {
    const EnumDef::Case *item = findCase(def, keyword);
    if (!item || !def.isBitEnum)
      return std::nullopt;
    value |= item->value;
  }
  return keywords.empty() ? std::nullopt : std::optional(value);
}

std::optional<std::string> builderkit::detail::spellEnum(uint64_t value,
                                                         const EnumDef &def) {
  auto spell = [&](const EnumDef::Case &item) {
    return def.cppType + (llvm::isDigit(item.symbol.front()) ? "::_" : "::") +
           item.symbol;
  };
  for (const EnumDef::Case &item : def.cases)
    if (item.value == value)
      return spell(item);
  std::vector<std::string> flags;
  uint64_t rest = value;
  for (const EnumDef::Case &item : def.cases) {
    if (def.isBitEnum && (item.value & rest) && !(item.value & ~value)) {
      flags.push_back(spell(item));
      rest &= ~item.value;
    }
  }
  if (rest || flags.empty())
    return std::nullopt;
  return llvm::join(flags, " | ");
}

/// A brace list, if every element has a plain form.
template <class Range, class Fn>
static std::optional<std::string> spellAll(Range &&range, Fn spell) {
  bool isPlain = true;
  std::string text = braces(range, [&](auto element) {
    std::optional<std::string> one = spell(element);
    isPlain &= one.has_value();
    return one.value_or("");
  });
  return isPlain ? std::optional(text) : std::nullopt;
}

static std::string spellBool(bool value) { return value ? "true" : "false"; }

static std::optional<std::string> spellDenseArray(Attribute attr) {
  auto spellInteger = [](int64_t value) { return integerLiteral(value); };
  auto spellFloat = [](auto value) { return floatLiteral(APFloat(value)); };
  return TypeSwitch<Attribute, std::optional<std::string>>(attr)
      .Case([](DenseBoolArrayAttr array) {
        return braces(array.asArrayRef(), spellBool);
      })
      .Case<DenseI8ArrayAttr, DenseI16ArrayAttr, DenseI32ArrayAttr,
            DenseI64ArrayAttr>(
          [&](auto array) { return braces(array.asArrayRef(), spellInteger); })
      .Case<DenseF32ArrayAttr, DenseF64ArrayAttr>(
          [&](auto array) { return spellAll(array.asArrayRef(), spellFloat); })
      .Default([](Attribute) { return std::nullopt; });
}

/// Maps as lists of their dimensions, if those tell the same maps. Identities
/// alone are shorter as they are.
static std::optional<std::string> spellMaps(ArrayAttr array,
                                            Constants &constants) {
  if (!llvm::all_of(array, llvm::IsaPred<AffineMapAttr>))
    return std::nullopt;
  auto maps = llvm::to_vector(array.getAsValueRange<AffineMapAttr>());
  SmallVector<ArrayRef<AffineExpr>> lists;
  for (AffineMap map : maps) {
    if (!llvm::all_of(map.getResults(), llvm::IsaPred<AffineDimExpr>))
      return std::nullopt;
    lists.push_back(map.getResults());
  }
  if (llvm::all_of(maps, [](AffineMap map) { return map.isIdentity(); }) ||
      !llvm::equal(maps,
                   AffineMap::inferFromExprList(lists, array.getContext())))
    return std::nullopt;
  return braces(lists, [&](ArrayRef<AffineExpr> list) {
    return braces(list, [&](AffineExpr dim) {
      return constants.get(cast<AffineDimExpr>(dim));
    });
  });
}

static std::optional<std::string>
spellList(Attribute attr, const ValueForm &form, Constants &constants) {
  if (form.kind == ValueForm::DenseArray)
    return spellDenseArray(attr);
  if (auto array = dyn_cast<ArrayAttr>(attr)) {
    if (form.element->kind == ValueForm::AffineMap)
      if (std::optional<std::string> maps = spellMaps(array, constants))
        return maps;
    return braces(array, [&](Attribute element) {
      return spellArgument(element, *form.element, constants);
    });
  }
  auto elements = dyn_cast<DenseElementsAttr>(attr);
  if (!elements ||
      elements.getType() !=
          RankedTensorType::get(elements.size(), elements.getElementType()) ||
      !hasType(*form.element, elements.getElementType()))
    return std::nullopt;
  return spellAll(elements.getValues<Attribute>(), [&](Attribute element) {
    return spellPlain(element, *form.element, constants);
  });
}

std::optional<std::string>
builderkit::detail::spellPlain(Attribute attr, const ValueForm &form,
                               Constants &constants) {
  switch (form.kind) {
  case ValueForm::Unit:
  case ValueForm::Bool:
    if (isa<UnitAttr, BoolAttr>(attr))
      return spellBool(isa<UnitAttr>(attr) || cast<BoolAttr>(attr).getValue());
    break;
  case ValueForm::Integer:
    if (auto integer = dyn_cast<IntegerAttr>(attr);
        integer && hasType(form, integer.getType()))
      return integerLiteral(integer.getValue(),
                            form.sign == ValueForm::Unsigned);
    break;
  case ValueForm::Float:
    if (auto real = dyn_cast<FloatAttr>(attr);
        real && hasType(form, real.getType()))
      return floatLiteral(real.getValue());
    break;
  case ValueForm::String:
    if (auto text = dyn_cast<StringAttr>(attr);
        text && isa<NoneType>(text.getType())) {
      if (form.isVisibility && text == "private")
        return "SymbolTable::Visibility::Private";
      if (form.isVisibility && text == "nested")
        return "SymbolTable::Visibility::Nested";
      return stringLiteral(text);
    }
    break;
  case ValueForm::Symbol:
    if (auto symbol = dyn_cast<FlatSymbolRefAttr>(attr))
      return stringLiteral(symbol.getValue());
    break;
  case ValueForm::Type:
    return constants.get(cast<TypeAttr>(attr).getValue());
  case ValueForm::AffineMap:
    if (auto map = dyn_cast<AffineMapAttr>(attr))
      return constants.get(map.getValue());
    break;
  case ValueForm::Enum:
    if (std::optional<uint64_t> value = readEnum(attr, *form.enumDef))
      return spellEnum(*value, *form.enumDef);
    break;
  case ValueForm::Array:
  case ValueForm::Elements:
  case ValueForm::DenseArray:
    return spellList(attr, form, constants);
  case ValueForm::Dictionary:
    return braces(cast<DictionaryAttr>(attr),
                  [&](NamedAttribute entry) { return constants.get(entry); });
  case ValueForm::Class:
  case ValueForm::AnyInteger:
  case ValueForm::IntegerSet:
  case ValueForm::Custom:
    break;
  }
  return std::nullopt;
}

std::string builderkit::detail::spellArgument(Attribute attr,
                                              const ValueForm &form,
                                              Constants &constants) {
  std::optional<std::string> plain = spellPlain(attr, form, constants);
  return plain ? *plain : constants.get(attr, form.storage);
}

std::optional<std::string>
builderkit::detail::spellShortcut(Attribute attr, const FieldSyntax &field,
                                  Constants &constants) {
  auto splat = dyn_cast<SplatElementsAttr>(attr);
  if (splat && (!splat.getElementType().isIntOrIndexOrFloat() ||
                !isa<VectorType, RankedTensorType>(splat.getType())))
    return std::nullopt;
  Attribute scalar = splat ? splat.getSplatValue<Attribute>() : attr;
  auto integer = dyn_cast<IntegerAttr>(scalar);
  auto real = dyn_cast<FloatAttr>(scalar);
  if (!integer && !real)
    return std::nullopt;
  Type type = cast<TypedAttr>(attr).getType();
  if (splat && !field.zeroSetter.empty() &&
      (integer ? integer.getValue().isZero() : real.getValue().isPosZero()))
    return field.zeroSetter + "(" + constants.get(type) + ")";

  std::optional<std::string> number =
      integer ? integerLiteral(integer.getValue(),
                               integer.getType().isUnsignedInteger())
              : floatLiteral(real.getValue());
  if (number && type.isIndex() && !field.indexSetter.empty())
    return field.indexSetter + "(" + *number + ")";
  const std::string &setter = integer ? field.integerSetter : field.floatSetter;
  if (!number || setter.empty() ||
      (splat && !(integer ? field.splatsIntegers : field.splatsFloats)))
    return std::nullopt;
  return setter + "(" + constants.get(type) + ", " + *number + ")";
}
