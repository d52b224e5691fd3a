//===- SCFOps.td - Recipes for scf ops ---------------------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_SCFOPS_TD
#define BUILDERKIT_DETAIL_RECIPES_SCFOPS_TD

include "BuilderKit/Detail/Recipes/Common.td"

def : RecipeInclude<"BuilderKit/Detail/Helpers/Control.h">;

def : Recipe<"scf.for", [
  MayOmit<"initArgs">,
  ResultTypes<"typesOf($initArgs)">,
  BlockArguments<"region", "typeOf($lowerBound), typesOf($initArgs)", [
    "the induction variable",
    "a carried value for each of initArgs"]>]>;

def : Recipe<"scf.forall", [
  MixedList<"dynamicLowerBound", "staticLowerBound">,
  MixedList<"dynamicUpperBound", "staticUpperBound">,
  MixedList<"dynamicStep", "staticStep">,
  Default<"mixedLowerBound", "repeated(0, countOf($staticUpperBound))">,
  Default<"mixedStep", "repeated(1, countOf($staticUpperBound))">,
  MayOmit<"outputs">,
  ResultTypes<"typesOf($outputs)">,
  BlockArguments<"region", [{
    indexTypes($_state, countOf($staticUpperBound)), typesOf($outputs)}], [
    "an induction variable for each dimension",
    "a shared tensor for each of outputs"]>]>;
def : Recipe<"scf.forall.in_parallel", [
  BlockArguments<"region">, Default<"region", "entryBlock">]>;

def : Recipe<"scf.parallel", [
  MayOmit<"initVals">,
  ResultTypes<"typesOf($initVals)">,
  BlockArguments<"region", "indexTypes($_state, countOf($lowerBound))", [
    "an induction variable for each dimension"]>]>;
def : Recipe<"scf.reduce", [
  BlockArguments<"reductions", [{
    repeated(typeAt($_state, $operands, $_index), 2)}], [
    "the two values to combine, of the type of the region's operand"]>,
  EndsWith<"reductions", "scf.reduce.return">,
  NeedsYield<"reductions">]>;

def : Recipe<"scf.if", [
  BlockArguments<"*">, ResultTypes<"yieldedTypes($thenRegion)">]>;
def : Recipe<"scf.index_switch", [
  BlockArguments<"*">, ResultTypes<"yieldedTypes($defaultRegion)">]>;
def : Recipe<"scf.execute_region", [
  BlockArguments<"region">,
  EndsWith<"region", "scf.yield">,
  ResultTypes<"yieldedTypes($region)">]>;

// A callback of `before` returns the condition, and then the values to pass on.
def : Recipe<"scf.while", [
  MayOmit<"inits">,
  ResultTypes<"forwardedTypes($before, typesOf($inits))">,
  BlockArguments<"before", "typesOf($inits)", [
    "a carried value for each of inits"]>,
  EndsWith<"before", "scf.condition">,
  NeedsYield<"before">,
  BlockArguments<"after", [{
    choose($results?, $results, forwardedTypes($before, typesOf($inits)))}], [
    "the values that the first region passes on after its condition"]>,
  EndsWith<"after", "scf.yield">,
  NeedsYield<"after", "isAny($inits)">]>;

def : Recipe<"scf.*", [IndexOperands<>]>;

// The bounds get the type of each other, and must keep their value in the loop's comparison.
class ForBounds<string isUnsigned> : Recipe<"scf.for",
  !foreach(bound, ["lowerBound", "upperBound", "step"],
    ConstantOperand<bound,
      "loopBound($_state, $_value, " # isUnsigned # ", $lowerBound, $upperBound, $step)">)>;
def : ForBounds<"false">;
let sinceMLIR = 22 in
def : ForBounds<"$unsignedCmp?">;

#endif // BUILDERKIT_DETAIL_RECIPES_SCFOPS_TD
