//===- LLVMIntrinsicOps.td - Recipes for llvm ops ----------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_LLVMINTRINSICOPS_TD
#define BUILDERKIT_DETAIL_RECIPES_LLVMINTRINSICOPS_TD

include "BuilderKit/Detail/Recipes/Common.td"

def : RecipeInclude<"BuilderKit/Detail/Helpers/Assumptions.h">;

def : Recipe<"llvm.intr.vector.interleave2", [
  VerifierPrecondition<"areLLVMVectors(typeOf($vec1), $res)",
                       "its operands and its result must be vectors">]>;

let sinceMLIR = 20 in
def : Recipe<"llvm.intr.assume", [MayOmit<"op_bundle_operands">]>;

#endif // BUILDERKIT_DETAIL_RECIPES_LLVMINTRINSICOPS_TD
