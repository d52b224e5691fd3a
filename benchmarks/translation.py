# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""How the costs of builderkit-translate and of its output grow with the input."""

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


def report_compiling(translator: Path, compiler: list[str]) -> None:
    """Prints what it costs to compile the code for a long function at -O0."""
    print("| Ops | Seconds | Peak MB | Largest stack frame, in kB |\n|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        file, code = Path(folder, "input.mlir"), Path(folder, "code.cpp")
        for num_ops in (4, 5_000, 50_000):
            file.write_text(_function(num_ops))
            measure.run([translator, "--mlir-to-builder-cpp", file, "-o", code])
            flags = ["-O0", "-fstack-usage", "-c", "-o", f"{folder}/code.o"]
            usage = measure.usage([*compiler, *flags, code])
            frames = code.with_suffix(".su").read_text().splitlines()
            largest = max(int(line.split("\t")[1]) for line in frames)
            print(
                f"| {num_ops:,} | {usage.ru_utime + usage.ru_stime:.0f} "
                f"| {usage.ru_maxrss // 1024:,} | {largest // 1024:,} |"
            )
