# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Undoes the `take` of a chain inside a callable, if the chain around it fails.

By then the callable may have erased either op, and a handle does not learn of that.
So only what is found again in the IR is touched.
"""

import warnings
from collections.abc import Sequence
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from builderkit._regions import ancestors_of, move_blocks, owner_of
from builderkit._remains import walk


@dataclass(frozen=True)
class Loan:
    """The first of some blocks that were moved, and the op and region that had them."""

    block: Any
    lender: Any
    position: int


open_loans: ContextVar[list[Loan] | None] = ContextVar("open_loans", default=None)
"""Those of the innermost chain whose callable is running."""


def make_loan(source: Any) -> Loan:
    """Describes the blocks of a region that is about to lose them."""
    lender = owner_of(source.blocks[0])
    return Loan(source.blocks[0], lender, list(lender.regions).index(source))


def _find_source(loan: Loan, ops: list[Any]) -> Any:
    """The region that the blocks came from, if it is still there and empty."""
    # A handle through which its op was erased raises a RuntimeError.
    with suppress(RuntimeError, ValueError, IndexError):
        source = ops[ops.index(loan.lender)].regions[loan.position]
        return None if len(source.blocks) else source
    return None


def return_loans(name: str, created: Sequence[Any], loans: Sequence[Loan]) -> None:
    """Moves back the blocks that would go with the ops that a failed chain has `created`."""
    failed = next(op for op in created if len(op.regions))
    holders = {
        block: region
        for op in walk(failed)
        for region in op.regions
        for block in region
    }
    ops = list(walk([failed, *ancestors_of(failed)][-1]))
    for loan in reversed(loans):
        if (region := holders.get(loan.block)) is None:
            continue
        if (source := _find_source(loan, ops)) is None:
            cause = "their op is gone, refilled or in another module"
            message = (
                f"{name}: blocks that a chain inside took cannot be put back; {cause}"
            )
            warnings.warn(message, RuntimeWarning, stacklevel=2)
        else:
            move_blocks(region, source)
            holders[loan.block] = source
