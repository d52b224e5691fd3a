//===- SparseTensorAttrDefs.td - Recipes for encodings -----*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_SPARSETENSORATTRDEFS_TD
#define BUILDERKIT_DETAIL_RECIPES_SPARSETENSORATTRDEFS_TD

include "BuilderKit/Detail/Recipes/Common.td"

// These are the defaults of its short builder, and of its parser.
def : AttrRecipe<"sparse_tensor.encoding", [
  Precondition<"!$lvlTypes.empty()", "it needs at least one level">,
  MayOmit<"{posWidth,crdWidth,explicitVal,implicitVal,dimSlices}">,
  Default<"dimToLvl", "AffineMap::getMultiDimIdentityMap($lvlTypes.size(), $_ctxt)">,
  Default<"lvlToDim", "inferLvlToDim($dimToLvl, $_ctxt)">]>;

#endif // BUILDERKIT_DETAIL_RECIPES_SPARSETENSORATTRDEFS_TD
