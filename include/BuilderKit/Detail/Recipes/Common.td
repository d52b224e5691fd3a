//===- Common.td - Steps that several dialects share -------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each other file in this folder goes with the upstream `.td` file of its name.
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_DETAIL_RECIPES_COMMON_TD
#define BUILDERKIT_DETAIL_RECIPES_COMMON_TD

include "BuilderKit/Recipe.td"

// Says that a step ends blocks with an op that another `.td` file defines. The
// recipes of that file have an empty one for it, which notices when it goes.
class TerminatorElsewhere<string op> {
  string name = op;
}

class IndexSetter<string function> : Setter<"index", ["Integer number"],
    [Assign<"value", function # "($_state, $number)">],
    "Sets the value to an index.">;

defvar TypedNumberSetters = [
  Setter<"integer", ["Type type", "Integer number"],
         [Assign<"value", "integerOrSplat($_state, $type, $number)">],
         "Sets the value to an integer, which must fit the type. A vector or tensor type gives a splat.">,
  Setter<"floating", ["Type type", "Floating number"],
         [Assign<"value", "floatOrSplat($_state, $type, $number)">],
         "Sets the value to the nearest number of a float type. A vector or tensor type gives a splat.">,
  Setter<"zero", ["Type type"], [Assign<"value", "zeroOf($_state, $type)">],
         "Sets the value to zero. A vector or tensor type gives a splat.">,
  Shortcut<"integer", MakesIntegerOrSplat>,
  Shortcut<"floating", MakesFloatOrSplat>,
  Shortcut<"zero", MakesZero>];

// `cases` takes plain integers, since their type is that of the operand `flag`.
class SwitchRecipe<string op, string flag> : Recipe<op, [
  AddInput<"cases", DenseI64ArrayAttr>,
  ReadBack<"cases", "caseNumbers($case_values)">,
  MayOmit<"defaultOperands">,
  Default<"case_values", "caseValuesFor($_state, $" # flag # ", $cases)">,
  Default<"caseOperands", "emptyGroups(countOf($caseDestinations))">,
  Precondition<"hasCasesFor($case_values, $caseDestinations)",
               "it has case destinations, but no cases">]>;

defvar OtherElements = "its result must have the element type of its source";
defvar CannotJoin = "its inputs differ in rank, or lack the dimension to join them along";

// The dimensions that the result of a slice lacks.
defvar DropDimsSteps = [
  AddInput<"dropDims", DenseI64ArrayAttr>,
  ReadBack<"dropDims", "droppedDims($source, $static_sizes, $static_strides, $result)">];

class UnitStridesRecipe<string ops> : Recipe<ops, [
  AddInput<"unitStrides", UnitAttr>,
  ReadBack<"unitStrides", "areAllOne($static_strides)">,
  Default<"mixedStrides", "repeated(1, countOf($static_sizes))", ["unitStrides"]>]>;

// These name the list of a slice that does not fit the operand `whole`.
class SliceRecipe<string op, string whole> : Recipe<op,
  !foreach(part, ["sizes", "offsets", "strides"],
    Update<"static_" # part,
           "perDimension($_state, $" # whole # ", $static_" # part # ", \"" # part # "\")",
           ["static_" # part]>)>;

// Lets these operands take integers, which get the type of the others.
class LikeEachOther<string op, list<string> operands> : Recipe<op,
  !foreach(operand, operands,
    ConstantOperand<operand,
      "constantLike($_state, $_value, $" # !interleave(operands, ", $") # ")">)>;

// The ops of a dialect for device grids, whose attribute for the grid is `grid`.
multiclass GridRecipes<string dialect, string grid> {
  def : Recipe<dialect # ".{" # grid # "_shape,process_multi_index}", [
    ResultTypes<"indexPerAxis($_state, $" # grid # ", $axes)">]>;
  def : Recipe<dialect # ".all_reduce", [ResultTypes<"typeOf($input)">]>;
  def : Recipe<dialect # ".{broadcast,recv,send,shift}", [Follows<"result", "typeOf($input)">]>;
  def : Recipe<dialect # ".all_slice", [
    ResultTypes<"slicedOverGrid($_state, $input<RankedTensorType>, $" # grid #
                ", $" # grid # "_axes, $slice_axis)">]>;
}

// The results are distributed over the lanes, so the region does not tell them.
defvar WarpSteps = [
  MayOmit<"{args,results}">,
  BlockArguments<"warpRegion", "typesOf($args)">];

#endif // BUILDERKIT_DETAIL_RECIPES_COMMON_TD
