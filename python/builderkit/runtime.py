# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""What generated modules refer to. Programs have no need to import this."""

from __future__ import annotations

import enum
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, Literal, Protocol, TypeAlias, TypeVar, overload

from builderkit import _helpers as _helpers
from builderkit._bindings import ir
from builderkit._builder import Builder as Builder
from builderkit._builder import Given as Given
from builderkit._errors import BuildError as BuildError
from builderkit._regions import Blocks as _Blocks
from builderkit._regions import EntryBlock
from builderkit._regions import entry_block as entry_block
from builderkit._regions import no_blocks as no_blocks
from builderkit._setters import Op as Op
from builderkit._spec import CustomSetter as CustomSetter
from builderkit._spec import EnumDef as EnumDef
from builderkit._spec import Field as Field
from builderkit._spec import Form as Form
from builderkit._spec import Inference as Inference
from builderkit._spec import MixedSetter as MixedSetter
from builderkit._spec import Requirement as Requirement
from builderkit._spec import Rule as Rule

_T = TypeVar("_T")
_T_co = TypeVar("_T_co", covariant=True)
Made = TypeVar("Made")
_Name = TypeVar("_Name")
_Token = TypeVar("_Token")


class NumPy(Protocol):
    """A scalar or an array of NumPy."""

    def tolist(self) -> Any: ...
    @property
    def dtype(self) -> Any: ...


# What setters take. The bindings' own lists are no Iterable to a type checker.
Location: TypeAlias = "ir.Location"
InsertionPoint: TypeAlias = "ir.InsertionPoint | Literal[False]"
Value: TypeAlias = "ir.Value | ir.OpView | ir.Operation"
_ValueList: TypeAlias = (
    "Iterable[Value] | ir.OpResultList | ir.OpOperandList | ir.BlockArgumentList"
)
Values: TypeAlias = "Value | _ValueList | Iterable[Value | _ValueList]"
ValueGroups: TypeAlias = "Iterable[_ValueList]"
AnyOp: TypeAlias = "ir.OpView | ir.Operation"
Type: TypeAlias = "ir.Type"
Types: TypeAlias = "ir.Type | Iterable[ir.Type | Iterable[ir.Type]]"
Block: TypeAlias = "ir.Block"
Blocks: TypeAlias = "ir.Block | Iterable[ir.Block]"
Mixed: TypeAlias = "int | Value | ir.IntegerAttr | NumPy"
MixedList: TypeAlias = "Iterable[Mixed] | Mixed | Value | _ValueList"
Indices: TypeAlias = "MixedList | Iterable[MixedList]"

Attribute: TypeAlias = "ir.Attribute"
Constant: TypeAlias = "ir.Attribute | NumPy"
Attributes: TypeAlias = "Mapping[str, Any] | ir.OpAttributeMap | ir.DictAttr"
AnyAttribute: TypeAlias = (
    "ir.Attribute | bool | str | ir.Type | ir.AffineMap | NumPy"
    " | Mapping[str, Any] | Sequence[Any]"
)
Bool: TypeAlias = "bool | ir.Attribute | NumPy"
Integer: TypeAlias = "int | ir.Attribute | NumPy"
Floating: TypeAlias = "float | ir.Attribute | NumPy"
String: TypeAlias = "str | bytes | ir.Attribute"
Symbol: TypeAlias = "str | ir.OpView | ir.Operation | ir.Attribute"
TypeOrAttribute: TypeAlias = "ir.Type | ir.Attribute"
AffineMap: TypeAlias = "ir.AffineMap | ir.Attribute"
AffineMaps: TypeAlias = "OneOrArray[AffineMap] | Iterable[Iterable[ir.AffineExpr]]"
IntegerSet: TypeAlias = "ir.IntegerSet | ir.Attribute"
Dictionary: TypeAlias = "Mapping[str, Any] | ir.Attribute"
Array: TypeAlias = "Iterable[_T] | ir.Attribute"
OneOrArray: TypeAlias = "_T | Iterable[_T] | ir.Attribute"
Elements: TypeAlias = "_T | Iterable[_T] | Iterable[Iterable[Any]]"
Enum: TypeAlias = "_T | enum.Enum | ir.Attribute"
Flags: TypeAlias = "_T | list[_T] | tuple[_T, ...] | enum.Enum | ir.Attribute"

_Fill: TypeAlias = "Callable[..., object] | EntryBlock"
Region: TypeAlias = "_Fill | _Blocks | None"
View: TypeAlias = "ir.OpView"
Result: TypeAlias = "ir.Value"


# The bindings extend a view class by defining it a second time, and mypy sees only the
# first definition of a name. So this pair makes mypy accept any further member of a
# view, such as `induction_variable`, while pyright checks it against the real class.
class Extended:  # pyright: ignore[reportRedeclaration]
    def __getattr__(self, name: str) -> Any: ...


class Extended:  # type: ignore[no-redef]  # noqa: F811
    pass


class MissingField(Generic[_Name]):
    """What a finisher is while the field has no value. It cannot be called."""


class RepeatedField(Generic[_Name]):
    """What a setter is once its field has a value. It cannot be called."""


class Anytime(Protocol[_T_co]):
    """A setter or finisher that every state of the builder has."""

    def __get__(self, obj: Any, owner: Any, /) -> _T_co: ...


class Once(Generic[_Token, _Name, _T]):
    """The setter of a required field."""

    @overload
    def __get__(self, obj: Builder[_Token], owner: Any, /) -> RepeatedField[_Name]: ...
    @overload
    def __get__(self, obj: object, owner: Any, /) -> _T: ...
    def __get__(self, obj: object, owner: Any, /) -> Any:
        raise NotImplementedError("only type checkers use this class")


class FlagSetter(Protocol[_T_co]):
    def __call__(self, value: Bool | None = True, /) -> _T_co: ...


class RegionSetter(Protocol[_T_co]):
    """The setter of a region whose block arguments must be stated."""

    @overload
    def __call__(self, blocks: _Blocks | None, /) -> _T_co: ...
    @overload
    def __call__(self, types: Sequence[ir.Type], fill: _Fill, /) -> _T_co: ...


class BodySetter(Protocol[_T_co]):
    @overload
    def __call__(self, fill: _Fill | _Blocks | None, /) -> _T_co: ...
    @overload
    def __call__(self, types: Sequence[ir.Type], fill: _Fill, /) -> _T_co: ...
