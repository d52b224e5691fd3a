# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""What every builder has: its fields, the general setters and the finishers."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from builderkit import _finish, _siblings
from builderkit._attributes import Spelled, to_dictionary
from builderkit._compat import find_location
from builderkit._convert import Converter, to_types, to_values
from builderkit._create import check_registered
from builderkit._draft import Draft
from builderkit._errors import (
    BuildError,
    MissingFieldError,
    NoContextError,
    Rejection,
    RepeatedFieldError,
)
from builderkit._spec import Field, Requirement, Spec

Given = TypeVar("Given", contravariant=True)
Self = TypeVar("Self", bound="Builder[Any]")

_SEGMENT_SIZES = (
    "operandSegmentSizes",
    "operand_segment_sizes",
    "resultSegmentSizes",
    "result_segment_sizes",
)
_new = object.__new__


class Watch:
    """Warns of a chain that is dropped unfinished. All its builders share one."""

    __slots__ = ("name",)
    # The op's name, until a finisher has run or a setter has failed.
    name: str | None

    def __del__(self) -> None:
        if self.name:
            message = f"{self.name}: this chain was never finished; call its .build()"
            warnings.warn(message, RuntimeWarning, stacklevel=2)


class Builder(Generic[Given]):
    """The base of every builder. A setter returns a new one and leaves this as is."""

    __slots__ = ("_rest", "_values", "_watch")
    _spec: Spec
    _converters: Sequence[Converter]
    # What the named setters have set, by field. None stands for a cleared one.
    _values: dict[int, Any]
    # What few chains have: "loc", "ip", "general", "extra", "symbol",
    # "has_cleared" and "has_constants".
    _rest: dict[str, Any]
    _watch: Watch

    def _next(self: Self, values: dict[int, Any], **rest: Any) -> Self:
        builder = _new(type(self))
        builder._values = self._values | values
        builder._rest = self._rest | rest
        builder._watch = self._watch
        return builder

    def __repr__(self) -> str:
        values = self._rest.get("general", {}) | self._values
        given = [
            (field.setters or [field.name])[0]
            for index, field in enumerate(self._spec.fields)
            if values.get(index) is not None
        ]
        missing = [requirement.setter for requirement in self._list_missing(values)]
        return (
            f"<{self._spec.name} builder; set: {', '.join(given) or 'nothing'}; "
            f"missing: {', '.join(missing) or 'nothing'}>"
        )

    def _location(self) -> Any:
        if location := self._rest.get("loc") or find_location():
            return location
        cause = "there is no location; pass loc=, or use `with Context(), Location.unknown():`"
        raise self._spec.blame(None, Rejection(cause, NoContextError))

    def _place(self, error: BuildError, setter: str) -> None:
        """Tells an error of this chain's own which call has failed, and where."""
        if error.setter is None:
            error.setter = setter
            error.location = self._rest.get("loc") or find_location()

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
        return self._with_general(*self._run(None, _siblings.find_shared, self, op))

    def discardable_attr(self: Self, name: str, attr: Spelled, /) -> Self:
        """Sets an attribute that is not inherent to the op."""
        return Builder.discardable_attrs(self, {name: attr})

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

    def _list_missing(self, values: dict[int, Any]) -> list[Requirement]:
        return [
            requirement
            for requirement in self._spec.requirements
            if not any(
                all(values.get(field) is not None for field in fields)
                for fields in requirement.alternatives
            )
        ]

    def _build(self, *, verifies: bool = False, wants_value: bool = False) -> Any:
        spec, rest = self._spec, self._rest
        self._watch.name = None
        values = self._values.copy()
        if rest:
            values = rest.get("general", {}) | values
            for index in rest.get("general", ()):
                if isinstance(values[index], _siblings.Uncarried):
                    raise spec.blame(index, Rejection(values[index].cause))
            if "has_cleared" in rest:
                values = {
                    index: value for index, value in values.items() if value is not None
                }
        if not values.keys() >= spec.sufficient:
            for requirement in self._list_missing(values):
                cause = f"it is required, but is not set; call .{requirement.setter}()"
                raise spec.blame(requirement.field, Rejection(cause, MissingFieldError))
        loc = self._location()
        if not loc.context.is_registered_operation(spec.name):
            self._run(None, check_registered, spec.name, loc.context)
        draft = Draft(spec, self._converters, values, loc, rest.get("ip"))
        if "has_cleared" in rest:
            draft.cleared = self._values.keys() - values.keys()
        draft.wants_value = wants_value
        if "symbol" in rest:
            draft.symbol = rest["symbol"]
        extra = rest.get("extra")
        if extra and spec.caches:
            extra = {name: extra[name] for name in extra.keys() - spec.caches}
        return _finish.finish(draft, extra, verifies)

    def _try_build(self) -> Any:
        return self._build(verifies=True)

    def _build_value(self) -> Any:
        return self._build(wants_value=True).results[0]
