//===- SparseTensorOps.td - Recipes for sparse_tensor ops --*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_SPARSETENSOROPS_TD
#define BUILDERKIT_DETAIL_RECIPES_SPARSETENSOROPS_TD

include "BuilderKit/Detail/Recipes/Common.td"

def : RecipeInclude<"BuilderKit/Detail/Helpers/SparseTensor.h">;

def : Recipe<"sparse_tensor.foreach", [
  Required<"initArgs">,
  ResultTypes<"typesOf($initArgs)">,
  BlockArguments<"region", [{
    indexTypes($_state, rankOf($_state, typeOf($tensor))),
    elementOf(typeOf($tensor)), typesOf($initArgs)}], [
    "a coordinate for each dimension of tensor",
    "the element there",
    "a carried value for each of initArgs"]>]>;

defvar IterationSteps = [
  MayOmit<"initArgs">,
  Default<"crdUsedLvls", "0">,
  ResultTypes<"typesOf($initArgs)">];
def : Recipe<"sparse_tensor.iterate", IterationSteps # [
  BlockArguments<"region", [{
    iterateArguments($_state, $iterSpace<IterSpaceType>, $initArgs, $crdUsedLvls)}], [
    "a carried value for each of initArgs",
    "a coordinate for each level in crdUsedLvls",
    "the iterator; before MLIR 20 it comes first, and the carried values last"]>]>;
let sinceMLIR = 20 in
def : Recipe<"sparse_tensor.coiterate", IterationSteps # [
  BlockArguments<"caseRegions", [{
    typesOf($initArgs), coordinateTypes($_state, $crdUsedLvls),
    caseIterators($_state, $iterSpaces, $cases, $_index)}], [
    "a carried value for each of initArgs",
    "a coordinate for each level in crdUsedLvls",
    "an iterator for each of iterSpaces that the region's case names"]>]>;

def : Recipe<"sparse_tensor.{binary,unary,reduce,select}", [
  EndsWith<"*", "sparse_tensor.yield">, NeedsYield<"*">]>;
def : Recipe<"sparse_tensor.binary", [
  MayOmit<"*Region">,
  BlockArguments<"overlapRegion", "typeOf($x), typeOf($y)">,
  BlockArguments<"leftRegion", "typeOf($x)">,
  BlockArguments<"rightRegion", "typeOf($y)">,
  ResultTypes<"yieldedType($_state, $overlapRegion, $leftRegion, $rightRegion)">]>;
def : Recipe<"sparse_tensor.unary", [
  MayOmit<"*Region">,
  BlockArguments<"presentRegion", "typeOf($x)">,
  BlockArguments<"absentRegion">,
  ResultTypes<"yieldedType($_state, $presentRegion, $absentRegion)">]>;
def : Recipe<"sparse_tensor.reduce", [
  BlockArguments<"region", "typeOf($x), typeOf($y)">]>;
def : Recipe<"sparse_tensor.select", [BlockArguments<"region", "typeOf($x)">]>;

def : RecipeInclude<"BuilderKit/Detail/Helpers/Assumptions.h">;
def : Recipe<"sparse_tensor.expand", [
  VerifierPrecondition<"hasElementsOf($values, $tensor)", OtherElements>]>;

#endif // BUILDERKIT_DETAIL_RECIPES_SPARSETENSOROPS_TD
