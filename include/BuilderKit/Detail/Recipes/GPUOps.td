//===- GPUOps.td - Recipes for gpu ops ---------------------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_GPUOPS_TD
#define BUILDERKIT_DETAIL_RECIPES_GPUOPS_TD

include "BuilderKit/Detail/Recipes/Common.td"

def : RecipeInclude<"BuilderKit/Detail/Helpers/Assumptions.h">;
def : RecipeInclude<"BuilderKit/Detail/Helpers/GPU.h">;

def : Recipe<"gpu.*", [
  MayOmitOperands<"{asyncDependencies,dynamicSizes,symbolOperands,kernelOperands}">]>;

def : Recipe<"gpu.{func,launch}", [
  // After MLIR 22, ODS lists this attribute under the same name.
  AddAttribute<"workgroup_attributions", OptionalAttr<I64Attr>>,
  Rename<"workgroup_attributions", "workgroupAttributionCount">,
  AddTypes<"workgroupAttributions">,
  AddTypes<"privateAttributions">,
  Default<"workgroup_attributions",
          "attributionCount($workgroupAttributions, $body)">,
  VerifierPrecondition<"isCount($workgroup_attributions)",
                       "the number of its workgroup attributions is out of range">]>;

def : Recipe<"gpu.func", [
  AddAttribute<"sym_name", SymbolNameAttr>,
  ReadBack<"workgroupAttributions", [{
    workgroupTypes($body, numInputsOf($function_type), $workgroup_attributions)}]>,
  ReadBack<"privateAttributions", [{
    privateTypes($body, numInputsOf($function_type), $workgroup_attributions)}]>,
  BlockArguments<"body", [{
    argumentsOf($_op), $workgroupAttributions, $privateAttributions}], [
    "the arguments of the function",
    "each of workgroupAttributions",
    "each of privateAttributions"]>,
  EndsWith<"body", "gpu.return">]>;
let untilMLIR = 22 in
def : Recipe<"gpu.func", [AddAttribute<"gpu.kernel", UnitAttr, "kernel">]>;

// Ids and sizes in three dimensions: of blocks, threads and maybe clusters.
def : Recipe<"gpu.launch", [
  ReadBack<"workgroupAttributions", [{
    workgroupTypes($body, choose($clusterSizeX?, 18, 12), $workgroup_attributions)}]>,
  ReadBack<"privateAttributions", [{
    privateTypes($body, choose($clusterSizeX?, 18, 12), $workgroup_attributions)}]>,
  BlockArguments<"body", [{
    indexTypes($_state, choose($clusterSizeX?, 18, 12)),
    $workgroupAttributions, $privateAttributions}], [
    "the block's id in x, y and z",
    "the thread's id in x, y and z",
    "the grid's size in x, y and z",
    "the block's size in x, y and z",
    "if there are clusters, the cluster's id and then its size, each in x, y and z",
    "each of workgroupAttributions",
    "each of privateAttributions"]>,
  EndsWith<"body", "gpu.terminator">,
  NeedsYield<"body", "false">]>;

def : Recipe<"gpu.module", [
  BlockArguments<"bodyRegion">, Default<"bodyRegion", "entryBlock">]>;

// The op's printer crashes without a handler.
def : Recipe<"gpu.binary", [
  Default<"offloadingHandler", "firstObjectHandler($_state)">]>;

def : Recipe<"gpu.all_reduce", [
  MayOmit<"body">,
  BlockArguments<"body", "repeated(typeOf($value), 2)", [
    "the two values to combine"]>,
  EndsWith<"body", "gpu.yield">]>;

let sinceMLIR = 20 in
def : Recipe<"gpu.warp_execute_on_lane_0", WarpSteps>;

def : Recipe<"gpu.*", [IndexOperands<>]>;
def : LikeEachOther<"gpu.launch_func", [
  "gridSizeX", "gridSizeY", "gridSizeZ", "blockSizeX", "blockSizeY", "blockSizeZ"]>;
def : LikeEachOther<"gpu.launch_func", [
  "clusterSizeX", "clusterSizeY", "clusterSizeZ"]>;

#endif // BUILDERKIT_DETAIL_RECIPES_GPUOPS_TD
