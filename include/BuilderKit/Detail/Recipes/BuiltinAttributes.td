//===- BuiltinAttributes.td - Recipes for attributes -------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_BUILTINATTRIBUTES_TD
#define BUILDERKIT_DETAIL_RECIPES_BUILTINATTRIBUTES_TD

include "BuilderKit/Detail/Recipes/Common.td"

// The native header only declares the handle of a dense resource.
def : RecipeInclude<"mlir/IR/DialectResourceBlobManager.h">;

// ODS gives every self type the default `none`, which no number can have.
def : AttrRecipe<"builtin.{integer,float}", [Required<"type">]>;

// The builder makes a `BoolAttr` of any number, without asking the verifier.
def : AttrRecipe<"builtin.integer", [
  Precondition<"!$type.isSignlessInteger(1) || $value.getBitWidth() == 1",
               "a value of type i1 must have one bit">]>;

def : AttrRecipe<"builtin.symbol_ref", [MayOmit<"nestedReferences">]>;

// Their builders or verifiers take these for granted.
def : AttrRecipe<"builtin.dense_array", [
  Precondition<"$elementType.isIntOrFloat()", "its elements are no integers or floats">]>;
def : AttrRecipe<"builtin.dense_string_elements", [
  Precondition<"$type.hasStaticShape() && ($value.size() == 1 || "
               "static_cast<int64_t>($value.size()) == $type.getNumElements())",
               "it needs a static shape, and one string or one for each element">]>;
def : AttrRecipe<"builtin.sparse_elements", [
  Precondition<"llvm::isa<RankedTensorType, VectorType>($type) && $type.hasStaticShape()",
               "its type is no tensor or vector of a static shape">,
  Precondition<"$indices.getElementType().isInteger(64)",
               "its indices are no 64-bit integers">]>;

#endif // BUILDERKIT_DETAIL_RECIPES_BUILTINATTRIBUTES_TD
