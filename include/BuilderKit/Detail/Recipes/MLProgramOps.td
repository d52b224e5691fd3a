//===- MLProgramOps.td - Recipes for ml_program ops --------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_MLPROGRAMOPS_TD
#define BUILDERKIT_DETAIL_RECIPES_MLPROGRAMOPS_TD

include "BuilderKit/Detail/Recipes/Common.td"

def : Recipe<"ml_program.func", [EndsWith<"body", "ml_program.return">]>;
def : Recipe<"ml_program.subgraph", [EndsWith<"body", "ml_program.output">]>;

#endif // BUILDERKIT_DETAIL_RECIPES_MLPROGRAMOPS_TD
