// RUN: %tblgen -gen-builder-docs -I%S/Inputs %s | FileCheck %s

include "Base.td"

// CHECK:      # Builders of the `test` dialect
// CHECK:      ## `test.loop`
// CHECK:      Repeats its body
// CHECK:      bk::op<test::LoopOp>(builder, loc)
// CHECK-NEXT:   .count(count)
// CHECK-NEXT:   .body(body)
// CHECK-NEXT:   .build();
// CHECK:      | `count` | operand: index | `Value` | yes |
// CHECK-NEXT: | `inits` | operand: {{.*}} | no |
// CHECK-NEXT: | `results` | result: {{.*}} | no | the type of each of `inits` |
// CHECK-NEXT: | `unroll` | attribute: {{.*}} | no | `1` |
// CHECK:      The block of `body` has arguments of these types, in order:
// CHECK:      1. the type of `count`
// CHECK-NEXT: 2. the type of each of `inits`
def LoopOp : Test_Op<"loop"> {
  let summary = "Repeats its body";
  let arguments = (ins Index:$count, Variadic<AnyType>:$inits,
                       DefaultValuedAttr<I64Attr, "1">:$unroll);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region SizedRegion<1>:$body);
}
def : Recipe<"test.loop", [
  MayOmit<"inits">,
  ResultTypes<"typesOf($inits)">,
  BlockArguments<"body", "typeOf($count), typesOf($inits)">]>;

// CHECK:      ## `test.map`
// CHECK:      | `result` | result: {{.*}} | no | worked out from `width` and `input` |
// CHECK:      The block of `body` has these arguments, in order:
// CHECK:      1. an element of \*input\*
// CHECK:      A finisher may refuse the fields with this error:
// CHECK:      - "it is too wide"
def MapOp : Test_Op<"map"> {
  let arguments = (ins AnyType:$input, I64Attr:$width);
  let results = (outs AnyType:$result);
  let regions = (region SizedRegion<1>:$body);
}
def : Recipe<"test.map", [
  ResultTypes<"choose($width?, widened($input, $width), typeOf($input))">,
  BlockArguments<"body", "elementOf(typeOf($input))", ["an element of *input*"]>,
  Precondition<"isNarrow($width)", "it is too wide">]>;
