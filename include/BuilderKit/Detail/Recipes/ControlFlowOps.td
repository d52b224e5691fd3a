//===- ControlFlowOps.td - Recipes for cf ops --------------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_CONTROLFLOWOPS_TD
#define BUILDERKIT_DETAIL_RECIPES_CONTROLFLOWOPS_TD

include "BuilderKit/Detail/Recipes/Common.td"

def : RecipeInclude<"BuilderKit/Detail/Helpers/Control.h">;

def : SwitchRecipe<"cf.switch", "flag">;

#endif // BUILDERKIT_DETAIL_RECIPES_CONTROLFLOWOPS_TD
