# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The checks of `try_build`."""

from collections.abc import Iterator
from typing import Any

from builderkit._bindings import ir, untyped_ir
from builderkit._create import create, describe
from builderkit._draft import Draft
from builderkit._errors import Rejection, VerificationError
from builderkit._regions import ancestors_of


def _find_operand(draft: Draft, position: int) -> int | None:
    for index, field in draft.spec.operands.items():
        value = draft[index]
        if field.arity == "nested":
            position -= sum(map(len, value))
        else:
            position -= len(value) if field.arity == "list" else value is not None
        if position < 0:
            return index
    return None


def _run_verifier(draft: Draft, op: Any) -> str | None:
    """Raises for a wrong operand, and returns any other complaint."""
    try:
        op.verify()
    except untyped_ir.MLIRError as error:
        message = describe(error)
        rest = message.removeprefix(f"'{op.name}' op operand #")
        number, _, cause = rest.partition(" must ")
        if not number.isdigit():
            return message
        rejection = Rejection(f"it must {cause}", VerificationError)
        raise draft.spec.blame(_find_operand(draft, int(number)), rejection) from None
    return None


def check_operands(draft: Draft, extra: dict[str, Any] | None) -> None:
    """Checks the operands against ODS, before MLIR's code crashes on a wrong one.

    The verifier of a scratch op does that, before it looks at the results.
    """
    if "traits_read_result_lists" in draft.spec.flags and not all(
        index in draft.values for index in draft.spec.results
    ):
        return
    given = draft.values
    placeholder = ir.NoneType.get(draft.loc.context)
    draft.values = {
        i: placeholder
        for i, field in draft.spec.results.items()
        if field.arity == "one"
    } | {i: value for i, value in given.items() if i not in draft.spec.properties}
    try:
        scratch = create(draft, extra, draft.ip).operation
    finally:
        draft.values = given
    try:
        _run_verifier(draft, scratch)
    finally:
        scratch.erase()


def _used_values(op: Any) -> Iterator[tuple[Any, Any]]:
    """Yields each user in and under `op`, with one of its operands."""
    for value in op.operands:
        yield op, value
    for region in op.regions:
        for block in region.blocks:
            for nested in block.operations:
                yield from _used_values(nested.operation)


def _check_scopes(op: Any) -> None:
    """Finds a value from inside an op that is not around its user."""
    for user, value in _used_values(op):
        owner = value.owner
        scope: Any
        if isinstance(owner, ir.Block):
            scope = owner.owner.operation
        else:
            scope = next(ancestors_of(owner.operation), None)
        if scope is None or scope not in ancestors_of(user):
            cause = f"'{user.name}' uses a value that is not in scope there"
            raise Rejection(cause, VerificationError)


def verify(draft: Draft, op: Any) -> None:
    """Outside a module, leaves out what depends on the place of the op."""
    is_placed = any(parent.name == "builtin.module" for parent in ancestors_of(op))
    if is_placed:
        _check_scopes(op)
    elif "verifies_parent" in draft.spec.flags:
        return
    message = _run_verifier(draft, op)
    # The verifier looks at dominance last.
    if message and (is_placed or not message.endswith("does not dominate this use")):
        raise Rejection(message, VerificationError)
