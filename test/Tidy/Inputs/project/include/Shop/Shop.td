// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Shop_Dialect : Dialect {
  let name = "shop";
  let cppNamespace = "::shop";
  let useDefaultAttributePrinterParser = 1;
}
class Shop_Op<string name, list<Trait> traits = []>
    : Op<Shop_Dialect, name, traits>;

def Shop_OrderOp : Shop_Op<"order", [AttrSizedOperandSegments]> {
  let arguments = (ins AnyType:$item, Optional<AnyType>:$coupon,
      Variadic<AnyType>:$extras, I32Attr:$line_count, UnitAttr:$urgent,
      OptionalAttr<StrAttr>:$note);
  let results = (outs AnyType:$receipt);
  let assemblyFormat = [{
    $item (`less` $coupon^)? (`with` $extras^)? prop-dict attr-dict `:`
    functional-type(operands, results)
  }];
}

def Shop_PackOp : Shop_Op<"pack"> {
  let arguments = (ins Variadic<AnyType>:$items, DenseI64ArrayAttr:$sizes,
      OptionalAttr<StrAttr>:$label);
  let results = (outs AnyType:$box);
  let builders = [
    // The same names as the fields, but another op.
    OpBuilder<(ins "::mlir::ValueRange":$items,
        "::llvm::ArrayRef<int64_t>":$sizes,
        CArg<"::mlir::StringAttr", "nullptr">:$label), [{
      build($_builder, $_state, $_builder.getNoneType(), items, sizes,
            label ? label : $_builder.getStringAttr("plain"));
    }]>,
    OpBuilder<(ins "::mlir::Value":$item, "::std::optional<::mlir::Value>":$lid), [{
      ::llvm::SmallVector<::mlir::Value> items = {item};
      if (lid)
        items.push_back(*lid);
      build($_builder, $_state, items, {1});
    }]>,
    OpBuilder<(ins "::mlir::Value", "bool", "bool"), [{
      build($_builder, $_state, odsArg0, {odsArg1, odsArg2});
    }]>,
    // A chain cannot tell which of these two an `IntegerAttr` is for.
    OpBuilder<(ins "::mlir::TypedAttr":$tag, "int":$size), [{
      build($_builder, $_state, ::mlir::ValueRange(), {size, !tag});
    }]>,
    OpBuilder<(ins "int":$size, "::mlir::OpFoldResult":$tag), [{
      build($_builder, $_state, ::mlir::ValueRange(), {!tag, size});
    }]>
  ];
  let extraClassDeclaration = [{
    static void build(::mlir::OpBuilder &b, ::mlir::OperationState &state,
                      double weight) {
      build(b, state, ::mlir::ValueRange(), {static_cast<int64_t>(weight)});
    }
  }];
}

def Shop_ShelfOp : Shop_Op<"shelf", [NoTerminator]> {
  let arguments = (ins I64Attr:$height);
  let regions = (region AnyRegion:$top, VariadicRegion<AnyRegion>:$boards);
}

def Shop_PriceOp : Shop_Op<"price"> {
  let arguments = (ins AnyType:$item, OptionalAttr<StrAttr>:$currency);
}

def Shop_CountOp : Shop_Op<"count"> {
  let arguments = (ins AnyType:$item, I64Attr:$number);
}

def Shop_WrapOp : Shop_Op<"wrap", [SameOperandsAndResultType]> {
  let arguments = (ins AnyType:$item);
  let results = (outs AnyType:$parcel);
}

def Shop_Scale : I32EnumAttr<"Scale", "", [
    I32EnumAttrCase<"Gram", 0>, I32EnumAttrCase<"Ounce", 1>]> {
  let cppNamespace = "::shop";
}

// The overload with plain values stores these defaults, and the others do not.
def Shop_WeighOp : Shop_Op<"weigh", [Pure]> {
  let arguments = (ins AnyType:$item,
      DefaultValuedOptionalAttr<BoolAttr, "false">:$net,
      DefaultValuedOptionalAttr<Shop_Scale, "::shop::Scale::Ounce">:$scale,
      DefaultValuedOptionalStrAttr<StrAttr, "a b">:$device,
      DefaultValuedAttr<I64Attr, "2">:$digits);
  let results = (outs AnyType:$weight);
}

def Shop_SizeAttr : AttrDef<Shop_Dialect, "Size"> {
  let mnemonic = "size";
  let parameters = (ins "int64_t":$width, "int64_t":$height, "int64_t":$depth,
      OptionalParameter<"::mlir::StringAttr">:$unit);
  let assemblyFormat = "`<` struct(params) `>`";
}
