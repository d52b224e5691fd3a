# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""What `attrs_of` takes from another op."""

import importlib
import re
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any

from builderkit import _finish
from builderkit._bindings import ir, untyped_ir
from builderkit._compat import to_dict
from builderkit._convert import OPS
from builderkit._draft import Draft
from builderkit._errors import BuildError, Rejection, wrong_kind
from builderkit._regions import ancestors_of
from builderkit._spec import EnumDef, Field, Spec


def _find_builder(name: str) -> Any:
    """The bindings do not tell which attributes are inherent, but a builder does."""
    if name not in _finish.builders:
        with suppress(ImportError):
            importlib.import_module(f"builderkit.dialects.{name.partition('.')[0]}")
    if name not in _finish.builders:
        raise Rejection(f"attrs_of: import the builders of '{name}' first")
    return _finish.builders[name].blank()


def _read_properties(op: Any) -> Any:
    """The bindings show a property only in the generic form."""
    text = op.get_asm(print_generic_op_form=True, use_local_scope=True)
    head = text.partition("\n")[0]
    start = head.find("<{") + 1
    for end in re.finditer("}>", head if start else ""):
        with suppress(ir.MLIRError):  # type: ignore[attr-defined]
            return ir.Attribute.parse(head[start : end.start() + 1], op.context)
    return {}


@dataclass(frozen=True)
class Uncarried:
    """Stands for a value that the field cannot hold. Its setter may yet fill it."""

    cause: str


def _read_all(source: Spec, op: Any) -> dict[str, Any]:
    """The attributes and the properties of `op`."""
    properties = _read_properties(op) if source.properties else None
    return (to_dict(properties) if properties else {}) | to_dict(op.attributes)


def _list_keywords(enum: EnumDef, attr: Any) -> list[str]:
    if not isinstance(attr, ir.IntegerAttr):
        words = re.findall(r'[^<>,|" ]+', str(attr))
        return words[1 if "." in words[0] else 2 :]
    number = attr.value % (1 << ir.IntegerType(attr.type).width)
    return [keyword for keyword, case in enum.cases if case == number][:1] or [
        keyword
        for keyword, case in enum.cases
        if case.bit_count() == 1 and case & number
    ]


def _get_meaning(theirs: Field, mine: Field, attr: Any) -> Any:
    """What a setter would take for `attr`, whichever way its op stores that."""
    assert theirs.form is not None and mine.form is not None
    if mine.form.kind == "class":
        return attr
    # An optional property is an array of at most one element.
    if (
        theirs.kind == "property"
        and theirs.form.kind != "class"
        and isinstance(attr, ir.ArrayAttr)
    ):
        if len(attr) == 0:
            return None
        attr = attr[0]
    if theirs.form.enum and mine.form.enum:
        keywords = _list_keywords(theirs.form.enum, attr)
        return keywords[0] if len(keywords) == 1 else keywords
    if isinstance(attr, (ir.IntegerAttr, ir.BoolAttr)):
        # A setter takes a case for no number, and a number for no case.
        return [None] if theirs.form.enum else attr.value
    return True if isinstance(attr, ir.UnitAttr) else attr


def _deal(spec: Spec, operands: list[Any], sizes: Any) -> dict[int, Any]:
    """The operands by field. A list of lists stays flat."""
    if sizes is None:
        return _finish.distribute(spec.operands, operands, "operands")
    rest = iter(operands)
    parts = {
        index: list(islice(rest, size))
        for index, size in zip(spec.operands, sizes, strict=True)
    }
    return {
        index: part[0] if spec.fields[index].arity in ("one", "optional") else part
        for index, part in parts.items()
        if part
    }


def _was_derived(builder: Any, op: Any, name: str) -> bool:
    """Whether `op` has its attribute `name` as its own recipe would derive it."""
    source: Spec = builder._spec
    present = to_dict(op.attributes)
    sizes = present.get("operandSegmentSizes")
    values = _deal(source, list(op.operands), sizes)
    values |= {
        index: present[field.name]
        for index, field in source.attributes.items()
        if field.name in present
    }
    draft = Draft(
        source,
        builder._converters,
        values,
        op.location,
        next(ancestors_of(op), None) is not None and ir.InsertionPoint(op),
    )
    for rule in source.rules:
        if rule.kind == "default" and source.fields[rule.field].name == name:
            del values[rule.field]
            with suppress(BuildError):
                draft.apply([rule])
            derived = values.get(rule.field)
            return derived is not None and bool(derived == present[name])
    return False


def _is_default(source: Spec, op: Any, name: str, attr: Any) -> bool:
    blank = untyped_ir.Operation.create(op.name, ip=False).operation
    try:
        defaults = _read_all(source, blank)
        return name in defaults and bool(defaults[name] == attr)
    finally:
        blank.erase()


def find_shared(target: Any, op: Any) -> tuple[dict[int, Any], dict[str, Any]]:
    """What `op` has for the fields of a builder, and its discardable attributes."""
    if not isinstance(op, OPS):
        raise wrong_kind("an op", op)
    op = op.operation
    builder = _find_builder(op.name)
    source, spec = builder._spec, target._spec
    theirs = {
        field.name: field for field in (source.attributes | source.properties).values()
    }
    present = _read_all(source, op)
    values: dict[int, Any] = {}
    for index, field in (spec.attributes | spec.properties).items():
        other = theirs.get(field.name, field)
        attr = present.pop(field.name, None)
        if attr is None:
            if (
                other.form
                and field.form
                and (other.form.kind, field.form.kind) == ("unit", "bool")
            ):
                values[index] = ir.BoolAttr.get(False)
            continue
        if (
            field.is_derived
            and other.is_derived
            and _was_derived(builder, op, field.name)
        ):
            continue
        try:
            meaning = _get_meaning(other, field, attr)
            value = None if meaning is None else target._converters[index](meaning)
        except Rejection:
            cause = f"attrs_of cannot carry the value '{attr}' of '{op.name}'; set this field"
            value = (
                None if _is_default(source, op, field.name, attr) else Uncarried(cause)
            )
        if value is not None:
            values[index] = value
    own = {name for name, field in theirs.items() if not field.is_added}
    own |= {field.sizes_name for field in source.fields}
    own |= {"operandSegmentSizes", "resultSegmentSizes"}
    return values, {name: present[name] for name in present.keys() - own}
