//===- XeGPUTransformOps.td - Recipes for transform ops ----*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_XEGPUTRANSFORMOPS_TD
#define BUILDERKIT_DETAIL_RECIPES_XEGPUTRANSFORMOPS_TD

include "BuilderKit/Detail/Recipes/Common.td"

let sinceMLIR = 22 in
def : Recipe<"transform.xegpu.convert_layout", [ResultTypes<"typeOf($target)">]>;
let sinceMLIR = 22, untilMLIR = 22 in
def : Recipe<"transform.xegpu.set_desc_layout", [ResultTypes<"typeOf($target)">]>;

#endif // BUILDERKIT_DETAIL_RECIPES_XEGPUTRANSFORMOPS_TD
