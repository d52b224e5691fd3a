// What users write in ODS stays text in every output.

// DEFINE: %{run} = %tblgen -I%S/Inputs
// RUN: %{run} -gen-builders %s -o %t.inc
// RUN: FileCheck %s --check-prefix=CPP <%t.inc
// CPP: /// Builds `test.text`. Ends a comment */ {0} """ größer | <b>bold</b>
// CPP-NOT: {{\\$}}
// CPP: struct {{.*}}TextOpBuilder
// CPP-NOT: {{\\$}}

// RUN: %{run} -gen-builder-docs %s | FileCheck %s --check-prefix=DOCS
// DOCS: Ends a comment \*/ {0} """ größer \| \<b\>bold\</b\> \\{{$}}
// DOCS: | `input` | operand: a \| b \\ | `Value` | yes |

// RUN: %{run} -gen-python-builders %s -o %t.py
// RUN: %python -c "import ast, sys; print(ast.get_docstring(ast.parse(open(sys.argv[1]).read()).body[-1]))" \
// RUN:   %t.py | FileCheck %s --check-prefix=PYTHON
// PYTHON: Ends a comment */ {0} """ größer | <b>bold</b> \{{$}}
// PYTHON: Has ''' and \n and ends with "{{$}}

// Two runs give the same bytes, and so does a file with CRLF and a space in its path.
// RUN: %{run} -gen-builders %s | diff - %t.inc
// RUN: sed 's/$/\r/' %s >%t" copy.td"
// RUN: %{run} -gen-builders %t" copy.td" | diff - %t.inc
// RUN: %{run} -gen-python-builders %t" copy.td" | diff - %t.py

include "Base.td"

def TextOp : Test_Op<"text"> {
  let summary = "Ends a comment */ {0} \"\"\" größer | <b>bold</b> \\";
  let description = [{
    Has ''' and \n and ends with "}];
  let arguments = (ins Type<CPred<"true">, "a | b \\">:$input);
}
