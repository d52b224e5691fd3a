//===- ArithOps.td - Recipes for arith ops -----------------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_ARITHOPS_TD
#define BUILDERKIT_DETAIL_RECIPES_ARITHOPS_TD

include "BuilderKit/Detail/Recipes/Common.td"

def : Recipe<"arith.constant",
  [IndexSetter<"indexConstant">, Shortcut<"index", MakesIndex>] #
  TypedNumberSetters>;

def : RecipeInclude<"BuilderKit/Detail/Helpers/Assumptions.h">;
def : RecipeInclude<"BuilderKit/Detail/Helpers/Arith.h">;
def : Recipe<"arith.cmp{i,f}", [
  QuickResultTypes<"boolLike($_state, typeOf($lhs))">]>;
def : Recipe<"arith.select", [
  VerifierPrecondition<"canSelect($condition, $true_value)",
                       "its condition has a shape, but its values have none">]>;
def : Recipe<"arith.addui_extended", [
  Default<"overflow", "boolLike($_state, typeOf($lhs))">]>;
let sinceMLIR = 23 in
def : Recipe<"arith.subui_extended", [
  Default<"borrow", "boolLike($_state, typeOf($lhs))">]>;

foreach kind = ["Index", "Int", "Float"] in
  def : NoBuilder<"::mlir::arith::Constant" # kind # "Op",
      "::mlir::arith::ConstantOp",
      "arith::Constant" # kind # "Op has no builder of its own; use " #
      "bk::op<arith::ConstantOp> with .index(value), .integer(type, value) or " #
      ".floating(type, value)">;

#endif // BUILDERKIT_DETAIL_RECIPES_ARITHOPS_TD
