// A step that Python cannot run draws a warning, and its setter does not exist there.

// DEFINE: %{run} = %tblgen -gen-python-builders -I%S/Inputs %s -o %t
// RUN: %{run} 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: FileCheck %s --check-prefix=CODE --input-file=%t --implicit-check-not=doubled
// RUN: not %{run} -upstream-recipes=error 2>&1 | FileCheck %s --check-prefix=ERROR
// RUN: %tblgen -gen-builders -I%S/Inputs %s -o %t 2>&1 | count 0
// CODE: "test.sized"
// ERROR: error: {{.*}}Precondition

include "Base.td"

def SizedOp : Test_Op<"sized"> {
  let arguments = (ins I64Attr:$size, OptionalAttr<I64Attr>:$limit);
}

// CHECK: :[[#@LINE+1]]:{{[0-9]+}}: warning: {{.*}}Precondition
def : Recipe<"test.sized", [Precondition<"$size.getInt() > 0", "it is empty">]>;

// CHECK: :[[#@LINE+1]]:{{[0-9]+}}: warning: {{.*}}Setter<"doubled">
def : Recipe<"test.sized", [
  Setter<"doubled", ["int number"], [Assign<"size", "2 * $number">], "">]>;

let cppOnly = 1 in
def : Recipe<"test.sized", [Default<"limit", "$size.getInt() + 1">]>;
