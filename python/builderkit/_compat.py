# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""What differs between versions of MLIR, and of its bindings."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from builderkit._bindings import MLIR_VERSION, import_from_bindings, ir, untyped_ir

# BuilderKit/Detail/Compat.h explains these.
ITERATOR_COMES_FIRST = MLIR_VERSION < 20
LLVM_CONSTANT_TAKES_INDEX = MLIR_VERSION < 24
MAP_TAKES_DESTINATION = MLIR_VERSION >= 22
PAD_KEEPS_ENCODING = MLIR_VERSION >= 24
SUBSCRIPT_GIVES_LVALUE = MLIR_VERSION >= 20

# From MLIR 22 on, `ir.loc_tracebacks()` makes locations of the Python stack.
_settings: Any = None
if hasattr(ir, "loc_tracebacks"):
    _settings = import_from_bindings("_mlir_libs._mlir").globals
    _settings.register_traceback_file_exclusion(os.path.dirname(__file__))


def find_location() -> Any:
    """The location that an op would get here, or None."""
    try:
        if _settings is None or not _settings.loc_tracebacks_enabled():
            return ir.Location.current
        # Only creating an op makes such a location.
        probe = untyped_ir.Operation.create("builtin.module", ip=False)
    except (RuntimeError, ValueError):
        return None
    location = probe.location
    probe.erase()
    return location


def to_dict(attributes: Any) -> dict[str, Any]:
    """The entries of `op.attributes` or of a `DictAttr`.

    Iterating over one gives entries in old bindings, and names in new ones.
    """
    entries = (attributes[index] for index in range(len(attributes)))
    return {entry.name: entry.attr for entry in entries}


@contextmanager
def quietly(context: Any) -> Iterator[None]:
    """Keeps the errors of a trial from a context that is set to print all errors.

    Old bindings cannot read that setting, and so could not restore it.
    """
    if not getattr(context, "emit_error_diagnostics", False):
        yield
        return
    context.emit_error_diagnostics = False
    try:
        yield
    finally:
        context.emit_error_diagnostics = True
