// Each run must fail at the record's location, and leave no output.

// DEFINE: %{case} =
// DEFINE: %{run} = rm -f %t && not %tblgen -gen-attr-type-builders -I%S/Inputs -D%{case} %s -o %t 2>&1 \
// DEFINE:   | FileCheck %s --check-prefix=%{case} && not ls %t

include "Base.td"
include "mlir/IR/AttrTypeBase.td"

class Test_Attr<string name, dag all> : AttrDef<Test_Dialect, name> {
  let attrName = "test." # !tolower(name);
  let parameters = all;
}
def OneAttr : Test_Attr<"One", (ins "int":$value)>;
def PairAttr : Test_Attr<"Pair", (ins "int":$low, "int":$high)>;

// RUN: %tblgen -gen-attr-type-builders -I%S/Inputs %s \
// RUN:   | FileCheck %s --implicit-check-not=OneAttr
// CHECK: test.pair: required parameter 'high' is not set; call .high(int)

// REDEFINE: %{case} = ONE_PARAMETER
// RUN: %{run}
#ifdef ONE_PARAMETER
// ONE_PARAMETER: .td:[[#@LINE+1]]:{{[0-9]+}}: error: the recipe for 'test.one' matches no attribute with several parameters
def : AttrRecipe<"test.one", []>;
#endif

// REDEFINE: %{case} = NO_TYPE
// RUN: %{run}
#ifdef NO_TYPE
// NO_TYPE: .td:[[#@LINE+1]]:{{[0-9]+}}: error: the recipe for 'test.pair' matches no type with several parameters
def : TypeRecipe<"test.pair", []>;
#endif

// REDEFINE: %{case} = NO_PARAMETER
// RUN: %{run}
#ifdef NO_PARAMETER
// NO_PARAMETER: .td:[[#@LINE+1]]:{{[0-9]+}}: error: {{.*}}'test.pair' has no parameter 'middle'
def : AttrRecipe<"test.pair", [MayOmit<"middle">]>;
#endif

// REDEFINE: %{case} = STEP_OF_AN_OP
// RUN: %{run}
#ifdef STEP_OF_AN_OP
// STEP_OF_AN_OP: .td:[[#@LINE+1]]:{{[0-9]+}}: error: the step Follows {{.*}} does not apply: only an op can have it
def : AttrRecipe<"test.pair", [Follows<"high", "$low">]>;
#endif

// REDEFINE: %{case} = CIRCLE
// RUN: %{run}
#ifdef CIRCLE
// CIRCLE: error: in 'test.pair', the default of 'low' depends on itself
def : AttrRecipe<"test.pair", [Default<"low", "$high">, Default<"high", "$low">]>;
#endif

// REDEFINE: %{case} = CLASH
// RUN: %{run}
#ifdef CLASH
// CLASH: .td:[[#@LINE+1]]:{{[0-9]+}}: error: in 'test.clash', both 'a_b' and 'aB' would have the setter 'aB'
def ClashAttr : Test_Attr<"Clash", (ins "int":$a_b, "int":$aB)>;
#endif
