# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The helpers of BuilderKit/RecipeHelpers.h."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from builderkit._attributes import float_attr, integer_attr
from builderkit._bindings import ir, untyped_ir
from builderkit._convert import to_type, to_value
from builderkit._create import check_registered
from builderkit._draft import Draft, recipe_helper
from builderkit._regions import ancestors_of, current_ip, find_terminator, owner_of


@recipe_helper
def count_of(elements: Any) -> int:
    if isinstance(elements, untyped_ir.AffineMapAttr):
        return len(elements.value.results)
    return 0 if elements is None else len(elements)


@recipe_helper
def is_any(elements: Any) -> bool:
    return count_of(elements) != 0


@recipe_helper
def repeated(element: Any, count: int) -> list[Any]:
    return [element] * count


@recipe_helper
def choose(condition: bool, if_true: Any, if_false: Any) -> Any:
    return if_true if condition else if_false


@recipe_helper
def parsed_type(state: Draft, text: str) -> Any:
    return ir.Type.parse(text, state.loc.context)


@recipe_helper
def type_of(value: Any) -> Any:
    return None if value is None else value.type


@recipe_helper
def type_of_attr(state: Draft, attr: Any) -> Any:
    if isinstance(attr, ir.TypeAttr):
        return attr.value
    if isinstance(type_ := attr.type, ir.NoneType):
        raise state.reject(f"the attribute '{attr}' has no type to derive it from")
    return type_


@recipe_helper
def type_at(state: Draft, values: Sequence[Any], index: int) -> Any:
    if index >= len(values):
        raise state.reject(f"there is no operand {index} to take a type from")
    return values[index].type


@recipe_helper
def types_of(values: Sequence[Any]) -> list[Any]:
    return [value.type for value in values]


@recipe_helper
def element_of(type_: Any) -> Any:
    return type_.element_type if isinstance(type_, ir.ShapedType) else type_


@recipe_helper
def elements_of(values: Any) -> list[Any]:
    return [
        element_of(type_)
        if isinstance(type_, (ir.MemRefType, ir.RankedTensorType))
        else type_
        for type_ in types_of([values] if isinstance(values, ir.Value) else values)
    ]


@recipe_helper
def tensors_of(values: Any) -> list[Any]:
    types = types_of([values] if isinstance(values, ir.Value) else values)
    return [type_ for type_ in types if isinstance(type_, ir.RankedTensorType)]


@recipe_helper
def tensor_of(value: Any) -> Any:
    return next(iter(tensors_of(value)), None)


@recipe_helper
def rank_of(state: Draft, type_: Any) -> int:
    if not isinstance(type_, ir.ShapedType) or not type_.has_rank:
        raise state.reject(f"expected a ranked type, but got '{type_}'")
    return int(type_.rank)


@recipe_helper
def index_types(state: Draft, count: int) -> list[Any]:
    return [ir.IndexType.get(state.loc.context)] * count


@recipe_helper
def yielded_types(region: Any) -> list[Any]:
    for block in reversed(list(region.blocks) if region is not None else []):
        terminator = find_terminator(block)
        if terminator is None or terminator.operation.successors:
            continue
        if len(terminator.operands):
            return types_of(terminator.operands)
    return []


@recipe_helper
def yielded_type(state: Draft, *regions: Any) -> Any:
    for region in regions:
        if len(types := yielded_types(region)) == 1:
            return types[0]
    raise state.reject("no region yields one value to take its type from; set it")


def _blank_strings(text: str) -> str:
    """Hides the brackets and commas in strings, in which a quote is always escaped."""
    return re.sub(r'"[^"]*"', lambda string: "_" * len(string[0]), text)


def split_list(text: str) -> tuple[list[str], str]:
    """Splits the parenthesized list at the start of `text`, and gives the rest."""
    parts, start, depth = [], 1, 0
    for position, char in enumerate(_blank_strings(text)):
        depth += char in "(<[{"
        depth -= char in ")]}" or (char == ">" and text[position - 1] != "-")
        if depth == 0 or (depth == 1 and char == ","):
            parts.append(text[start:position].strip())
            start = position + 1
        if depth == 0:
            return [part for part in parts if part], text[start:]
    return [], text


def parse_llvm_type(text: str, context: Any) -> Any:
    """Inside an LLVM type, the others stand without their prefix."""
    try:
        return ir.Type.parse(text, context)
    except untyped_ir.MLIRError:
        return ir.Type.parse(f"!llvm.{text}", context)


def signature_of(type_: Any) -> tuple[list[Any], list[Any]]:
    """The argument and result types of a builtin or LLVM function type."""
    if isinstance(type_, ir.FunctionType):
        return list(type_.inputs), list(type_.results)
    text = str(type_)
    if not text.startswith("!llvm.func<"):
        raise Draft.reject(
            f"expected a function type, but got '{type_}'; state the types"
        )
    # The bindings have no class for it, and its list is the last one in the text.
    starts = (
        i
        for i, char in enumerate(_blank_strings(text))
        if char == "(" and split_list(text[i:])[1] == ">"
    )
    start = next(starts)

    parse = partial(parse_llvm_type, context=type_.context)
    result = text[len("!llvm.func<") : start].strip()
    inputs = [parse(part) for part in split_list(text[start:])[0] if part != "..."]
    return inputs, [] if result == "void" else [parse(result)]


@recipe_helper
def arguments_of(function: Any) -> list[Any]:
    return signature_of(function.attributes["function_type"].value)[0]


@recipe_helper
def returns_values(function: Any) -> bool:
    return bool(signature_of(function.attributes["function_type"].value)[1])


@recipe_helper
def results_of(state: Draft, type_: Any) -> list[Any]:
    return signature_of(type_)[1]


def find_callee(state: Draft, callee: Any) -> Any:
    """The op that was given as `callee`, else the nearest symbol of its name."""
    if state.symbol is not None:
        return state.symbol
    if state.found[0] is None or state.found[0] != callee:
        state.found = callee, _search(state, callee)
    return state.found[1]


def _search(state: Draft, callee: Any) -> Any:
    point = current_ip(state.ip)
    scope = owner_of(point.block) if point else None
    while scope is not None:
        try:
            table = ir.SymbolTable(scope)
        except (RuntimeError, TypeError):  # The op has no symbol table.
            scope = next(ancestors_of(scope), None)
            continue
        return table[callee.value] if callee.value in table else None  # noqa: SIM401
    return None


def expect_symbol(state: Draft, symbol: Any) -> Any:
    if (op := find_callee(state, symbol)) is None:
        raise state.reject(
            f"no symbol {symbol} is visible from the insertion point; "
            "give the symbol's op, or the result types"
        )
    return op.operation


@recipe_helper
def callee_type(state: Draft, callee: Any) -> Any:
    if (type_ := find_callee_type(state, callee)) is None:
        raise state.reject(
            f"no function {callee} is visible from the insertion point; "
            "give the callee's op, or the result types"
        )
    return type_


def find_callee_type(state: Draft, callee: Any) -> Any:
    """The same, but None for an unknown one."""
    function = None if callee is None else find_callee(state, callee)
    if function is None or "function_type" not in function.attributes:
        return None
    return function.attributes["function_type"].value


@recipe_helper
def fits_callee(
    state: Draft, callee: Any, operands: Sequence[Any], has_results: bool
) -> bool:
    type_ = None if has_results else find_callee_type(state, callee)
    if type_ is None:
        return True
    wanted = signature_of(type_)[0]
    is_variadic = str(type_).endswith("...)>")
    return types_of(operands[: len(wanted)] if is_variadic else operands) == wanted


@recipe_helper
def index_constant(state: Draft, number: Any) -> Any:
    return integer_attr(ir.IndexType.get(state.loc.context), number)


@recipe_helper
def integer_constant(state: Draft, type_: Any, number: Any) -> Any:
    return integer_attr(type_, number)


@recipe_helper
def float_constant(state: Draft, type_: Any, number: Any) -> Any:
    return float_attr(type_, number)


def _or_splat(state: Draft, type_: Any, make: Callable[[Any], Any]) -> Any:
    if not isinstance(
        type_, (ir.VectorType, ir.RankedTensorType, ir.UnrankedTensorType)
    ):
        return make(to_type(type_))
    if not type_.has_static_shape:
        raise state.reject(f"a splat needs a static shape, but got '{type_}'")
    return ir.DenseElementsAttr.get_splat(type_, make(type_.element_type))


@recipe_helper
def integer_or_splat(state: Draft, type_: Any, number: Any) -> Any:
    return _or_splat(state, type_, lambda scalar: integer_attr(scalar, number))


@recipe_helper
def float_or_splat(state: Draft, type_: Any, number: Any) -> Any:
    return _or_splat(state, type_, lambda scalar: float_attr(scalar, number))


@recipe_helper
def zero_of(state: Draft, type_: Any) -> Any:
    def make(scalar: Any) -> Any:
        if isinstance(scalar, (ir.IntegerType, ir.IndexType)):
            return integer_attr(scalar, 0)
        is_float = isinstance(scalar, untyped_ir.FloatType)
        if is_float and (zero := float_attr(scalar, 0.0)).value == 0:
            return zero
        raise state.reject(f"'{scalar}' has no zero")

    element = type_.element_type if isinstance(type_, ir.ShapedType) else None
    if isinstance(element, ir.ComplexType) and type_.has_static_shape:
        part = make(element.element_type).type
        # New bindings cannot hand out such an attribute if they have parsed it.
        zeros = bytes(2 * ((part.width + 7) // 8))
        return untyped_ir.DenseElementsAttr.get(zeros, type=type_)
    return _or_splat(state, type_, make)


@recipe_helper
def constant_of(state: Draft, number: int, type_: Any) -> Any:
    check_registered("arith.constant", type_.context)
    return state.create("arith.constant", type_, value=integer_attr(type_, number))


@recipe_helper
def index_value(state: Draft, number: int) -> Any:
    return constant_of(state, number, ir.IndexType.get(state.loc.context))


@recipe_helper
def constant_like(state: Draft, number: int, *others: Any) -> Any:
    for other in others:
        if other is not None:
            return constant_of(state, number, other.type)
    return index_value(state, number)


@recipe_helper
def yielding(value: Any) -> Callable[[], Any]:
    checked = to_value(value)
    return lambda: checked


@recipe_helper
def empty_array(state: Draft) -> list[Any]:
    return []


@recipe_helper
def identity_for(state: Draft, type_: Any) -> Any:
    return ir.AffineMap.get_identity(rank_of(state, type_), state.loc.context)
