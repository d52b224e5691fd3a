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

def : Recipe<"spirv.func", [
  EndsWith<"body", "spirv.Return", "spirv.ReturnValue">]>;
let sinceMLIR = 22 in
def : Recipe<"spirv.ARM.Graph", [EndsWith<"body", "spirv.ARM.GraphOutputs">]>;
def : Recipe<"spirv.module", [
  BlockArguments<"region">, Default<"region", "entryBlock">]>;

#endif // BUILDERKIT_DETAIL_RECIPES_SPIRVOPS_TD
