# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The fields of an op while its finisher runs, as recipes see them."""

from collections.abc import Callable, Collection, Sequence
from typing import Any, TypeVar

from builderkit._bindings import ir
from builderkit._convert import Constant, Converter, find_type_class, split_mixed
from builderkit._errors import BuildError, MissingFieldError, Rejection
from builderkit._loans import Loan, return_loans
from builderkit._regions import Blocks, current_ip, is_placed, move_blocks, owner_of
from builderkit._remains import bury
from builderkit._spec import MixedSetter, Rule, Spec

Helper = TypeVar("Helper", bound=Callable[..., object])

_helpers: dict[str, Callable[..., Any]] = {}


def recipe_helper(function: Helper) -> Helper:
    """Makes a function callable from hooks: `half_of` stands for `halfOf`."""
    _helpers[function.__name__] = function
    return function


class Draft:
    """The state of one chain: the value of each field so far.

    It is what `$_state` stands for in a hook. A helper must not keep it once the
    finisher has returned.
    """

    # For the hooks of a region: its op, if that exists, and its place in a list.
    op: Any = None
    index = 0
    # For the hook of a `ConstantOperand`, and for those of a `Setter`.
    value = 0
    arguments: Sequence[Any] = ()
    # The fields whose setter was given None or False.
    cleared: Collection[int] = ()
    # The last op that was given as a symbol.
    symbol: Any = None
    # The last symbol that was searched for, and the op that was found, if any.
    found: tuple[Any, Any] = (None, None)
    # Whether the finisher is going to verify the op.
    verifies = False
    # Whether the op must have exactly one result.
    wants_value = False
    # Whether a callable has run, which may have kept handles.
    has_called = False
    # What this chain has taken, if it runs in another's callable, and what the chains
    # in its own callables have taken.
    borrowed: Sequence[Loan] = ()
    loans: list[Loan] | None = None

    def __init__(
        self,
        spec: Spec,
        converters: Sequence[Converter],
        values: dict[int, Any],
        loc: Any,
        ip: Any,
    ) -> None:
        self.spec = spec
        self.converters = converters
        self.values = values
        self.loc = loc
        self.ip = ip
        self.regions: dict[int, Any] = {}
        # The finisher's work so far: its ops, and each region that has taken the
        # blocks of another.
        self.created: list[Any] = []
        self.taken: list[tuple[Any, Any]] = []

    def roll_back(self) -> None:
        """Leaves the IR as the finisher found it."""
        if self.loans:
            return_loans(self.spec.name, self.created, self.loans)
        for region, source in reversed(self.taken):
            move_blocks(region, source)
        for op in reversed(self.created):
            if self.has_called:
                bury(op)
            else:
                op.erase()

    @staticmethod
    def reject(cause: str) -> Exception:
        """Raise this to fail with `cause`, behind the names of op and field."""
        return Rejection(cause)

    def create(
        self, name: str, result: Any, operands: Sequence[Any] = (), **attrs: Any
    ) -> Any:
        """Creates a helper op before the new one, and returns its result."""
        point = current_ip(self.ip)
        # A mask holds one op, and nothing beside it.
        if point and (mask := owner_of(point.block)).name == "vector.mask":
            point = is_placed(mask) and ir.InsertionPoint(mask)
        if not point:
            raise Rejection(
                f"it needs a '{name}', but there is no insertion point for that"
            )
        op = ir.Operation.create(
            name, [result], list(operands), attrs, loc=self.loc, ip=point
        )
        self.created.append(op.operation)
        return op.result

    def helper(self, name: str) -> Callable[..., Any]:
        try:
            return _helpers[name]
        except KeyError:
            raise Rejection(
                f"its recipe calls '{name}', which no function with @builderkit.recipe_helper defines"
            ) from None

    def has(self, field: int) -> bool:
        return field in self.values

    def __getitem__(self, field: int) -> Any:
        what = self.spec.fields[field]
        value = self.values.get(field)
        if isinstance(value, Constant):
            return None
        if what.kind == "region":
            given = value[0] if value else None
            return self.regions.get(
                field, given.region if isinstance(given, Blocks) else None
            )
        if what.kind == "result" and what.arity == "optional":
            return value[0] if value else None
        return [] if value is None and what.arity in ("list", "nested") else value

    def type_as(self, field: int, name: str) -> Any:
        """The type of a field, checked if the bindings have the class `name`."""
        value = self[field]
        if isinstance(value, ir.Value):
            value = value.type
        elif isinstance(value, ir.TypeAttr):
            value = value.value
        expected = find_type_class(name) or ir.Type
        if not isinstance(value, expected):
            raise self.spec.blame(
                field, Rejection(f"expected {name}, but got '{value}'")
            )
        return value

    def store(self, field: int, value: Any) -> None:
        """None clears the field; for an optional result it means no result."""
        what = self.spec.fields[field]
        if value is None and what.kind == "result" and what.arity == "optional":
            value = []
        converted = None if value is None else self.converters[field](value)
        if converted is None:
            self.values.pop(field, None)
        else:
            self.values[field] = [converted] if what.kind == "region" else converted

    def store_mixed(self, mixed: MixedSetter, value: Any) -> None:
        self.values[mixed.dynamic], constants = split_mixed(value, mixed.width)
        self.store(mixed.static, constants)

    def _make_value(self, rule: Rule, operand: Any) -> Any:
        if not isinstance(operand, Constant):
            return operand
        self.value = operand.number
        return rule.hook(self)

    def _apply(self, rule: Rule, field: int | None) -> None:
        values = self.values
        if rule.kind in ("require", "require_to_verify"):
            if (self.verifies or rule.kind == "require") and not rule.hook(self):
                raise Rejection(rule.text)
        elif rule.kind == "update":
            if all(
                source in values or (source in rule.asked and source in self.cleared)
                for source in rule.needs
            ):
                self.store(rule.field, rule.hook(self))
        elif rule.kind == "mixed_update":
            if values.keys() >= set(rule.needs) and (new := rule.hook(self)):
                self.store_mixed(self.spec.mixed[rule.field], new)
        elif rule.kind == "constant":
            given = values.get(rule.field)
            if isinstance(given, list):
                values[rule.field] = [self._make_value(rule, each) for each in given]
            elif given is not None:
                values[rule.field] = self._make_value(rule, given)
        elif field not in values:
            for source in rule.needs:
                if source not in values:
                    name = self.spec.fields[source].name
                    raise Rejection(
                        f"it has no value, and neither has '{name}'", MissingFieldError
                    )
            if rule.kind == "default":
                self.store(rule.field, rule.hook(self))
            elif values.get((mixed := self.spec.mixed[rule.field]).dynamic):
                raise Rejection("it is not set, but the values that go with it are")
            else:
                self.store_mixed(mixed, rule.hook(self))
        elif field is not None and self.spec.fields[field].inputs:
            self._expect_agreement(rule, field)

    def _expect_agreement(self, rule: Rule, field: int) -> None:
        """Refuses an input that the field, which is set too, does not agree with."""
        what = self.spec.fields[field]
        inputs = [index for index in what.inputs if index in self.values]
        # To name the one that does not agree, the inputs join in one by one.
        for count, culprit in enumerate(inputs, 1):
            copy = Draft(self.spec, self.converters, dict(self.values), self.loc, False)
            try:
                for back in self.spec.read_backs:
                    if back.field not in inputs[:count]:
                        copy.store(back.field, back.hook(copy))
                del copy.values[field]
                copy._apply(rule, field)
            except (Rejection, BuildError):
                copy.values.pop(field, None)
            if copy.values.get(field) != self.values[field]:
                cause = f"it has no effect, since '{what.name}' is set, and does not agree with that"
                raise self.spec.blame(culprit, Rejection(cause))

    def apply(self, rules: Sequence[Rule]) -> None:
        for rule in rules:
            field: int | None = rule.field
            if rule.kind in ("mixed", "mixed_update"):
                field = self.spec.mixed[rule.field].static
            elif rule.kind.startswith("require"):
                field = None
            try:
                self._apply(rule, field)
            except Rejection as rejection:
                raise self.spec.blame(field, rejection) from None
