# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""What the builders cost a build: compiling them, and generating them."""

import os
import tempfile
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import units

import measure

WAYS = ("native", "chain", "precompiled")
HEADERS = [
    "Dialect/LLVMIR/LLVMDialect.h",
    "Dialect/SPIRV/IR/SPIRVOps.h",
    "Dialect/Linalg/IR/Linalg.h",
]
ROOTS = ["LLVMIR/LLVMOps.td", "SPIRV/IR/SPIRVOps.td", "Arith/IR/ArithOps.td"]


def _compile(
    compiler: measure.Command, text: str, *flags: str, counts: bool = True
) -> tuple[int, int]:
    """Returns the compiler's instructions, and the bytes of code and data."""
    with tempfile.TemporaryDirectory() as folder:
        source, output = Path(folder, "unit.cpp"), Path(folder, "unit.o")
        source.write_text(text)
        command = [*compiler, *flags, "-c", source, "-o", output]
        if counts:
            instructions = measure.instructions(command)
        else:
            instructions = 0
            measure.run(command)
        return instructions, int(
            measure.run(["size", output]).splitlines()[1].split()[3]
        )


def _row(label: str, unit: float, native: float, *ours: float) -> None:
    cells = "".join(f" {one / unit:,.1f} | {one / native:.3f} |" for one in ours)
    print(f"| {label} | {native / unit:,.1f} |{cells}")


def report_compiler(compiler: measure.Command) -> None:
    """Prints the cost of including the headers, and of using them."""
    print("| | Native | Header-only | Ratio | Precompiled | Ratio |")
    print("|---|--:|--:|--:|--:|--:|")
    with ThreadPoolExecutor(os.cpu_count()) as pool:

        def start(texts: list[str], *flags: str) -> list[Future[tuple[int, int]]]:
            return [pool.submit(_compile, compiler, text, *flags) for text in texts]

        includes = {
            header: start([units.include(way, [header]) for way in WAYS], "-O2")
            for header in HEADERS
        }
        calls = {
            flags: start([units.unit(way, 4) for way in WAYS], *flags.split())
            for flags in ("-O2", "-O0 -g")
        }
        for header, jobs in includes.items():
            label = f"Including `{Path(header).name}`, G instructions"
            _row(label, 1e9, *(job.result()[0] for job in jobs))
        for flags, jobs in calls.items():
            label = f"{4 * len(units.CALLS)} calls, `{flags}`"
            _row(f"{label}, G instructions", 1e9, *(job.result()[0] for job in jobs))
            _row(
                f"{label}, kB of code and data", 1e3, *(job.result()[1] for job in jobs)
            )

    def per_site(way: str) -> float:
        few, many = (
            _compile(compiler, units.unit(way, n), "-O2", counts=False)[1]
            for n in (4, 8)
        )
        return (many - few) / (4 * len(units.CALLS))

    _row("A further call site, bytes", 1, *map(per_site, WAYS))


def _synthetic_dialect(num_ops: int) -> str:
    return f"""include "mlir/IR/OpBase.td"
def Big : Dialect {{ let name = "big"; }}
foreach i = !range({num_ops}) in
  def Big_N#i#Op : Op<Big, "n" # i> {{
    let arguments = (ins I32:$input, Variadic<I32>:$rest, OptionalAttr<I64Attr>:$size);
    let results = (outs AnyType:$result);
  }}
"""


def report_generator(source: Path, build: Path, prefix: Path) -> None:
    """Prints the generator's instructions beside those of mlir-tblgen."""
    includes = [f"-I{source}/include", f"-I{prefix}/include"]

    def generate(file: Path, *flags: str) -> int:
        tool = build / "bin/builderkit-tblgen"
        return measure.instructions(
            [tool, "-gen-builders", file, *includes, *flags, "-o", "/dev/null"]
        )

    print(
        "| M instructions | `mlir-tblgen -gen-op-decls` | `-gen-builders` | Ratio |\n|---|--:|--:|--:|"
    )
    for root in ROOTS:
        file = prefix / "include/mlir/Dialect" / root
        native = measure.instructions(
            [
                prefix / "bin/mlir-tblgen",
                "-gen-op-decls",
                file,
                *includes,
                "-o",
                "/dev/null",
            ]
        )
        # With the recipes, as the build runs it.
        _row(f"`{file.name}`", 1e6, native, generate(build / f"roots/With{file.name}"))

    print("\n| Ops in a synthetic dialect | M instructions per op |\n|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        for num_ops in (2_500, 25_000):
            file = Path(folder, "Big.td")
            file.write_text(_synthetic_dialect(num_ops))
            print(f"| {num_ops:,} | {generate(file) / num_ops / 1e6:.2f} |")
