# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The helpers of BuilderKit/Detail/Helpers/StableHLO.h."""

from collections.abc import Sequence
from typing import Any

from builderkit._bindings import ir
from builderkit._draft import recipe_helper
from builderkit._helpers import general


@recipe_helper
def scalars_of(values: Any, count: int) -> list[Any]:
    return [
        ir.RankedTensorType.get([], element)
        for element in general.elements_of(values)
        for _ in range(count)
    ]


@recipe_helper
def scalars_of_first(values: Sequence[Any], count: int) -> list[Any]:
    return scalars_of(values[:1], count)
