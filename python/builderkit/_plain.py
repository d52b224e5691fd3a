# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""A quick `build` for the ops that need no recipe, which most do not."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from builderkit._bindings import ir, untyped_ir
from builderkit._convert import find_type_class
from builderkit._remains import buried, touches_buried
from builderkit._spec import Spec
from builderkit._verify import make_key, passed

Build = Callable[[Any], Any]


def _is_plain(spec: Spec) -> bool:
    return not (
        spec.regions
        or spec.successors
        or spec.properties
        or spec.drifted
        or spec.flags - {"infers", "operand_segments", "verifies_parent"}
        or any(
            rule.kind not in ("default", "constant", "require_to_verify")
            for rule in spec.rules
        )
        or any(field.arity == "nested" for field in spec.operands.values())
        or any(field.arity != "one" for field in spec.results.values())
    )


def _spell_creation(spec: Spec, given: tuple[int, ...]) -> str | None:
    """An expression that makes the op of the fields `v`, or is false if it cannot.

    Gives None if every chain with these fields needs the full finisher.
    """
    defaults = {rule.field for rule in spec.rules if rule.kind == "default"}
    if not (spec.sufficient | defaults).issubset(given) or any(
        field.kind == "input" or (field.form and field.form.may_be_dropped)
        for field in (spec.fields[index] for index in given)
    ):
        return None
    flat, sizes = [], []
    for index, field in spec.operands.items():
        is_list = field.arity == "list"
        if index in given:
            flat.append(f"*v[{index}]" if is_list else f"v[{index}]")
        sizes.append(
            "0" if index not in given else f"len(v[{index}])" if is_list else "1"
        )
    entries = [f"{f.name!r}: v[{i}]" for i, f in spec.attributes.items() if i in given]
    if "operand_segments" in spec.flags:
        entries.append(f"'operandSegmentSizes': make_sizes([{', '.join(sizes)}])")
    operands = f"[{', '.join(flat)}]"
    attrs = f"{{{', '.join(entries)}}}"
    conditions = [f"not (buried and touches_buried({operands}, None))"]

    results = [f"v[{index}]" for index in spec.results if index in given]
    if len(results) == len(spec.results):
        conditions.append("is_registered(name)")
        call = f"create(name, [{', '.join(results)}], {operands}, {attrs})"
        return " and ".join([*conditions, call])
    # Asking for a value's type costs as much as creating an op, so MLIR infers what it
    # can. That fails for an op that is not registered, and crashes on a wrong operand.
    if spec.inference and not results:
        conditions += [
            f"isinstance(v[{index}].type, kinds[{place}])"
            for place, (index, _) in enumerate(spec.inference.guards)
        ]
    elif "infers" in spec.flags and not spec.result_rules and not results:
        conditions.append(f"make_key(name, {operands}, {attrs}) in passed")
    else:
        return None
    rest = f"{attrs if entries else None}, None, 0, None, None, True"
    return " and ".join([*conditions, f"create(name, None, {operands}, {rest})"])


def _is_registered(name: str) -> bool:
    context = ir.Context.current
    return bool(context and context.is_registered_operation(name))


def _compile(spec: Spec, given: tuple[int, ...]) -> Callable[[dict[int, Any]], Any]:
    """Loops over the fields would add 5% to the time of a chain, so this has none."""
    guards = spec.inference.guards if spec.inference else ()
    scope = {
        "name": spec.name,
        "kinds": [find_type_class(kind) or () for _, kind in guards],
        "create": ir.Operation.create,
        "make_sizes": ir.DenseI32ArrayAttr.get,
        "is_registered": _is_registered,
        "buried": buried,
        "touches_buried": touches_buried,
        "make_key": make_key,
        "passed": passed,
    }
    creator: Callable[[dict[int, Any]], Any]
    creator = eval(f"lambda v: {_spell_creation(spec, given) or False}", scope)
    return creator


def make_build(spec: Spec, in_full: Build) -> Build:
    """Whatever is unusual or wrong goes to `in_full`, which can tell why."""
    if not _is_plain(spec):
        return in_full
    operation = ir.Operation
    failures = (RuntimeError, ValueError, untyped_ir.MLIRError)
    find_creator = cache(partial(_compile, spec))

    def build(self: Any) -> Any:
        values = self._values
        self._watch.name = None
        try:
            op = not self._rest and find_creator(tuple(values))(values)
        except failures:
            op = False
        if op is False:
            return in_full(self)
        # Old bindings give the view by themselves.
        return op.opview if type(op) is operation else op

    return build
