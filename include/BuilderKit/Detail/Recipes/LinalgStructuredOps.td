//===- LinalgStructuredOps.td - Recipes for linalg ops -----*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_LINALGSTRUCTUREDOPS_TD
#define BUILDERKIT_DETAIL_RECIPES_LINALGSTRUCTUREDOPS_TD

include "BuilderKit/Detail/Recipes/Common.td"

def : RecipeInclude<"BuilderKit/Detail/Helpers/Linalg.h">;

def : RecipeInclude<"BuilderKit/Detail/Helpers/Structured.h">;

def : TerminatorElsewhere<"linalg.yield">;
def : InterfaceRecipe<"LinalgOp", [
  Precondition<"hasItsOperands($_class, $inputs, $outputs)",
               "the number of inputs or outputs is not the one that it takes">,
  BlockArguments<"*", "elementsOf($inputs), elementsOf($outputs)", [
    "an element of each of inputs",
    "an element of each of outputs"]>,
  EndsWith<"*", "linalg.yield">,
  NeedsYield<"*">,
  Body<"*", "namedBody($_state, $_class)">,
  CachedAttribute<"linalg.memoized_indexing_maps">]>;

def : Recipe<"linalg.generic", [Required<"region">, MayOmit<"inputs">]>;

defvar DefaultMaps = [
  Default<"indexing_maps", "defaultMaps($_state, $_class)">];
let sinceMLIR = 20 in
def : Recipe<"linalg.matmul", DefaultMaps>;
let sinceMLIR = 21 in
def : Recipe<"linalg.{batch_matmul,batch_reduce_matmul}", DefaultMaps>;

def : Recipe<"linalg.map", [
  Required<"mapper">,
  BlockArguments<"mapper", "mapperArguments($inputs, $init)", [
    "an element of each of inputs",
    "from MLIR 22 on, an element of init"]>]>;
def : Recipe<"linalg.reduce", [
  Required<"combiner">,
  BlockArguments<"combiner", "elementsOf($inputs), elementsOf($inits)", [
    "an element of each of inputs",
    "the value so far for each of inits"]>]>;
def : Recipe<"linalg.{broadcast,transpose}", [
  BlockArguments<"region", "elementsOf($input), elementsOf($init)">]>;

let sinceMLIR = 21 in
def : Recipe<"linalg.elementwise", [
  Precondition<"hasOperandsFor($kind, $inputs, $outputs)",
    "the number of inputs or outputs is not the one that its kind takes">,
  Default<"indexing_maps", "identityMaps($_state, $inputs, $outputs)">]>;

#endif // BUILDERKIT_DETAIL_RECIPES_LINALGSTRUCTUREDOPS_TD
