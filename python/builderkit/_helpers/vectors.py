# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The helpers that make vector types and the maps of transfers."""

from collections.abc import Sequence
from typing import Any

from builderkit._bindings import ir, untyped_ir
from builderkit._create import describe
from builderkit._draft import Draft, recipe_helper
from builderkit._helpers import general, shapes


def _vector_type(
    state: Draft, sizes: Sequence[int], element: Any, scalable: Sequence[bool] = ()
) -> Any:
    try:
        flags = list(scalable) or [False] * len(sizes)
        return ir.VectorType.get(list(sizes), element, scalable=flags, loc=state.loc)
    except untyped_ir.MLIRError as error:
        raise state.reject(describe(error)) from None


@recipe_helper
def transposed_vector(state: Draft, source: Any, permutation: Any) -> Any:
    order = list(permutation)
    if sorted(order) != list(range(source.rank)):
        raise state.reject(f"{order} is no permutation for '{source}'")
    return ir.VectorType.get(
        [source.shape[dim] for dim in order],
        source.element_type,
        scalable=[source.scalable_dims[dim] for dim in order],
        loc=state.loc,
    )


@recipe_helper
def sliced_vector(state: Draft, source: Any, sizes: Any) -> Any:
    if len(sizes) > source.rank:
        raise state.reject(f"there are {len(sizes)} sizes for '{source}'")
    shape = [size.value for size in sizes] + source.shape[len(sizes) :]
    return _vector_type(state, shape, source.element_type, source.scalable_dims)


@recipe_helper
def outer_product_type(state: Draft, lhs: Any, rhs: Any) -> Any:
    sizes, scalable = lhs.shape, lhs.scalable_dims
    if isinstance(rhs, ir.VectorType):
        sizes, scalable = sizes + rhs.shape, scalable + rhs.scalable_dims
    return _vector_type(state, sizes, lhs.element_type, scalable)


@recipe_helper
def shuffled_vector(state: Draft, source: Any, mask: Any) -> Any:
    return _vector_type(state, [len(mask)], source.element_type, [source.scalable])


@recipe_helper
def mem_ref_of_vector(state: Draft, source: Any) -> Any:
    sizes, element = source.shape, source.element_type
    if isinstance(element, ir.VectorType):
        sizes, element = sizes + element.shape, element.element_type
    vector = _vector_type(state, sizes, element)
    return shapes.mem_ref_type(state, [], vector, source.memory_space)


@recipe_helper
def minor_identity_for(state: Draft, whole: Any, vector: Any) -> Any:
    rank = general.rank_of(state, whole)
    if rank == 0 and vector.shape == [1]:
        return ir.AffineMap.get_constant(0)
    inner = whole.element_type
    num_moved = vector.rank - (inner.rank if isinstance(inner, ir.VectorType) else 0)
    if not 0 <= num_moved <= rank:
        raise state.reject(
            f"there is no minor identity map from '{whole}' to '{vector}'"
        )
    return ir.AffineMap.get_minor_identity(rank, num_moved)


@recipe_helper
def bool_like(state: Draft, type_: Any) -> Any:
    bit = ir.IntegerType.get_signless(1, state.loc.context)
    if isinstance(type_, ir.VectorType):
        return _vector_type(state, type_.shape, bit, type_.scalable_dims)
    if isinstance(type_, ir.RankedTensorType):
        return shapes.tensor_type(state, type_.shape, bit, type_.encoding)
    if isinstance(type_, ir.UnrankedTensorType):
        return ir.UnrankedTensorType.get(bit, state.loc)
    return bit
