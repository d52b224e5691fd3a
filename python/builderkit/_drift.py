# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Compares an op of the builders with the class that the bindings have for it.

The bindings may come from a newer MLIR than the builders do, as those of JAX do.
"""

import enum
import re
from functools import cache
from importlib import metadata
from typing import Any

from builderkit._bindings import MLIR_VERSION, PACKAGE, import_from_bindings, ir
from builderkit._spec import Field, Spec


@cache
def _list_classes(dialect: str) -> dict[str, Any]:
    """The bindings' classes: those of ops by the op's name, and enums by their own."""
    try:
        module = import_from_bindings(f"dialects.{dialect}")
    except ImportError:
        return {}
    classes: dict[str, Any] = {}
    for each in vars(module).values():
        if isinstance(each, enum.EnumMeta):
            classes[each.__name__] = each
        elif isinstance(each, type) and issubclass(each, ir.OpView):
            # A hand-written class may derive from the generated one.
            for base in each.__mro__:
                if isinstance(name := vars(base).get("OPERATION_NAME"), str):
                    classes[name] = base
    return classes


def _describe(difference: str) -> str:
    distribution = PACKAGE.partition(".")[0]
    try:
        bindings = f"{distribution} {metadata.version(distribution)}"
    except metadata.PackageNotFoundError:
        bindings = PACKAGE
    return (
        f"in the bindings ({bindings}) {difference}, unlike in the ODS of the builders "
        f"(generated with MLIR {MLIR_VERSION}); generate them from the bindings' version"
    )


def _compare_attribute(field: Field, view: Any) -> str | None:
    name = re.sub(r"\W", "_", field.name)
    # The bindings add an underscore to a name that Python or they have taken.
    getter = vars(view).get(f"{name}_") or vars(view).get(name)
    if getter is None:
        return "the op has no such attribute"
    # Only newer bindings say what a getter returns.
    returned = str(getattr(getter, "fget", getter).__annotations__.get("return", ""))
    found = re.search(r"\b(\w+Attr|bool)\b", returned)
    if found is None or field.form is None or field.form.kind in ("class", "enum"):
        return None
    theirs = {"bool": "UnitAttr", "DictAttr": "DictionaryAttr"}.get(found[1], found[1])
    mine = "BoolAttr" if field.form.kind == "bool" else field.form.cpp_class
    is_known = mine == "DictionaryAttr" or hasattr(ir, mine)
    return f"it is a {theirs}" if is_known and theirs != mine else None


def _list_segments(spec: Spec, kind: str) -> list[int] | None:
    """The segments as the bindings spell them."""
    fields = spec.operands if kind == "operand" else spec.results
    sizes = [{"one": 1, "optional": 0}.get(each.arity, -1) for each in fields.values()]
    return sizes if f"{kind}_segments" in spec.flags else None


def adapt(spec: Spec) -> None:
    """Notes what must be refused, and takes the numbers of enums from the bindings."""
    classes = _list_classes(spec.name.partition(".")[0])
    if (view := classes.get(spec.name)) is None:
        return
    for kind in ("operand", "result"):
        if getattr(view, f"_ODS_{kind.upper()}_SEGMENTS") != _list_segments(spec, kind):
            spec.drifted[None] = _describe(f"the op has other {kind}s")
    for index, field in spec.attributes.items():
        if not field.is_added and (difference := _compare_attribute(field, view)):
            spec.drifted[index] = _describe(difference)
        definition = field.form.enum if field.form else None
        if definition and not definition.prefix and definition.name in classes:
            members = classes[definition.name].__members__.values()
            definition.numbers.update({str(each): each.value for each in members})
