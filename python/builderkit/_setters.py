# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Puts the builder class of an op together, when that is first used."""

from collections.abc import Callable, Sequence
from typing import Any

from builderkit import _finish
from builderkit._attributes import SCALARS
from builderkit._bindings import ir
from builderkit._builder import Builder, Watch
from builderkit._convert import (
    OPS,
    Converter,
    converter_for,
    to_region,
    with_constants,
)
from builderkit._draft import Draft
from builderkit._drift import adapt
from builderkit._errors import BuildError, Rejection, WrongKindError, wrong_kind
from builderkit._plain import make_build
from builderkit._spec import CustomSetter, MixedSetter, Part, Spec

Method = Callable[..., Any]
_new = object.__new__
# The metaclass of the bindings makes `isinstance` slow.
_VALUES = {ir.Value, ir.OpResult, ir.BlockArgument}


def _rename(name: str, method: Method) -> Method:
    """Python shows this name if a call has the wrong number of arguments."""
    method.__name__ = method.__qualname__ = name
    return method


def _named(name: str, method: Method) -> Method:
    """Makes the errors of `method` say that `name` was called."""

    def call(self: Builder[Any], *arguments: Any) -> Any:
        try:
            return method(self, *arguments)
        except BaseException as error:
            self._watch.name = None
            if isinstance(error, BuildError):
                self._place(error, name)
            raise

    _rename(name, method)
    call.__doc__ = method.__doc__
    return _rename(name, call)


def _read_iterators(value: Any) -> Any:
    """Turns each iterator in `value` into a list, since it can be read only once."""
    if type(value) in (list, tuple) or hasattr(value, "__next__"):
        return [
            each if type(each) in SCALARS else _read_iterators(each) for each in value
        ]
    if type(value) is dict:
        return {key: _read_iterators(each) for key, each in value.items()}
    return value


def _field_setter(spec: Spec, index: int, name: str, convert: Converter) -> Method:
    field = spec.fields[index]
    is_symbol = field.form is not None and field.form.kind == "symbol"

    def clear(self: Builder[Any]) -> Any:
        if field.is_required:
            raise spec.blame(index, wrong_kind("a value, since it is required", None))
        return self._next({index: None}, has_cleared=True)

    def set_any(self: Builder[Any], value: Any, /) -> Any:
        self._check_open(index)
        if value is None:
            return clear(self)
        if field.form is None:
            try:
                converter = with_constants(field) if field.takes_constant else convert
                contents = converter(value)
            except Rejection as rejection:
                raise spec.blame(index, rejection) from None
            return self._next({index: contents}, has_constants=field.takes_constant)
        if (attr := self._run(index, convert, value)) is None:
            return clear(self)
        if is_symbol and isinstance(value, OPS):
            return self._next({index: attr}, symbol=value)
        return self._next({index: attr})

    def set_region(self: Builder[Any], first: Any, second: Any = None, /) -> Any:
        self._check_open(index)
        if first is None:
            return clear(self)
        arguments = (first,) if second is None else (second, first)
        source = self._run(index, to_region, field, *arguments)
        earlier = self._values.get(index) or [] if field.arity == "list" else []
        return self._next({index: [*earlier, source]})

    if field.kind == "region":
        return _named(name, set_region)
    in_full = _named(name, set_any)
    if is_symbol:
        return in_full
    needs_context = field.form is not None
    takes_lists = (
        field.form.kind in ("class", "array", "elements", "dense", "dictionary")
        if field.form
        else field.arity != "one"
    )

    def set_quickly(self: Builder[Any], value: Any, /) -> Any:
        """Whatever is unusual or wrong goes to `in_full`, which can tell why."""
        values = self._values
        # Most chains run in an active context, and need not enter one.
        if index in values or (needs_context and self._rest):
            return in_full(self, value)
        if takes_lists:
            value = _read_iterators(value)
        try:
            contents = convert(value)
        except (Rejection, RuntimeError):
            contents = None
        if contents is None:
            return in_full(self, value)
        builder = _new(type(self))
        builder._values = values = values.copy()
        values[index] = contents
        builder._rest = self._rest
        builder._watch = self._watch
        return builder

    def set_operand(self: Builder[Any], value: Any, /) -> Any:
        """The commonest setter of all needs no converter for a `Value`."""
        values = self._values
        if index in values or type(value) not in _VALUES:
            return set_quickly(self, value)
        builder = _new(type(self))
        builder._values = {**values, index: value}
        builder._rest = self._rest
        builder._watch = self._watch
        return builder

    def set_operands(self: Builder[Any], value: Any, /) -> Any:
        """Nor does that of a list of them."""
        values = self._values
        if index in values or type(value) is not list:
            return set_quickly(self, value)
        for each in value:
            if type(each) not in _VALUES:
                return set_quickly(self, value)
        builder = _new(type(self))
        builder._values = {**values, index: value.copy()}
        builder._rest = self._rest
        builder._watch = self._watch
        return builder

    if field.kind == "operand" and field.arity in ("one", "list"):
        return set_operand if field.arity == "one" else set_operands

    def set_flag(self: Builder[Any], value: Any = True, /) -> Any:
        return set_quickly(self, value)

    return set_flag if field.form and field.form.kind == "unit" else set_quickly


def _compound_setter(
    fields: Sequence[int], fill: Callable[[Draft, Sequence[Any]], None]
) -> Method:
    def set_all(self: Builder[Any], *arguments: Any) -> Any:
        for field in fields:
            self._check_open(field)
        draft = Draft(self._spec, self._converters, {}, self._location(), False)
        self._run(fields[0] if fields else None, fill, draft, arguments)
        return self._next(draft.values)

    return set_all


def _mixed_setter(mixed: MixedSetter) -> Method:
    def fill(draft: Draft, arguments: Sequence[Any]) -> None:
        if len(arguments) != 1:
            raise wrong_kind("one list", arguments)
        draft.store_mixed(mixed, arguments[0])

    return _compound_setter([mixed.dynamic, mixed.static], fill)


def _custom_setter(custom: CustomSetter) -> Method:
    def fill(draft: Draft, arguments: Sequence[Any]) -> None:
        if len(arguments) != custom.num_parameters:
            raise wrong_kind(f"{custom.num_parameters} arguments", arguments)
        draft.arguments = arguments
        for field, hook in custom.assignments:
            draft.store(field, hook(draft))

    return _compound_setter([field for field, _ in custom.assignments], fill)


def _make_class(spec: Spec) -> type[Builder[Any]]:
    adapt(spec)
    converters = [converter_for(field) for field in spec.fields]
    members: dict[str, Any] = {
        "__slots__": (),
        "_spec": spec,
        "_converters": converters,
    }
    for name in (
        "all_operands",
        "result_types",
        "attrs",
        "attrs_of",
        "build_value",
        "try_build",
    ):
        members[name] = _named(name, getattr(Builder, f"_{name}"))
    for name in ("discardable_attr", "discardable_attrs"):
        members[name] = _named(name, getattr(Builder, name))
    members["build"] = _rename(
        "build", make_build(spec, _named("build", Builder._build))
    )
    for index, field in enumerate(spec.fields):
        for name in field.setters:
            members[name] = _rename(
                name, _field_setter(spec, index, name, converters[index])
            )
    for mixed in spec.mixed:
        members[mixed.name] = _named(mixed.name, _mixed_setter(mixed))
    for custom in spec.custom:
        members[custom.name] = _named(custom.name, _custom_setter(custom))
    return type(f"{spec.name} builder", (Builder,), members)


class Op:
    """An op of a generated module. `describe` is called once, when it is needed."""

    def __init__(
        self, name: str, describe: Callable[[], Sequence[Part]], *flags: str
    ) -> None:
        self._describe: Callable[[], Spec] = lambda: Spec(name, describe(), flags)
        self._empty: Builder[Any] | None = None
        _finish.builders[name] = self

    def blank(self) -> Any:
        """A builder without fields, which draws no warning if it is dropped."""
        if self._empty is None:
            empty = _new(_make_class(self._describe()))
            empty._values, empty._rest, empty._watch = {}, {}, _new(Watch)
            empty._watch.name = None
            self._empty = empty
        return self._empty

    def start(self, loc: Any, ip: Any, fields: dict[str, Any] | None = None) -> Any:
        """`fields` holds the keywords of the op's function."""
        empty = self._empty or self.blank()
        builder = _new(type(empty))
        builder._values = empty._values
        builder._rest = (
            empty._rest if loc is None and ip is None else self._place(loc, ip)
        )
        builder._watch = watch = _new(Watch)
        watch.name = empty._spec.name
        if fields:
            for name, value in fields.items():
                builder = self._set(builder, name, value)
        return builder

    def _set(self, builder: Builder[Any], name: str, value: Any) -> Any:
        spec = builder._spec
        if name not in spec.keywords:
            builder._watch.name = None
            known = ", ".join(spec.keywords) or "none"
            cause = f"it has no field '{name}'; its fields are: {known}"
            raise spec.blame(None, Rejection(cause, WrongKindError))
        return getattr(builder, spec.keywords[name])(value)

    def _place(self, loc: Any, ip: Any) -> dict[str, Any]:
        empty = self.blank()
        if loc is not None and not isinstance(loc, ir.Location):
            raise empty._spec.blame(None, wrong_kind("a Location for loc", loc))
        if ip is not None and ip is not False and not isinstance(ip, ir.InsertionPoint):
            raise empty._spec.blame(None, wrong_kind("an InsertionPoint for ip", ip))
        return {"loc": loc, "ip": ip}
