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
// CHECK-NEXT: | `results` | result: {{.*}} | no | `typesOf(inits)` |
// CHECK-NEXT: | `unroll` | attribute: {{.*}} | no | `1` |
// CHECK:      The block of `body` has arguments of the types `typeOf(count), typesOf(inits)`.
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
