//===- MemRefOps.td - Recipes for memref ops ---------------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_MEMREFOPS_TD
#define BUILDERKIT_DETAIL_RECIPES_MEMREFOPS_TD

include "BuilderKit/Detail/Recipes/Common.td"

def : RecipeInclude<"BuilderKit/Detail/Helpers/MemRef.h">;

def : Recipe<"memref.{alloc,alloca}", [
  AddIntegers<"staticSizes">,
  AddType<"elementType">,
  AddInput<"memorySpace", AnyAttr>,
  AddInput<"layout", AnyAttr>,
  ReadBack<"staticSizes", "shapeOf($memref<MemRefType>)">,
  ReadBack<"elementType", "elementOf($memref<MemRefType>)">,
  ReadBack<"memorySpace", "memorySpaceOf($memref<MemRefType>)">,
  ReadBack<"layout", "layoutOf($memref<MemRefType>)">,
  MixedList<"dynamicSizes", "staticSizes">,
  MayOmitOperands<>,
  ResultTypes<"memRefType($_state, $staticSizes, $elementType, $memorySpace, $layout)",
              ["staticSizes", "elementType"]>]>;
def : Recipe<"memref.alloca", [VerifiesAncestors]>;
def : Recipe<"memref.view", [MayOmit<"sizes">]>;


def : UnitStridesRecipe<"memref.{reinterpret_cast,subview}">;

def : SliceRecipe<"memref.subview", "source">;
def : Recipe<"memref.subview", DropDimsSteps # [
  ResultTypes<[{
    withoutDims($_state,
                slicedMemRef($_state, $source<MemRefType>, $static_offsets,
                             $static_sizes, $static_strides),
                $dropDims)}]>]>;
def : Recipe<"memref.reinterpret_cast", [
  ResultTypes<[{
    reinterpretedMemRef($_state, $source<BaseMemRefType>, $static_offsets,
                        $static_sizes, $static_strides)}]>]>;
def : Recipe<"memref.transpose", [
  ResultTypes<"transposedMemRef($_state, $in<MemRefType>, $permutation)">]>;
def : Recipe<"memref.collapse_shape", [
  ResultTypes<"collapsedMemRef($_state, $src<MemRefType>, $reassociation)">]>;
def : Recipe<"memref.expand_shape", [
  ResultTypes<[{
    expandedMemRef($_state, $src<MemRefType>, $reassociation,
                   $static_output_shape)}], ["static_output_shape"]>,
  Default<"mixedOutputShape", [{
    memRefOutputShape($_state, $src, $src<MemRefType>, $result<MemRefType>,
                      $reassociation)}], ["result"]>]>;

def : Recipe<"memref.alloca_scope", [
  BlockArguments<"bodyRegion">, ResultTypes<"yieldedTypes($bodyRegion)">]>;
def : Recipe<"memref.generic_atomic_rmw", [
  BlockArguments<"atomic_body", "elementOf(typeOf($memref))">]>;

def : Recipe<"memref.*", [IndexOperands<>]>;

#endif // BUILDERKIT_DETAIL_RECIPES_MEMREFOPS_TD
