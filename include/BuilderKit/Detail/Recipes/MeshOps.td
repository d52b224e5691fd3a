//===- MeshOps.td - Recipes for mesh ops -------------------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_MESHOPS_TD
#define BUILDERKIT_DETAIL_RECIPES_MESHOPS_TD

include "BuilderKit/Detail/Recipes/Common.td"

def : RecipeInclude<"BuilderKit/Detail/Helpers/Grid.h">;

// From MLIR 22 on, this dialect is called shard.
let untilMLIR = 21 in
defm : GridRecipes<"mesh", "mesh">;

#endif // BUILDERKIT_DETAIL_RECIPES_MESHOPS_TD
