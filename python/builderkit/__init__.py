# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Typestate builders for MLIR ops.

from builderkit.dialects import arith

total = arith.addi().lhs(x).rhs(y).build()
"""

from builderkit._draft import Draft, recipe_helper
from builderkit._errors import (
    BuildError,
    MissingFieldError,
    NoContextError,
    RepeatedFieldError,
    UnknownOpError,
    VerificationError,
    WrongKindError,
)
from builderkit._regions import copy_of, entry_block, no_blocks, take

__all__ = [
    "BuildError",
    "Draft",
    "MissingFieldError",
    "NoContextError",
    "RepeatedFieldError",
    "UnknownOpError",
    "VerificationError",
    "WrongKindError",
    "copy_of",
    "entry_block",
    "no_blocks",
    "recipe_helper",
    "take",
]
