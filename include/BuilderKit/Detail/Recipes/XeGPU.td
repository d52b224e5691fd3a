//===- XeGPU.td - Recipes for xegpu ------------------------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_XEGPU_TD
#define BUILDERKIT_DETAIL_RECIPES_XEGPU_TD

include "BuilderKit/Detail/Recipes/Common.td"

def : RecipeInclude<"BuilderKit/Detail/Helpers/Assumptions.h">;

let sinceMLIR = 22 in
def : Recipe<"xegpu.create_mem_desc", [
  VerifierPrecondition<"hasMemorySpace($source)", "its source is not in shared memory">,
  VerifierPrecondition<"haveSizesInBits(typeOf($source), $mem_desc)",
                       "its source and its result need static shapes of integers or floats">]>;

def : Recipe<"xegpu.*", [OnePer<"offsets", "const_offsets">]>;

#endif // BUILDERKIT_DETAIL_RECIPES_XEGPU_TD
