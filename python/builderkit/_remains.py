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
from builderkit._regions import ancestors_of, current_ip, is_placed, owner_of

_holders: set[Any] = set()
buried: set[Any] = set()
"""The values and blocks of the ops that have failed.

Each value is a plain `ir.Value`, since the `==` of a user's subclass may build an op.
"""


def walk(op: Any) -> Iterator[Any]:
    """Yields `op` and all ops in it."""
    pending = [op]
    while pending:
        yield (op := pending.pop())
        for region in op.regions:
            for block in region.blocks:
                pending += [nested.operation for nested in block.operations]


def _cut_loose(op: Any, uses: list[tuple[Any, int]], region: Any) -> Any:
    """Points these operands, and the successors of `op`, at a new block of `region`."""
    types = [user.operands[position].type for user, position in uses]
    block = untyped_ir.Block.create_at_start(region, types, [op.location] * len(types))
    for (user, position), argument in zip(uses, block.arguments, strict=True):
        user.operands[position] = argument
    for position in range(len(op.successors)):
        op.successors[position] = block
    return block


def bury(op: Any) -> None:
    """Takes `op` out of the IR, and keeps it alive until the process ends."""
    ops = list(walk(op))
    blocks = [block for each in ops for region in each.regions for block in region]
    inside = {ir.Value(result) for each in ops for result in each.results}
    inside.update(ir.Value(each) for block in blocks for each in block.arguments)
    uses = [
        (each, position)
        for each in ops
        for position, value in enumerate(each.operands)
        if ir.Value(value) not in inside
    ]
    holder = untyped_ir.Operation.create(
        "builtin.module", regions=1, loc=op.location, ip=False
    ).operation
    block = _cut_loose(op, uses, holder.regions[0])
    block.append(op)
    _holders.add(holder)
    buried.update(inside, blocks, map(ir.Value, block.arguments))


def release(shell: Any) -> None:
    """Hands an op whose regions are empty to Python, which frees it once it is unused.

    The handles of the blocks that it had still refer to it.
    """
    uses = [(shell, position) for position in range(len(shell.operands))]
    _cut_loose(shell, uses, shell.regions[0])
    if is_placed(shell):
        shell.detach_from_parent()


def is_buried(handle: Any) -> bool:
    """Whether a value or a block lies in an op that has failed."""
    is_value = isinstance(handle, ir.Value)
    if (ir.Value(handle) if is_value else handle) not in buried:
        return False
    # A user may have erased that one, and then a new one can have its address.
    owner = handle.owner if is_value else handle
    op = owner_of(owner) if isinstance(owner, ir.Block) else owner.operation
    return not _holders.isdisjoint([op, *ancestors_of(op)])


def touches_buried(values: list[Any], ip: Any) -> bool:
    point = current_ip(ip)
    return any(map(is_buried, [*values, point.block] if point else values))


def expect_alive(contents: Any) -> None:
    """Refuses a value, a block or a region, or a list with one, from a failed op."""
    if isinstance(contents, list):
        for each in contents:
            expect_alive(each)
    elif isinstance(contents, ir.Region):
        expect_alive(list(contents.blocks))
    elif isinstance(contents, (ir.Value, ir.Block)) and is_buried(contents):
        raise Rejection("it comes from inside an op whose build has failed")
