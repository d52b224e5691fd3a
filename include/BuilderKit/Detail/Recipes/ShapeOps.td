//===- ShapeOps.td - Recipes for shape ops -----------------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_SHAPEOPS_TD
#define BUILDERKIT_DETAIL_RECIPES_SHAPEOPS_TD

include "BuilderKit/Detail/Recipes/Common.td"

def : RecipeInclude<"BuilderKit/Detail/Helpers/Shape.h">;

def : Recipe<"shape.func", [EndsWith<"body", "shape.return">]>;
def : Recipe<"shape.function_library", [
  BlockArguments<"body">, Default<"body", "entryBlock">]>;

def : Recipe<"shape.assuming", [
  BlockArguments<"doRegion">, ResultTypes<"yieldedTypes($doRegion)">]>;
def : Recipe<"shape.reduce", [
  ResultTypes<"typesOf($initVals)">,
  BlockArguments<"region", [{
    indexTypes($_state, 1), extentOf($_state, $shape), typesOf($initVals)}], [
    "the number of the dimension",
    "its extent",
    "a carried value for each of initVals"]>]>;

#endif // BUILDERKIT_DETAIL_RECIPES_SHAPEOPS_TD
