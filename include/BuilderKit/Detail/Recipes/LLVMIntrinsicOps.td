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

def : Recipe<"llvm.intr.vector.{extract,insert}", [
  VerifierPrecondition<"hasElementsOf($res, $srcvec)", OtherElements>]>;

// ODS leaves the results of these free, although LLVM does not.
def : Recipe<"llvm.intr.abs", [Follows<"res", "typeOf($in)">]>;
def : Recipe<"llvm.intr.vp.*", [Follows<"res", "typeOf($lhs)">, Follows<"res", "typeOf($true_val)">]>;
let untilMLIR = 23 in
def : Recipe<"llvm.intr.vp.*", [Follows<"res", "typeOf($op)">, Follows<"res", "typeOf($op1)">]>;
def : Recipe<"llvm.intr.vp.reduce.*", [Follows<"res", "elementOf(typeOf($val))">]>;

#endif // BUILDERKIT_DETAIL_RECIPES_LLVMINTRINSICOPS_TD
