//===- BuiltinTypes.td - Recipes for builtin types ---------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_BUILTINTYPES_TD
#define BUILDERKIT_DETAIL_RECIPES_BUILTINTYPES_TD

include "BuilderKit/Detail/Recipes/Common.td"

def : TypeRecipe<"builtin.memref", [
  PlainAs<"layout", AffineMapAttr>,
  Default<"layout", "AffineMapAttr::get(AffineMap::getMultiDimIdentityMap($shape.size(), $_ctxt))">]>;
def : TypeRecipe<"builtin.unranked_memref", [MayOmit<"memorySpace">]>;
def : TypeRecipe<"builtin.vector", [
  Default<"scalableDims", "SmallVector<bool>($shape.size(), false)">]>;

#endif // BUILDERKIT_DETAIL_RECIPES_BUILTINTYPES_TD
