//===- SMT.td - Recipes for smt ops ------------------------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_SMT_TD
#define BUILDERKIT_DETAIL_RECIPES_SMT_TD

include "BuilderKit/Detail/Recipes/Common.td"

def : RecipeInclude<"BuilderKit/Detail/Helpers/SMT.h">;

// The arguments are the bound variables, whose types only the caller knows.
let sinceMLIR = 21 in
def : Recipe<"smt.{exists,forall}", [NeedsYield<"*">]>;
let sinceMLIR = 21 in
def : Recipe<"smt.yield", []>;

let sinceMLIR = 21 in
def : Recipe<"smt.bv.repeat", [
  AddInput<"count", I64Attr>,
  ReadBack<"count",
           "numRepeats($_state, $input<BitVectorType>, $result<BitVectorType>)">,
  ResultTypes<"repeatedBits($_state, $input<BitVectorType>, $count)", ["count"]>]>;

#endif // BUILDERKIT_DETAIL_RECIPES_SMT_TD
