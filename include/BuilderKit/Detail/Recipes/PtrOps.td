//===- PtrOps.td - Recipes for ptr -------------------------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_PTROPS_TD
#define BUILDERKIT_DETAIL_RECIPES_PTROPS_TD

include "BuilderKit/Detail/Recipes/Common.td"

// The header of the attributes only declares the type that they take.
def : RecipeInclude<"mlir/Dialect/Ptr/IR/PtrTypes.h">;

#endif // BUILDERKIT_DETAIL_RECIPES_PTROPS_TD
