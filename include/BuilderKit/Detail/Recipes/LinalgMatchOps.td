//===- LinalgMatchOps.td - Recipes for transform ops -------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_LINALGMATCHOPS_TD
#define BUILDERKIT_DETAIL_RECIPES_LINALGMATCHOPS_TD

include "BuilderKit/Detail/Recipes/Common.td"

def : Recipe<"transform.match.structured", [
  BlockArguments<"body_region", "typeOf($current)">,
  ResultTypes<"yieldedTypes($body_region)">]>;

#endif // BUILDERKIT_DETAIL_RECIPES_LINALGMATCHOPS_TD
