//===- TosaOps.td - Recipes for tosa -----------------------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_TOSAOPS_TD
#define BUILDERKIT_DETAIL_RECIPES_TOSAOPS_TD

include "BuilderKit/Detail/Recipes/Common.td"

def : RecipeInclude<"BuilderKit/Detail/Helpers/Assumptions.h">;

// The op's inference takes these for granted.
def : Recipe<"tosa.concat", [
  Precondition<"isAny($input1)", "it has no inputs">,
  Precondition<"canJoinAlong($input1, $axis)", CannotJoin>]>;
def : Recipe<"tosa.reduce_*", [
  Precondition<"isCount($axis)", "its axis is negative">]>;

def : RecipeInclude<"BuilderKit/Detail/Helpers/Mirrors.h">;

// The verifiers of these let a result pass that is only compatible with the operands.
defvar LikeInput = [Follows<"output", "typeOf($input1)">];
defvar LikeBoth = [Follows<"output", "broadcastType($_state, $input1, $input2)">];
def : Recipe<"tosa.{clamp,erf,sigmoid,tanh}", [Follows<"output", "typeOf($input)">]>;
def : Recipe<"tosa.{abs,bitwise_not,ceil,clz,exp,floor,identity,log,logical_not,negate," #
             "reciprocal,rsqrt}", LikeInput>;
def : Recipe<"tosa.{add,*_shift,bitwise_and,bitwise_*or,int*div,maximum,minimum,mul,sub}", LikeBoth>;
let sinceMLIR = 21 in {
  def : Recipe<"tosa.{cos,reverse,sin}", LikeInput>;
  def : Recipe<"tosa.{logical_and,logical_*or,pow}", LikeBoth>;
}
def : Recipe<"tosa.identity", [
  VerifierPrecondition<"hasElementsOf($output, $input1)", OtherElements>]>;
def : Recipe<"tosa.fft2d", [
  Follows<"output_real", "typeOf($input_real)">, Follows<"output_imag", "typeOf($input_imag)">]>;
def : Recipe<"tosa.scatter", [Follows<"values_out", "typeOf($values_in)">]>;
let sinceMLIR = 21 in
def : Recipe<"tosa.select", [Follows<"output", "broadcastType($_state, $input2, $input3)">]>;
let untilMLIR = 20 in
def : Recipe<"tosa.select", [Follows<"output", "broadcastType($_state, $on_true, $on_false)">]>;

#endif // BUILDERKIT_DETAIL_RECIPES_TOSAOPS_TD
