//===- ShardOps.td - Recipes for shard ops -----------------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_SHARDOPS_TD
#define BUILDERKIT_DETAIL_RECIPES_SHARDOPS_TD

include "BuilderKit/Detail/Recipes/Common.td"

def : RecipeInclude<"BuilderKit/Detail/Helpers/Grid.h">;

let sinceMLIR = 22 in {
  defm : GridRecipes<"shard", "grid">;
  def : Recipe<"shard.shard_shape", [
    ResultTypes<"indexTypes($_state, countOf($dims))">]>;
}

#endif // BUILDERKIT_DETAIL_RECIPES_SHARDOPS_TD
