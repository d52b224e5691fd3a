//===- Odd.td - ODS as users write it ----------------------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

include "BuilderKit/Recipe.td"
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/IR/Properties.td"
include "mlir/Interfaces/CallInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Odd_Dialect : Dialect {
  let name = "odd";
  let cppNamespace = "acme::compiler::odd";
  let useDefaultAttributePrinterParser = 1;
  let useDefaultTypePrinterParser = 1;
}

def Plain_Dialect : Dialect {
  let name = "plain";
  let cppNamespace = "::plain";
#ifdef MAY_LACK_PROPERTIES
  let usePropertiesForAttributes = 0;
#endif
}

class Odd_Op<string mnemonic, list<Trait> traits = []>
    : Op<Odd_Dialect, mnemonic, traits>;

def Odd_TokenType : TypeDef<Odd_Dialect, "Token"> { let mnemonic = "token"; }

def Odd_LevelAttr : AttrDef<Odd_Dialect, "Level"> {
  let mnemonic = "level";
  let parameters = (ins "int":$value);
  let assemblyFormat = "`<` $value `>`";
  let returnType = "int";
  let convertFromStorage = "$_self.getValue()";
  let constBuilderCall = "$_builder.getAttr<LevelAttr>($0)";
}

def Odd_CustomOp : Odd_Op<"custom"> {
  let summary = "Braces {0} {{, \"quotes\" and non-ASCII text: größer ≥ 大";
  let arguments = (ins Arg<AnyMemRef, "read", [MemRead]>:$buffer,
                       Arg<Odd_LevelAttr, "how deep">:$level,
                       OptionalAttr<SI32Attr>:$shift, OptionalAttr<F32Attr>:$scale);
  let results = (outs Res<Odd_TokenType, "done">:$token);
  DerivedAttr rank = DerivedAttr<"int", "return 2;", "$_builder.getI32IntegerAttr($_self)">;
}

def Odd_NamesOp : Odd_Op<"names"> {
  let arguments = (ins I32:$lhs_0, I32:$tryBuild, I32:$discardableAttr, I32:$state, I32:$bk,
                       I32:$value, I32:$Else);
}

// The custom builder takes the place of the default one, and swaps.
def Odd_ShadowedOp : Odd_Op<"shadowed"> {
  let arguments = (ins I32:$first, I32:$second);
  let builders = [OpBuilder<(ins "::mlir::Value":$first, "::mlir::Value":$second), [{
    $_state.addOperands({second, first});
  }]>];
}

// A default of its builder comes from the scope of the class.
def Odd_ScopedOp : Odd_Op<"scoped"> {
  let arguments = (ins Variadic<I32>:$inputs, I64Attr:$size);
  let builders = [OpBuilder<(ins "::mlir::ValueRange":$all_inputs, CArg<"int64_t", "getOperationName().size()">:$attrs,
                                 CArg<"int *", "nullptr">:$count), [{
    $_state.addOperands(all_inputs);
    $_state.addAttribute("size", $_builder.getI64IntegerAttr(attrs));
    if (count)
      ++*count;
  }]>];
}

// Its builder takes regions, which cannot be copied.
def Odd_CasesOp : Odd_Op<"cases"> {
  let regions = (region VariadicRegion<AnyRegion>:$cases);
  let builders = [
    OpBuilder<(ins "::llvm::MutableArrayRef<std::unique_ptr<::mlir::Region>>":$lent),
              "$_state.addRegions(lent);">];
}

// The result has the type of the first of `rights`, unless `broken` is set.
def Odd_PickOp : Odd_Op<"pick", [AttrSizedOperandSegments, InferTypeOpAdaptor]> {
  let arguments = (ins Variadic<AnyType>:$lefts, Variadic<AnyType>:$rights,
                       DefaultValuedAttr<BoolAttr, "false">:$broken);
  let results = (outs AnyType:$result);
}

// The result has the type of what the region's last op gives.
def Odd_WrapOp : Odd_Op<"wrap", [InferTypeOpAdaptor, NoTerminator, SingleBlock]> {
  let results = (outs AnyType:$result);
  let regions = (region SizedRegion<1>:$body);
}

// A trait reads the first of its results, which a recipe derives.
def Odd_SplitOp : Odd_Op<"split", [
    TypesMatchWith<"the parts are like the whole", "parts", "whole", "$_self[0]">]> {
  let arguments = (ins AnyInteger:$whole);
  let results = (outs Variadic<AnyType>:$parts);
}
def : Recipe<"odd.split", [ResultTypes<"repeated(typeOf($whole), 2)">]>;

// Its builder does more than store the fields, and no recipe tells what.
def Odd_CountedOp : Odd_Op<"counted"> {
  let arguments = (ins Variadic<I32>:$inputs, DefaultValuedAttr<I64Attr, "0">:$count);
  let skipDefaultBuilders = 1;
  let builders = [OpBuilder<(ins "::mlir::ValueRange":$inputs), [{
    $_state.addOperands(inputs);
    $_state.addAttribute("count", $_builder.getI64IntegerAttr(inputs.size()));
  }]>];
}

def Odd_ForwardOp : Odd_Op<"forward", [AllTypesMatch<["inputs", "outputs"]>]> {
  let arguments = (ins Variadic<AnyType>:$inputs);
  let results = (outs Variadic<AnyType>:$outputs);
}

def Odd_RunOp : Odd_Op<"run", [CallOpInterface]> {
  let arguments = (ins FlatSymbolRefAttr:$target, Variadic<AnyType>:$inputs,
                       OptionalAttr<DictArrayAttr>:$arg_attrs,
                       OptionalAttr<DictArrayAttr>:$res_attrs);
  let results = (outs Variadic<AnyType>:$outputs);
  let extraClassDeclaration = [{
    ::mlir::CallInterfaceCallable getCallableForCallee() { return getTargetAttr(); }
    void setCalleeFromCallable(::mlir::CallInterfaceCallable) {}
    operand_range getArgOperands() { return getInputs(); }
    ::mlir::MutableOperandRange getArgOperandsMutable() { return getInputsMutable(); }
  }];
}

// The cases of arith.cmpi, with the unsigned ones first.
defvar comparisons = ["eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"];
def Odd_Comparison : I64EnumAttr<"Comparison", "",
    !foreach(i, !range(comparisons), I64EnumAttrCase<comparisons[i], i>)> {
  let cppNamespace = "::acme::compiler::odd";
}
def Odd_CompareOp : Odd_Op<"compare"> {
  let arguments = (ins Odd_Comparison:$predicate);
}

// Two versions of one op.
def Odd_OldOp : Odd_Op<"old"> {
  let arguments = (ins I32:$input, I64Attr:$size);
}
def Odd_NewOp : Odd_Op<"new"> {
  let arguments = (ins I32:$input, OptionalAttr<I64Attr>:$added, I64Attr:$size);
}

def Odd_WideOp : Odd_Op<"wide"> {
  let arguments = !dag(ins, !listsplat(I32, 100), !foreach(i, !range(100), "f" # i));
}

#ifdef HAS_PROPERTY_WRAPPERS
def Odd_PropertiesOp : Odd_Op<"properties"> {
  let arguments = (ins I64Prop:$count, StringProp:$label, IntArrayProp<I64Prop>:$sizes,
                       OptionalProp<I32Prop>:$limit, UnitProp:$flag);
}
#endif

def Plain_CallOp : Op<Plain_Dialect, "call"> {
  let arguments = (ins I32:$first, VariadicOfVariadic<I32, "sizes">:$groups,
                       DenseI32ArrayAttr:$sizes, StrAttr:$label,
                       DefaultValuedAttr<I64Attr, "3">:$depth);
  let results = (outs I32:$result);
}
