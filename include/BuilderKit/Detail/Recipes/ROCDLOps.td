//===- ROCDLOps.td - Recipes for rocdl ---------------------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_ROCDLOPS_TD
#define BUILDERKIT_DETAIL_RECIPES_ROCDLOPS_TD

include "BuilderKit/Detail/Recipes/Common.td"

let sinceMLIR = 22 in
def : Recipe<"rocdl.{cos,exp,exp2,log,rcp,sin,sqrt,tanh}", [Follows<"res", "typeOf($arg)">]>;

#endif // BUILDERKIT_DETAIL_RECIPES_ROCDLOPS_TD
