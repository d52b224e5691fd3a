//===- StableHLO.td - Recipes for StableHLO ----------------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Give this file to the generator, with a checkout of StableHLO on the include
// path. It tells the block arguments and the terminator of each region.
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_RECIPES_STABLEHLO_TD
#define BUILDERKIT_RECIPES_STABLEHLO_TD

include "stablehlo/dialect/StablehloOps.td"
include "BuilderKit/Recipe.td"

def : RecipeInclude<"BuilderKit/Detail/Helpers/StableHLO.h">;

class HloRegions<string op, string regions, code types, list<string> meanings = []>
    : Recipe<"stablehlo." # op, [
  BlockArguments<regions, types, meanings>,
  EndsWith<regions, "stablehlo.return">]>;

// These regions always yield something.
class HloFunction<string op, string regions, code types, list<string> meanings>
    : Recipe<"stablehlo." # op, [
  BlockArguments<regions, types, meanings>,
  EndsWith<regions, "stablehlo.return">,
  NeedsYield<regions>]>;

def : HloRegions<"if", "{true,false}_branch", "">;
def : HloRegions<"case", "branches", "">;
def : HloRegions<"while", "body", "typesOf($operand)", ["each carried value"]>;
def : HloFunction<"while", "cond", "typesOf($operand)", ["each carried value"]>;

def : HloFunction<"{reduce,reduce_window}", "body",
                  "scalarsOf($init_values, 1), scalarsOf($init_values, 1)",
                  ["the value so far, for each input", "the next element of each input"]>;
def : HloFunction<"all_reduce", "computation", "scalarsOfFirst($operands, 2)",
                  ["two elements to combine"]>;
def : HloFunction<"reduce_scatter", "computation", "scalarsOf($operand, 2)",
                  ["two elements to combine"]>;
def : HloFunction<"map", "computation", "scalarsOf($inputs, 1)",
                  ["an element of each input"]>;
def : HloFunction<"scatter", "update_computation",
                  "scalarsOf($inputs, 1), scalarsOf($inputs, 1)",
                  ["the old element of each input", "the update for each input"]>;
def : HloFunction<"select_and_scatter", "select", "scalarsOf($operand, 2)",
                  ["two elements to choose between"]>;
def : HloFunction<"select_and_scatter", "scatter", "scalarsOf($init_value, 2)",
                  ["two elements to combine"]>;
def : HloFunction<"sort", "comparator", "scalarsOf($inputs, 2)",
                  ["the left and the right element, for each input"]>;

// A layout is a list of dimensions.
def : Recipe<"stablehlo.custom_call", [
  PlainAs<"{operand,result}_layouts", TypedArrayAttrBase<IndexElementsAttr, "layouts">>]>;

#endif // BUILDERKIT_RECIPES_STABLEHLO_TD
