# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""What a region setter takes, besides a callable."""

import inspect
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from builderkit._bindings import ir
from builderkit._errors import Rejection, WrongKindError


@dataclass(frozen=True)
class EntryBlock:
    """The type of `entry_block`."""


@dataclass(frozen=True)
class Blocks:
    """Blocks that exist already, or none."""

    region: ir.Region | None = None
    is_copied: bool = False


entry_block = EntryBlock()
"""An entry block with the arguments that the op needs, to be filled later."""

no_blocks = Blocks()
"""A region that is empty on purpose, as in a function declaration."""


def _expect_region(function: str, region: object) -> None:
    if not isinstance(region, ir.Region):
        raise WrongKindError(
            f"{function}() takes a Region, such as op.regions[0], but got {type(region).__name__}"
        )


def take(region: ir.Region) -> Blocks:
    """The blocks of `region`. The finisher moves them into the new op."""
    _expect_region("take", region)
    return Blocks(region)


def copy_of(region: ir.Region) -> Blocks:
    """The blocks of `region`. The finisher clones them into the new op."""
    _expect_region("copy_of", region)
    return Blocks(region, is_copied=True)


@dataclass(frozen=True)
class Body:
    """An entry block, its argument types if they are stated, and what fills it."""

    fill: Callable[..., object] | None
    types: Sequence[ir.Type] | None = None


def ancestors_of(op: Any) -> Iterator[Any]:
    """The ops around `op`, from the nearest on."""
    try:
        while (op := op.parent) is not None:
            yield op
    except ValueError:  # The op is detached.
        return


def is_placed(op: Any) -> bool:
    return next(ancestors_of(op), None) is not None


def owner_of(block: Any) -> Any:
    """The op that holds `block` now. A handle remembers only the first one."""
    first = next(iter(block.operations), None)
    return (block.owner if first is None else first.operation.parent).operation


def current_ip(ip: Any) -> Any:
    """The insertion point that `ip` stands for, or None."""
    try:
        return ir.InsertionPoint.current if ip is None else ip or None
    except ValueError:
        return None


def _owner_of_region(region: Any) -> Any:
    return owner_of(region.blocks[0]) if len(region.blocks) else region.owner.operation


def holds(region: Any, op: Any) -> bool:
    owner = _owner_of_region(region)
    for parent in ancestors_of(op):
        if parent == owner:
            return any(
                each.operation == op
                for block in region.blocks
                for each in block.operations
            )
        op = parent
    return False


def move_blocks(source: Any, target: Any) -> None:
    for block in list(source.blocks):
        block.append_to(target)


def copy_blocks(source: Any, target: Any) -> None:
    """The bindings clone whole ops only."""
    owner = _owner_of_region(source)
    copy = owner.clone(ip=False).operation
    move_blocks(copy.regions[list(owner.regions).index(source)], target)
    copy.erase()


def _count_named(parameters: list[inspect.Parameter]) -> int:
    return sum(
        each.default is each.empty and each.kind < each.VAR_POSITIONAL
        for each in parameters
    )


def _list_parameters(
    fill: Callable[..., object], num_arguments: int
) -> list[inspect.Parameter]:
    """A wrapper may take other parameters than the function that it wraps."""
    inner = list(inspect.signature(fill).parameters.values())
    try:
        own = list(inspect.signature(fill, follow_wrapped=False).parameters.values())
    except ValueError:  # The wrapper is not written in Python.
        return inner
    # One with `*args` hands those on, and must add what else the inner one needs.
    forwards = any(each.kind is each.VAR_POSITIONAL for each in own)
    return inner if forwards and _count_named(inner) <= num_arguments else own


def call_with_arguments(
    fill: Callable[..., object], arguments: Sequence[Any], op: Any
) -> object:
    """Passes all block arguments to `fill`, unless it names none.

    A keyword-only parameter `op` gets the op, which is None while it has no results.
    """
    parameters = _list_parameters(fill, len(arguments))
    if any(
        each.name == "op"
        and each.kind is each.KEYWORD_ONLY
        and each.default is each.empty
        for each in parameters
    ):
        if op is None:
            raise Rejection(
                "its callable takes the op, which would have no results yet, since "
                "its regions give their types; state the result types"
            )
        fill = partial(fill, op=op)
    if any(parameter.kind is parameter.VAR_POSITIONAL for parameter in parameters):
        return fill(*arguments)
    num_named = _count_named(parameters)
    if num_named not in (0, len(arguments)):
        types = ", ".join(str(argument.type) for argument in arguments)
        remedy = "; name them all, or end with *rest" * (num_named < len(arguments))
        raise Rejection(
            f"its callable names {num_named} block arguments, "
            f"but the block has {len(arguments)}: ({types}){remedy}"
        )
    return fill(*arguments[:num_named])


def find_terminator(block: Any) -> Any:
    """The op that ends `block`, or None. Only this call tells the trait."""
    try:
        return ir.InsertionPoint.at_block_terminator(block).ref_operation
    except ValueError:
        return None
