//===- WasmSSAOps.td - Recipes for wasmssa ops -------------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_WASMSSAOPS_TD
#define BUILDERKIT_DETAIL_RECIPES_WASMSSAOPS_TD

include "BuilderKit/Detail/Recipes/Common.td"

def : RecipeInclude<"BuilderKit/Detail/Helpers/WasmSSA.h">;

let sinceMLIR = 22 in
def : Recipe<"wasmssa.func", [
  BlockArguments<"body", "localsFor($_state, argumentsOf($_op))", [
    "a reference to each argument of the function"]>,
  EndsWith<"body", "wasmssa.return">]>;

#endif // BUILDERKIT_DETAIL_RECIPES_WASMSSAOPS_TD
