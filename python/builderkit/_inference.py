# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Runs an op's type inference on its filled regions.

The bindings cannot pass regions to `inferReturnTypes`: MLIR's C API turns them into
null pointers. But the verifier runs the same inference, and its error for an op with
other result types names the right ones.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from builderkit._bindings import ir, untyped_ir
from builderkit._compat import quietly
from builderkit._create import create, reject_inference
from builderkit._draft import Draft
from builderkit._errors import Rejection
from builderkit._regions import find_terminator, is_placed, move_blocks

_MISMATCH = re.compile(
    r"op inferred type\(s\) '(.*)' are incompatible with return type\(s\)", re.S
)


def _list_guesses(holder: Any) -> list[Any]:
    """Types that may meet the constraints on the results, which are checked first."""
    ends = [find_terminator(block) for region in holder.regions for block in region]
    sources = [op for op in ends if op is not None] + [holder]
    types = [value.type for op in sources for value in op.operands]
    return list(dict.fromkeys(types))


@contextmanager
def _isolated(draft: Draft, op: Any) -> Iterator[None]:
    """Puts a module around `op`, or each error would number its whole function."""
    if "verifies_parent" in draft.spec.flags or not is_placed(op):
        yield
        return
    wrapper = untyped_ir.Operation.create(
        "builtin.module", regions=1, loc=draft.loc, ip=ir.InsertionPoint(op)
    ).operation
    untyped_ir.Block.create_at_start(wrapper.regions[0], []).append(op)
    try:
        yield
    finally:
        op.move_before(wrapper)
        wrapper.erase()


def _ask_verifier(holder: Any, unknown: list[Any]) -> list[Any]:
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


def infer_from(
    draft: Draft, extra: dict[str, Any] | None, holder: Any, unknown: list[Any]
) -> list[Any]:
    """The result types of `holder`, whose results `unknown` have none yet."""
    results = draft.spec.results
    with _isolated(draft, holder), quietly(holder.context):
        try:
            return _ask_verifier(holder, unknown)
        except Rejection:
            if len(holder.results) or len(results) != 1 or not len(holder.operands):
                raise
        # A trait may want results, as many as operands, before inference gets to run.
        guess = {next(iter(results)): [value.type for value in holder.operands]}
        twin = Draft(
            draft.spec, draft.converters, draft.values | guess, draft.loc, None
        )
        place = is_placed(holder) and ir.InsertionPoint(holder)
        probe = create(twin, extra, place).operation
        pairs = list(zip(holder.regions, probe.regions, strict=True))
        for source, target in pairs:
            move_blocks(source, target)
        try:
            return _ask_verifier(probe, [])
        finally:
            for source, target in pairs:
                move_blocks(target, source)
            probe.erase()
