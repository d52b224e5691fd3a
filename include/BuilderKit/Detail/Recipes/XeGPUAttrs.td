//===- XeGPUAttrs.td - Recipes for xegpu attributes --------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_XEGPUATTRS_TD
#define BUILDERKIT_DETAIL_RECIPES_XEGPUATTRS_TD

include "BuilderKit/Detail/Recipes/Common.td"

// These attributes come and go between versions. Their defaults have 64 bits.
let mayMatchNothing = 1 in
def : AttrRecipe<"xegpu.*tdesc_attr", [PlainAs<"{array_length,chunk_size}", I64Attr>]>;

#endif // BUILDERKIT_DETAIL_RECIPES_XEGPUATTRS_TD
