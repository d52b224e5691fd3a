// Each run must fail at the record's location, and leave no output.

// DEFINE: %{case} =
// DEFINE: %{run} = rm -f %t && not %tblgen -gen-builders -I%S/Inputs -D%{case} %s -o %t 2>&1 \
// DEFINE:   | FileCheck %s --check-prefix=%{case} && not ls %t

include "Base.td"

def SumOp : Test_Op<"sum"> {
  let arguments = (ins I32:$lhs, I32:$rhs);
  let results = (outs AnyType:$low, AnyType:$high);
}

// REDEFINE: %{case} = NO_OP
// RUN: %{run}
#ifdef NO_OP
// NO_OP: errors.td:[[#@LINE+1]]:{{[0-9]+}}: error: the recipe for 'test.product' matches no op
def : Recipe<"test.product", []>;
#endif

// REDEFINE: %{case} = NO_FIELD
// RUN: %{run}
#ifdef NO_FIELD
// NO_FIELD: errors.td:[[#@LINE+1]]:{{[0-9]+}}: error: the step Default of the recipe for 'test.sum' does not apply: 'test.sum' has no field 'left'
def : Recipe<"test.sum", [Default<"left", "1">]>;
#endif

// REDEFINE: %{case} = PLACEHOLDER
// RUN: %{run}
#ifdef PLACEHOLDER
// PLACEHOLDER: errors.td:[[#@LINE+1]]:{{[0-9]+}}: error: {{.*}}'$left' names no field and no placeholder of this step
def : Recipe<"test.sum", [Default<"low", "typeOf($left)">]>;
#endif

// REDEFINE: %{case} = NOT_A_LIST
// RUN: %{run}
#ifdef NOT_A_LIST
// NOT_A_LIST: errors.td:[[#@LINE+1]]:{{[0-9]+}}: error: {{.*}}'test.sum' has no list, region or property 'lhs'
def : Recipe<"test.sum", [MayOmit<"lhs">]>;
#endif

// REDEFINE: %{case} = TWO_RESULTS
// RUN: %{run}
#ifdef TWO_RESULTS
// TWO_RESULTS: errors.td:[[#@LINE+1]]:{{[0-9]+}}: error: {{.*}}does not have exactly one result field; use Default
def : Recipe<"test.sum", [ResultTypes<"typeOf($lhs)">]>;
#endif

// REDEFINE: %{case} = SETTER_READS
// RUN: %{run}
#ifdef SETTER_READS
// SETTER_READS: errors.td:[[#@LINE+1]]:{{[0-9]+}}: error: {{.*}}a setter cannot read the field '$lhs'
def : Recipe<"test.sum", [Setter<"twice", [], [Assign<"rhs", "$lhs">], "">]>;
#endif

// REDEFINE: %{case} = BAD_NAME
// RUN: %{run}
#ifdef BAD_NAME
// BAD_NAME: errors.td:[[#@LINE+1]]:{{[0-9]+}}: error: 'left side' cannot be the name of a setter
def : Recipe<"test.sum", [Alias<"lhs", "left side">]>;
#endif

// REDEFINE: %{case} = NO_KIND
// RUN: %{run}
#ifdef NO_KIND
// NO_KIND: errors.td:[[#@LINE+1]]:{{[0-9]+}}: error: there is no step of the kind 'Fold'
def : Recipe<"test.sum", [RecipeStep<"Fold">]>;
#endif

// REDEFINE: %{case} = NO_SETTER
// RUN: %{run}
#ifdef NO_SETTER
// NO_SETTER: errors.td:[[#@LINE+1]]:{{[0-9]+}}: error: {{.*}}no earlier step gives 'test.sum' the setter 'index'
def : Recipe<"test.sum", [Shortcut<"index", MakesIndex>]>;
#endif

// REDEFINE: %{case} = BAD_GLOB
// RUN: %{run}
#ifdef BAD_GLOB
// BAD_GLOB: errors.td:[[#@LINE+1]]:{{[0-9]+}}: error: bad pattern 'test.{sum'
def : Recipe<"test.{sum", []>;
#endif

// REDEFINE: %{case} = CLASH
// RUN: %{run}
#ifdef CLASH
// CLASH: errors.td:[[#@LINE+1]]:{{[0-9]+}}: error: in 'test.clash', both 'a_b' and 'aB' would have the setter 'aB'
def ClashOp : Test_Op<"clash"> { let arguments = (ins I32:$a_b, I32:$aB); }
#endif

// REDEFINE: %{case} = TWO_LISTS
// RUN: %{run}
#ifdef TWO_LISTS
// TWO_LISTS: errors.td:[[#@LINE+1]]:{{[0-9]+}}: error: 'test.lists' has several results of variable length, and so needs AttrSizedResultSegments
def ListsOp : Test_Op<"lists"> { let results = (outs Variadic<I32>:$a, Variadic<I1>:$b); }
#endif

// RUN: rm -f %t && not %tblgen -gen-builders -I%S/Inputs -dialect=other %s -o %t 2>&1 \
// RUN:   | FileCheck %s --check-prefix=DIALECT && not ls %t
// DIALECT: error: the input defines no dialect 'other'

// An op that skips the default builders draws an error only where it is used.
// RUN: %tblgen -gen-builders -I%S/Inputs -DSKIPS %s 2>&1 \
// RUN:   | FileCheck %s --check-prefix=SKIPS --implicit-check-not=warning: \
// RUN:     --implicit-check-not="test.settled: it skips"
#ifdef SKIPS
// SKIPS: static_assert(never<Op>, "test.plain: it skips the default builders
let skipDefaultBuilders = 1, builders = [OpBuilder<(ins)>] in {
  def PlainOp : Test_Op<"plain">;
  def SettledOp : Test_Op<"settled">;
}
def : Recipe<"test.settled", []>;
#endif
