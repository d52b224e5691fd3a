//===- Tile.td - Attributes and types of a user ------------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

include "BuilderKit/Recipe.td"
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/BuiltinAttributes.td"
include "mlir/IR/EnumAttr.td"

def Tile_Dialect : Dialect {
  let name = "tile";
  let cppNamespace = "::acme::tile";
  let useDefaultAttributePrinterParser = 1;
  let useDefaultTypePrinterParser = 1;
}

class Tile_Attr<string name, string keyword> : AttrDef<Tile_Dialect, name> {
  let mnemonic = keyword;
  let assemblyFormat = "`<` params `>`";
}

// ODS cannot generate a parser for these, so they only have a printer.
class Tile_PrintedAttr<string name, string keyword, string printed>
    : AttrDef<Tile_Dialect, name> {
  let mnemonic = keyword;
  let hasCustomAssemblyFormat = 1;
  let extraClassDefinition = [{
    ::mlir::Attribute $cppClass::parse(::mlir::AsmParser &, ::mlir::Type) { return {}; }
    void $cppClass::print(::mlir::AsmPrinter &os) const { os << '<' << }] # printed # " << '>'; }";
}

def Tile_Order : I32EnumAttr<"Order", "", [I32EnumAttrCase<"Rows", 1, "rows">,
                                           I32EnumAttrCase<"Columns", 2, "columns">]> {
  let cppNamespace = "::acme::tile";
  let genSpecializedAttr = 0;
}
def Tile_OrderAttr : EnumAttr<Tile_Dialect, Tile_Order, "order">;

// Its defaults come from the class's scope, the builder and another parameter.
def Tile_LayoutAttr : Tile_PrintedAttr<"Layout", "layout",
    "getSizes() << ' ' << getN() << ' ' << getNumWarps() << ' ' << getLabel()"> {
  let parameters = (ins ArrayRefParameter<"int64_t">:$sizes,
    DefaultValuedParameter<"unsigned", "defaultLanes">:$N,
    DefaultValuedParameter<"unsigned", "$N * 2">:$num_warps,
    DefaultValuedParameter<"::mlir::StringAttr", "$_builder.getStringAttr(\"none\")">:$label,
    OptionalParameter<"OrderAttr">:$order);
  let genVerifyDecl = 1;
  let extraClassDeclaration = "static constexpr unsigned defaultLanes = 32;";
}

// Its one builder infers the context, has another order and a default of its own.
def Tile_RangeAttr : Tile_PrintedAttr<"Range", "range",
    "getLow() << ' ' << getHigh() << ' ' << getElementType()"> {
  let parameters = (ins "int":$low, "int":$high, "::mlir::Type":$elementType);
  let skipDefaultBuilders = 1;
  let builders = [AttrBuilderWithInferredContext<
    (ins "::mlir::Type":$elementType, "int":$high, CArg<"int", "0">:$low),
    "return $_get(elementType.getContext(), low, high, elementType);">];
}

// This class hides the builtin one from the next.
def Tile_TypeAttr : Tile_Attr<"Type", "type"> { let parameters = (ins "int":$id); }
def Tile_NamesAttr : Tile_Attr<"Names", "names"> {
  let parameters = (ins "TypeAttr":$kind, "Order":$build, StringRefParameter<>:$attrs,
                        ArrayRefParameter<"::mlir::StringAttr">:$state);
}

def Tile_PairAttr : Tile_PrintedAttr<"Pair", "pair", "getFirst() << ' ' << getSecond()"> {
  let parameters = (ins "int":$first, "int":$second);
  let skipDefaultBuilders = 1;
  let builders = [AttrBuilder<(ins "int":$both), "return $_get($_ctxt, both, both);">];
}

// The second argument of its builder only looks like the second parameter.
def Tile_SpanAttr : Tile_PrintedAttr<"Span", "span", "getStart() << ' ' << getEnd()"> {
  let parameters = (ins "int":$start, "int":$end);
  let skipDefaultBuilders = 1;
  let builders = [AttrBuilder<(ins "int":$start, "int":$length),
                              "return $_get($_ctxt, start, start + length);">];
}

// Its getChecked does not call the verifier.
def Tile_BufferType : TypeDef<Tile_Dialect, "Buffer"> {
  let mnemonic = "buffer";
  let parameters = (ins "int64_t":$size, "int64_t":$capacity, "::mlir::IntegerAttr":$bank);
  let assemblyFormat = "`<` params `>`";
  let genVerifyDecl = 1;
  let skipDefaultBuilders = 1;
  let builders = [TypeBuilder<(ins "int64_t":$n, "int64_t":$room, "::mlir::IntegerAttr":$bank),
                              "return Base::get($_ctxt, n, room, bank);">];
}
def : TypeRecipe<"tile.buffer", [
  Alias<"size", "length">,
  PlainAs<"bank", I8Attr>,
  Default<"capacity", "$size">,
  Precondition<"$capacity < 1000", "it is too large">]>;
