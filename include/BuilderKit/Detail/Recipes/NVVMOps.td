//===- NVVMOps.td - Recipes for nvvm -----------------------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_NVVMOPS_TD
#define BUILDERKIT_DETAIL_RECIPES_NVVMOPS_TD

include "BuilderKit/Detail/Recipes/Common.td"

def : RecipeInclude<"BuilderKit/Detail/Helpers/Assumptions.h">;

defvar NoAccumulator = "its accumulators and its result need a type that PTX accumulates in";
defvar MMASteps = [
  VerifierPrecondition<"areAccumulators($operandC)", NoAccumulator>,
  VerifierPrecondition<"isAccumulator($res)", NoAccumulator>];
def : Recipe<"nvvm.mma.sync", MMASteps>;
let sinceMLIR = 22 in
def : Recipe<"nvvm.mma.sp.sync", MMASteps>;

#endif // BUILDERKIT_DETAIL_RECIPES_NVVMOPS_TD
