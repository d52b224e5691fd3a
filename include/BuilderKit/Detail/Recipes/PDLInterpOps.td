//===- PDLInterpOps.td - Recipes for pdl_interp ops --------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_PDLINTERPOPS_TD
#define BUILDERKIT_DETAIL_RECIPES_PDLINTERPOPS_TD

include "BuilderKit/Detail/Recipes/Common.td"

def : RecipeInclude<"BuilderKit/Detail/Helpers/PDL.h">;

def : Recipe<"pdl_interp.func", [EndsWith<"body", "pdl_interp.finalize">]>;

def : Recipe<"pdl_interp.extract", [ResultTypes<"pdlElementOf($_state, $range)">]>;
def : Recipe<"pdl_interp.get_results", [ResultTypes<"pdlValueRange($_state)">]>;
def : Recipe<"pdl_interp.get_value_type", [
  ResultTypes<"pdlTypeFor($_state, $value)">]>;

def : Recipe<"pdl_interp.create_operation", [OnePer<"inputAttributes", "inputAttributeNames">]>;

#endif // BUILDERKIT_DETAIL_RECIPES_PDLINTERPOPS_TD
