//===- OpenMPOps.td - Recipes for omp ops ------------------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_OPENMPOPS_TD
#define BUILDERKIT_DETAIL_RECIPES_OPENMPOPS_TD

include "BuilderKit/Detail/Recipes/Common.td"

def : RecipeInclude<"BuilderKit/Detail/Helpers/Control.h">;

def : Recipe<"omp.*", [MayOmitOperands<>]>;
let untilMLIR = 19 in
def : Recipe<"omp.loop_nest", [Required<"{lowerBound,upperBound,step}">]>;
let sinceMLIR = 20 in
def : Recipe<"omp.loop_nest", [
  Required<"loop_{lower_bounds,upper_bounds,steps}">]>;
let sinceMLIR = 23 in
def : Recipe<"omp.iterator", [Required<"loop_{lower_bounds,upper_bounds,steps}">]>;

// The interface has a method for each clause that gives block arguments, in their order.
// MLIR 19 lacks it, and TableGen casts even in a branch that it does not take.
defvar hasClauses = !exists<OpInterface>("BlockArgOpenMPOpInterface");
defvar clauses = !if(hasClauses, "BlockArgOpenMPOpInterface", "OutlineableOpenMPOpInterface");
if hasClauses then {
  defvar starts = !filter(method, !cast<OpInterface>(clauses).methods,
                          !ne(!find(method.name, "BlockArgsStart"), -1));
  defvar lists = !foreach(method, starts,
                          !subst("BlockArgsStart", "Vars", !substr(method.name, 3)));
  def : InterfaceRecipe<"BlockArgOpenMPOpInterface", [BlockArgumentsFor<"*", lists>]>;

  // These ops override the interface.
  def : Recipe<"omp.section", [BlockArguments<"region", "parentArguments($_op)", [
    "the same arguments as the omp.sections around it"]>]>;
  def : Recipe<"omp.target_data", [
    BlockArgumentsFor<"region", !listremove(lists, ["MapVars"])>]>;
  if !ne(!find(!cast<Op>("TargetOp").extraClassDeclaration, "numInReductionBlockArgs"), -1) then
  def : Recipe<"omp.target", [
    BlockArgumentsFor<"region", !listremove(lists, ["InReductionVars"])>]>;
}

def : Recipe<"omp.{atomic.capture,critical,masked,master,ordered.region}", [
  BlockArguments<"region">]>;
def : Recipe<"omp.loop_nest", [
  BlockArgumentsFor<"region", ["lowerBound", "loop_lower_bounds"]>]>;
let sinceMLIR = 20 in
def : Recipe<"omp.{workshare,workshare.loop_wrapper}", [BlockArguments<"region">]>;
let sinceMLIR = 21 in
def : Recipe<"omp.canonical_loop", [BlockArguments<"region", "typeOf($tripCount)">]>;
let sinceMLIR = 22 in
def : Recipe<"omp.workdistribute", [BlockArguments<"region">]>;

def : Recipe<"omp.map.info", [Follows<"omp_ptr", "typeOf($var_ptr)">]>;
let sinceMLIR = 20 in
def : Recipe<"omp.*", [OnePer<"aligned_vars", "alignments">, OnePer<"depend_vars", "depend_kinds">] #
  !foreach(clause, ["copyprivate", "in_reduction", "private", "reduction", "task_reduction"],
           OnePer<clause # "_vars", clause # "_syms">)>;
let untilMLIR = 22 in
def : Recipe<"omp.map.info", [Follows<"var_type", "elementOf($var_ptr<MemRefType>)">]>;
let sinceMLIR = 22 in
def : Recipe<"omp.*", [OnePer<"linear_vars", "linear_var_types">]>;
let sinceMLIR = 23 in
def : Recipe<"omp.map.info", [Follows<"var_ptr_type", "elementOf($var_ptr<MemRefType>)">]>;

#endif // BUILDERKIT_DETAIL_RECIPES_OPENMPOPS_TD
