//===- Constants.cpp - Expressions for types and attributes ---------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Constants.h"

#include "AttrOrTypeChains.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OpImplementation.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::builderkit::detail;
using llvm::formatv;

/// Stands before and behind the number of an entry. Literals escape it.
static constexpr char markerEdge = '\1';

Constants::Constants(const Catalog &catalog) : catalog(catalog) {
  auto note = [this](Dialect &dialect, bool isOpaque) {
    dialects.insert(dialect.getNamespace());
    hasUnregistered |= isOpaque;
  };
  dialectFinder.addWalk(
      [=](Attribute attr) { note(attr.getDialect(), isa<OpaqueAttr>(attr)); });
  dialectFinder.addWalk(
      [=](Type type) { note(type.getDialect(), isa<OpaqueType>(type)); });
  identityFinder.addWalk([](Attribute attr) {
    return isa<DistinctAttr, DenseResourceElementsAttr>(attr)
               ? WalkResult::interrupt()
               : WalkResult::advance();
  });
}

template <class Make>
const Constants::Entry &Constants::use(const void *key, StringRef baseClass,
                                       std::string &marker, Make make) {
  if (!indices.contains(key)) {
    // The parts come first, and so are declared first.
    Expression expression = make();
    indices[key] = entries.size();
    entries.push_back({std::move(expression), baseClass, 0, ""});
  }
  size_t index = indices.lookup(key);
  marker = markerEdge + std::to_string(index) + markerEdge;
  ++entries[index].numUses;
  return entries[index];
}

template <class T>
static std::string print(T handle) {
  std::string text;
  llvm::raw_string_ostream(text) << handle;
  return text;
}

/// Prints an attribute or a type, and notes the dialects that parsing it needs.
/// A walk misses some parts, such as the type of a dense attribute, so this
/// also reads the text. A name in a string only loads a dialect too many.
template <class T>
std::string Constants::printForParser(T handle) {
  dialectFinder.walk(handle);
  std::string text = print(handle);
  for (size_t at = text.find_first_of("!#"); at != std::string::npos;
       at = text.find_first_of("!#", at + 1)) {
    StringRef name = StringRef(text).substr(at + 1).take_while(
        [](char c) { return llvm::isAlnum(c) || c == '_'; });
    if (Dialect *dialect = handle.getContext()->getLoadedDialect(name))
      dialects.insert(dialect->getNamespace());
  }
  return text;
}

std::string Constants::parse(Attribute attr) {
  if (auto typed = dyn_cast<TypedAttr>(attr))
    dialectFinder.walk(typed.getType());
  std::string text = printForParser(attr);
  if (identityFinder.walk(attr).wasInterrupted()) {
    table.push_back(attr);
    return formatv("table[{0}]", table.size() - 1);
  }
  parsesAttributes = true;
  return "parseAttribute(" + stringLiteral(text) + ", &context)";
}

std::string Constants::parse(Type type) {
  if (identityFinder.walk(type).wasInterrupted())
    return "cast<TypeAttr>(" + parse(TypeAttr::get(type)) + ").getValue()";
  parsesTypes = true;
  return "parseType(" + stringLiteral(printForParser(type)) + ", &context)";
}

/// The mnemonic of a dialect's type or attribute: `ptr` for `!llvm.ptr<1>`.
static std::string getMnemonic(StringRef name) {
  return name.rsplit('.').second.str();
}

template <class T>
std::optional<Constants::Expression> Constants::spellChain(T handle,
                                                           StringRef hint) {
  const CatalogAttrOrType *entry =
      catalog.contents.attrsAndTypes.lookup(handle.getTypeID());
  if (!entry)
    return std::nullopt;
  std::unique_ptr<OpSyntax> &known = syntaxes[handle.getTypeID()];
  if (!known)
    known = std::make_unique<OpSyntax>(*entry->info, entry->syntax);
  const OpSyntax &syntax = *known;
  std::optional<std::string> setters = spellSetters(
      handle.getContext(), handle.getAsOpaquePointer(), *entry, syntax, *this);
  if (!setters)
    return std::nullopt;
  dialectFinder.walk(handle);
  headers.insert(syntax.header);
  return {{formatv("bk::{0}<{1}>(b){2}.build()",
                   std::is_same_v<T, Type> ? "type" : "attr", syntax.cppClass,
                   *setters),
           syntax.cppClass, hint.str(), /*isChain=*/true}};
}

std::string Constants::convert(const void *key, TypeID id, std::string marker,
                               WantedClass wanted) const {
  const Expression &given = entries[indices.lookup(key)].expression;
  StringRef name = wanted.name;
  name.consume_front("mlir::");
  if (name == "Attribute" || name == "Type" || name == given.cppClass ||
      (given.isChain && wanted.takes(id)))
    return marker;
  return ("cast<" + name + ">(" + marker + ")").str();
}

std::string Constants::getAs(Attribute attr, WantedClass wanted) {
  return convert(attr.getAsOpaquePointer(), attr.getTypeID(), get(attr),
                 wanted);
}

std::string Constants::getAs(Type type, WantedClass wanted) {
  return convert(type.getAsOpaquePointer(), type.getTypeID(), get(type),
                 wanted);
}

static std::string spellSizes(ArrayRef<int64_t> sizes) {
  return braces(sizes, [](int64_t size) { return integerLiteral(size); });
}

std::optional<Constants::Expression> Constants::spellShaped(ShapedType type) {
  if (!isa<VectorType, RankedTensorType, MemRefType>(type))
    return std::nullopt;
  std::string start =
      spellSizes(type.getShape()) + ", " + get(type.getElementType());
  std::string hint;
  for (int64_t size : type.getShape())
    hint += (ShapedType::isDynamic(size) ? "N" : std::to_string(size)) + "x";
  if (type.getElementType().isIntOrIndexOrFloat())
    hint += print(type.getElementType());

  if (auto vector = dyn_cast<VectorType>(type)) {
    if (vector.isScalable())
      start += ", " + braces(vector.getScalableDims(), [](bool flag) {
                 return std::string(flag ? "true" : "false");
               });
    return {{"VectorType::get(" + start + ")", "VectorType", "vector" + hint}};
  }
  if (auto tensor = dyn_cast<RankedTensorType>(type)) {
    if (tensor.getEncoding())
      start += ", " + get(tensor.getEncoding());
    return {{"RankedTensorType::get(" + start + ")", "RankedTensorType",
             "tensor" + hint}};
  }
  auto memref = cast<MemRefType>(type);
  bool isPlain =
      memref.getLayout() ==
      MemRefType::get(type.getShape(), type.getElementType()).getLayout();
  if (!isPlain || memref.getMemorySpace())
    start +=
        ", " + (isPlain ? "MemRefLayoutAttrInterface()"
                        : get(memref.getLayout(), "MemRefLayoutAttrInterface"));
  if (memref.getMemorySpace())
    start += ", " + get(memref.getMemorySpace());
  return {{"MemRefType::get(" + start + ")", "MemRefType", "memref" + hint}};
}

std::optional<Constants::Expression> Constants::spellBuiltin(Type type) {
  if (isa<IndexType>(type))
    return {{"b.getIndexType()", "Type", "indexType"}};
  if (isa<NoneType>(type))
    return {{"b.getNoneType()", "Type", "noneType"}};
  if (isa<Float16Type, BFloat16Type, Float32Type, Float64Type>(type))
    return {{"b.get" + StringRef(print(type)).upper() + "Type()", "Type",
             print(type)}};
  if (auto integer = dyn_cast<IntegerType>(type)) {
    unsigned width = integer.getWidth();
    if (!integer.isSignless())
      return {{formatv("b.getIntegerType({0}, /*isSigned=*/{1})", width,
                       integer.isSigned()),
               "Type", print(type)}};
    bool hasGetter = llvm::is_contained({1U, 8U, 16U, 32U, 64U}, width);
    return {{formatv(hasGetter ? "b.getI{0}Type()" : "b.getIntegerType({0})",
                     width),
             "Type", print(type)}};
  }
  if (auto function = dyn_cast<FunctionType>(type)) {
    std::string inputs = getAll(function.getInputs());
    return {{"b.getFunctionType(" + inputs + ", " +
                 getAll(function.getResults()) + ")",
             "Type", "functionType"}};
  }
  if (auto tuple = dyn_cast<TupleType>(type))
    return {{"b.getTupleType(" + getAll(tuple.getTypes()) + ")", "Type",
             "tupleType"}};
  if (auto complex = dyn_cast<ComplexType>(type))
    return {{"ComplexType::get(" + get(complex.getElementType()) + ")", "Type",
             "complexType"}};
  if (auto tensor = dyn_cast<UnrankedTensorType>(type))
    return {{"UnrankedTensorType::get(" + get(tensor.getElementType()) + ")",
             "UnrankedTensorType", "unrankedType"}};
  if (auto shaped = dyn_cast<ShapedType>(type))
    return spellShaped(shaped);
  return std::nullopt;
}

std::string Constants::get(Type type) {
  std::string marker;
  use(type.getAsOpaquePointer(), "Type", marker, [&]() -> Expression {
    if (std::optional<Expression> builtin = spellBuiltin(type))
      return *builtin;
    std::string hint = getMnemonic(type.getAbstractType().getName()) + "Type";
    if (std::optional<Expression> chain = spellChain(type, hint))
      return *chain;
    return {parse(type), "Type", hint};
  });
  return marker;
}

std::string Constants::get(AffineMap map) {
  std::string marker;
  use(map.getAsOpaquePointer(), "AffineMap", marker, [&]() -> Expression {
    unsigned numDims = map.getNumDims();
    if (map == AffineMap::getMultiDimIdentityMap(numDims, map.getContext()))
      return {formatv("b.getMultiDimIdentityMap({0})", numDims), "AffineMap",
              "identity"};
    if (map.getNumInputs() == 0 && map.isSingleConstant())
      return {"b.getConstantAffineMap(" +
                  integerLiteral(map.getSingleConstantResult()) + ")",
              "AffineMap", "map"};
    if (map.getNumSymbols() ||
        !llvm::all_of(map.getResults(), llvm::IsaPred<AffineDimExpr>))
      return {"cast<AffineMapAttr>(" + parse(AffineMapAttr::get(map)) +
                  ").getValue()",
              "AffineMap", "map"};
    std::string targets = braces(map.getResults(), [](AffineExpr dim) {
      return std::to_string(cast<AffineDimExpr>(dim).getPosition());
    });
    return {formatv("AffineMap::getMultiDimMapWithTargets({0}, {1}, &context)",
                    numDims, targets),
            "AffineMap", "map"};
  });
  return marker;
}

std::string Constants::get(AffineDimExpr dim) {
  std::string marker;
  use(dim.getAsOpaquePointer(), "AffineExpr", marker, [&]() -> Expression {
    return {formatv("b.getAffineDimExpr({0})", dim.getPosition()), "AffineExpr",
            formatv("d{0}", dim.getPosition())};
  });
  return marker;
}

std::optional<Constants::Expression> Constants::spellScalar(Attribute attr) {
  if (isa<UnitAttr>(attr))
    return {{"b.getUnitAttr()", "UnitAttr", "unit"}};
  if (auto flag = dyn_cast<BoolAttr>(attr))
    return {{formatv("b.getBoolAttr({0})", flag.getValue()), "BoolAttr",
             print(attr) + "Attr"}};
  if (auto integer = dyn_cast<IntegerAttr>(attr)) {
    Type type = integer.getType();
    if (integer.getValue().getBitWidth() > 64)
      return std::nullopt;
    std::string number =
        *integerLiteral(integer.getValue(), type.isUnsignedInteger());
    std::string call = type.isIndex()               ? "b.getIndexAttr("
                       : type.isSignlessInteger(64) ? "b.getI64IntegerAttr("
                       : type.isSignlessInteger(32)
                           ? "b.getI32IntegerAttr("
                           : "b.getIntegerAttr(" + get(type) + ", ";
    return {{call + number + ")", "IntegerAttr", "number"}};
  }
  if (auto real = dyn_cast<FloatAttr>(attr))
    if (std::optional<std::string> number = floatLiteral(real.getValue()))
      return {{"b.getFloatAttr(" + get(real.getType()) + ", " + *number + ")",
               "FloatAttr", "number"}};
  if (auto text = dyn_cast<StringAttr>(attr);
      text && isa<NoneType>(text.getType()))
    return {{"b.getStringAttr(" + stringLiteral(text) + ")", "StringAttr",
             text.str() + " attr"}};
  if (auto type = dyn_cast<TypeAttr>(attr))
    return {{"TypeAttr::get(" + get(type.getValue()) + ")", "TypeAttr",
             "typeAttr"}};
  if (auto map = dyn_cast<AffineMapAttr>(attr))
    return {{"AffineMapAttr::get(" + get(map.getValue()) + ")", "AffineMapAttr",
             "mapAttr"}};
  return std::nullopt;
}

std::optional<Constants::Expression> Constants::spellBuiltin(Attribute attr) {
  auto getEach = [&](auto range, auto... cppClass) {
    return braces(range,
                  [&](auto element) { return get(element, cppClass...); });
  };
  if (auto symbol = dyn_cast<FlatSymbolRefAttr>(attr))
    return {{"FlatSymbolRefAttr::get(&context, " +
                 stringLiteral(symbol.getValue()) + ")",
             "FlatSymbolRefAttr", symbol.getValue().str() + " ref"}};
  if (auto symbol = dyn_cast<SymbolRefAttr>(attr))
    return {{"SymbolRefAttr::get(&context, " +
                 stringLiteral(symbol.getRootReference()) + ", " +
                 getEach(symbol.getNestedReferences(), "FlatSymbolRefAttr") +
                 ")",
             "SymbolRefAttr", symbol.getLeafReference().str() + " ref"}};
  if (auto array = dyn_cast<ArrayAttr>(attr))
    return {{"b.getArrayAttr(" + getEach(array) + ")", "ArrayAttr", "array"}};
  if (auto dictionary = dyn_cast<DictionaryAttr>(attr))
    return {{"b.getDictionaryAttr(" + getEach(dictionary) + ")",
             "DictionaryAttr", "dictionary"}};
  if (auto array = dyn_cast<DenseI64ArrayAttr>(attr))
    return {{"b.getDenseI64ArrayAttr(" + spellSizes(array) + ")",
             "DenseI64ArrayAttr", "numbers"}};
  if (auto array = dyn_cast<DenseI32ArrayAttr>(attr))
    return {{"b.getDenseI32ArrayAttr(" +
                 spellSizes(llvm::to_vector_of<int64_t>(array.asArrayRef())) +
                 ")",
             "DenseI32ArrayAttr", "numbers"}};
  if (auto layout = dyn_cast<StridedLayoutAttr>(attr))
    return {{"StridedLayoutAttr::get(&context, " +
                 integerLiteral(layout.getOffset()) + ", " +
                 spellSizes(layout.getStrides()) + ")",
             "MemRefLayoutAttrInterface", "layout"}};
  if (auto splat = dyn_cast<SplatElementsAttr>(attr);
      splat && splat.getElementType().isIntOrIndexOrFloat() &&
      isa<VectorType, RankedTensorType>(splat.getType())) {
    std::string type = get(splat.getType());
    return {{"DenseElementsAttr::get(" + type + ", ArrayRef<Attribute>(" +
                 get(splat.getSplatValue<Attribute>()) + "))",
             "DenseElementsAttr", "splat"}};
  }
  return spellScalar(attr);
}

std::string Constants::get(Attribute attr, StringRef cppClass) {
  std::string marker;
  const Entry &entry =
      use(attr.getAsOpaquePointer(), "Attribute", marker, [&]() -> Expression {
        if (std::optional<Expression> builtin = spellBuiltin(attr))
          return *builtin;
        std::string hint =
            getMnemonic(attr.getAbstractAttribute().getName()) + "Attr";
        if (std::optional<Expression> chain = spellChain(attr, hint))
          return *chain;
        return {parse(attr), "Attribute", hint};
      });
  StringRef known = entry.expression.cppClass;
  bool isTyped = known == "IntegerAttr" || known == "FloatAttr" ||
                 known == "DenseElementsAttr";
  if (cppClass == "Attribute" || cppClass == known ||
      (cppClass == "TypedAttr" && isTyped))
    return marker;
  return ("cast<" + cppClass + ">(" + marker + ")").str();
}

std::string Constants::get(NamedAttribute attr) {
  return "b.getNamedAttr(" + stringLiteral(attr.getName()) + ", " +
         get(attr.getValue()) + ")";
}

void Constants::expand(StringRef text, raw_ostream &os) const {
  while (!text.empty()) {
    auto [before, rest] = text.split(markerEdge);
    auto [number, after] = rest.split(markerEdge);
    os << before;
    if (size_t index = 0; llvm::to_integer(number, index)) {
      const Entry &entry = entries[index];
      expand(entry.name.empty() ? entry.expression.text : entry.name, os);
    }
    text = after;
  }
}
