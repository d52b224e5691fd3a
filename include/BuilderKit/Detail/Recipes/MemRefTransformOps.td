//===- MemRefTransformOps.td - Recipes for transforms ------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_MEMREFTRANSFORMOPS_TD
#define BUILDERKIT_DETAIL_RECIPES_MEMREFTRANSFORMOPS_TD

include "BuilderKit/Detail/Recipes/Common.td"

def : Recipe<"transform.memref.erase_dead_alloc_and_stores", []>;

#endif // BUILDERKIT_DETAIL_RECIPES_MEMREFTRANSFORMOPS_TD
