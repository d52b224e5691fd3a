//===- NVGPU.td - Recipes for nvgpu ops --------------------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_NVGPU_TD
#define BUILDERKIT_DETAIL_RECIPES_NVGPU_TD

include "BuilderKit/Detail/Recipes/Common.td"

// From MLIR 21 on, these ops are in NVGPUOps.td.
let untilMLIR = 20 in
def : Recipe<"nvgpu.mma.{sync,sp.sync}", [ResultTypes<"typeOf($matrixC)">]>;

#endif // BUILDERKIT_DETAIL_RECIPES_NVGPU_TD
