# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""How generated modules describe an op."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from builderkit._errors import BuildError, Rejection

if TYPE_CHECKING:
    from builderkit._draft import Draft

Hook = Callable[["Draft"], Any]


@dataclass(frozen=True)
class EnumDef:
    name: str
    cases: Sequence[tuple[str, int]]
    # Empty unless the cases are bits.
    separator: str
    # The IR around the keyword; empty if an integer holds the enum.
    prefix: str
    suffix: str

    @cached_property
    def numbers(self) -> dict[str, int]:
        return dict(self.cases)


@dataclass(frozen=True)
class Form:
    """The plain value from which an attribute can be made."""

    kind: str
    cpp_class: str
    # The bits of a number; 0 for an index.
    width: int = 0
    sign: str = ""
    mnemonic: str = ""
    element: Form | None = None
    enum: EnumDef | None = None

    @cached_property
    def may_be_dropped(self) -> bool:
        """Whether only creating the op tells if an attribute is of this class."""
        return self.kind in ("class", "set") and not self.mnemonic


@dataclass(frozen=True, slots=True)
class Field:
    name: str
    kind: str
    arity: str
    setters: Sequence[str]
    is_required: bool = False
    is_derived: bool = False
    is_added: bool = False
    takes_constant: bool = False
    form: Form | None = None
    # The inputs of the recipe from which it is worked out.
    inputs: Sequence[int] = ()
    sizes_name: str = ""
    # For a region: its block's argument types, its terminator without and with
    # operands, and whether that needs operands.
    arguments: Hook | None = None
    terminators: tuple[str, str] | None = None
    needs_yield: Hook | None = None


@dataclass(frozen=True, slots=True)
class Rule:
    kind: str
    field: int
    hook: Hook
    needs: Sequence[int]
    text: str
    # The flags among `needs` that also count once they are set to false.
    asked: Sequence[int] = ()


@dataclass(frozen=True)
class MixedSetter:
    name: str
    dynamic: int
    static: int
    width: int


@dataclass(frozen=True)
class CustomSetter:
    name: str
    num_parameters: int
    assignments: Sequence[tuple[int, Hook]]


@dataclass(frozen=True)
class Requirement:
    """All fields of one of the alternatives must be set."""

    field: int
    setter: str
    alternatives: Sequence[Sequence[int]]


@dataclass(frozen=True)
class Inference:
    """MLIR infers what the rules give, if the operands' types have these classes."""

    guards: Sequence[tuple[int, str]]


Part = Field | Rule | MixedSetter | CustomSetter | Requirement | Inference


class Spec:
    """The parts of an op, sorted for the finishers."""

    def __init__(self, name: str, parts: Sequence[Part], flags: Sequence[str]) -> None:
        self.name = name
        self.flags = frozenset(flags)
        self.fields = [part for part in parts if isinstance(part, Field)]
        self.mixed = [part for part in parts if isinstance(part, MixedSetter)]
        self.custom = [part for part in parts if isinstance(part, CustomSetter)]
        self.requirements = [part for part in parts if isinstance(part, Requirement)]
        self.inference = next(
            (part for part in parts if isinstance(part, Inference)), None
        )
        # If these are all set, every requirement is met.
        self.sufficient = frozenset(
            index for part in self.requirements for index in part.alternatives[0]
        )

        self.rules: list[Rule] = []
        self.result_rules: list[Rule] = []
        self.read_backs: list[Rule] = []
        self.caches: set[str] = set()
        # Why a field, or for None the whole op, does not fit the bindings.
        self.drifted: dict[int | None, str] = {}
        for part in parts:
            if isinstance(part, Rule) and part.kind == "read_back":
                self.read_backs.append(part)
            elif isinstance(part, Rule) and part.kind == "cache":
                self.caches.add(part.text)
            elif isinstance(part, Rule):
                is_result = (
                    part.kind == "default" and self.fields[part.field].kind == "result"
                )
                (self.result_rules if is_result else self.rules).append(part)

        # The setter for each keyword of the op's function.
        names = [name for field in self.fields for name in field.setters]
        names += [part.name for part in self.mixed]
        names += [part.name for part in self.custom if part.num_parameters == 1]
        self.keywords = {name + "_" * (name in ("loc", "ip")): name for name in names}
        self.operands = self._select("operand")
        self.results = self._select("result")
        self.attributes = self._select("attribute")
        self.properties = self._select("property")
        self.successors = self._select("successor")
        self.regions = self._select("region")
        self.has_sizes = any(field.sizes_name for field in self.fields) or any(
            "segments" in flag or "equal" in flag for flag in flags
        )

    def _select(self, kind: str) -> dict[int, Field]:
        return {i: field for i, field in enumerate(self.fields) if field.kind == kind}

    def blame(self, field: int | None, rejection: Rejection) -> BuildError:
        """Puts the names of the op and the field before a cause."""
        if field is None:
            return rejection.error(f"{self.name}: {rejection}")
        what = self.fields[field]
        kind = "field" if what.kind == "input" else what.kind
        return rejection.error(f"{self.name}: {kind} '{what.name}': {rejection}")
