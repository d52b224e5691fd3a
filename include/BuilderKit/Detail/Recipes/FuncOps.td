//===- FuncOps.td - Recipes for func ops -------------------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_FUNCOPS_TD
#define BUILDERKIT_DETAIL_RECIPES_FUNCOPS_TD

include "BuilderKit/Detail/Recipes/Common.td"

def : Recipe<"func.func", [EndsWith<"body", "func.return">]>;
def : Recipe<"func.call_indirect", [
  ResultTypes<"resultsOf($_state, typeOf($callee))">]>;
def : Recipe<"func.constant", [ResultTypes<"calleeType($_state, $value)">]>;

#endif // BUILDERKIT_DETAIL_RECIPES_FUNCOPS_TD
