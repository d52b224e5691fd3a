# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Creates an op, with empty regions, from the fields of a draft."""

import json
from typing import Any

from builderkit._bindings import ir, untyped_ir
from builderkit._compat import to_dict
from builderkit._draft import Draft
from builderkit._errors import Rejection, UnknownOpError, wrong_kind
from builderkit._regions import current_ip
from builderkit._spec import Field


def _flatten(draft: Draft, fields: dict[int, Field], sizes: list[int]) -> list[Any]:
    """Lines up the contents of `fields`, and notes how much each has."""
    flat: list[Any] = []
    values = draft.values
    for index, field in fields.items():
        start = len(flat)
        value = values.get(index)
        if value is None:
            pass
        elif type(value) is not list:
            flat.append(value)
        elif field.arity == "nested":
            for group in value:
                flat += group
        else:
            flat += value
        sizes.append(len(flat) - start)
    return flat


def _check_equal(draft: Draft, fields: dict[int, Field], sizes: list[int]) -> None:
    lists = [
        (i, size)
        for (i, field), size in zip(fields.items(), sizes, strict=True)
        if field.arity != "one"
    ]
    for index, size in lists:
        if size != lists[0][1]:
            name = fields[lists[0][0]].name
            cause = f"its size is {size}, but must be that of '{name}', {lists[0][1]}"
            raise draft.spec.blame(index, Rejection(cause))


def _add_sizes(
    draft: Draft, operands: list[int], results: list[int], attrs: dict[str, Any]
) -> None:
    spec = draft.spec
    context = draft.loc.context
    for kind, fields, sizes in (
        ("operand", spec.operands, operands),
        ("result", spec.results, results),
    ):
        if f"equal_{kind}s" in spec.flags:
            _check_equal(draft, fields, sizes)
        if f"{kind}_segments" in spec.flags:
            attrs[f"{kind}SegmentSizes"] = ir.DenseI32ArrayAttr.get(sizes, context)
    for index, field in spec.operands.items():
        if field.sizes_name:
            groups = [len(group) for group in draft[index]]
            attrs[field.sizes_name] = ir.DenseI32ArrayAttr.get(groups, context)


def describe(error: Any) -> str:
    """The first message of an `MLIRError`."""
    diagnostics = error.error_diagnostics
    return str(diagnostics[0].message if diagnostics else error)


def reject_inference(operands: Any, error: Any) -> Rejection:
    types = ", ".join(str(value.type) for value in operands)
    cause = f": {describe(error)}" if getattr(error, "error_diagnostics", None) else ""
    return Rejection(
        "result type inference failed for its attributes and the operand types "
        f"({types}){cause}"
    )


def _with_properties(draft: Draft, plain: Any, properties: dict[str, Any]) -> Any:
    """Makes an op like `plain` that has the properties.

    The bindings have no call that sets a property, but the parser does.
    """
    if plain.regions or draft.spec.successors:
        raise Rejection(
            "these bindings cannot set a property of an op with regions or successors"
        )
    inputs = ", ".join(str(value.type) for value in plain.operands)
    outputs = ", ".join(str(value.type) for value in plain.results)
    names = ", ".join(f"%{i}" for i in range(len(plain.operands)))
    own = {field.name for field in draft.spec.fields} | {
        field.sizes_name for field in draft.spec.fields
    }
    attrs = to_dict(plain.attributes)
    inherent = {
        name: attr
        for name, attr in attrs.items()
        if name in own or name.endswith("SegmentSizes")
    }
    entries = ir.DictAttr.get(inherent | properties, plain.context)
    text = f"{json.dumps(plain.name)}({names}) <{entries}> : ({inputs}) -> ({outputs}) {plain.location}"
    if names:
        text = f'{names} = "builtin.unrealized_conversion_cast"() : () -> ({inputs})\n{text}'
    try:
        module = untyped_ir.Module.parse(text, plain.context)
    except untyped_ir.MLIRError as error:
        raise Rejection(describe(error)) from None
    op = list(module.body.operations)[-1].operation.clone(ip=False).operation
    for position, value in enumerate(plain.operands):
        op.operands[position] = value
    for name, attr in attrs.items():
        op.attributes[name] = attr
    return op


def _check_kept(draft: Draft, op: Any) -> None:
    """Finds an attribute that MLIR has dropped for not being of its class."""
    for index, field in draft.spec.attributes.items():
        if index in draft.values and field.name not in op.attributes:
            op.erase()
            expected = field.form.cpp_class if field.form else "attribute"
            raise draft.spec.blame(
                index, wrong_kind(f"a {expected}", draft.values[index])
            )


def create(
    draft: Draft, extra: dict[str, Any] | None, ip: Any, infer: bool = False
) -> Any:
    """`extra` holds the discardable attributes. `ip` may be False for nowhere."""
    spec, values, loc = draft.spec, draft.values, draft.loc
    for changed, cause in spec.drifted.items():
        if changed is None or changed in values:
            raise spec.blame(changed, Rejection(cause, UnknownOpError))
    operand_sizes: list[int] = []
    result_sizes: list[int] = []
    operands = _flatten(draft, spec.operands, operand_sizes)
    results = None if infer else _flatten(draft, spec.results, result_sizes)

    attrs = dict(extra) if extra else {}
    is_unchecked = False
    for index, field in spec.attributes.items():
        if index in values:
            attrs[field.name] = values[index]
            is_unchecked |= field.form is not None and field.form.may_be_dropped
    if spec.has_sizes:
        _add_sizes(draft, operand_sizes, result_sizes or [0] * len(spec.results), attrs)
    properties = {
        field.name: values[i] for i, field in spec.properties.items() if i in values
    }
    num_regions = 0
    for index, field in spec.regions.items():
        num_regions += len(values.get(index, ())) if field.arity == "list" else 1

    try:
        view = untyped_ir.Operation.create(
            spec.name,
            results,
            operands,
            attrs,
            _flatten(draft, spec.successors, []) if spec.successors else None,
            num_regions,
            loc,
            False if properties else ip,
            infer,
        ).operation.opview
    except (ValueError, untyped_ir.MLIRError) as error:
        raise reject_inference(operands, error) from None
    if is_unchecked:
        _check_kept(draft, view.operation)
    if not properties:
        return view
    try:
        op = _with_properties(draft, view.operation, properties)
    finally:
        view.operation.erase()
    if point := current_ip(ip):
        point.insert(op)
    return op.opview


def check_registered(name: str, context: Any) -> None:
    """Loads the op's dialect, if the context can."""
    if context.is_registered_operation(name):
        return
    dialect = name.partition(".")[0]
    try:
        context.get_dialect_descriptor(dialect)
    except ValueError:
        raise Rejection(
            f"these bindings do not register the dialect '{dialect}'", UnknownOpError
        ) from None
    if not context.is_registered_operation(name):
        raise Rejection(
            "these bindings have its dialect, but not this op", UnknownOpError
        )
