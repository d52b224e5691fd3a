# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Result types of reshapes and slices. Here a dynamic size is None."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from builderkit._bindings import ir, untyped_ir
from builderkit._compat import PAD_KEEPS_ENCODING
from builderkit._create import describe
from builderkit._draft import Draft, recipe_helper
from builderkit._helpers.general import (
    count_of,
    expect_symbol,
    index_types,
    index_value,
    type_at,
)

DYNAMIC = -(1 << 63)
Size = int | None


def _sizes(numbers: Iterable[int]) -> list[Size]:
    return [None if number == DYNAMIC else number for number in numbers]


def _combine(combine: Callable[[list[int]], int], sizes: Sequence[Size]) -> Size:
    known = [size for size in sizes if size is not None]
    return combine(known) if len(known) == len(sizes) else None


def _raw(state: Draft, sizes: Iterable[Size]) -> list[int]:
    numbers = [DYNAMIC if size is None else size for size in sizes]
    for number in numbers:
        if DYNAMIC < number < 0:
            raise state.reject(f"the size {number} is negative")
        if not DYNAMIC <= number < -DYNAMIC:
            raise state.reject("one of its sizes would not fit in 64 bits")
    return numbers


def _per_dimension(
    state: Draft, type_: Any, numbers: Iterable[int], what: str
) -> list[Size]:
    sizes = _sizes(numbers)
    if len(sizes) != type_.rank:
        raise state.reject(f"there are {len(sizes)} {what} for '{type_}'")
    return sizes


def _groups(state: Draft, reassociation: Any, rank: int) -> list[list[int]]:
    groups = [[dim.value for dim in group] for group in reassociation]
    dims = [dim for group in groups for dim in group]
    if groups and (dims != list(range(rank)) or not all(groups)):
        raise state.reject(
            f"the reassociation {groups} does not list {rank} dimensions in order"
        )
    return groups


def _expansion(
    state: Draft, reassociation: Any, source: Any, rank: int
) -> list[list[int]]:
    groups = _groups(state, reassociation, rank)
    if len(groups) != source.rank:
        raise state.reject(
            f"there are {len(groups)} reassociation groups for '{source}'"
        )
    return groups


def _collapsed(state: Draft, source: Any, reassociation: Any) -> list[Size]:
    shape = _sizes(source.shape)
    groups = _groups(state, reassociation, source.rank)
    return [_combine(math.prod, [shape[dim] for dim in group]) for group in groups]


@recipe_helper
def tensor_type(
    state: Draft, sizes: Iterable[Any], element: Any, encoding: Any = None
) -> Any:
    try:
        return ir.RankedTensorType.get(_raw(state, sizes), element, encoding, state.loc)
    except untyped_ir.MLIRError as error:
        cause = f"a tensor cannot hold '{element}'"
        raise state.reject(cause if encoding is None else describe(error)) from None


@recipe_helper
def mem_ref_type(
    state: Draft, sizes: Iterable[Any], element: Any, space: Any, layout: Any = None
) -> Any:
    # The bindings do not check the class of a layout.
    if layout is not None and not str(layout).startswith(
        ("affine_map", "strided", "#")
    ):
        raise state.reject(f"'{layout}' is no layout")
    try:
        return ir.MemRefType.get(_raw(state, sizes), element, layout, space, state.loc)
    except untyped_ir.MLIRError as error:
        is_plain = space is None and layout is None
        cause = f"a memref cannot hold '{element}'" if is_plain else describe(error)
        raise state.reject(cause) from None


@recipe_helper
def shape_of(type_: Any) -> list[int]:
    return list(type_.shape)


@recipe_helper
def encoding_of(type_: Any) -> Any:
    return type_.encoding


@recipe_helper
def memory_space_of(type_: Any) -> Any:
    return type_.memory_space


@recipe_helper
def layout_of(type_: Any) -> Any:
    identity = ir.AffineMapAttr.get(ir.AffineMap.get_identity(type_.rank))
    return None if type_.layout == identity else type_.layout


@recipe_helper
def per_dimension(state: Draft, whole: Any, numbers: Any, what: str) -> Any:
    if isinstance(whole.type, (ir.RankedTensorType, ir.MemRefType)):
        _per_dimension(state, whole.type, numbers, what)
    return numbers


@recipe_helper
def tensor_of_elements(state: Draft, elements: Sequence[Any]) -> Any:
    return tensor_type(state, [len(elements)], type_at(state, elements, 0))


@recipe_helper
def sliced_tensor(state: Draft, source: Any, sizes: Any) -> Any:
    shape = _per_dimension(state, source, sizes, "sizes")
    return tensor_type(state, shape, source.element_type, source.encoding)


@recipe_helper
def padded_tensor(state: Draft, source: Any, low: Any, high: Any) -> Any:
    parts = (
        _per_dimension(state, source, part, "paddings")
        for part in (source.shape, low, high)
    )
    shape = [_combine(sum, sizes) for sizes in zip(*parts, strict=True)]
    encoding = source.encoding if PAD_KEEPS_ENCODING else None
    return tensor_type(state, shape, source.element_type, encoding)


@recipe_helper
def collapsed_tensor(state: Draft, source: Any, reassociation: Any) -> Any:
    shape = _collapsed(state, source, reassociation)
    return tensor_type(state, shape, source.element_type, source.encoding)


@recipe_helper
def expanded_tensor(state: Draft, source: Any, reassociation: Any, shape: Any) -> Any:
    _expansion(state, reassociation, source, len(shape))
    return tensor_type(state, shape, source.element_type, source.encoding)


@recipe_helper
def concatenated_tensor(state: Draft, inputs: Sequence[Any], dim: Any) -> Any:
    first = type_at(state, inputs, 0)
    for value in inputs:
        if (
            not isinstance(value.type, ir.RankedTensorType)
            or not 0 <= dim.value < value.type.rank
        ):
            raise state.reject(
                f"'{value.type}' is no tensor with a dimension {dim.value}"
            )
    shapes = [
        _per_dimension(state, first, value.type.shape, "dimensions") for value in inputs
    ]
    shape = [
        _combine(sum, sizes)
        if index == dim.value
        else next((n for n in sizes if n is not None), None)
        for index, sizes in enumerate(zip(*shapes, strict=True))
    ]
    return tensor_type(state, shape, first.element_type)


@recipe_helper
def tensor_output_shape(
    state: Draft, value: Any, source: Any, result: Any, reassociation: Any
) -> list[Any]:
    shape: list[Any] = _sizes(result.shape)
    dim_op = "tensor.dim" if isinstance(source, ir.RankedTensorType) else "memref.dim"
    for dim, group in enumerate(_expansion(state, reassociation, source, result.rank)):
        unknown = [each for each in group if shape[each] is None]
        if len(unknown) > 1:
            raise state.reject(
                "a group has several dynamic sizes; call .mixed_output_shape()"
            )
        if unknown and source.is_dynamic_dim(dim):
            position = index_value(state, dim)
            whole = state.create(dim_op, position.type, [value, position])
            rest = index_value(
                state, math.prod(shape[each] for each in group if each != unknown[0])
            )
            shape[unknown[0]] = state.create("arith.divsi", rest.type, [whole, rest])
    if any(size is None for size in shape):
        raise state.reject(f"'{result}' has a dynamic size where '{source}' has none")
    return shape


@recipe_helper
def mem_ref_output_shape(
    state: Draft, value: Any, source: Any, result: Any, reassociation: Any
) -> list[Any]:
    return tensor_output_shape(state, value, source, result, reassociation)


@recipe_helper
def sliced_mem_ref(
    state: Draft, source: Any, offsets: Any, sizes: Any, strides: Any
) -> Any:
    try:
        raw_strides, raw_offset = source.get_strides_and_offset()
    except RuntimeError:
        raise state.reject("the layout of the source is not strided") from None

    def scale(numbers: Any, what: str) -> list[Size]:
        pairs = zip(
            _per_dimension(state, source, numbers, what),
            _sizes(raw_strides),
            strict=True,
        )
        return [0 if 0 in pair else _combine(math.prod, pair) for pair in pairs]

    offset = _combine(sum, _sizes([raw_offset]) + scale(offsets, "offsets"))
    layout = ir.StridedLayoutAttr.get(
        DYNAMIC if offset is None else offset,
        [DYNAMIC if stride is None else stride for stride in scale(strides, "strides")],
        source.context,
    )
    shape = _per_dimension(state, source, sizes, "sizes")
    return mem_ref_type(state, shape, source.element_type, source.memory_space, layout)


def _has_layout(source: Any) -> bool:
    """To MLIR, `strided<[1]>` is the identity too."""
    return bool(source.affine_map != ir.AffineMap.get_identity(source.rank))


def _get_strides(state: Draft, source: Any) -> tuple[list[Size], int]:
    try:
        strides, offset = source.get_strides_and_offset()
    except RuntimeError:
        raise state.reject("the layout of the source is not strided") from None
    return _sizes(strides), offset


def _strided(state: Draft, source: Any, shape: Any, strides: Sequence[Size]) -> Any:
    raw = [DYNAMIC if stride is None else stride for stride in strides]
    layout = ir.StridedLayoutAttr.get(_get_strides(state, source)[1], raw)
    return mem_ref_type(state, shape, source.element_type, source.memory_space, layout)


def _collapsed_stride(state: Draft, source: Any, group: Sequence[int]) -> Size:
    sizes, strides = _sizes(source.shape), _get_strides(state, source)[0]
    # The stride of a dimension of size 1 means nothing.
    dims = [dim for dim in group if sizes[dim] != 1] or group[:1]
    expected = strides[dims[-1]]
    for dim in reversed(dims):
        if None not in (expected, strides[dim]) and expected != strides[dim]:
            raise state.reject(
                f"the dimensions of '{source}' to collapse are not contiguous"
            )
        expected = _combine(math.prod, [expected, sizes[dim]])
    # A dynamic size may turn out to be 1.
    is_known = sizes[dims[-1]] is not None or dims[-1] == group[0]
    return strides[dims[-1]] if is_known else None


@recipe_helper
def collapsed_mem_ref(state: Draft, source: Any, reassociation: Any) -> Any:
    shape = _collapsed(state, source, reassociation)
    if not _has_layout(source):
        return mem_ref_type(state, shape, source.element_type, source.memory_space)
    groups = _groups(state, reassociation, source.rank)
    strides = [_collapsed_stride(state, source, group) for group in groups]
    return _strided(state, source, shape, strides)


@recipe_helper
def expanded_mem_ref(state: Draft, source: Any, reassociation: Any, shape: Any) -> Any:
    groups = _expansion(state, reassociation, source, len(shape))
    if not _has_layout(source):
        return mem_ref_type(state, shape, source.element_type, source.memory_space)
    sizes = _sizes(shape)
    strides: list[Size] = [1] * len(sizes)
    for group, stride in zip(groups, _get_strides(state, source)[0], strict=True):
        for dim in group:
            strides[dim] = _combine(
                math.prod, [stride, *sizes[dim + 1 : group[-1] + 1]]
            )
    return _strided(state, source, shape, strides)


@recipe_helper
def reinterpreted_mem_ref(
    state: Draft, source: Any, offsets: Any, sizes: Any, strides: Any
) -> Any:
    if len(offsets) != 1:
        raise state.reject(f"there are {len(offsets)} offsets, and not one")
    layout = ir.StridedLayoutAttr.get(offsets[0], list(strides))
    return mem_ref_type(state, sizes, source.element_type, source.memory_space, layout)


def _select_dims(state: Draft, source: Any, dims: Sequence[int]) -> Any:
    shape = [source.shape[dim] for dim in dims]
    if isinstance(source, ir.RankedTensorType):
        return tensor_type(state, shape, source.element_type, source.encoding)
    strides = _get_strides(state, source)[0]
    return _strided(state, source, shape, [strides[dim] for dim in dims])


@recipe_helper
def transposed_mem_ref(state: Draft, source: Any, permutation: Any) -> Any:
    order = permutation.value
    if not order.is_permutation or order.n_dims != source.rank:
        raise state.reject(f"{permutation} is no permutation for '{source}'")
    dims = [ir.AffineDimExpr(result).position for result in order.results]
    return _select_dims(state, source, dims)


@recipe_helper
def without_dims(state: Draft, type_: Any, dims: Any) -> Any:
    if dims is None:
        return type_
    kept = list(range(type_.rank))
    for dim in dims:
        if dim not in kept or type_.shape[dim] != 1:
            raise state.reject(
                f"dropDims: '{type_}' has no dimension {dim} of size 1 left to drop"
            )
        kept.remove(dim)
    return _select_dims(state, type_, kept)


def _grid_shape(state: Draft, grid: Any) -> list[Size]:
    attributes = expect_symbol(state, grid).attributes
    if "shape" not in attributes:
        raise state.reject(f"{grid} is no grid")
    return _sizes(attributes["shape"])


@recipe_helper
def index_per_axis(state: Draft, grid: Any, axes: Any) -> list[Any]:
    return index_types(state, count_of(axes) or len(_grid_shape(state, grid)))


@recipe_helper
def sliced_over_grid(state: Draft, source: Any, grid: Any, axes: Any, dim: Any) -> Any:
    devices, sizes = _grid_shape(state, grid), _sizes(source.shape)
    if not 0 <= dim.value < len(sizes):
        raise state.reject(f"'{source}' has no dimension {dim.value}")
    for axis in axes or ():
        if not 0 <= axis < len(devices) or devices[axis] == 0:
            raise state.reject(f"{grid} has no devices on axis {axis}")
        sizes[dim.value] = _combine(
            lambda pair: pair[0] // pair[1], [sizes[dim.value], devices[axis]]
        )
    return tensor_type(state, sizes, source.element_type, source.encoding)
