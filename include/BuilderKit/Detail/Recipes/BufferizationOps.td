//===- BufferizationOps.td - Recipes for bufferization ops -*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_BUFFERIZATIONOPS_TD
#define BUILDERKIT_DETAIL_RECIPES_BUFFERIZATIONOPS_TD

include "BuilderKit/Detail/Recipes/Common.td"

def : Recipe<"bufferization.alloc_tensor", [MayOmit<"dynamic_sizes">]>;
def : Recipe<"bufferization.materialize_in_destination", [
  ResultTypes<"tensorOf($dest)">]>;
def : Recipe<"bufferization.clone", [ResultTypes<"typeOf($input)">]>;

#endif // BUILDERKIT_DETAIL_RECIPES_BUFFERIZATIONOPS_TD
