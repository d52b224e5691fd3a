# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The exceptions. Each message starts with the op, and then names the field."""

from typing import Any


class BuildError(Exception):
    """An op cannot be built from what it was given."""

    setter: str | None = None
    """The setter or finisher whose call failed."""
    location: Any = None
    """The `ir.Location` of the op, if there is one."""

    def __str__(self) -> str:
        details = [f"in .{self.setter}()"] if self.setter else []
        if self.location is not None and str(self.location) != "loc(unknown)":
            details.append(f"at {self.location}")
        return super().__str__() + (f" ({', '.join(details)})" if details else "")


class MissingFieldError(BuildError, TypeError):
    """A required field is not set."""


class RepeatedFieldError(BuildError, TypeError):
    """A required field is set twice."""


class WrongKindError(BuildError, TypeError):
    """A setter was given something that its field does not take."""


class NoContextError(BuildError, RuntimeError):
    """No `Context` or no `Location` is active, and none was given."""


class UnknownOpError(BuildError, LookupError):
    """The bindings do not register the op."""


class VerificationError(BuildError):
    """The op that `try_build` made does not verify."""


class Rejection(Exception):
    """A cause, raised where the op and the field are not known."""

    def __init__(self, cause: str, error: type[BuildError] = BuildError) -> None:
        super().__init__(cause)
        self.error = error


def wrong_kind(expected: str, value: object) -> Rejection:
    got = f"{type(value).__name__} {str(value)[:80]}"
    return Rejection(f"expected {expected}, but got {got}", WrongKindError)
