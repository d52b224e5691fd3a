//===- LLVMOps.td - Recipes for llvm ops -------------------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_LLVMOPS_TD
#define BUILDERKIT_DETAIL_RECIPES_LLVMOPS_TD

include "BuilderKit/Detail/Recipes/Common.td"

def : RecipeInclude<"BuilderKit/Detail/Helpers/Assumptions.h">;
def : RecipeInclude<"BuilderKit/Detail/Helpers/LLVM.h">;

def : Recipe<"llvm.getelementptr", [
  MixedList<"dynamicIndices", "rawConstantIndices">,
  Update<"mixedIndices", [{
    foldedStructIndices($elem_type, $rawConstantIndices, $dynamicIndices)}],
    ["rawConstantIndices"]>,
  Follows<"res", "llvmAddressType($base, $dynamicIndices)">,
  Precondition<"isInSpaceOf($res, $base)",
               "its result must point into the address space of its base">,
  // Before MLIR 21 this is an attribute, and there are no other flags.
  AddInput<"inbounds", UnitAttr>]>;
let sinceMLIR = 21 in
def : Recipe<"llvm.getelementptr", [
  ReadBack<"inbounds", "hasInbounds($noWrapFlags)">,
  Update<"noWrapFlags", "withInbounds($noWrapFlags, $inbounds?)", ["inbounds"]>]>;

def : Recipe<"llvm.mlir.constant", [
  IndexSetter<"llvmIndexConstant">,
  Shortcut<"index", MakesIndex>,
  ResultTypes<"llvmConstantType($_state, $value)">] # TypedNumberSetters>;

def : Recipe<"llvm.*", [
  MayOmitOperands<"{normalDestOperands,unwindDestOperands}">,
  // MLIR 19 gives this property no default.
  MayOmit<"overflowFlags">]>;
let sinceMLIR = 20 in
def : Recipe<"llvm.*", [MayOmitOperands<"op_bundle_operands">]>;
def : Recipe<"llvm.{call,invoke}", [
  Default<"CConv", "llvmCalleeConvention($_state, $callee)">,
  Default<"var_callee_type", "llvmVariadicCallee($_state, $callee, $result?)">,
  ResultTypes<"llvmCallResult($_state, $callee)">,
  VerifierPrecondition<"fitsLLVMCallee($_state, $callee, $callee_operands, $result?)",
    "its operands do not fit its callee; if that is yet to be converted, state the result type">]>;
def : Recipe<"llvm.inline_asm", [OnePer<"operands", "operand_attrs">]>;
def : SwitchRecipe<"llvm.switch", "value">;
let sinceMLIR = 21 in
def : Recipe<"llvm.indirectbr", [
  Default<"succOperands", "emptyGroups(countOf($successors))">]>;

def : Recipe<"llvm.func", [EndsWith<"body", "llvm.return">]>;
def : Recipe<"llvm.mlir.global", [
  BlockArguments<"initializer">, NeedsYield<"initializer">,
  MayOmit<"initializer">,
  Setter<"cString", ["StringRef text"],
         [Assign<"value", "withNullCharacter($text)">,
          Assign<"global_type", "llvmCStringType($_state, $text)">],
         "Sets the value to this text and a null character, and the type to an array of as many bytes.">,
  Shortcut<"cString", MakesCString>]>;
let sinceMLIR = 21 in
def : Recipe<"llvm.mlir.alias", [
  BlockArguments<"initializer">, NeedsYield<"initializer">]>;
def : Recipe<"llvm.comdat", [
  BlockArguments<"body">, Default<"body", "entryBlock">]>;

def : Recipe<"llvm.extractvalue", [
  ResultTypes<"llvmMemberType($_state, typeOf($container), $position)">]>;
def : Recipe<"llvm.shufflevector", [
  ResultTypes<"shuffledVector($_state, $v1<VectorType>, $mask)">]>;
def : Recipe<"llvm.mlir.addressof", [
  ResultTypes<"llvmPointerTo($_state, $global_name)">]>;

let sinceMLIR = 20 in
def : Recipe<"llvm.*", [OnePer<"op_bundle_operands", "op_bundle_tags">]>;
def : Recipe<"llvm.atomicrmw", !foreach(type, ["typeOf($val)", "$res"],
  VerifierPrecondition<"isAtomicType(" # type # ")",
                       "its value is no integer, float, pointer or vector">)>;

// LLVM's metadata has 32 bits for these numbers.
def : AttrRecipe<"llvm.loop_{unroll,unroll_and_jam}", [PlainAs<"count", I32Attr>]>;
def : AttrRecipe<"llvm.loop_pipeline", [PlainAs<"initiationinterval", I32Attr>]>;
def : AttrRecipe<"llvm.loop_vectorize", [PlainAs<"width", I32Attr>]>;
def : AttrRecipe<"llvm.vscale_range", [PlainAs<"{minRange,maxRange}", I32Attr>]>;

#endif // BUILDERKIT_DETAIL_RECIPES_LLVMOPS_TD
