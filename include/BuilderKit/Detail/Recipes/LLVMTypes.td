//===- LLVMTypes.td - Recipes for the types of llvm --------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_LLVMTYPES_TD
#define BUILDERKIT_DETAIL_RECIPES_LLVMTYPES_TD

include "BuilderKit/Detail/Recipes/Common.td"

def : TypeRecipe<"llvm.func", [Default<"varArg", "false">]>;

#endif // BUILDERKIT_DETAIL_RECIPES_LLVMTYPES_TD
