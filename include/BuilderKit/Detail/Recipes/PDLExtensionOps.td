//===- PDLExtensionOps.td - Recipes for transform ops ------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_PDLEXTENSIONOPS_TD
#define BUILDERKIT_DETAIL_RECIPES_PDLEXTENSIONOPS_TD

include "BuilderKit/Detail/Recipes/Common.td"

def : RecipeInclude<"BuilderKit/Detail/Helpers/Transform.h">;

def : Recipe<"transform.with_pdl_patterns", [
  BlockArguments<"body", "handleType($_state, $root)", [
    "a handle for the root"]>]>;

#endif // BUILDERKIT_DETAIL_RECIPES_PDLEXTENSIONOPS_TD
