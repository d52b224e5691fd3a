//===- TransformOps.td - Recipes for transform ops ---------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_TRANSFORMOPS_TD
#define BUILDERKIT_DETAIL_RECIPES_TRANSFORMOPS_TD

include "BuilderKit/Detail/Recipes/Common.td"

def : RecipeInclude<"BuilderKit/Detail/Helpers/Assumptions.h">;
def : RecipeInclude<"BuilderKit/Detail/Helpers/Transform.h">;

let sinceMLIR = 21 in
def : Recipe<"transform.apply_registered_pass", [MayOmit<"dynamic_options">]>;
def : Recipe<"transform.named_sequence", [EndsWith<"body", "transform.yield">]>;
def : Recipe<"transform.sequence", [
  MayOmit<"extra_bindings">,
  BlockArguments<"body", "handleType($_state, $root), typesOf($extra_bindings)", [
    "a handle for the root",
    "a handle for each of extraBindings"]>]>;
def : Recipe<"transform.foreach", [BlockArguments<"body", "typesOf($targets)">]>;
def : Recipe<"transform.{sequence,foreach}", [
  ResultTypes<"yieldedTypes($body)">]>;
def : Recipe<"transform.alternatives", [
  BlockArguments<"alternatives", "handleType($_state, $scope)", [
    "a handle for the scope"]>,
  ResultTypes<"yieldedTypes($alternatives)">]>;
def : Recipe<"transform.apply_{patterns,conversion_patterns}", [
  BlockArguments<"*">]>;
def : Recipe<"transform.yield", []>;

def : Recipe<"transform.split_handle", [
  AddInput<"numResults", I64Attr>,
  ReadBack<"numResults", "countOf($results)">,
  ResultTypes<"splitHandles($_state, $handle, $numResults)", ["numResults"]>]>;

def : Recipe<"transform.include", [
  VerifierPrecondition<"calleeTakes($_state, $target, countOf($operands))",
                       "it has more operands than its callee has arguments">]>;

#endif // BUILDERKIT_DETAIL_RECIPES_TRANSFORMOPS_TD
