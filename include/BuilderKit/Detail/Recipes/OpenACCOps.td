//===- OpenACCOps.td - Recipes for acc ops -----------------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_OPENACCOPS_TD
#define BUILDERKIT_DETAIL_RECIPES_OPENACCOPS_TD

include "BuilderKit/Detail/Recipes/Common.td"

def : Recipe<"acc.*", [MayOmitOperands<>]>;

// These fit the ops that enter data, which alone have both a result and this field.
let untilMLIR = 19 in
def : Recipe<"acc.*", [ResultTypes<"typeOf($varPtr)">]>;
let sinceMLIR = 20 in
def : Recipe<"acc.*", [ResultTypes<"typeOf($var)">]>;

// The clauses of these ops take values that are defined outside, and give no arguments.
def : Recipe<"acc.{atomic.capture,data,declare,host_data,kernels,parallel,serial}", [
  BlockArguments<"region">]>;
let sinceMLIR = 22 in
def : Recipe<"acc.kernel_environment", [BlockArguments<"region">]>;
def : Recipe<"acc.loop", [BlockArguments<"region", "typesOf($lowerbound)">]>;

def : RecipeInclude<"BuilderKit/Detail/Helpers/Mirrors.h">;

let sinceMLIR = 20 in
def : Recipe<"acc.*", [Follows<"varType", "pointeeOf<::mlir::acc::PointerLikeType>($var)">]>;
def : Recipe<"acc.*", [OnePer<"gangOperands", "gangOperandsArgType">] #
  !foreach(values, ["asyncOperands", "numWorkers", "vectorLength", "vectorOperands",
                    "workerNumOperands"], OnePer<values, values # "DeviceType">) #
  !foreach(values, ["gangOperands", "numGangs", "tileOperands", "waitOperands"],
           OnePer<values, values # "Segments">)>;

#endif // BUILDERKIT_DETAIL_RECIPES_OPENACCOPS_TD
