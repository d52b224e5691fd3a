//===- AffineOps.td - Recipes for affine ops ---------------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_AFFINEOPS_TD
#define BUILDERKIT_DETAIL_RECIPES_AFFINEOPS_TD

include "BuilderKit/Detail/Recipes/Common.td"

def : RecipeInclude<"BuilderKit/Detail/Helpers/Affine.h">;

def : Recipe<"affine.{load,store,vector_load,vector_store,prefetch}", [
  Default<"map", "identityFor($_state, typeOf($memref))">, VerifiesAncestors]>;
def : Recipe<"affine.load", [
  ResultTypes<"elementOf($memref<MemRefType>)">]>;
def : Recipe<"affine.{apply,min,max,for,if,parallel}", [VerifiesAncestors]>;
let sinceMLIR = 20 in {
  def : Recipe<"affine.delinearize_index", [
    ResultTypes<"repeated(typeOf($linear_index), countOf($static_basis))">]>;
  def : Recipe<"affine.linearize_index", [
    ResultTypes<"firstTypeOrIndex($_state, $multi_index)">,
    OnePer<"multi_index", "static_basis">]>;
}
let sinceMLIR = 23 in
def : Recipe<"affine.dma_{start,wait}", [VerifiesAncestors]>;

class AffineBoundSetter<string name> : Setter<name, ["Mixed bound"], [
    Assign<name # "Map", "boundMap($_state, $bound)">,
    Assign<name # "Operands", "boundOperands($bound)">],
  "Sets the bound from an integer, or from a value that is a valid symbol or dimension.">;

def : Recipe<"affine.for", [
  AffineBoundSetter<"lowerBound">,
  AffineBoundSetter<"upperBound">,
  Shortcut<"lowerBound", MakesBound>,
  Shortcut<"upperBound", MakesBound>,
  MayOmitOperands<>,
  Default<"step", "1">,
  ResultTypes<"typesOf($inits)">,
  BlockArguments<"region", "indexTypes($_state, 1), typesOf($inits)", [
    "the induction variable",
    "a carried value for each of inits"]>]>;

def AffineConditionAttr : Attr<CPred<"true">, "IntegerSet attribute"> {
  let storageType = "::mlir::IntegerSetAttr";
}

def : Recipe<"affine.if", [
  // MLIR 19 does not list it in ODS.
  AddAttribute<"condition", AffineConditionAttr>,
  MayOmit<"elseRegion">,
  BlockArguments<"*">,
  ResultTypes<"yieldedTypes($thenRegion)">]>;

def : Recipe<"affine.parallel", [
  MayOmit<"mapOperands">,
  Default<"reductions", "emptyArray($_state)">,
  Default<"lowerBoundsGroups", "repeated(1, countOf($lowerBoundsMap))">,
  Default<"upperBoundsGroups", "repeated(1, countOf($upperBoundsMap))">,
  Default<"steps", "repeated(1, countOf($lowerBoundsGroups))">,
  BlockArguments<"region", "indexTypes($_state, countOf($steps))", [
    "an induction variable for each dimension"]>,
  ResultTypes<"yieldedTypes($region)">]>;

#endif // BUILDERKIT_DETAIL_RECIPES_AFFINEOPS_TD
