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

def : Recipe<"emitc.func", [EndsWith<"body", "emitc.return">]>;
def : Recipe<"emitc.call", [ResultsOfCallee]>;
def : Recipe<"emitc.for", [BlockArguments<"region", "typeOf($lowerBound)">]>;
def : Recipe<"emitc.{if,switch,do,file,class,expression}", [BlockArguments<"*">]>;
def : Recipe<"emitc.if", [MayOmit<"elseRegion">]>;
def : Recipe<"emitc.do", [
  EndsWith<"conditionRegion", "emitc.yield">, NeedsYield<"conditionRegion">]>;
def : Recipe<"emitc.{file,class}", [Default<"body*", "entryBlock">]>;
def : Recipe<"emitc.expression", [
  MayOmit<"defs">,
  BlockArguments<"region", "typesOf($defs)">,
  ResultTypes<"yieldedType($_state, $region)">]>;

#endif // BUILDERKIT_DETAIL_RECIPES_EMITC_TD
