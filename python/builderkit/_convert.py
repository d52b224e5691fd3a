# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Checks what a setter is given, and makes the field's contents of it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from builderkit._attributes import check_integer, is_list, to_attribute
from builderkit._bindings import ir
from builderkit._errors import Rejection, WrongKindError, wrong_kind
from builderkit._numpy import to_plain
from builderkit._regions import Blocks, Body, EntryBlock
from builderkit._spec import Field

Converter = Callable[[Any], Any]
_VALUE = ir.Value
OPS = (ir.Operation, ir.OpView)


@dataclass(frozen=True)
class Constant:
    """An integer for which the recipe creates a value."""

    number: int


def to_value(value: Any) -> Any:
    if isinstance(value, _VALUE):
        return value
    if isinstance(value, OPS) and len(value.results) == 1:
        return value.results[0]
    if isinstance(value, OPS):
        raise wrong_kind("an op with one result (for a list, pass its .results)", value)
    if hasattr(value, "try_build"):
        raise Rejection("this is a builder; call its .build()", WrongKindError)
    raise wrong_kind("a Value, or an op with one result", value)


def find_type_class(name: str) -> Any:
    """What `isinstance` takes for a C++ class of types; None if nothing does."""
    if name == "TensorType":
        return (ir.RankedTensorType, ir.UnrankedTensorType)
    if name == "BaseMemRefType":
        return (ir.MemRefType, ir.UnrankedMemRefType)
    return getattr(ir, name, None)


def to_type(value: Any) -> Any:
    if isinstance(value, ir.Type):
        return value
    raise wrong_kind("a Type", value)


def _to_block(value: Any) -> Any:
    if isinstance(value, ir.Block):
        return value
    raise wrong_kind("a Block", value)


def _is_one(value: Any) -> bool:
    return type(value) is not list and (
        isinstance(value, (_VALUE, ir.Block, ir.Type)) or not is_list(value)
    )


def _to_list(element: Converter, value: Any) -> list[Any]:
    return [element(value)] if _is_one(value) else [element(each) for each in value]


def _to_flat_list(element: Converter, value: Any) -> list[Any]:
    """The same, where a list may stand for some of the elements."""
    if _is_one(value):
        return [element(value)]
    return [one for each in value for one in _to_list(element, each)]


def to_values(value: Any) -> list[Any]:
    if type(value) is list:
        for each in value:
            if not isinstance(each, _VALUE):
                break
        else:
            return value.copy()
    return _to_flat_list(to_value, value)


to_types = partial(_to_flat_list, to_type)


def _to_groups(value: Any) -> list[list[Any]]:
    groups = list(value) if is_list(value) else None
    if groups is None or not all(is_list(group) for group in groups):
        raise wrong_kind("a list of lists of values", value)
    return [to_values(group) for group in groups]


def _to_optional_type(value: Any) -> list[Any]:
    types = to_types(value)
    if len(types) > 1:
        raise wrong_kind("at most one Type", value)
    return types


def to_mixed(value: Any, width: int = 64) -> Any:
    """Gives an integer or a value."""
    value = value.value if isinstance(value, ir.IntegerAttr) else to_plain(value)
    if isinstance(value, (_VALUE, *OPS)) or hasattr(value, "try_build"):
        return to_value(value)
    if not isinstance(value, int):
        raise wrong_kind("an int or a Value", value)
    if value == -(1 << 63):
        raise Rejection(
            "a dynamic entry needs its Value, and not the marker of a shape"
        )
    # The least integer marks a dynamic entry.
    half = 1 << width >> 1
    return check_integer(value, 1 - half, half - 1, f"{width} signed bits")


def split_mixed(value: Any, width: int) -> tuple[list[Any], list[int]]:
    """Gives the values of a mixed list, and its constants."""
    elements = _to_list(partial(to_mixed, width=width), value)
    marker = -(1 << width >> 1)
    return (
        [element for element in elements if not isinstance(element, int)],
        [element if isinstance(element, int) else marker for element in elements],
    )


def _to_value_or_constant(value: Any) -> Any:
    mixed = to_mixed(value)
    return Constant(mixed) if isinstance(mixed, int) else mixed


def with_constants(field: Field) -> Converter:
    """The slower converter for an operand that also takes integers."""
    if field.arity == "list":
        return partial(_to_flat_list, _to_value_or_constant)
    return _to_value_or_constant


def to_region(field: Field, value: Any, types: Any = None) -> Blocks | Body:
    if isinstance(value, Blocks) and types is None:
        return value
    if not isinstance(value, EntryBlock) and not callable(value):
        others = ", no_blocks, take() or copy_of()" if types is None else ""
        raise wrong_kind(f"a callable, entry_block{others}", value)
    if types is None and field.arguments is None:
        raise Rejection(
            "nothing tells its block arguments; state their types first, as in "
            f".{field.setters[0]}([i32], callable)",
            WrongKindError,
        )
    return Body(
        None if isinstance(value, EntryBlock) else value,
        None if types is None else to_types(types),
    )


def converter_for(field: Field) -> Converter:
    """An optional result holds a list, so that it can be set to none."""
    if field.form:
        return partial(to_attribute, field.form)
    if field.kind == "region":
        return partial(to_region, field)
    if field.kind == "input" and field.arity == "list" and not field.setters:
        return list
    if field.arity == "nested":
        return _to_groups
    if field.kind == "result" and field.arity == "optional":
        return _to_optional_type
    if field.kind == "operand" and field.arity == "list":
        return to_values
    element = {"operand": to_value, "successor": _to_block}.get(field.kind, to_type)
    return partial(_to_flat_list, element) if field.arity == "list" else element
