//===- BuiltinOps.td - Recipes for builtin ops -------------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_BUILTINOPS_TD
#define BUILDERKIT_DETAIL_RECIPES_BUILTINOPS_TD

include "BuilderKit/Detail/Recipes/Common.td"

def : Recipe<"builtin.module", [Default<"bodyRegion", "entryBlock">]>;

#endif // BUILDERKIT_DETAIL_RECIPES_BUILTINOPS_TD
