# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The helpers of BuilderKit/Detail/Helpers/Assumptions.h."""

import re
from collections.abc import Sequence
from typing import Any

from builderkit._bindings import ir, untyped_ir
from builderkit._draft import Draft, recipe_helper
from builderkit._helpers import general


@recipe_helper
def can_select(condition: Any, value: Any) -> bool:
    return not isinstance(condition.type, ir.ShapedType) or isinstance(
        value.type, ir.ShapedType
    )


@recipe_helper
def can_join_along(inputs: Sequence[Any], dim: Any) -> bool:
    ranks = {type_.rank for type_ in general.tensors_of(inputs)}
    return len(ranks) <= 1 and all(0 <= dim.value < rank for rank in ranks)


@recipe_helper
def is_count(count: Any) -> bool:
    return count is None or bool(0 <= count.value < 1 << 31)


@recipe_helper
def callee_takes(state: Draft, callee: Any, count: int) -> bool:
    type_ = general.find_callee_type(state, callee)
    return not isinstance(type_, ir.FunctionType) or count <= len(type_.inputs)


@recipe_helper
def are_llvm_vectors(operand: Any, result: Any) -> bool:
    return result is None or isinstance(operand, ir.VectorType) == isinstance(
        result, ir.VectorType
    )


@recipe_helper
def has_bit_width(type_: Any) -> bool:
    scalar = type_.element_type if isinstance(type_, ir.VectorType) else type_
    return isinstance(scalar, (ir.IntegerType, untyped_ir.FloatType))


@recipe_helper
def have_sizes_in_bits(source: Any, result: Any) -> bool:
    return all(
        isinstance(type_, ir.ShapedType)
        and type_.has_static_shape
        and has_bit_width(type_.element_type)
        # The bindings may have no class for the type of a descriptor.
        for type_ in (source, result)
        if type_ is not None and not str(type_).startswith("!xegpu.mem_desc")
    )


@recipe_helper
def has_memory_space(buffer: Any) -> bool:
    type_ = buffer.type
    return not isinstance(type_, ir.MemRefType) or type_.memory_space is not None


@recipe_helper
def is_accumulator(type_: Any) -> bool:
    first = r"(!llvm\.struct<\()?([su]?i\d+|f16|f32|f64|vector<2xf16>)(?!\w)"
    return type_ is None or re.match(first, str(type_)) is not None


@recipe_helper
def are_accumulators(values: Sequence[Any]) -> bool:
    return len(values) > 0 and is_accumulator(values[0].type)


@recipe_helper
def has_elements_of(result: Any, source: Any) -> bool:
    if not isinstance(result, ir.ShapedType):
        return True
    return bool(result.element_type == general.element_of(source.type))


@recipe_helper
def is_atomic_type(type_: Any) -> bool:
    kinds = r"i\d+$|b?f(16|32|64|80|128)$|vector<|!llvm\.(ptr|vec|ppc_fp128)"
    return type_ is None or re.match(kinds, str(type_)) is not None
