//===- BuiltinLocationAttributes.td - Recipes --------------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_BUILTINLOCATIONATTRIBUTES_TD
#define BUILDERKIT_DETAIL_RECIPES_BUILTINLOCATIONATTRIBUTES_TD

include "BuilderKit/Detail/Recipes/Common.td"

def : AttrRecipe<"builtin.fused_loc", [MayOmit<"metadata">]>;
def : AttrRecipe<"builtin.name_loc", [Default<"childLoc", "UnknownLoc::get($_ctxt)">]>;

#endif // BUILDERKIT_DETAIL_RECIPES_BUILTINLOCATIONATTRIBUTES_TD
