# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The helpers of BuilderKit/Detail/Helpers, but for shapes and structured ops.

The bindings have classes for few types of dialects, so those go through their IR.
"""

import re
from collections.abc import Sequence
from typing import Any

from builderkit._attributes import integer_attr
from builderkit._bindings import ir, untyped_ir
from builderkit._compat import ITERATOR_COMES_FIRST, LLVM_CONSTANT_TAKES_INDEX
from builderkit._convert import to_mixed
from builderkit._draft import Draft, recipe_helper
from builderkit._helpers import general
from builderkit._helpers.members import find_constant, llvm_members
from builderkit._regions import ancestors_of


def _is_dimension(value: Any) -> bool:
    """Whether `value` changes with the index of an affine loop."""
    owner = value.owner
    if isinstance(owner, ir.Block):
        return owner.owner.operation.name in ("affine.for", "affine.parallel")
    names = ("affine.apply", "affine.delinearize_index", "affine.linearize_index")
    return owner.operation.name in names and any(map(_is_dimension, owner.operands))


@recipe_helper
def bound_map(state: Draft, bound: Any) -> Any:
    if isinstance(constant := to_mixed(bound), int):
        return ir.AffineMap.get_constant(constant)
    if _is_dimension(constant):
        return ir.AffineMap.get_identity(1)
    return ir.AffineMap.get(0, 1, [ir.AffineExpr.get_symbol(0)])


@recipe_helper
def bound_operands(bound: Any) -> list[Any]:
    return [] if isinstance(to_mixed(bound), int) else [bound]


@recipe_helper
def forwarded_types(region: Any, fallback: list[Any]) -> list[Any]:
    types = general.yielded_types(region)
    return types[1:] if types else fallback


@recipe_helper
def parent_arguments(op: Any) -> list[Any]:
    parent = next(ancestors_of(op.operation), None)
    return general.types_of(parent.regions[0].blocks[0].arguments) if parent else []


@recipe_helper
def loop_bound(state: Draft, number: int, is_unsigned: bool, *others: Any) -> Any:
    other = next((each for each in others if each is not None), None)
    type_ = general.type_of(other)
    half = 1 << (type_.width if isinstance(type_, ir.IntegerType) else 64) >> 1
    if number < 0 if is_unsigned else not -half <= number < half:
        kind = "unsigned" if is_unsigned else "signed"
        raise state.reject(
            f"{number} is out of range for a loop that compares {kind} numbers of this type"
        )
    return general.constant_like(state, number, other)


@recipe_helper
def case_values_for(state: Draft, flag: Any, cases: Any) -> Any:
    if cases is None or len(cases) == 0:
        return None
    values = [integer_attr(flag.type, number) for number in cases]
    return untyped_ir.DenseElementsAttr.get(
        values, ir.VectorType.get([len(values)], flag.type)
    )


@recipe_helper
def has_cases_for(values: Any, destinations: Sequence[Any]) -> bool:
    return values is not None or not destinations


@recipe_helper
def first_type_or_index(state: Draft, values: Sequence[Any]) -> Any:
    return values[0].type if values else ir.IndexType.get(state.loc.context)


@recipe_helper
def empty_groups(count: int) -> list[list[Any]]:
    return [[]] * count


@recipe_helper
def llvm_index_constant(state: Draft, number: Any) -> Any:
    if LLVM_CONSTANT_TAKES_INDEX:
        return general.index_constant(state, number)
    return integer_attr(ir.IntegerType.get_signless(64, state.loc.context), number)


@recipe_helper
def llvm_constant_type(state: Draft, value: Any) -> Any:
    type_ = general.type_of_attr(state, value)
    is_index = isinstance(type_, ir.IndexType)
    if isinstance(type_, ir.RankedTensorType) or (
        is_index and not LLVM_CONSTANT_TAKES_INDEX
    ):
        raise state.reject("the value's type is not an LLVM type; set it")
    return ir.IntegerType.get_signless(64, type_.context) if is_index else type_


@recipe_helper
def llvm_call_result(state: Draft, callee: Any) -> Any:
    return (
        None
        if callee is None
        else general.signature_of(general.callee_type(state, callee))[1]
    )


@recipe_helper
def llvm_callee_convention(state: Draft, callee: Any) -> Any:
    function = None if callee is None else general.find_callee(state, callee)
    if function is None or "CConv" not in function.attributes:
        return None
    return function.attributes["CConv"]


@recipe_helper
def fits_llvm_callee(
    state: Draft, callee: Any, operands: Sequence[Any], has_result: bool
) -> bool:
    return general.fits_callee(state, callee, operands, has_result)


@recipe_helper
def is_in_space_of(result: Any, base: Any) -> bool:
    if result is None or result == base.type:
        return True
    pointers = [re.search(r"\bptr(<\d+>)?", str(each)) for each in (result, base.type)]
    return None in pointers or len({each[0] for each in pointers if each}) == 1


@recipe_helper
def with_inbounds(flags: Any, is_set: bool) -> Any:
    # The lowest bit is `inbounds`, which implies the next, `nusw`.
    bits = 0 if flags is None else flags.value
    cleared = bits & ~3 if bits & 1 else bits
    return integer_attr(
        ir.IntegerType.get_signless(32), bits | 3 if is_set else cleared
    )


@recipe_helper
def folded_struct_indices(element: Any, raw: Any, values: Sequence[Any]) -> Any:
    marker = -(1 << 31)
    if all(find_constant(value) is None for value in values) or len(values) != list(
        raw
    ).count(marker):
        return None
    rest = iter(values)
    indices = [next(rest) if number == marker else number for number in raw]
    outer = str(element.value)
    for position, index in enumerate(indices[1:], 1):
        members = llvm_members(outer)
        if not outer.removeprefix("!llvm.").startswith("struct<"):
            outer = members[0] if members else ""
            continue
        number = index if isinstance(index, int) else find_constant(index)
        if number is None or not 0 <= number < len(members):
            break
        indices[position], outer = number, members[number]
    return indices


@recipe_helper
def llvm_variadic_callee(state: Draft, callee: Any, has_result: bool) -> Any:
    function = state.found[1] if state.symbol is None else state.symbol
    if callee is not None and not has_result:
        function = general.find_callee(state, callee)
    type_ = None if function is None else general.callee_type(state, callee)
    return type_ if str(type_).endswith("...)>") else None


@recipe_helper
def awaited_type(operand: Any) -> Any:
    _, is_value, held = str(operand.type).partition("!async.value<")
    return ir.Type.parse(held[:-1], operand.type.context) if is_value else None


@recipe_helper
def awaited_types(operands: Sequence[Any]) -> list[Any]:
    return [awaited_type(operand) or operand.type for operand in operands]


@recipe_helper
def async_values_of(types: Sequence[Any]) -> list[Any]:
    return [ir.Type.parse(f"!async.value<{type_}>", type_.context) for type_ in types]


@recipe_helper
def returns_async_values(function: Any) -> bool:
    results = function.attributes["function_type"].value.results
    return any(str(type_).startswith("!async.value") for type_ in results)


def _iterator_type(space: Any) -> Any:
    return ir.Type.parse(
        str(space).replace(".iter_space<", ".iterator<", 1), space.context
    )


@recipe_helper
def coordinate_types(state: Draft, levels: Any) -> list[Any]:
    return general.index_types(state, (levels.value % (1 << 64)).bit_count())


@recipe_helper
def iterate_arguments(
    state: Draft, space: Any, carried: Sequence[Any], levels: Any
) -> list[Any]:
    parts = [
        general.types_of(carried),
        coordinate_types(state, levels),
        [_iterator_type(space)],
    ]
    return [
        type_
        for part in (parts[::-1] if ITERATOR_COMES_FIRST else parts)
        for type_ in part
    ]


@recipe_helper
def case_iterators(
    state: Draft, spaces: Sequence[Any], cases: Any, index: int
) -> list[Any]:
    if index >= len(cases):
        raise state.reject(f"there is no case for region {index}")
    return [
        _iterator_type(space.type)
        for bit, space in enumerate(spaces)
        if cases[index].value >> bit & 1
    ]


@recipe_helper
def handle_type(state: Draft, root: Any) -> Any:
    return (
        ir.Type.parse("!transform.any_op", state.loc.context)
        if root is None
        else root.type
    )


@recipe_helper
def any_op(state: Draft) -> Any:
    return handle_type(state, None)


@recipe_helper
def handle_to(state: Draft, name: str) -> Any:
    return ir.Type.parse(f'!transform.op<"{name}">', state.loc.context)


@recipe_helper
def loop_handles(state: Draft, sizes: Any, is_one_loop: bool) -> list[Any]:
    count = 1 if is_one_loop else sum(size != 0 for size in sizes or ())
    return [any_op(state)] * count


@recipe_helper
def split_handles(state: Draft, whole: Any, count: Any) -> list[Any]:
    if not 0 <= count.value < 1 << 16:
        raise state.reject(f"it cannot have {count.value} results")
    return [whole.type] * int(count.value)


@recipe_helper
def first_object_handler(state: Draft) -> Any:
    return ir.Attribute.parse("#gpu.select_object", state.loc.context)


@recipe_helper
def attribution_count(types: Sequence[Any], given: Any) -> int | None:
    return None if not types and given is not None and len(given.blocks) else len(types)


@recipe_helper
def num_inputs_of(signature: Any) -> int:
    return len(general.signature_of(signature.value)[0])


@recipe_helper
def private_types(body: Any, num_others: int, count: Any) -> list[Any]:
    arguments = (
        body.blocks[0].arguments if body is not None and len(body.blocks) else []
    )
    return general.types_of(arguments)[num_others + (count.value if count else 0) :]


@recipe_helper
def workgroup_types(body: Any, num_others: int, count: Any) -> list[Any]:
    return private_types(body, num_others, None)[: count.value if count else 0]
