//===- Calc.td - A dialect for arithmetic ------------------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

include "BuilderKit/Recipe.td"
include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"

def Calc_Dialect : Dialect {
  let name = "calc";
  let cppNamespace = "::calc";
}

class Calc_Op<string mnemonic, list<Trait> traits = []>
    : Op<Calc_Dialect, mnemonic, traits>;

def Calc_NumberOp : Calc_Op<"number", [AllTypesMatch<["value", "result"]>]> {
  let summary = "A constant";
  let arguments = (ins TypedAttrInterface:$value);
  let results = (outs AnyTypeOf<[I64, F64]>:$result);
  let assemblyFormat = "attr-dict $value";
}

class Calc_BinaryOp<string mnemonic>
    : Calc_Op<mnemonic, [SameOperandsAndResultType]> {
  let arguments = (ins AnyTypeOf<[I64, F64]>:$left, AnyTypeOf<[I64, F64]>:$right);
  let results = (outs AnyTypeOf<[I64, F64]>:$result);
  let assemblyFormat = "$left `,` $right attr-dict `:` type($result)";
}
def Calc_AddOp : Calc_BinaryOp<"add">;
def Calc_MulOp : Calc_BinaryOp<"mul">;

def Calc_RealOp : Calc_Op<"real"> {
  let summary = "Converts an integer to a real number";
  let arguments = (ins I64:$input);
  let results = (outs F64:$result);
  let assemblyFormat = "$input attr-dict";
}

def Calc_SumOp : Calc_Op<"sum", [SingleBlock]> {
  let summary = "Adds up a term for each integer from 1 to `count`";
  let arguments = (ins I64:$count);
  let results = (outs AnyTypeOf<[I64, F64]>:$result);
  let regions = (region SizedRegion<1>:$term);
  let assemblyFormat = "$count `:` type($result) $term attr-dict";
}

// ODS cannot say these.
def : Recipe<"calc.sum", [
  BlockArguments<"term", "typeOf($count)">,
  EndsWith<"term", "calc.yield">,
  NeedsYield<"term">,
  ResultTypes<"yieldedType($_state, $term)">]>;

def Calc_YieldOp : Calc_Op<"yield", [Terminator, HasParent<"SumOp">]> {
  let arguments = (ins AnyTypeOf<[I64, F64]>:$value);
  let assemblyFormat = "$value attr-dict `:` type($value)";
}
