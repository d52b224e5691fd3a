# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Writes IR whose regions the translator must split. Usage: long_regions.py OUTPUT"""

import sys
from pathlib import Path

# Each type is used twice, so that there are more named constants than variables.
casts = "".join(
    f'%t{i} = "test.make"(%n) : (index) -> tensor<{i}xi8>\n' for i in range(260)
)
types = ", ".join(f"tensor<{i}xi8>" for i in range(260))
# The blocks run from the last to the first, so a value is used before its definition.
blocks = "".join(
    f"^b{i}(%a{i}: index):\n  cf.br ^b{i - 1}({'%late' if i == 1 else f'%a{i}'} : index)\n"
    for i in range(1, 130)
)
Path(sys.argv[1]).write_text(
    f"""func.func @values(%n: index) -> (index, tensor<0xi8>) {{
%first = arith.addi %n, %n : index
{casts}
%all:260 = "test.make"(%t1, %t259) : (tensor<1xi8>, tensor<259xi8>) -> ({types})
scf.for %i = %n to %first step %first {{
  "test.use"(%t2, %all#3) : (tensor<2xi8>, tensor<3xi8>) -> ()
}}
return %first, %t0 : index, tensor<0xi8>
}}
func.func @blocks(%n: index) -> index {{
  cf.br ^last
^b0(%a0: index):
  return %a0 : index
{blocks}
^last:
  %late = arith.addi %n, %n : index
  cf.br ^b129(%late : index)
}}
""",
    encoding="utf-8",
)
