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
def : Recipe<"omp.loop_nest", [
  Required<"{loop_lower_bounds,loop_upper_bounds,loop_steps,lowerBound,upperBound,step}">]>;

#endif // BUILDERKIT_DETAIL_RECIPES_OPENMPOPS_TD
