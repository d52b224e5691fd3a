//===- EmitC.td - Recipes for emitc ops --------------------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_EMITC_TD
#define BUILDERKIT_DETAIL_RECIPES_EMITC_TD

include "BuilderKit/Detail/Recipes/Common.td"

def : RecipeInclude<"BuilderKit/Detail/Helpers/EmitC.h">;

def : Recipe<"emitc.func", [EndsWith<"body", "emitc.return">]>;
def : Recipe<"emitc.for", [BlockArguments<"region", "typeOf($lowerBound)">]>;
def : Recipe<"emitc.{if,expression}", [BlockArguments<"*">]>;
def : Recipe<"emitc.if", [MayOmit<"elseRegion">]>;
def : Recipe<"emitc.expression", [ResultTypes<"yieldedType($_state, $region)">]>;

let sinceMLIR = 20 in
def : Recipe<"emitc.switch", [BlockArguments<"*">]>;
let sinceMLIR = 21 in
def : Recipe<"emitc.{file,class}", [
  BlockArguments<"*">, Default<"body*", "entryBlock">]>;
let sinceMLIR = 22 in {
  def : Recipe<"emitc.do", [
    BlockArguments<"*">,
    EndsWith<"conditionRegion", "emitc.yield">,
    NeedsYield<"conditionRegion">]>;
  def : Recipe<"emitc.expression", [
    MayOmit<"defs">, BlockArguments<"region", "typesOf($defs)">]>;
}

def : Recipe<"emitc.subscript", [ResultTypes<"subscriptType($_state, $value)">]>;

def : Recipe<"emitc.{add,sub}", [Follows<"result", "emitcArithmeticType($_state, $lhs, $rhs)">]>;
def : Recipe<"emitc.{div,mul,rem}", [
  Follows<"result", "emitcArithmeticType($_state, $operand0, $operand1)">]>;

#endif // BUILDERKIT_DETAIL_RECIPES_EMITC_TD
