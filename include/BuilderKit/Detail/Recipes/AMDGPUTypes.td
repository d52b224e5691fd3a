//===- AMDGPUTypes.td - Recipes for the types of amdgpu ----*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_AMDGPUTYPES_TD
#define BUILDERKIT_DETAIL_RECIPES_AMDGPUTYPES_TD

include "BuilderKit/Detail/Recipes/Common.td"
include "mlir/IR/AttrTypeBase.td"

// Before MLIR 23, the types have no file of their own, and AMDGPU.td includes this one.
if !exists<TypeDef>("AMDGPU_TDMGatherBaseType") then
  def : TypeRecipe<"amdgpu.tdm_gather_base", [
    Precondition<"$elementType.isIntOrFloat()", "its elements are no integers or floats">]>;

#endif // BUILDERKIT_DETAIL_RECIPES_AMDGPUTYPES_TD
