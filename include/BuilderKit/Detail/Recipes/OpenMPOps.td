//===- OpenMPOps.td - Recipes for omp ops ------------------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_OPENMPOPS_TD
#define BUILDERKIT_DETAIL_RECIPES_OPENMPOPS_TD

include "BuilderKit/Detail/Recipes/Common.td"

def : Recipe<"omp.*", [MayOmitOperands<>]>;
let untilMLIR = 19 in
def : Recipe<"omp.loop_nest", [Required<"{lowerBound,upperBound,step}">]>;
let sinceMLIR = 20 in
def : Recipe<"omp.loop_nest", [
  Required<"loop_{lower_bounds,upper_bounds,steps}">]>;
let sinceMLIR = 23 in
def : Recipe<"omp.iterator", [Required<"loop_{lower_bounds,upper_bounds,steps}">]>;

#endif // BUILDERKIT_DETAIL_RECIPES_OPENMPOPS_TD
