//===- TuneExtensionOps.td - Recipes for transform ops -----*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_TUNEEXTENSIONOPS_TD
#define BUILDERKIT_DETAIL_RECIPES_TUNEEXTENSIONOPS_TD

include "BuilderKit/Detail/Recipes/Common.td"

let sinceMLIR = 22 in
def : Recipe<"transform.tune.alternatives", [
  BlockArguments<"alternatives">,
  EndsWith<"alternatives", "transform.yield">,
  ResultTypes<"yieldedTypes($alternatives)">]>;
def : TerminatorElsewhere<"transform.yield">;

#endif // BUILDERKIT_DETAIL_RECIPES_TUNEEXTENSIONOPS_TD
