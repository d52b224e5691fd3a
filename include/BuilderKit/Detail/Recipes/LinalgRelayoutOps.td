//===- LinalgRelayoutOps.td - Recipes for packing ----------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_LINALGRELAYOUTOPS_TD
#define BUILDERKIT_DETAIL_RECIPES_LINALGRELAYOUTOPS_TD

include "BuilderKit/Detail/Recipes/Common.td"

// From MLIR 23 on, no assembly format pairs these two fields.
let sinceMLIR = 21 in
def : Recipe<"linalg.{pack,unpack}", [MixedList<"inner_tiles", "static_inner_tiles">]>;

#endif // BUILDERKIT_DETAIL_RECIPES_LINALGRELAYOUTOPS_TD
