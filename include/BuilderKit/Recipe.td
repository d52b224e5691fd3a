//===- Recipe.td - What ODS does not say about an op -------*- tablegen -*-===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A recipe gives a builder the knowledge of the op's hand-written builders:
//
//   def : Recipe<"toy.loop", [
//     MayOmit<"inits">,
//     ResultTypes<"typesOf($inits)">,
//     BlockArguments<"body", "typeOf($count), typesOf($inits)">]>;
//
// A hook is one C++ expression. docs/recipes.md lists its placeholders.
//
//===----------------------------------------------------------------------===//

#ifndef BUILDERKIT_RECIPE_TD
#define BUILDERKIT_RECIPE_TD

include "mlir/IR/OpBase.td"

class RecipeStep<string stepKind, string stepTarget = ""> {
  string kind = stepKind;
  string target = stepTarget;
  string hook = "";
  string text = "";
  list<string> needs = [];
}

class BuilderRecipe<string recipeKey, list<RecipeStep> recipeSteps> {
  string key = recipeKey;
  list<RecipeStep> steps = recipeSteps;

  // Whether it is fine that the op, or a field that a step names, does not
  // exist, as in a dialect that differs between versions.
#ifdef BUILDERKIT_RECIPES_MAY_MATCH_NOTHING
  bit mayMatchNothing = 1;
#else
  bit mayMatchNothing = 0;
#endif

  // Silences the warning for each step that Python leaves out because it cannot
  // run the hook.
  bit cppOnly = 0;

  // The major versions of MLIR that the recipe must fit; 0 is no limit. On any
  // other, the steps that fit still apply, and the rest draw no message.
  int sinceMLIR = 0;
  int untilMLIR = 0;
}

// A recipe for the ops whose names match a glob, such as "toy.{add,mul}". Each
// step must apply to at least one of them. Later recipes refine earlier ones.
class Recipe<string ops, list<RecipeStep> recipeSteps>
    : BuilderRecipe<ops, recipeSteps>;

// A recipe for the ops with an interface, given by its C++ class name.
class InterfaceRecipe<string interface, list<RecipeStep> recipeSteps>
    : BuilderRecipe<interface, recipeSteps>;

// The same for attributes and for types, whose fields are their parameters. They
// take the steps `Alias`, `Rename`, `PlainAs`, `MayOmit`, `Required`, `Default` and
// `Precondition`. The hook of a `Default` gives the parameter's own C++ type.
class AttrOrTypeRecipe<string names, list<RecipeStep> recipeSteps>
    : BuilderRecipe<names, recipeSteps>;
class AttrRecipe<string names, list<RecipeStep> recipeSteps>
    : AttrOrTypeRecipe<names, recipeSteps>;
class TypeRecipe<string names, list<RecipeStep> recipeSteps>
    : AttrOrTypeRecipe<names, recipeSteps>;

// Makes the generated code include a header that declares what hooks call.
class RecipeInclude<string header> {
  string path = header;
}

// Makes `bk::op` fail with `why` for a class that has no ODS of its own, but
// derives from the op class `base`. Both names are fully qualified.
class NoBuilder<string derived, string base, string why> {
  string cppClass = derived;
  string substitute = base;
  string message = why;
}

//===----------------------------------------------------------------------===//
// Fields
//===----------------------------------------------------------------------===//

class FieldStep<string stepKind, string name> : RecipeStep<stepKind, name>;

// Gives a field a second setter. If ODS has `alias` but not `name`, the two swap
// roles, so one step serves the versions before and after a rename.
class Alias<string name, string alias> : FieldStep<"Alias", name> {
  let text = alias;
}

// Gives a field this setter, in place of those that it has.
class Rename<string name, string setter> : FieldStep<"Rename", name> {
  let text = setter;
}

// Adds an attribute that the op has although ODS does not list it.
class AddAttribute<string name, Attr constraint, string setter = "">
    : FieldStep<"AddAttribute", name> {
  Attr attr = constraint;
  let text = setter;
}

// These add an optional field that is not stored in the op; hooks read it.
class AddInput<string name, Attr constraint> : FieldStep<"AddInput", name> {
  Attr attr = constraint;
}
class AddType<string name> : FieldStep<"AddType", name>;
class AddTypes<string name> : FieldStep<"AddTypes", name>;
// The constants of a `MixedList` for which the op has no attribute.
class AddIntegers<string name> : FieldStep<"AddIntegers", name>;

// Lets the parameters or attributes that match a glob take the plain values of
// `constraint`, as `I32Attr` does for an `IntegerAttr`, which has no width of its own.
class PlainAs<string parameters, Attr constraint> : FieldStep<"PlainAs", parameters> {
  Attr attr = constraint;
}

// These take a glob of field names. `Required` also cancels a `Default`.
class MayOmit<string fields> : RecipeStep<"MayOmit", fields>;
class MayOmitOperands<string lists = "*"> : RecipeStep<"MayOmitOperands", lists>;
class Required<string fields> : RecipeStep<"Required", fields>;

//===----------------------------------------------------------------------===//
// Setters
//===----------------------------------------------------------------------===//

// Adds the `mixed...` setter for an operand list and its array of constants.
class MixedList<string values, string constants> : RecipeStep<"MixedList", values> {
  let text = constants;
}

class Assign<string name, code value> {
  string target = name;
  string hook = value;
}

// Adds a setter that fills fields from its parameters, such as "Type type".
class Setter<string name, list<string> params, list<Assign> assigns,
             string summary> : RecipeStep<"Setter", name> {
  list<string> parameters = params;
  list<Assign> assignments = assigns;
  let text = summary;
}

// What a `Setter` makes of its arguments, in the field of its first `Assign`. The
// numbers are those of `ShortcutKind` in Detail/Forms.h.
class ShortcutKind<int kindNumber> {
  int number = kindNumber;
}
// From (number), an index attribute.
def MakesIndex : ShortcutKind<0>;
// From (type, number), an integer or a float attribute.
def MakesInteger : ShortcutKind<1>;
def MakesFloat : ShortcutKind<2>;
// From (number), the affine map whose one result is that constant.
def MakesBound : ShortcutKind<3>;
// As `MakesInteger` and `MakesFloat`, and a splat for a vector or tensor type.
def MakesIntegerOrSplat : ShortcutKind<4>;
def MakesFloatOrSplat : ShortcutKind<5>;
// From (type), a splat of zero for a vector or tensor type.
def MakesZero : ShortcutKind<6>;
// From (text), that string with a null character. The last `Assign` gets the type
// `!llvm.array` of as many bytes.
def MakesCString : ShortcutKind<7>;

// Lets the translator call `setter`, which an earlier `Setter` step adds, when the
// op's attribute is of the kind that `makes` describes.
class Shortcut<string setter, ShortcutKind makes> : RecipeStep<"Shortcut", setter> {
  ShortcutKind shortcut = makes;
}

// Lets an operand, or a flat list of them, take integers. The hook makes a value
// of each, which it knows as `$_value`. In this hook, an operand that still holds
// an integer is null.
class ConstantOperand<string name, code value>
    : RecipeStep<"ConstantOperand", name> {
  let hook = value;
}

// The same for each operand of index type whose name matches a glob, but for the
// values of a mixed list. By default an integer becomes an `arith.constant`.
class IndexOperands<string operands = "*",
                    code value = "indexValue($_state, $_value)">
    : RecipeStep<"IndexOperands", operands> {
  let hook = value;
}

//===----------------------------------------------------------------------===//
// Values that the finisher works out
//===----------------------------------------------------------------------===//

// Fills a field, or a mixed list, that the chain did not set. With `from`, the
// chain must set either the field or all of those.
class Default<string name, code value, list<string> from = []>
    : RecipeStep<"Default", name> {
  let hook = value;
  let needs = from;
}

// A new chain must still set the field, or may leave it out as before. But if the
// source of a copy has the value that the hook gives, the copy works it out again.
class Follows<string name, code value> : RecipeStep<"Follows", name> {
  let hook = value;
}

// Says that each array whose name matches a glob describes the elements of the list
// `name` by position. A copy that changes its length must set those arrays too.
class OnePer<string name, string arrays> : RecipeStep<"OnePer", arrays> {
  let text = name;
}

// The `Default` of the op's only result field. If the hook names a region, the
// regions are filled before the op is created.
class ResultTypes<code value, list<string> from = []> : RecipeStep<"ResultTypes"> {
  let hook = value;
  let needs = from;
}

// The same, where the op's own inference gives the same types but is slower.
// Python calls that inference.
class QuickResultTypes<code value> : ResultTypes<value>;

// Rewrites a field or a mixed list if all of the fields `when` are set. A flag
// that is false counts as not set, unless the hook asks about it with `$flag?`.
// For a mixed list the hook gives a `std::optional`, which is empty for no change.
class Update<string name, code value, list<string> when>
    : RecipeStep<"Update", name> {
  let hook = value;
  let needs = when;
}

// Makes the finisher fail with `message` unless the condition holds.
class Precondition<code condition, string message> : RecipeStep<"Precondition"> {
  let hook = condition;
  let text = message;
}

// The same, but only if the finisher is going to verify the op. Use it for what the
// op's verifier takes for granted. The result types are null unless they are stated.
class VerifierPrecondition<code condition, string message>
    : Precondition<condition, message>;

// Computes an input from the fields of an existing op, so that `bk::from` can fill
// it in. If a chain sets both an input and the field derived from it, the finisher
// also uses this to check that they agree.
class ReadBack<string input, code value> : RecipeStep<"ReadBack", input> {
  let hook = value;
}

// A discardable attribute in which the op caches something. A chain drops it,
// since it could only come from another op.
class CachedAttribute<string name> : RecipeStep<"CachedAttribute", name>;

// The op's verifier walks up its ancestors, so `tryBuild` runs it only once all
// of them exist.
def VerifiesAncestors : RecipeStep<"VerifiesAncestors">;

//===----------------------------------------------------------------------===//
// Regions. These take a glob of region names.
//===----------------------------------------------------------------------===//

// The entry block's argument types: types and ranges of types, with commas.
// `meanings` tells the reference what the arguments are, in order.
class BlockArguments<string regions, code types = "", list<string> meanings = []>
    : RecipeStep<"BlockArguments", regions> {
  let hook = types;
  list<string> words = meanings;
}

// The entry block has an argument for each value of these operand lists, in order.
// A name may also be that of the accessor without its `get`. One that the op does not
// have is skipped, so that one step serves a family of ops.
class BlockArgumentsFor<string regions, list<string> operands>
    : BlockArguments<regions> {
  let needs = operands;
}

// The op that ends a block, made of the values that the callback returns.
// `withValues` is for a dialect that has another op for a non-empty list.
class EndsWith<string regions, string opName, string withValues = "">
    : RecipeStep<"EndsWith", regions> {
  let text = opName;
  string otherOp = withValues;
}

// Whether the terminator needs operands. If so, the finisher adds no terminator
// after a callback that returns nothing. Without this step, it needs operands if
// the op has results.
class NeedsYield<string regions, code condition = "true">
    : RecipeStep<"NeedsYield", regions> {
  let hook = condition;
}

// The callback for a region whose contents follow from the other fields.
class Body<string regions, code callback> : RecipeStep<"Body", regions> {
  let hook = callback;
}

#endif // BUILDERKIT_RECIPE_TD
