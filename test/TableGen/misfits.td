// BuilderKit's own recipes lose only the steps that do not fit, and say so once
// for each op. This also tests what they share with users' recipes.

// DEFINE: %{run} = %tblgen -gen-builders -I%S/Inputs %s -o %t
// RUN: %{run} -upstream-recipes=warn 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: FileCheck %s --check-prefix=CODE --input-file=%t
// RUN: %{run} -upstream-recipes=quiet 2>&1 | count 0
// RUN: rm %t && not %{run} -upstream-recipes=error 2>&1 | FileCheck %s --check-prefix=ERROR
// RUN: not ls %t
// ERROR: error: these recipe steps do not fit 'test.a'

include "Base.td"

// A field of ODS wins over a field, alias or setter of a recipe. A step that
// needs the recipe's field goes with it, and does not get the other kind.
// CHECK: warning: these recipe steps do not fit 'test.a' {{.*}}: AddAttribute<"test.flag">, AddType<"element">, AddInput<"size">, Alias<"input">, ResultTypes, Setter<"flag">{{$}}
// CHECK: note: AddAttribute<"test.flag">: 'test.a' already has the setter 'flag', for 'flag'
// CHECK: note: ResultTypes: it needs the recipe's field 'element', which gave way to one in ODS
// CODE-LABEL: struct {{.*}} AOpBuilder
// CODE: {{^}}  other(
// CODE-NOT: {{^}}  count(
// CODE: {{^}}  amount(
// CODE-NOT: test.flag
// CODE: required result 'output' is not set
def AOp : Test_Op<"a"> {
  let arguments = (ins I32:$input, UnitAttr:$flag, TypeAttr:$element,
                       StrAttr:$size, I64Attr:$count);
  let results = (outs AnyType:$output);
}
def : Recipe<"test.a", [
  AddAttribute<"test.flag", UnitAttr, "flag">,
  AddType<"element">,
  AddInput<"size", I64Attr>,
  AddAttribute<"count", I64Attr>,
  Rename<"count", "amount">,
  Alias<"input", "flag">,
  Alias<"input", "other">,
  ResultTypes<"$element">,
  Setter<"flag", [], [], "">]>;

// Each name in braces counts alone, of an op or of a field.
// CHECK: warning: these recipe steps do not fit 'test.c' {{.*}}: MayOmit<"right">{{$}}
// CHECK: warning: this MLIR has no op 'test.d', {{.*}}: MayOmit<"left">, MayOmit<"right">{{$}}
def BOp : Test_Op<"b", [SameVariadicOperandSize]> {
  let arguments = (ins Variadic<I32>:$left, Variadic<I32>:$right);
}
def COp : Test_Op<"c"> { let arguments = (ins Variadic<I32>:$left); }
def : Recipe<"test.{b,c,d}", [MayOmit<"{left,right}">]>;

// CHECK: warning: these recipe steps do not fit 'test.e' {{.*}}: EndsWith<"body">{{$}}
// CHECK: note: EndsWith<"body">: there is no op 'test.yield'
// CODE-NOT: test.yield
def EOp : Test_Op<"e"> { let regions = (region AnyRegion:$body); }
def : Recipe<"test.e", [EndsWith<"body", "test.yield">]>;

// A recipe must fit only the versions that it names.
// CHECK: warning: this MLIR has no op 'test.present'
let untilMLIR = 18 in def : Recipe<"test.past", [MayOmit<"list">]>;
let sinceMLIR = 99 in def : Recipe<"test.future", [MayOmit<"list">]>;
let sinceMLIR = 19, untilMLIR = 99 in def : Recipe<"test.present", [MayOmit<"list">]>;
