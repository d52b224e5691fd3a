//===- OpenACCOps.td - Recipes for acc ops -----------------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_OPENACCOPS_TD
#define BUILDERKIT_DETAIL_RECIPES_OPENACCOPS_TD

include "BuilderKit/Detail/Recipes/Common.td"

def : Recipe<"acc.*", [MayOmitOperands<>]>;

// These fit the ops that enter data, which alone have both a result and this field.
let untilMLIR = 19 in
def : Recipe<"acc.*", [ResultTypes<"typeOf($varPtr)">]>;
let sinceMLIR = 20 in
def : Recipe<"acc.*", [ResultTypes<"typeOf($var)">]>;

#endif // BUILDERKIT_DETAIL_RECIPES_OPENACCOPS_TD
