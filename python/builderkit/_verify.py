# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The checks of operands before MLIR's inference runs, and those of `try_build`."""

import re
from typing import Any

from builderkit._bindings import ir, untyped_ir
from builderkit._compat import quietly
from builderkit._create import create, describe
from builderkit._draft import Draft
from builderkit._errors import Rejection, VerificationError
from builderkit._regions import ancestors_of, owner_of
from builderkit._remains import walk

passed: set[tuple[Any, ...]] = set()
"""The keys of the ops that `check_operands` has accepted, in one context."""
_ATTRIBUTE_CHECKS = re.compile(r"op (requires )?attribute '")


def make_key(name: str, operands: Any, attrs: dict[str, Any]) -> tuple[Any, ...]:
    return (name, *[value.type for value in operands], *attrs.values(), *attrs)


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
        # An error about an op in a function takes time for all of that function.
        ip = draft.ip if "verifies_parent" in draft.spec.flags else False
        scratch = create(draft, extra, ip).operation
    finally:
        draft.values = given
    try:
        with quietly(scratch.context):
            complaint = _run_verifier(draft, scratch)
        attrs = {
            field.name: given[index]
            for index, field in draft.spec.attributes.items()
            if index in given
        }
        key = make_key(draft.spec.name, scratch.operands, attrs)
    finally:
        scratch.erase()
    # The verifier looks at the attributes first, and has then not seen the operands.
    if complaint and _ATTRIBUTE_CHECKS.search(complaint):
        raise Rejection(complaint, VerificationError)
    if len(key) > 1 and not draft.spec.has_sizes:
        if passed and next(iter(passed))[1].context is not draft.loc.context:
            passed.clear()
        passed.add(key)


def _check_scopes(op: Any) -> None:
    """Finds a value from inside an op that is not around its user."""
    uses = ((each, value) for each in walk(op) for value in each.operands)
    for user, value in uses:
        owner = value.owner
        scope: Any
        if isinstance(owner, ir.Block):
            scope = owner_of(owner)
        else:
            scope = next(ancestors_of(owner.operation), None)
        if scope is None or scope not in ancestors_of(user):
            cause = f"'{user.name}' uses a value that is not in scope there"
            raise Rejection(cause, VerificationError)


def verify(draft: Draft, op: Any) -> None:
    """Outside a module, leaves out what depends on the place of the op."""
    is_in_module = any(parent.name == "builtin.module" for parent in ancestors_of(op))
    if is_in_module:
        _check_scopes(op)
    elif "verifies_parent" in draft.spec.flags:
        return
    message = _run_verifier(draft, op)
    # The verifier looks at dominance last.
    if message and (is_in_module or not message.endswith("does not dominate this use")):
        raise Rejection(message, VerificationError)
