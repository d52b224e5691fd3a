//===- LinalgTransformOps.td - Recipes for transform ops ---*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_LINALGTRANSFORMOPS_TD
#define BUILDERKIT_DETAIL_RECIPES_LINALGTRANSFORMOPS_TD

include "BuilderKit/Detail/Recipes/Common.td"

def : RecipeInclude<"BuilderKit/Detail/Helpers/Transform.h">;

// The native header does not include all that its ops refer to.
def : RecipeInclude<"mlir/Dialect/SCF/IR/DeviceMappingInterface.h">;
def : RecipeInclude<"mlir/Dialect/Transform/IR/TransformTypes.h">;

def : Recipe<"transform.structured.tile_using_for", [
  Default<"scalable_sizes", "repeated(false, countOf($static_sizes))">]>;
def : Recipe<"transform.structured.vectorize", [
  Default<"scalable_sizes", "repeated(false, countOf($static_vector_sizes))">]>;
def : Recipe<"transform.structured.replace", [BlockArguments<"bodyRegion">]>;

// These results are handles to any op, as the hand-written builders make them.
class AnyOpResults<string op, string results>
    : Recipe<"transform.structured." # op, [Default<results, "anyOp($_state)">]>;

def : AnyOpResults<"match", "results">;
def : AnyOpResults<"fuse_into_containing_op", "{fused_op,new_containing_op}">;
def : AnyOpResults<"pad", "{padded,pad,copy}">;
let sinceMLIR = 21 in
def : AnyOpResults<"pad_tiling_interface", "{padded,pad}">;
def : AnyOpResults<"split_reduction", "*_op">;
def : AnyOpResults<"tile_reduction_using_{for,forall}", "*_op">;
def : AnyOpResults<"tile_using_forall", "*_op">;
def : AnyOpResults<"vectorize_children_and_apply_patterns", "transformed">;

def : Recipe<"transform.structured.pack", [
  ResultTypes<[{handleTo($_state, "linalg.generic")}]>]>;
def : Recipe<"transform.structured.tile_using_for", [
  Default<"tiled_linalg_op", "typeOf($target)">,
  Default<"loops", "loopHandles($_state, $static_sizes, false)">]>;
def : Recipe<"transform.structured.fuse", [
  Default<"transformed", "typeOf($target)">]>;
let sinceMLIR = 22 in
def : Recipe<"transform.structured.fuse", [
  Default<"loops", "loopHandles($_state, $static_tile_sizes, $use_forall?)">]>;

#endif // BUILDERKIT_DETAIL_RECIPES_LINALGTRANSFORMOPS_TD
