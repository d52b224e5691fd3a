//===- AMDGPU.td - Recipes for amdgpu ----------------------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_AMDGPU_TD
#define BUILDERKIT_DETAIL_RECIPES_AMDGPU_TD

include "BuilderKit/Detail/Recipes/AMDGPUTypes.td"
include "BuilderKit/Detail/Recipes/Common.td"

def : RecipeInclude<"BuilderKit/Detail/Helpers/Assumptions.h">;

let sinceMLIR = 21 in
def : Recipe<"amdgpu.gather_to_lds", [
  VerifierPrecondition<"hasBitWidth(typeOfAttr($_state, $transferType))",
                       "its transfer type is no integer or float, nor a vector of them">]>;

#endif // BUILDERKIT_DETAIL_RECIPES_AMDGPU_TD
