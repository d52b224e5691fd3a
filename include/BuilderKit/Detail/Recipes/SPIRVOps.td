//===- SPIRVOps.td - Recipes for spirv ops -----------------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_SPIRVOPS_TD
#define BUILDERKIT_DETAIL_RECIPES_SPIRVOPS_TD

include "BuilderKit/Detail/Recipes/Common.td"

def : RecipeInclude<"BuilderKit/Detail/Helpers/SPIRV.h">;

def : Recipe<"spirv.func", [
  EndsWith<"body", "spirv.Return", "spirv.ReturnValue">]>;
let sinceMLIR = 22 in
def : Recipe<"spirv.ARM.Graph", [EndsWith<"body", "spirv.ARM.GraphOutputs">]>;
def : Recipe<"spirv.module", [
  BlockArguments<"region">, Default<"region", "entryBlock">]>;

defvar AccessSteps = [
  ResultTypes<"spirvAccessed($_state, $base_ptr<PointerType>, $indices)">];
def : Recipe<"spirv.{AccessChain,PtrAccessChain,InBoundsPtrAccessChain}", AccessSteps>;
let sinceMLIR = 24 in
def : Recipe<"spirv.InBoundsAccessChain", AccessSteps>;
def : Recipe<"spirv.Load", [ResultTypes<"spirvPointee($_state, $ptr<PointerType>)">]>;
def : Recipe<"spirv.CompositeExtract", [
  ResultTypes<"spirvExtracted($_state, typeOf($composite), $indices)">]>;
def : Recipe<"spirv.CompositeInsert", [ResultTypes<"typeOf($composite)">]>;
def : Recipe<"spirv.{IAddCarry,ISubBorrow,SMulExtended,UMulExtended}", [
  ResultTypes<"spirvPairOf($_state, typeOf($operand1))">]>;
def : Recipe<"spirv.mlir.addressof", [
  ResultTypes<"spirvVariableType($_state, $variable)">]>;
let sinceMLIR = 21 in
def : Recipe<"spirv.mlir.{loop,selection}", [MayOmit<"results">]>;

def : Recipe<"spirv.Branch", []>;

#endif // BUILDERKIT_DETAIL_RECIPES_SPIRVOPS_TD
