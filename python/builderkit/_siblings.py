# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""What `attrs_of` takes from another op."""

import importlib
import re
from contextlib import suppress
from typing import Any

from builderkit import _finish
from builderkit._bindings import ir
from builderkit._compat import to_dict
from builderkit._convert import OPS
from builderkit._errors import Rejection, wrong_kind
from builderkit._spec import Field, Spec


def _find_spec(name: str) -> Spec:
    """The bindings do not tell which attributes are inherent, but a builder does."""
    if name not in _finish.builders:
        with suppress(ImportError):
            importlib.import_module(f"builderkit.dialects.{name.partition('.')[0]}")
    if name not in _finish.builders:
        raise Rejection(f"attrs_of: import the builders of '{name}' first")
    spec: Spec = _finish.builders[name].start(None, None)._spec
    return spec


def _read_properties(op: Any) -> Any:
    """The bindings show a property only in the generic form."""
    text = op.get_asm(print_generic_op_form=True, use_local_scope=True)
    head = text.partition("\n")[0]
    start = head.find("<{") + 1
    for end in re.finditer("}>", head if start else ""):
        with suppress(ir.MLIRError):  # type: ignore[attr-defined]
            return ir.Attribute.parse(head[start : end.start() + 1], op.context)
    return {}


def _get_kind(field: Field) -> object:
    form = field.form
    assert form is not None
    # Enums that are integers are of one kind if they have the same cases.
    if form.enum and not form.mnemonic:
        return field.kind, form.width, set(form.enum.numbers.values())
    return field.kind, form.cpp_class, form.width, form.mnemonic


def find_shared(spec: Spec, op: Any) -> tuple[dict[int, Any], dict[str, Any]]:
    """What `op` has for the fields of `spec`, and its discardable attributes."""
    if not isinstance(op, OPS):
        raise wrong_kind("an op", op)
    op = op.operation
    source = _find_spec(op.name)
    theirs = {
        field.name: field for field in (source.attributes | source.properties).values()
    }
    present = to_dict(op.attributes)
    properties = _read_properties(op) if source.properties and spec.properties else {}
    inherent = {}
    for index, field in (spec.attributes | spec.properties).items():
        holder = properties if field.kind == "property" else present
        if field.name in holder and _get_kind(field) == _get_kind(
            theirs.get(field.name, field)
        ):
            inherent[index] = holder[field.name]
        present.pop(field.name, None)
    own = {name for name, field in theirs.items() if not field.is_added}
    own |= {field.sizes_name for field in source.fields}
    own |= {"operandSegmentSizes", "resultSegmentSizes"}
    return inherent, {name: present[name] for name in present.keys() - own}
