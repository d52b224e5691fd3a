# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The helpers of BuilderKit/Detail/Helpers/Structured.h."""

from collections.abc import Callable, Sequence
from typing import Any

from builderkit._bindings import import_from_bindings, ir, untyped_ir
from builderkit._compat import MAP_TAKES_DESTINATION, to_dict
from builderkit._draft import Draft, recipe_helper
from builderkit._helpers import general
from builderkit._spec import Spec

_FLOATS = {"float"}
_REALS = {"bool", "integer", "float"}
_NUMBERS = _REALS | {"complex"}
_UNARY = (
    "abs acos acosh asin asinh atan atanh ceil cos erf exp floor log log10 log1p log2 "
    "negf reciprocal round rsqrt sin sqrt square tan tanh"
)
# The classes of element type that each function of the inputs takes.
_DOMAINS = {
    **dict.fromkeys((*_UNARY.split(), "powf"), _FLOATS),
    **dict.fromkeys(("add", "mul"), _NUMBERS),
    **dict.fromkeys(("sub", "div"), _NUMBERS - {"bool"}),
    **dict.fromkeys(("max", "max_signed", "max_unsigned", "select"), _REALS),
    **dict.fromkeys(("min", "min_signed", "min_unsigned"), _REALS),
    "div_unsigned": {"integer"},
}


def _classify(type_: Any) -> str:
    if isinstance(type_, ir.IntegerType):
        return "bool" if type_.width == 1 else "integer"
    if isinstance(type_, untyped_ir.FloatType):
        return "float"
    if isinstance(type_, ir.ComplexType):
        return "complex"
    return "index" if isinstance(type_, ir.IndexType) else "other"


def _reduction_domain(name: str) -> set[str] | None:
    """The classes in which the op adds up or compares; None for another op."""
    if name == "scaled_contract":
        return _FLOATS
    if not (
        name.startswith(("conv_", "depthwise_conv_", "pooling_"))
        or name.endswith(("matvec", "vecmat", "mmt4d"))
        or "matmul" in name
        or name in ("dot", "contract")
    ):
        return None
    domain = _REALS if "_max" in name or "_min" in name else _NUMBERS
    is_quantized = name.endswith("_q") or name.startswith("quantized_")
    return domain - {"bool"} if is_quantized else domain


def _can_compute(name: str, function: str, classes: list[str]) -> bool | None:
    """Whether the op's region builder survives these; the last is the output's.

    Gives None for an op or a function that is not known here.
    """
    if name in ("broadcast", "copy", "fill", "transpose"):
        return True
    *inputs, output = classes
    domain = _DOMAINS.get(function)
    if domain and not name.startswith("elemwise_"):
        if function == "select" and inputs.pop(0) != "bool":
            return False
        return len(set(inputs)) == 1 and inputs[0] in domain
    if name == "fill_rng_2d":
        return inputs == ["float", "float", "integer"]
    # The others convert each input to the type of the output, and compute in it.
    domain = domain or _reduction_domain(name)
    if not domain:
        return None
    convertible = _REALS | {
        output,
        "index" if output in ("bool", "integer") else output,
    }
    return output in domain and set(inputs) <= convertible


@recipe_helper
def named_body(state: Draft, spec: Spec) -> Callable[[], None]:
    def fill() -> None:
        types = general.types_of(state.op.regions[0].blocks[0].arguments)
        name = function = spec.name.partition(".")[2]
        for attribute in ("kind", "fun"):
            if attribute in state.op.attributes:
                function = str(state.op.attributes[attribute]).partition("<")[2][:-1]
        is_safe = _can_compute(name, function, [_classify(type_) for type_ in types])
        if is_safe is None:
            raise state.reject(
                f"BuilderKit does not know which element types '{function}' takes; "
                "give the region a callable"
            )
        if not is_safe:
            listed = ", ".join(map(str, types))
            raise state.reject(
                f"the op cannot compute with the element types ({listed})"
            )
        # The bindings' function makes the block itself, so it gets a bare twin.
        twin = state.op.operation
        twin = untyped_ir.Operation.create(
            twin.name,
            general.types_of(twin.results),
            list(twin.operands),
            to_dict(twin.attributes),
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
def has_operands_for(kind: Any, inputs: Sequence[Any], outputs: Sequence[Any]) -> bool:
    function = str(kind).partition("<")[2][:-1]
    count = 3 if function == "select" else 1 if function in _UNARY.split() else 2
    return len(outputs) == 1 and (len(inputs) == count or function not in _DOMAINS)


@recipe_helper
def default_maps(state: Draft, spec: Spec) -> list[Any]:
    """The maps of a matrix product: of its two inputs, and of its output."""
    dims, *operands = {
        "linalg.matmul": ("m, n, k", "m, k", "k, n", "m, n"),
        "linalg.batch_matmul": ("b, m, n, k", "b, m, k", "b, k, n", "b, m, n"),
        "linalg.batch_reduce_matmul": ("b, m, n, k", "b, m, k", "b, k, n", "m, n"),
    }[spec.name]
    return [
        ir.Attribute.parse(f"affine_map<({dims}) -> ({each})>") for each in operands
    ]


@recipe_helper
def identity_maps(
    state: Draft, inputs: Sequence[Any], outputs: Sequence[Any]
) -> list[Any]:
    return [general.identity_for(state, general.type_at(state, outputs, 0))] * (
        len(inputs) + len(outputs)
    )


@recipe_helper
def mapper_arguments(inputs: Sequence[Any], destination: Any) -> list[Any]:
    return general.elements_of(
        [*inputs, destination] if MAP_TAKES_DESTINATION else inputs
    )
