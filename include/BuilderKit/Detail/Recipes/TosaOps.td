//===- TosaOps.td - Recipes for tosa -----------------------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_TOSAOPS_TD
#define BUILDERKIT_DETAIL_RECIPES_TOSAOPS_TD

include "BuilderKit/Detail/Recipes/Common.td"

def : RecipeInclude<"BuilderKit/Detail/Helpers/Assumptions.h">;

// The op's inference takes this for granted.
def : Recipe<"tosa.concat", [Precondition<"canJoinAlong($input1, $axis)", CannotJoin>]>;

#endif // BUILDERKIT_DETAIL_RECIPES_TOSAOPS_TD
