//===- SMTExtensionOps.td - Recipes for the SMT extension -----------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_SMTEXTENSIONOPS_TD
#define BUILDERKIT_DETAIL_RECIPES_SMTEXTENSIONOPS_TD

include "BuilderKit/Detail/Recipes/Common.td"

// The block's arguments are SMT variables, whose types only the caller knows.
let sinceMLIR = 22 in
def : Recipe<"transform.smt.constrain_params", [EndsWith<"body", "smt.yield">]>;
def : TerminatorElsewhere<"smt.yield">;

#endif // BUILDERKIT_DETAIL_RECIPES_SMTEXTENSIONOPS_TD
