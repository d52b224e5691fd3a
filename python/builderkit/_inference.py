# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Runs an op's type inference on its filled regions.

The bindings cannot pass regions to `inferReturnTypes`: MLIR's C API turns them into
null pointers. But the verifier runs the same inference, and its error for an op with
other result types names the right ones.
"""

import re
from typing import Any

from builderkit._bindings import ir, untyped_ir
from builderkit._create import reject_inference
from builderkit._regions import find_terminator

_MISMATCH = re.compile(
    r"op inferred type\(s\) '(.*)' are incompatible with return type\(s\)", re.S
)


def _list_guesses(holder: Any) -> list[Any]:
    """Types that may meet the constraints on the results, which are checked first."""
    ends = [find_terminator(block) for region in holder.regions for block in region]
    sources = [op for op in ends if op is not None] + [holder]
    types = [value.type for op in sources for value in op.operands]
    return list(dict.fromkeys(types))


def infer_from(holder: Any, unknown: list[Any]) -> list[Any]:
    """The result types of `holder`, whose results `unknown` have none yet."""
    failure = None
    for guess in _list_guesses(holder) if unknown else [None]:
        for result in unknown:
            result.set_type(guess)
        try:
            holder.verify()
        except untyped_ir.MLIRError as error:
            for diagnostic in error.error_diagnostics:
                if match := _MISMATCH.search(diagnostic.message):
                    names = match[1].split("', '")
                    return [ir.Type.parse(name, holder.context) for name in names]
            failure = error
        else:
            return [result.type for result in holder.results]
    raise reject_inference(holder.operands, failure)
