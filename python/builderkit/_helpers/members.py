# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The helpers that look into the types of dialects, which they do through the IR."""

import re
from collections.abc import Sequence
from typing import Any

from builderkit._bindings import ir, untyped_ir
from builderkit._compat import SUBSCRIPT_GIVES_LVALUE
from builderkit._create import describe
from builderkit._draft import Draft, recipe_helper
from builderkit._errors import wrong_kind
from builderkit._helpers import general


def _parse(state: Draft, text: str) -> Any:
    try:
        return ir.Type.parse(text, state.loc.context)
    except untyped_ir.MLIRError as error:
        raise state.reject(describe(error)) from None


def _parameters(state: Draft, type_: Any, name: str) -> list[str]:
    """The IR between the angle brackets of a type that must be a `name`."""
    text = str(type_)
    if not text.startswith(f"{name}<"):
        raise state.reject(f"expected {name}, but got '{text}'")
    return general.split_list(text[len(name) :])[0]


def find_constant(value: Any) -> int | None:
    """The integer that `value` is known to be."""
    names = ("arith.constant", "llvm.mlir.constant", "spirv.Constant")
    if isinstance(value.owner, ir.Block) or value.owner.operation.name not in names:
        return None
    attr = value.owner.attributes["value"]
    return attr.value if isinstance(attr, ir.IntegerAttr) else None


def llvm_members(type_text: str) -> list[str]:
    """The IR of what an LLVM struct or array holds."""
    text = type_text.removeprefix("!llvm.")
    if text.startswith("array<"):
        return [text.partition(" x ")[2][:-1]]
    body = re.match(r'struct<(?:"[^"]*", )?(?:packed )?(\(.*)', text)
    return general.split_list(body[1])[0] if body else []


@recipe_helper
def llvm_member_type(state: Draft, type_: Any, position: Any) -> Any:
    text = str(type_)
    for index in position:
        members = llvm_members(text)
        array = re.match(r"(?:!llvm\.)?array<(\d+)", text)
        if not 0 <= index < (int(array[1]) if array else len(members)):
            raise state.reject(f"'{text}' has no member {index}")
        text = members[0 if array else index]
    return general.parse_llvm_type(text, type_.context)


@recipe_helper
def with_null_character(text: Any) -> Any:
    if not isinstance(text, (str, bytes)):
        raise wrong_kind("a string", text)
    return ir.StringAttr.get((text.encode() if isinstance(text, str) else text) + b"\0")


@recipe_helper
def llvm_c_string_type(state: Draft, text: Any) -> Any:
    size = len(with_null_character(text).value_bytes)
    return _parse(state, f"!llvm.array<{size} x i8>")


@recipe_helper
def llvm_pointer_to(state: Draft, symbol: Any) -> Any:
    op = general.expect_symbol(state, symbol)
    if op.name == "llvm.mlir.alias":
        return general.yielded_type(state, op.regions[0])
    space = op.attributes["addr_space"].value if "addr_space" in op.attributes else 0
    return _parse(state, f"!llvm.ptr<{space}>")


@recipe_helper
def subscript_type(state: Draft, whole: Any) -> Any:
    parts = re.fullmatch(r"!emitc\.(?:array<(?:\d+x)+|ptr<)(.*)>", str(whole.type))
    if not parts:
        raise state.reject("only an array or a pointer tells it; set it")
    return _parse(
        state, f"!emitc.lvalue<{parts[1]}>" if SUBSCRIPT_GIVES_LVALUE else parts[1]
    )


def _spirv_member(state: Draft, text: str, index: int | None) -> str:
    name, bracket, rest = text.partition("<")
    parts = general.split_list(bracket + rest)[0] if bracket else []
    if name == "!spirv.struct":
        members = general.split_list(next(p for p in parts if p.startswith("(")))[0]
        if index is None:
            raise state.reject(f"an index into '{text}' must be a constant")
        if 0 <= index < len(members):
            # An offset or decorations may follow the type.
            return re.sub(r" \[[^<>]*\]$", "", members[index])
    elif name in (
        "vector",
        "!spirv.array",
        "!spirv.rtarray",
        "!spirv.matrix",
        "!spirv.coopmatrix",
        "!spirv.arm.tensor",
    ):
        return re.sub(r"^(?:(?:\d+|\?) ?x ?)*", "", parts[0])
    raise state.reject(f"'{text}' has no member {index or 0}")


@recipe_helper
def spirv_extracted(state: Draft, type_: Any, indices: Any) -> Any:
    text = str(type_)
    for index in indices:
        text = _spirv_member(state, text, index.value)
    return _parse(state, text)


@recipe_helper
def spirv_pointee(state: Draft, pointer: Any) -> Any:
    return _parse(state, _parameters(state, pointer, "!spirv.ptr")[0])


@recipe_helper
def spirv_accessed(state: Draft, base: Any, indices: Sequence[Any]) -> Any:
    text, storage = _parameters(state, base, "!spirv.ptr")
    for index in indices:
        text = _spirv_member(state, text, find_constant(index))
    return _parse(state, f"!spirv.ptr<{text}, {storage}>")


@recipe_helper
def spirv_pair_of(state: Draft, type_: Any) -> Any:
    return _parse(state, f"!spirv.struct<({type_}, {type_})>")


@recipe_helper
def spirv_variable_type(state: Draft, symbol: Any) -> Any:
    op = general.expect_symbol(state, symbol)
    if op.name != "spirv.GlobalVariable":
        raise state.reject("the symbol is no spirv.GlobalVariable")
    return op.attributes["type"].value


@recipe_helper
def pdl_element_of(state: Draft, values: Any) -> Any:
    return _parse(state, "!pdl." + _parameters(state, values.type, "!pdl.range")[0])


@recipe_helper
def pdl_value_range(state: Draft) -> Any:
    return _parse(state, "!pdl.range<value>")


@recipe_helper
def pdl_type_for(state: Draft, value: Any) -> Any:
    is_range = str(value.type).startswith("!pdl.range")
    return _parse(state, "!pdl.range<type>" if is_range else "!pdl.type")


@recipe_helper
def extent_of(state: Draft, shape: Any) -> Any:
    if isinstance(shape.type, ir.ShapedType):
        return shape.type.element_type
    return _parse(state, "!shape.size")


def _width_of(state: Draft, bits: Any) -> int:
    return int(_parameters(state, bits, "!smt.bv")[0])


@recipe_helper
def repeated_bits(state: Draft, part: Any, count: Any) -> Any:
    return _parse(state, f"!smt.bv<{_width_of(state, part) * count.value}>")


@recipe_helper
def locals_for(state: Draft, types: Sequence[Any]) -> list[Any]:
    return [_parse(state, f"!wasmssa<local ref to {type_}>") for type_ in types]
