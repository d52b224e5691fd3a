//===- XeGPUTypes.td - Recipes for the types of xegpu ------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_XEGPUTYPES_TD
#define BUILDERKIT_DETAIL_RECIPES_XEGPUTYPES_TD

include "BuilderKit/Detail/Recipes/Common.td"

// Since MLIR 21, its verifier divides by the width of the elements.
if !exists<AttrDef>("XeGPU_LayoutAttr") then
  def : TypeRecipe<"xegpu.tensor_desc", [
    Precondition<"$elementType.isIntOrFloat() && $elementType.getIntOrFloatBitWidth()",
                 "its elements are no integers or floats with a width">]>;

// Since MLIR 22, its parser fills in this encoding, and its accessors rely on one.
if !exists<AttrDef>("XeGPU_SliceAttr") then
  def : TypeRecipe<"xegpu.tensor_desc", [Default<"encoding", "BlockTensorDescAttr::get($_ctxt)">]>;

#endif // BUILDERKIT_DETAIL_RECIPES_XEGPUTYPES_TD
