# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""How the cost of builderkit-translate grows with its input."""

import tempfile
from pathlib import Path

import measure


def _function(num_ops: int) -> str:
    """One long function, with many distinct constants and types."""
    lines = ["func.func @long(%v0: index) {"]
    for i in range(num_ops // 4):
        lines += [
            f"%c{i} = arith.constant {i} : index",
            f"%v{i + 1} = arith.addi %v{i}, %c{i} : index",
            f"%t{i} = tensor.empty() : tensor<{i + 1}xindex>",
            f"%x{i} = tensor.extract %t{i}[%v{i}] : tensor<{i + 1}xindex>",
        ]
    return "\n".join([*lines, "return }"])


def report(translator: Path) -> None:
    """Prints what each op adds to the cost of an empty input."""
    print("| Ops | Instructions per op | Peak bytes per op |\n|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "input.mlir")
        command: measure.Command = [
            translator,
            "--mlir-to-builder-cpp",
            file,
            "-o",
            Path(folder, "out"),
        ]

        def cost(num_ops: int) -> tuple[int, int]:
            file.write_text(_function(num_ops))
            return measure.instructions(command), 1024 * measure.peak_kilobytes(command)

        idle = cost(4)
        for num_ops in (10_000, 100_000):
            instructions, peak = (
                (total - base) / num_ops
                for total, base in zip(cost(num_ops), idle, strict=True)
            )
            print(f"| {num_ops:,} | {instructions:,.0f} | {peak:,.0f} |")
