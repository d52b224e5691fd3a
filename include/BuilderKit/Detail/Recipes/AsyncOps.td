//===- AsyncOps.td - Recipes for async ops -----------------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_ASYNCOPS_TD
#define BUILDERKIT_DETAIL_RECIPES_ASYNCOPS_TD

include "BuilderKit/Detail/Recipes/Common.td"

def : RecipeInclude<"BuilderKit/Detail/Helpers/Async.h">;

def : Recipe<"async.execute", [
  MayOmitOperands<>,
  Default<"bodyResults", "asyncValuesOf(yieldedTypes($bodyRegion))">,
  BlockArguments<"bodyRegion", "awaitedTypes($bodyOperands)", [
    "the awaited value of each of bodyOperands"]>,
  NeedsYield<"bodyRegion", "isAny($bodyResults)">]>;
def : Recipe<"async.await", [ResultTypes<"awaitedType($operand)">]>;
def : Recipe<"async.func", [
  EndsWith<"body", "async.return">,
  NeedsYield<"body", "returnsAsyncValues($_op)">]>;

#endif // BUILDERKIT_DETAIL_RECIPES_ASYNCOPS_TD
