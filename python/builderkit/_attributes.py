# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Makes attributes from plain values, and checks the kind of given ones.

The bindings drop an inherent attribute of the wrong kind without a word.
"""

import enum
import math
import operator
import re
from collections.abc import Callable, Iterable, Mapping
from functools import reduce
from typing import Any, TypeAlias

from builderkit._bindings import ir, untyped_ir
from builderkit._compat import to_dict
from builderkit._errors import Rejection, UnknownOpError, wrong_kind
from builderkit._numpy import find_element_type, is_array, is_numpy, to_dense, to_plain
from builderkit._spec import EnumDef, Form

# For the classes that the bindings call something else.
_CLASSES = {"DictionaryAttr": "DictAttr"}
SCALARS = {bool, int, float, str}
_PLAIN = SCALARS | {list, ir.AffineMap}
_FLOAT_TYPES = {16: "F16Type", 32: "F32Type", 64: "F64Type"}

Spelled: TypeAlias = (
    "ir.Attribute | ir.Type | ir.AffineMap | float | str | bytes"
    " | Mapping[str, Any] | Iterable[Any]"
)
_SPELLED: list[tuple[Any, Form]] = [
    (bool, Form("bool", "")),
    (int, Form("integer", "", width=64)),
    (float, Form("float", "", width=64)),
    ((str, bytes), Form("string", "")),
    (ir.Type, Form("type", "")),
    (ir.AffineMap, Form("map", "")),
    (Mapping, Form("dictionary", "")),
]


def is_list(value: Any) -> bool:
    """Whether `value` is a list, a tuple, an iterator, an array or the like."""
    try:
        iter(value)
    except TypeError:
        return False
    return not isinstance(value, (str, bytes, Mapping, set, frozenset))


def check_integer(value: object, low: int, high: int, what: str) -> int:
    value = to_plain(value)
    if isinstance(value, (bool, enum.Enum)) or not isinstance(value, int):
        raise wrong_kind("an integer", value)
    if not low <= value <= high:
        raise Rejection(f"{value} does not fit in {what}")
    return value


def integer_attr(type_: Any, value: object) -> Any:
    """A signless type holds both its signed and its unsigned range."""
    width, is_signed, is_unsigned = 64, False, False
    if isinstance(type_, ir.IntegerType):
        width, is_signed, is_unsigned = type_.width, type_.is_signed, type_.is_unsigned
    elif not isinstance(type_, ir.IndexType):
        raise Rejection(f"expected an integer or index type, but got '{type_}'")
    half = 1 << width >> 1
    number = check_integer(
        value,
        0 if is_unsigned else -half,
        (half if is_signed else 2 * half) - 1,
        f"{width} bits",
    )
    if width > 64 or number >= 1 << 63:
        return ir.Attribute.parse(f"{number} : {type_}", type_.context)
    return ir.IntegerAttr.get(type_, number)


def _is_faithful(stored: float, number: float) -> bool:
    """Small types may lack a sign, infinity or NaN, and may saturate."""
    if not (math.isfinite(stored) and math.isfinite(number)):
        return repr(stored) == repr(number)
    return not (stored and number) or stored / number > 0.5


def _to_float(value: object) -> float:
    """To a type checker an int is a float, so it serves as one if that is exact."""
    value = to_plain(value)
    if type(value) is int and abs(value) <= 1 << 53:
        return float(value)
    if not isinstance(value, float):
        raise wrong_kind("a float", value)
    return value


def float_attr(type_: Any, value: object) -> Any:
    value = _to_float(value)
    if not isinstance(type_, untyped_ir.FloatType):
        raise Rejection(f"expected a float type, but got '{type_}'")
    # MLIR asserts on an infinity or a NaN for the types that have no bits for one.
    if math.isfinite(value) or type_.width >= 8:
        attr = ir.FloatAttr.get(type_, value, loc=ir.Location.unknown(type_.context))
        if _is_faithful(attr.value, value):
            return attr
    raise Rejection(f"the number is beyond the range of '{type_}'")


def _number_type(form: Form) -> Any:
    if form.kind == "float":
        return getattr(ir, _FLOAT_TYPES[form.width]).get()
    if form.width == 0:
        return ir.IndexType.get()
    if form.sign:
        return ir.Type.parse(f"{form.sign}i{form.width}")
    return ir.IntegerType.get_signless(form.width)


def _enum_value(definition: EnumDef, value: object) -> int:
    if type(value) is str and value in definition.numbers:
        return definition.numbers[value]
    if isinstance(value, enum.Enum):
        if type(value).__name__ != definition.name:
            raise wrong_kind(f"a {definition.name}", value)
        # The bindings may number the cases otherwise, so the names count. They print
        # a member as its keywords.
        words = re.findall(r"[^,| ]+", str(value))
        if all(word in definition.numbers for word in words):
            return reduce(operator.or_, (definition.numbers[word] for word in words), 0)
        if value.name in definition.numbers:
            return definition.numbers[value.name]
        raise Rejection(f"'{value.name or value}' is no case of its enum")
    if definition.separator and isinstance(value, (list, tuple, set, frozenset)):
        bits = 0
        for flag in value:
            bits |= _enum_value(definition, flag)
        return bits
    keywords = ", ".join(repr(keyword) for keyword, _ in definition.cases[:20])
    raise wrong_kind(f"a {definition.name} ({keywords})", value)


def _make_enum(form: Form, value: object) -> Any:
    definition = form.enum
    assert definition is not None
    number = _enum_value(definition, value)
    if not definition.prefix:
        return ir.IntegerAttr.get(ir.IntegerType.get_signless(form.width), number)
    keywords = [keyword for keyword, case in definition.cases if case == number][
        :1
    ] or [
        keyword for keyword, case in definition.cases if case and case & number == case
    ]
    text = definition.separator.join(keywords)
    # A keyword that is no identifier stands in quotes.
    if len(keywords) == 1 and not text.replace(".", "_").isidentifier():
        text = f'"{text}"'
    text = definition.prefix + text + definition.suffix
    try:
        return ir.Attribute.parse(text)
    except untyped_ir.MLIRError:
        raise Rejection(f"these bindings do not know {text}", UnknownOpError) from None


def _expect(value: object, kind: type | tuple[type, ...], what: str) -> Any:
    if not isinstance(value, kind):
        raise wrong_kind(what, value)
    return value


def _elements(value: Any) -> list[Any]:
    if type(value) is not list and not is_list(value):
        raise wrong_kind("a list", value)
    return list(value)


def _make_each(form: Form, value: object) -> list[Any]:
    assert form.element is not None
    attrs = [_to_element(form.element, element) for element in _elements(value)]
    for attr in attrs:
        if attr is None:
            raise wrong_kind("a list without None", value)
    return attrs


def _make_array(form: Form, value: object) -> Any:
    assert form.element is not None
    if form.element.kind == "map":
        value = _elements(value)
        if any(map(is_list, value)):
            value = _infer_maps(value)
    return ir.ArrayAttr.get(_make_each(form, value))


def _infer_maps(rows: list[Any]) -> list[Any]:
    """Maps with these results, and with all dimensions and symbols that any has."""
    if not all(map(is_list, rows)):
        raise Rejection("give all its maps as lists of expressions, or none")
    lists = [[_expect(x, ir.AffineExpr, "an AffineExpr") for x in row] for row in rows]
    text = " ".join(str(expr) for row in lists for expr in row)
    dims, symbols = (
        max(map(int, re.findall(rf"\b{letter}(\d+)", text)), default=-1) + 1
        for letter in "ds"
    )
    return [ir.AffineMap.get(dims, symbols, row) for row in lists]


def _flatten(value: object) -> tuple[list[int], list[Any]]:
    """The shape of nested lists, and their elements in order."""
    shape, level = [], [value]
    while any(is_list(each) for each in level):
        rows = [_elements(to_plain(each)) for each in level]
        if len({len(row) for row in rows}) != 1:
            raise Rejection("its inner lists are not all of one length")
        shape.append(len(rows[0]))
        level = [each for row in rows for each in row]
    return shape, level


def _make_elements(form: Form, value: object) -> Any:
    assert form.element is not None
    shape, elements = _flatten(_elements(value))
    attrs = _make_each(form, elements)
    shaped = ir.RankedTensorType.get(
        shape, _number_type(form.element), loc=ir.Location.unknown()
    )
    if not attrs:
        return ir.Attribute.parse(f"dense<> : {shaped}")
    return untyped_ir.DenseElementsAttr.get(attrs, shaped)


def _make_dense(form: Form, value: object) -> Any:
    assert form.element is not None
    kind, width = form.element.kind, form.element.width
    if kind == "integer":
        half, what = 1 << width >> 1, f"{width} signed bits"
        elements: list[Any] = [
            check_integer(each, -half, half - 1, what) for each in _elements(value)
        ]
    elif kind == "float":
        elements = [_to_float(each) for each in _elements(value)]
    else:
        elements = [
            each if type(each) is bool else _expect(to_plain(each), bool, "a bool")
            for each in _elements(value)
        ]
    return getattr(ir, form.cpp_class).get(elements)


def _make_symbol(form: Form, value: Any) -> Any:
    if isinstance(value, (ir.Operation, ir.OpView)):
        if "sym_name" not in value.attributes:
            raise Rejection(f"'{value.operation.name}' defines no symbol")
        value = value.attributes["sym_name"]
    if isinstance(value, ir.StringAttr):
        value = value.value
    return ir.FlatSymbolRefAttr.get(_expect(value, str, "a symbol's name or op"))


def _spell(value: Any) -> Any:
    """The attribute that the parser makes of the same text: 3 is an `i64`."""
    if isinstance(value, ir.Attribute):
        return value
    if is_numpy(value) and not isinstance(value, str):
        return _make_constant(value)
    for kind, form in _SPELLED:
        if isinstance(value, kind):
            return _MAKERS[form.kind](form, value)
    if is_list(value):
        return ir.ArrayAttr.get([_spell(each) for each in value])
    raise wrong_kind("an attribute, or a plain value that spells one", value)


def _make_any(form: Form, value: object) -> Any:
    # A field may want another type of number than the parser would choose.
    if form.cpp_class != "Attribute" or type(value) in (int, float):
        raise wrong_kind(f"a {form.cpp_class}", value)
    return _spell(value)


_MAKERS: dict[str, Callable[[Form, Any], Any]] = {
    "class": _make_any,
    "unit": lambda _, x: ir.UnitAttr.get() if _expect(x, bool, "a bool") else None,
    "bool": lambda _, x: ir.BoolAttr.get(_expect(x, bool, "a bool")),
    "integer": lambda form, x: integer_attr(_number_type(form), x),
    "float": lambda form, x: float_attr(_number_type(form), x),
    "string": lambda _, x: ir.StringAttr.get(_expect(x, (str, bytes), "a string")),
    "symbol": _make_symbol,
    "type": lambda _, x: ir.TypeAttr.get(_expect(x, ir.Type, "a Type"), x.context),
    "map": lambda _, x: ir.AffineMapAttr.get(_expect(x, ir.AffineMap, "an AffineMap")),
    "set": lambda _, x: ir.Attribute.parse(
        f"affine_set<{_expect(x, ir.IntegerSet, 'an IntegerSet')}>"
    ),
    "enum": _make_enum,
    "array": _make_array,
    "elements": _make_elements,
    "dense": _make_dense,
    "dictionary": lambda _, x: ir.DictAttr.get(to_dictionary(x)),
}


def _is_of_class(form: Form, attr: Any) -> bool:
    """Gives true for a class that Python cannot tell; `Draft` checks those."""
    # An enum property with an attribute form is an integer in generic IR.
    if form.enum and form.cpp_class == "Attribute" and isinstance(attr, ir.IntegerAttr):
        return True
    if form.mnemonic:
        dialect, _, mnemonic = form.mnemonic.partition(".")
        return str(attr).startswith((f"#{form.mnemonic}", f"#{dialect}<{mnemonic}"))
    name = (
        "IntegerAttr"
        if form.kind == "enum"
        else _CLASSES.get(form.cpp_class, form.cpp_class)
    )
    try:
        getattr(ir, name, ir.Attribute)(attr)
    except ValueError:
        return False
    return True


def _make_constant(value: Any) -> Any:
    """The attribute for a NumPy scalar or array, which tells its own type."""
    if is_array(value):
        return to_dense(value)
    type_ = find_element_type(value)
    if isinstance(type_, ir.ComplexType):
        raise wrong_kind("a real number, or an array", value)
    if isinstance(type_, untyped_ir.FloatType):
        return float_attr(type_, float(value))
    return integer_attr(type_, int(value))


def _to_element(form: Form, value: Any) -> Any:
    if type(value) in _PLAIN:
        return _MAKERS[form.kind](form, value)
    if is_numpy(value):
        if form.kind != "class" or isinstance(value, str):
            value = to_plain(value)
        elif form.cpp_class.endswith("ElementsAttr"):
            value = to_dense(value)
        else:
            value = _make_constant(value)
    if isinstance(value, ir.Attribute):
        if _is_of_class(form, value):
            return value
        if form.kind != "symbol":
            raise wrong_kind(f"a {form.cpp_class}", value)
    return _MAKERS[form.kind](form, value)


def to_attribute(form: Form, value: Any) -> Any:
    """Gives None for a flag that is false. Needs an active `Context`."""
    # One element stands for a flat list. An inner list keeps its brackets.
    if type(value) is not list and form.element and not form.element.element:
        if isinstance(value, ir.Attribute):
            is_one = form.element.cpp_class != "Attribute" and not _is_of_class(
                form, value
            )
        else:
            is_one = isinstance(value, enum.Enum) or not is_list(value)
        value = [value] if is_one else value
    return _to_element(form, value)


def to_dictionary(value: Any) -> dict[str, Any]:
    """Takes a mapping, or the bindings' lists of named attributes."""
    if isinstance(value, (ir.OpAttributeMap, ir.DictAttr)):
        entries = to_dict(value)
    elif isinstance(value, Mapping):
        entries = dict(value)
    else:
        entries = {
            _expect(entry, ir.NamedAttribute, "a mapping").name: entry.attr
            for entry in _elements(value)
        }
    return {
        _expect(name, str, "a name"): _spell(each) for name, each in entries.items()
    }
