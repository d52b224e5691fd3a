//===- VectorOps.td - Recipes for vector ops ---------------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_VECTOROPS_TD
#define BUILDERKIT_DETAIL_RECIPES_VECTOROPS_TD

include "BuilderKit/Detail/Recipes/Common.td"

def : RecipeInclude<"BuilderKit/Detail/Helpers/Vector.h">;

def : Recipe<"vector.transfer_{read,write}", [
  Alias<"base", "source">,
  AddInput<"minorIdentityMap", UnitAttr>,
  ReadBack<"minorIdentityMap", "isMinorIdentity($permutation_map)">,
  Default<"permutation_map",
          "minorIdentityFor($_state, $base<ShapedType>, $vector<VectorType>)",
          ["minorIdentityMap"]>,
  Default<"in_bounds", "repeated(false, countOf($permutation_map))">]>;

def : Recipe<"vector.transfer_write", [Alias<"valueToStore", "vector">]>;
def : Recipe<"vector.extract", [Alias<"source", "vector">]>;

def : Recipe<"vector.reduction", [
  ResultTypes<"elementOf($vector<VectorType>)">]>;
def : Recipe<"vector.contract", [
  PlainAs<"indexing_maps", AffineMapArrayAttr>, ResultTypes<"typeOf($acc)">]>;
def : Recipe<"vector.transpose", [
  ResultTypes<"transposedVector($_state, $vector<VectorType>, $permutation)">]>;

def : Recipe<"vector.mask", [
  BlockArguments<"maskRegion">, ResultTypes<"yieldedTypes($maskRegion)">]>;

// From MLIR 20 on, this op is in the gpu dialect.
let untilMLIR = 19 in
def : Recipe<"vector.warp_execute_on_lane_0", WarpSteps>;

def : Recipe<"vector.extract_strided_slice", [
  Alias<"source", "vector">,
  ResultTypes<"slicedVector($_state, $source<VectorType>, $sizes)">]>;
def : Recipe<"vector.outerproduct", [
  ResultTypes<"outerProductType($_state, $lhs<VectorType>, typeOf($rhs))">]>;
def : Recipe<"vector.type_cast", [
  ResultTypes<"memRefOfVector($_state, $memref<MemRefType>)">]>;

def : Recipe<"vector.*", [IndexOperands<>]>;

let sinceMLIR = 22 in
def : Recipe<"vector.scatter", [Follows<"result", "tensorOf($base)">]>;

#endif // BUILDERKIT_DETAIL_RECIPES_VECTOROPS_TD
