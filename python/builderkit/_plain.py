# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""A quick `build` for the ops that need no recipe, which most do not."""

from collections.abc import Callable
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


def make_build(spec: Spec, in_full: Build) -> Build:
    """Whatever is unusual or wrong goes to `in_full`, which can tell why."""
    if not _is_plain(spec):
        return in_full
    name, operation, create = spec.name, ir.Operation, ir.Operation.create
    failures = (RuntimeError, ValueError, untyped_ir.MLIRError)
    needed = tuple(
        spec.sufficient | {rule.field for rule in spec.rules if rule.kind == "default"}
    )
    operands = [(i, field.arity == "list") for i, field in spec.operands.items()]
    attributes = [(i, field.name) for i, field in spec.attributes.items()]
    results = list(spec.results)
    num_results = len(results)
    has_segments = "operand_segments" in spec.flags
    untold = [
        i
        for i, field in spec.attributes.items()
        if field.form and field.form.may_be_dropped
    ] + [i for i, field in enumerate(spec.fields) if field.kind == "input"]
    # Asking for a value's type costs as much as creating an op, so MLIR infers
    # what it can. That crashes on an operand of another class of type.
    guards = (
        [(i, find_type_class(kind) or ()) for i, kind in spec.inference.guards]
        if spec.inference
        else []
    )
    is_hand_written = spec.inference is None
    can_infer = not is_hand_written or (
        "infers" in spec.flags and not spec.result_rules
    )

    def build(self: Any) -> Any:
        values = self._values
        self._watch.name = None
        if self._rest:
            return in_full(self)
        for index in needed:
            if index not in values:
                return in_full(self)
        types = []
        for index in results:
            if index in values:
                types.append(values[index])
        infers = len(types) != num_results
        if infers:
            if types or not can_infer:
                return in_full(self)
            for index, kind in guards:
                if not isinstance(values[index].type, kind):
                    return in_full(self)
        for index in untold:
            if index in values:
                return in_full(self)
        flat = []
        for index, is_list in operands:
            if index not in values:
                pass
            elif is_list:
                flat += values[index]
            else:
                flat.append(values[index])
        if buried and touches_buried(flat, None):
            return in_full(self)
        attrs = {}
        for index, key in attributes:
            if index in values:
                attrs[key] = values[index]
        if infers and is_hand_written and make_key(name, flat, attrs) not in passed:
            return in_full(self)
        try:
            if has_segments:
                sizes = [
                    len(values.get(i, ())) if is_list else int(i in values)
                    for i, is_list in operands
                ]
                attrs["operandSegmentSizes"] = ir.DenseI32ArrayAttr.get(sizes)
            # Inference fails for an op that is not registered.
            if infers:
                op = create(name, None, flat, attrs or None, None, 0, None, None, True)
            elif (context := ir.Context.current) and context.is_registered_operation(
                name
            ):
                op = create(name, types, flat, attrs)
            else:
                op = None
        except failures:
            op = None
        if op is None:
            return in_full(self)
        # Old bindings give the view by themselves.
        return op.opview if type(op) is operation else op

    return build
