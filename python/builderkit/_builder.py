# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The builders. The class of an op is put together when it is first used."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from builderkit import _finish, _siblings
from builderkit._attributes import to_dictionary
from builderkit._bindings import ir
from builderkit._convert import (
    OPS,
    Converter,
    converter_for,
    to_region,
    to_types,
    to_values,
)
from builderkit._create import check_registered
from builderkit._draft import Draft
from builderkit._errors import (
    MissingFieldError,
    NoContextError,
    Rejection,
    RepeatedFieldError,
    wrong_kind,
)
from builderkit._plain import make_build
from builderkit._spec import CustomSetter, Field, MixedSetter, Part, Spec

Given = TypeVar("Given", contravariant=True)
Self = TypeVar("Self", bound="Builder[Any]")

_SEGMENT_SIZES = (
    "operandSegmentSizes",
    "operand_segment_sizes",
    "resultSegmentSizes",
    "result_segment_sizes",
)
_new = object.__new__


class Builder(Generic[Given]):
    """The base of every builder. A setter returns a new one and leaves this as is."""

    __slots__ = ("_rest", "_values")
    _spec: Spec
    _converters: Sequence[Converter]
    # What the named setters have set, by field. None stands for a cleared one.
    _values: dict[int, Any]
    # What few chains have: "loc", "ip", "general", "extra" and "symbol".
    _rest: dict[str, Any]

    def _next(self: Self, values: dict[int, Any], **rest: Any) -> Self:
        builder = _new(type(self))
        builder._values = self._values | values
        builder._rest = self._rest | rest
        return builder

    def _location(self) -> Any:
        try:
            return self._rest.get("loc") or ir.Location.current
        except ValueError:
            cause = "there is no location; pass loc=, or use `with Context(), Location.unknown():`"
            raise self._spec.blame(None, Rejection(cause, NoContextError)) from None

    def _run(
        self, field: int | None, action: Callable[..., Any], *arguments: Any
    ) -> Any:
        """Calls `action` in the builder's context, and names what it refuses."""
        try:
            with self._location():
                return action(*arguments)
        except Rejection as rejection:
            raise self._spec.blame(field, rejection) from None

    def _check_open(self, field: int) -> None:
        if field in self._values and self._spec.fields[field].is_required:
            raise self._spec.blame(
                field, Rejection("it is set twice", RepeatedFieldError)
            )

    def _with_general(
        self: Self, values: dict[int, Any], extra: dict[str, Any]
    ) -> Self:
        rest = self._rest
        return self._next(
            {},
            general=rest.get("general", {}) | values,
            extra=rest.get("extra", {}) | extra,
        )

    def _deal(self: Self, fields: dict[int, Field], flat: list[Any], what: str) -> Self:
        lists = [field for field in fields.values() if field.arity != "one"]
        is_even = "equal_results" in self._spec.flags and what == "result types"
        if (len(lists) > 1 and not is_even) or any(
            field.arity == "nested" for field in lists
        ):
            raise Rejection(
                f"several {what} are of variable length; call their own setters"
            )
        return self._with_general(_finish.distribute(fields, flat, what), {})

    def _all_operands(self, values: Any) -> Any:
        return self._run(
            None, lambda: self._deal(self._spec.operands, to_values(values), "operands")
        )

    def _result_types(self, types: Any) -> Any:
        return self._run(
            None,
            lambda: self._deal(self._spec.results, to_types(types), "result types"),
        )

    def _attrs(self, attrs: Any) -> Any:
        spec = self._spec
        inherent = {
            field.name: i for i, field in (spec.attributes | spec.properties).items()
        }
        computed = {*_SEGMENT_SIZES, *(field.sizes_name for field in spec.fields)}
        values, extra = {}, {}
        for name, attr in self._run(None, to_dictionary, attrs).items():
            if (index := inherent.get(name)) is not None:
                values[index] = self._run(index, self._converters[index], attr)
            elif name not in computed:
                extra[name] = attr
        return self._with_general(values, extra)

    def _attrs_of(self, op: Any) -> Any:
        inherent, extra = self._run(None, _siblings.find_shared, self._spec, op)
        values = {
            index: self._run(index, self._converters[index], attr)
            for index, attr in inherent.items()
        }
        return self._with_general(values, extra)

    def discardable_attr(self: Self, name: str, attr: ir.Attribute, /) -> Self:
        """Sets an attribute that is not inherent to the op."""
        return self.discardable_attrs({name: attr})

    def discardable_attrs(self: Self, attrs: Any, /) -> Self:
        """Sets attributes that are not inherent to the op, from a mapping."""
        spec = self._spec
        extra = self._run(None, to_dictionary, attrs)
        values = {}
        for index, field in (spec.attributes | spec.properties).items():
            # To MLIR, an attribute that a recipe adds is a discardable one.
            if field.name in extra and field.is_added:
                values[index] = extra.pop(field.name)
            elif field.name in extra:
                raise spec.blame(
                    index,
                    Rejection("it is inherent, not discardable; call its own setter"),
                )
        return self._with_general(values, extra)

    def _report_missing(self, values: dict[int, Any]) -> None:
        for requirement in self._spec.requirements:
            if not any(
                values.keys() >= set(fields) for fields in requirement.alternatives
            ):
                cause = f"it is required, but is not set; call .{requirement.setter}()"
                raise self._spec.blame(
                    requirement.field, Rejection(cause, MissingFieldError)
                )

    def _build(self, verifies: bool = False) -> Any:
        spec, rest = self._spec, self._rest
        values = self._values.copy()
        if rest:
            values = rest.get("general", {}) | values
            if "has_cleared" in rest:
                values = {
                    index: value for index, value in values.items() if value is not None
                }
        if not values.keys() >= spec.sufficient:
            self._report_missing(values)
        loc = self._location()
        if not loc.context.is_registered_operation(spec.name):
            self._run(None, check_registered, spec.name, loc.context)
        draft = Draft(spec, self._converters, values, loc, rest.get("ip"))
        if "symbol" in rest:
            draft.symbol = rest["symbol"]
        extra = rest.get("extra")
        if extra and spec.caches:
            extra = {name: extra[name] for name in extra.keys() - spec.caches}
        return _finish.finish(draft, extra, verifies)

    def _try_build(self) -> Any:
        return self._build(verifies=True)


def _field_setter(spec: Spec, index: int, convert: Converter) -> Callable[..., Any]:
    field = spec.fields[index]
    is_required = field.is_required
    is_symbol = field.form is not None and field.form.kind == "symbol"

    def clear(self: Builder[Any]) -> Any:
        if is_required:
            raise spec.blame(index, wrong_kind("a value, since it is required", None))
        return self._next({index: None}, has_cleared=True)

    def set_handles(self: Builder[Any], value: Any, /) -> Any:
        values = self._values
        if index in values:
            self._check_open(index)
        if value is None:
            return clear(self)
        builder = _new(type(self))
        builder._values = values = values.copy()
        try:
            values[index] = convert(value)
        except Rejection as rejection:
            raise spec.blame(index, rejection) from None
        builder._rest = self._rest
        return builder

    def set_attribute(self: Builder[Any], value: Any, /) -> Any:
        if index in self._values:
            self._check_open(index)
        if value is None:
            return clear(self)
        try:
            # Most chains run in an active context, and need not enter one.
            attr = None if self._rest else convert(value)
        except (Rejection, RuntimeError):
            attr = None
        if attr is None and (attr := self._run(index, convert, value)) is None:
            return clear(self)
        if is_symbol and isinstance(value, OPS):
            return self._next({index: attr}, symbol=value)
        builder = _new(type(self))
        builder._values = {**self._values, index: attr}
        builder._rest = self._rest
        return builder

    def set_flag(self: Builder[Any], value: Any = True, /) -> Any:
        return set_attribute(self, value)

    def set_region(self: Builder[Any], first: Any, second: Any = None, /) -> Any:
        self._check_open(index)
        if first is None:
            return clear(self)
        arguments = (first,) if second is None else (second, first)
        source = self._run(index, to_region, field, *arguments)
        earlier = self._values.get(index) or [] if field.arity == "list" else []
        return self._next({index: [*earlier, source]})

    if field.kind == "region":
        return set_region
    if field.form is None:
        return set_handles
    return set_flag if field.form.kind == "unit" else set_attribute


def _compound_setter(
    fields: Sequence[int], fill: Callable[[Draft, Sequence[Any]], None]
) -> Callable[..., Any]:
    def set_all(self: Builder[Any], *arguments: Any) -> Any:
        for field in fields:
            self._check_open(field)
        draft = Draft(self._spec, self._converters, {}, self._location(), False)
        self._run(fields[0] if fields else None, fill, draft, arguments)
        return self._next(draft.values)

    return set_all


def _mixed_setter(mixed: MixedSetter) -> Callable[..., Any]:
    def fill(draft: Draft, arguments: Sequence[Any]) -> None:
        if len(arguments) != 1:
            raise wrong_kind("one list", arguments)
        draft.store_mixed(mixed, arguments[0])

    return _compound_setter([mixed.dynamic, mixed.static], fill)


def _custom_setter(custom: CustomSetter) -> Callable[..., Any]:
    def fill(draft: Draft, arguments: Sequence[Any]) -> None:
        if len(arguments) != custom.num_parameters:
            raise wrong_kind(f"{custom.num_parameters} arguments", arguments)
        draft.arguments = arguments
        for field, hook in custom.assignments:
            draft.store(field, hook(draft))

    return _compound_setter([field for field, _ in custom.assignments], fill)


def _make_class(spec: Spec) -> type[Builder[Any]]:
    converters = [converter_for(field) for field in spec.fields]
    members: dict[str, Any] = {
        "__slots__": (),
        "_spec": spec,
        "_converters": converters,
    }
    for name in ("all_operands", "result_types", "attrs", "attrs_of", "try_build"):
        members[name] = getattr(Builder, f"_{name}")
    members["build"] = make_build(spec, Builder._build)
    for index, field in enumerate(spec.fields):
        members |= dict.fromkeys(
            field.setters, _field_setter(spec, index, converters[index])
        )
    members |= {mixed.name: _mixed_setter(mixed) for mixed in spec.mixed}
    members |= {custom.name: _custom_setter(custom) for custom in spec.custom}
    return type(f"{spec.name} builder", (Builder,), members)


class Op:
    """An op of a generated module. `describe` is called once, when it is needed."""

    def __init__(
        self, name: str, describe: Callable[[], Sequence[Part]], *flags: str
    ) -> None:
        self._describe: Callable[[], Spec] = lambda: Spec(name, describe(), flags)
        self._empty: Builder[Any] | None = None
        _finish.builders[name] = self

    def start(self, loc: Any, ip: Any) -> Any:
        empty = self._empty
        if empty is None:
            empty = self._empty = _new(_make_class(self._describe()))
            empty._values = {}
            empty._rest = {}
        if loc is None and ip is None:
            return empty
        if loc is not None and not isinstance(loc, ir.Location):
            raise empty._spec.blame(None, wrong_kind("a Location for loc", loc))
        if ip is not None and ip is not False and not isinstance(ip, ir.InsertionPoint):
            raise empty._spec.blame(None, wrong_kind("an InsertionPoint for ip", ip))
        return empty._next({}, loc=loc, ip=ip)
