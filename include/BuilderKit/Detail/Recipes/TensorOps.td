//===- TensorOps.td - Recipes for tensor ops ---------------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_TENSOROPS_TD
#define BUILDERKIT_DETAIL_RECIPES_TENSOROPS_TD

include "BuilderKit/Detail/Recipes/Common.td"

def : RecipeInclude<"BuilderKit/Detail/Helpers/Assumptions.h">;
def : RecipeInclude<"BuilderKit/Detail/Helpers/Tensor.h">;

def : Recipe<"tensor.{empty,splat}", [
  AddIntegers<"staticSizes">,
  MixedList<"dynamicSizes", "staticSizes">]>;
def : Recipe<"tensor.empty", [
  AddType<"elementType">,
  AddInput<"encoding", AnyAttr>,
  ReadBack<"staticSizes", "shapeOf($result<RankedTensorType>)">,
  ReadBack<"elementType", "elementOf($result<RankedTensorType>)">,
  ReadBack<"encoding", "encodingOf($result<RankedTensorType>)">,
  ResultTypes<"tensorType($_state, $staticSizes, $elementType, $encoding)",
              ["staticSizes", "elementType"]>]>;
def : Recipe<"tensor.splat", [
  ReadBack<"staticSizes", "shapeOf($aggregate<RankedTensorType>)">,
  ResultTypes<"tensorType($_state, $staticSizes, typeOf($input))",
              ["staticSizes"]>]>;
def : Recipe<"tensor.from_elements", [
  ResultTypes<"tensorOfElements($_state, $elements)">]>;


def : UnitStridesRecipe<"tensor.{extract,insert,parallel_insert}_slice">;

def : Recipe<"tensor.extract_slice", DropDimsSteps # [
  ResultTypes<[{
    withoutDims($_state,
                slicedTensor($_state, $source<RankedTensorType>, $static_sizes),
                $dropDims)}]>]>;
def : SliceRecipe<"tensor.{insert_slice,parallel_insert_slice}", "dest">;
def : SliceRecipe<"tensor.extract_slice", "source">;

def : Recipe<"tensor.concat", [
  ResultTypes<"concatenatedTensor($_state, $inputs, $dim)">,
  VerifierPrecondition<"canJoinAlong($inputs, $dim)", CannotJoin>]>;
def : Recipe<"tensor.collapse_shape", [
  ResultTypes<"collapsedTensor($_state, $src<RankedTensorType>, $reassociation)">]>;
def : Recipe<"tensor.expand_shape", [
  ResultTypes<[{
    expandedTensor($_state, $src<RankedTensorType>, $reassociation,
                   $static_output_shape)}], ["static_output_shape"]>,
  Default<"mixedOutputShape", [{
    tensorOutputShape($_state, $src, $src<RankedTensorType>,
                      $result<RankedTensorType>, $reassociation)}], ["result"]>]>;

def : Recipe<"tensor.generate", [
  MayOmit<"dynamicExtents">,
  BlockArguments<"body", "indexTypes($_state, rankOf($_state, $result))", [
    "an index for each dimension of the result"]>]>;
def : Recipe<"tensor.pad", [
  Setter<"padding", ["Value value"], [Assign<"region", "yielding($value)">],
         "Gives the op a body that yields this value.">,
  ResultTypes<[{
    paddedTensor($_state, $source<RankedTensorType>, $static_low, $static_high)}]>,
  BlockArguments<"region", [{
    indexTypes($_state, rankOf($_state, typeOf($source)))}], [
    "an index for each dimension of the result"]>]>;

def : Recipe<"tensor.*", [IndexOperands<>]>;

def : Recipe<"tensor.scatter", [Follows<"result", "typeOf($dest)">]>;

#endif // BUILDERKIT_DETAIL_RECIPES_TENSOROPS_TD
