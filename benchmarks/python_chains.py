# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Times Python chains beside the constructors that the bindings generate.

Run it with the bindings' Python, and with <build>/python on PYTHONPATH.
"""

import time
from collections.abc import Callable
from typing import Any

from mlir import ir
from mlir.dialects import arith as native_arith
from mlir.dialects import memref as native_memref
from mlir.dialects import tensor as native_tensor
from mlir.dialects import vector as native_vector

from builderkit.dialects import arith, memref, tensor, vector

Way = Callable[[], object]
BATCH, ROUNDS = 500, 40


def list_ways(
    x: Any, i: Any, flag: Any, zero: Any, buffer: Any, matrix: Any
) -> dict[str, tuple[Way, Way]]:
    i64, lanes = ir.Type.parse("i64"), ir.Type.parse("vector<4xf32>")
    minor = ir.AffineMap.get_minor_identity(2, 1)
    slt = native_arith.CmpIPredicate.slt
    return {
        "arith.addi": (
            lambda: native_arith.AddIOp(x, x),
            lambda: arith.addi().lhs(x).rhs(x).build(),
        ),
        "arith.cmpi": (
            lambda: native_arith.CmpIOp(slt, x, x),
            lambda: arith.cmpi().predicate("slt").lhs(x).rhs(x).build(),
        ),
        "arith.index_cast": (
            lambda: native_arith.IndexCastOp(i64, i),
            lambda: arith.index_cast().in_(i).out(i64).build(),
        ),
        "arith.select": (
            lambda: native_arith.SelectOp(flag, x, x),
            lambda: arith.select().condition(flag).true_value(x).false_value(x).build(),
        ),
        "memref.load": (
            lambda: native_memref.LoadOp(buffer, [i, i]),
            lambda: memref.load().memref(buffer).indices([i, i]).build(),
        ),
        "tensor.extract": (
            lambda: native_tensor.ExtractOp(matrix, [i, i]),
            lambda: tensor.extract().tensor(matrix).indices([i, i]).build(),
        ),
        "vector.transfer_read": (
            lambda: native_vector.TransferReadOp(
                lanes, buffer, [i, i], minor, zero, [False]
            ),
            lambda: (
                vector.transfer_read()
                .vector(lanes)
                .source(buffer)
                .indices([i, i])
                .permutation_map(minor)
                .padding(zero)
                .in_bounds([False])
                .build()
            ),
        ),
    }


def time_batch(way: Way) -> float:
    """Returns the microseconds per op."""
    module = ir.Module.create()
    with ir.InsertionPoint(module.body):
        start = time.process_time()
        for _ in range(BATCH):
            way()
        return (time.process_time() - start) / BATCH * 1e6


def main() -> None:
    module: Any = ir.Module.parse(
        '%0:6 = "builtin.unrealized_conversion_cast"() : () -> (i32, index, i1, f32, memref<8x8xf32>, tensor<8x8xf32>)'
    )
    print("| Op | Constructor, µs | Chain, µs | Ratio |\n|---|--:|--:|--:|")
    for name, ways in list_ways(*module.body.operations[0].results).items():
        rounds = [[time_batch(way) for way in ways] for _ in range(ROUNDS)]
        native, chain = map(min, zip(*rounds, strict=True))
        print(f"| `{name}` | {native:.1f} | {chain:.1f} | {chain / native:.2f} |")


if __name__ == "__main__":
    with ir.Context(), ir.Location.unknown():
        main()
