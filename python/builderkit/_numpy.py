# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Takes NumPy's scalars and arrays, and never imports NumPy."""

from typing import Any

from builderkit._bindings import ir, untyped_ir
from builderkit._errors import wrong_kind


def is_numpy(value: object) -> bool:
    return type(value).__module__ == "numpy"


def to_plain(value: Any) -> Any:
    """A number or bool for a scalar, lists for an array, and all else as it is."""
    return value.tolist() if is_numpy(value) else value


def find_element_type(value: Any) -> Any:
    """The MLIR type for the dtype of a scalar or an array."""
    kind, bits = value.dtype.kind, value.dtype.itemsize * 8
    if kind == "b":
        return ir.Type.parse("i1")
    prefix = {"i": "i", "u": "ui", "f": "f"}.get(kind)
    if prefix is None or bits > 64:
        raise wrong_kind("bools, integers or floats of up to 64 bits", value)
    return ir.Type.parse(f"{prefix}{bits}")


def to_dense(array: Any) -> Any:
    """A constant tensor with the array's shape and type."""
    shaped = ir.RankedTensorType.get(list(array.shape), find_element_type(array))
    if not array.size:
        return ir.Attribute.parse(f"dense<> : {shaped}")
    if array.dtype.kind == "b":
        # The bindings of MLIR 19 take no buffer of bools.
        elements = [ir.BoolAttr.get(each) for each in array.ravel().tolist()]
        return untyped_ir.DenseElementsAttr.get(elements, shaped)
    buffer = array.astype(array.dtype.newbyteorder("="), order="C").ravel()
    return untyped_ir.DenseElementsAttr.get(buffer, type=shaped)
