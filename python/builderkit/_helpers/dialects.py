# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The helpers of BuilderKit/Detail/Helpers, other than those for shapes.

The bindings have classes for few types of dialects, so those go through their IR.
"""

from collections.abc import Callable, Sequence
from typing import Any

from builderkit._attributes import integer_attr
from builderkit._bindings import MLIR_VERSION, import_from_bindings, ir, untyped_ir
from builderkit._convert import to_mixed
from builderkit._draft import Draft, recipe_helper
from builderkit._helpers import general
from builderkit._spec import Spec


@recipe_helper
def bound_map(state: Draft, bound: Any) -> Any:
    if isinstance(constant := to_mixed(bound), int):
        return ir.AffineMap.get_constant(constant)
    return ir.AffineMap.get(0, 1, [ir.AffineExpr.get_symbol(0)])


@recipe_helper
def bound_operands(bound: Any) -> list[Any]:
    return [] if isinstance(to_mixed(bound), int) else [bound]


@recipe_helper
def forwarded_types(region: Any, fallback: list[Any]) -> list[Any]:
    types = general.yielded_types(region)
    return types[1:] if types else fallback


@recipe_helper
def case_values_for(state: Draft, flag: Any, cases: Any) -> Any:
    if cases is None or len(cases) == 0:
        return None
    values = [integer_attr(flag.type, number) for number in cases]
    return untyped_ir.DenseElementsAttr.get(
        values, ir.VectorType.get([len(values)], flag.type)
    )


@recipe_helper
def empty_groups(count: int) -> list[list[Any]]:
    return [[]] * count


@recipe_helper
def named_body(state: Draft, spec: Spec) -> Callable[[], None]:
    def fill() -> None:
        # The bindings' function makes the block itself, so it gets a bare twin.
        twin = state.op.operation
        twin = untyped_ir.Operation.create(
            twin.name,
            general.types_of(twin.results),
            list(twin.operands),
            {entry.name: entry.attr for entry in twin.attributes},
            regions=1,
            ip=False,
        ).operation
        import_from_bindings("dialects.linalg").fill_builtin_region(twin)
        source, target = twin.regions[0].blocks[0], state.op.regions[0].blocks[0]
        for old, new in zip(source.arguments, target.arguments, strict=True):
            old.replace_all_uses_with(new)
        for op in list(source.operations):
            target.append(op)
        twin.erase()

    return fill


@recipe_helper
def has_its_operands(spec: Spec, inputs: Sequence[Any], outputs: Sequence[Any]) -> bool:
    """The bindings' definition of a named op tells how many operands it takes."""
    named = getattr(
        import_from_bindings("dialects.linalg"), spec.name.partition(".")[2], None
    )
    if not hasattr(named, "op_def"):
        return True
    operands = named.op_def.registered_operands.values()  # type: ignore[union-attr]
    count = sum(each.kind.name in ("INPUT_TENSOR", "SCALAR") for each in operands)
    return (len(inputs), len(outputs)) == (count, 1)


@recipe_helper
def identity_maps(
    state: Draft, inputs: Sequence[Any], outputs: Sequence[Any]
) -> list[Any]:
    return [general.identity_for(state, general.type_at(state, outputs, 0))] * (
        len(inputs) + len(outputs)
    )


@recipe_helper
def mapper_arguments(inputs: Sequence[Any], destination: Any) -> list[Any]:
    return general.elements_of([*inputs, destination] if MLIR_VERSION >= 22 else inputs)


@recipe_helper
def llvm_index_constant(state: Draft, number: Any) -> Any:
    if MLIR_VERSION < 23:
        return general.index_constant(state, number)
    return integer_attr(ir.IntegerType.get_signless(64, state.loc.context), number)


@recipe_helper
def llvm_constant_type(state: Draft, value: Any) -> Any:
    type_ = general.type_of_attr(state, value)
    if isinstance(type_, ir.RankedTensorType):
        raise state.reject("the value's type is not an LLVM type; set it")
    return (
        ir.IntegerType.get_signless(64, type_.context)
        if isinstance(type_, ir.IndexType)
        else type_
    )


@recipe_helper
def llvm_call_result(state: Draft, callee: Any) -> Any:
    return (
        None
        if callee is None
        else general.signature_of(general.callee_type(state, callee))[1]
    )


@recipe_helper
def llvm_variadic_callee(state: Draft, callee: Any, has_result: bool) -> Any:
    function = state.symbol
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
        for part in (parts if MLIR_VERSION >= 20 else parts[::-1])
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
def first_object_handler(state: Draft) -> Any:
    return ir.Attribute.parse("#gpu.select_object", state.loc.context)


@recipe_helper
def attribution_count(types: Sequence[Any], given: Any) -> int | None:
    return None if not types and given is not None and len(given.blocks) else len(types)
