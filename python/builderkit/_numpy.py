# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Takes NumPy's scalars and arrays, also of `ml_dtypes`, and never imports NumPy."""

import re
import sys
from typing import Any

from builderkit._bindings import ir, untyped_ir
from builderkit._errors import Rejection, UnknownOpError, wrong_kind

_PREFIXES = {"int": "i", "uint": "ui", "float": "f", "bfloat": "bf"}


def is_numpy(value: object) -> bool:
    numpy = sys.modules.get("numpy")
    return numpy is not None and isinstance(value, (numpy.ndarray, numpy.generic))


def is_array(value: object) -> bool:
    """Tells an array from a scalar."""
    return isinstance(value, sys.modules["numpy"].ndarray)


def to_plain(value: Any) -> Any:
    """A number or bool for a scalar, lists for an array, and all else as it is."""
    return value.tolist() if is_numpy(value) else value


def find_element_type(value: Any) -> Any:
    """The MLIR type for the dtype of a scalar or an array."""
    name = value.dtype.name
    # MLIR spells float8_e4m3fn as f8E4M3FN.
    parts = re.fullmatch(r"(u?int|b?float)(\d\d?)(?:_(\w+))?", name)
    if parts:
        text = _PREFIXES[parts[1]] + parts[2] + (parts[3] or "").upper()
    elif name in ("complex64", "complex128"):
        text = f"complex<f{value.dtype.itemsize * 4}>"
    elif name == "bool":
        text = "i1"
    else:
        raise wrong_kind("bools, or numbers whose parts have up to 64 bits", value)
    try:
        return ir.Type.parse(text)
    except untyped_ir.MLIRError:
        raise Rejection(
            f"these bindings have no type for {name}", UnknownOpError
        ) from None


def to_dense(value: Any) -> Any:
    """A constant tensor with the shape and type of an array or a scalar."""
    if hasattr(value, "mask") and value.mask.any():
        raise Rejection("its masked elements have no value; call its .filled()")
    array = sys.modules["numpy"].asarray(value)
    element = find_element_type(array)
    shaped = ir.RankedTensorType.get(list(array.shape), element)
    if not array.size:
        return ir.Attribute.parse(f"dense<> : {shaped}")
    if array.dtype.kind == "b":
        # The bindings of MLIR 19 take no buffer of bools.
        elements = [ir.BoolAttr.get(each) for each in array.ravel().tolist()]
        return untyped_ir.DenseElementsAttr.get(elements, shaped)
    if not array.dtype.isnative:
        array = array.astype(array.dtype.newbyteorder("="))
    buffer = array.ravel().copy().view("uint8")
    # An element of fewer bits has a byte, whose other bits MLIR wants clear.
    if (width := getattr(element, "width", 8)) < 8:
        buffer &= (1 << width) - 1
    return untyped_ir.DenseElementsAttr.get(buffer, type=shaped)
