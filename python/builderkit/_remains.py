# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Gets rid of an op without freeing what a callable may have kept of it.

A handle of the bindings does not own the IR that it points to, and does not learn
when that is erased.
"""

from collections.abc import Iterator
from typing import Any

from builderkit._bindings import ir, untyped_ir
from builderkit._errors import Rejection

_holders: list[Any] = []
buried: set[Any] = set()
"""The values and blocks of the ops that have failed."""


def walk(op: Any) -> Iterator[Any]:
    """Yields `op` and all ops in it."""
    pending = [op]
    while pending:
        yield (op := pending.pop())
        for region in op.regions:
            for block in region.blocks:
                pending += [nested.operation for nested in block.operations]


def _cut_loose(uses: list[tuple[Any, int]], region: Any, loc: Any) -> Any:
    """Lets these operands use the arguments of a new block, and returns that."""
    types = [user.operands[position].type for user, position in uses]
    block = untyped_ir.Block.create_at_start(region, types, [loc] * len(types))
    for (user, position), argument in zip(uses, block.arguments, strict=True):
        user.operands[position] = argument
    return block


def bury(op: Any) -> None:
    """Takes `op` out of the IR, and keeps it alive until the process ends."""
    ops = list(walk(op))
    blocks = [block for each in ops for region in each.regions for block in region]
    inside = {result for each in ops for result in each.results}
    inside.update(argument for block in blocks for argument in block.arguments)
    uses = [
        (each, position)
        for each in ops
        for position, value in enumerate(each.operands)
        if value not in inside
    ]
    holder = untyped_ir.Operation.create(
        "builtin.module", regions=1, loc=op.location, ip=False
    ).operation
    block = _cut_loose(uses, holder.regions[0], op.location)
    for position in range(len(op.successors)):
        op.successors[position] = block
    block.append(op)
    _holders.append(holder)
    buried.update(inside, blocks, block.arguments)


def release(shell: Any, is_placed: bool) -> None:
    """Hands an op whose regions are empty to Python, which frees it once it is unused.

    The handles of the blocks that it had still refer to it.
    """
    uses = [(shell, position) for position in range(len(shell.operands))]
    block = _cut_loose(uses, shell.regions[0], shell.location)
    for position in range(len(shell.successors)):
        shell.successors[position] = block
    if is_placed:
        shell.detach_from_parent()


def expect_alive(contents: Any) -> None:
    """Refuses a value, a block or a region, or a list with one, from a failed op."""
    if isinstance(contents, list):
        for each in contents:
            expect_alive(each)
    elif isinstance(contents, ir.Region):
        expect_alive(list(contents.blocks))
    elif isinstance(contents, (ir.Value, ir.Block)) and contents in buried:
        raise Rejection("it comes from inside an op whose build has failed")
