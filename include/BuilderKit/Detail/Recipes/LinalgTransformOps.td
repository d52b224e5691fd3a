//===- LinalgTransformOps.td - Recipes for transform ops ---*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_LINALGTRANSFORMOPS_TD
#define BUILDERKIT_DETAIL_RECIPES_LINALGTRANSFORMOPS_TD

include "BuilderKit/Detail/Recipes/Common.td"

// The native header does not include all that its ops refer to.
def : RecipeInclude<"mlir/Dialect/SCF/IR/DeviceMappingInterface.h">;
def : RecipeInclude<"mlir/Dialect/Transform/IR/TransformTypes.h">;

def : Recipe<"transform.structured.tile_using_for", [
  Default<"scalable_sizes", "repeated(false, countOf($static_sizes))">]>;
def : Recipe<"transform.structured.vectorize", [
  Default<"scalable_sizes", "repeated(false, countOf($static_vector_sizes))">]>;
def : Recipe<"transform.structured.replace", [BlockArguments<"bodyRegion">]>;

#endif // BUILDERKIT_DETAIL_RECIPES_LINALGTRANSFORMOPS_TD
