# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""What creating ops costs at run time."""

from pathlib import Path
from statistics import geometric_mean

import measure


def _count(
    program: Path, mode: str = "count"
) -> tuple[dict[str, float], dict[str, float], set[str]]:
    """Returns the instructions and allocations of each way, and the ops with regions."""
    counts, output = measure.callgrind([program, mode])
    rows = [line.split() for line in output.splitlines() if "/" in line.split()[0]]
    return (
        {way: counts[way] / int(size) for way, _, size, _ in rows},
        {way: int(heap) / int(size) for way, _, size, heap in rows},
        {way.split("/")[0] for way, regions, _, _ in rows if regions == "1"},
    )


def report_ops(program: Path, precompiled: Path) -> None:
    """Prints the instructions and heap allocations per op, for both forms."""
    counts, heap, with_regions = _count(program)
    other, _, _ = _count(precompiled)
    print(
        "| Op | `Op::create` | Chain | Floor | Chain / native | The same, precompiled"
        " | Allocations, native and chain |"
    )
    print("|---|--:|--:|--:|--:|--:|--:|")
    ratios = {}
    for op in dict.fromkeys(way.split("/")[0] for way in counts):
        native, chain, floor = (f"{op}/{way}" for way in ("native", "chain", "floor"))
        ratios[op] = (counts[chain] / counts[native], other[chain] / other[native])
        label = f"`{op}`" + (" (regions)" if op in with_regions else "")
        print(
            f"| {label} | {counts[native]:.0f} | {counts[chain]:.0f} | {counts[floor]:.0f}"
            f" | {ratios[op][0]:.2f} | {ratios[op][1]:.2f}"
            f" | {heap[native]:.0f}, {heap[chain]:.0f} |"
        )
    for label, left_out in [
        ("Geometric mean", ""),
        ("The same without `llvm.func`", "llvm.func"),
    ]:
        kept = [pair for op, pair in ratios.items() if op != left_out and "+" not in op]
        means = " | ".join(
            f"{geometric_mean(form):.3f}" for form in zip(*kept, strict=True)
        )
        print(f"| {label} | | | | {means} | |")


def report_pairs(program: Path, mode: str, heading: str) -> None:
    """Prints the instructions of the native calls and the chains of one mode."""
    counts, _, _ = _count(program, mode)
    print(f"| {heading} | Ratio |\n|---|--:|--:|--:|")
    ratios = []
    for op in dict.fromkeys(way.split("/")[0] for way in counts):
        native, chain = counts[f"{op}/native"], counts[f"{op}/chain"]
        ratios.append(chain / native)
        print(f"| `{op}` | {native:.0f} | {chain:.0f} | {ratios[-1]:.2f} |")
    print(f"| Geometric mean | | | {geometric_mean(ratios):.3f} |")


def report_large(program: Path) -> None:
    """Prints the cost of very many ops in one block."""
    print(
        "| Ops | Instructions per op, native and chain | Ratio | Peak MB, native and chain |"
    )
    print("|--:|--:|--:|--:|")
    idle = measure.instructions([program, "large", "chain", "0"])
    for size in (100_000, 1_000_000):
        commands: list[measure.Command] = [
            [program, "large", way, str(size)] for way in ("native", "chain")
        ]
        native, chain = ((measure.instructions(c) - idle) / size for c in commands)
        peaks = ", ".join(f"{measure.peak_kilobytes(c) / 1024:.1f}" for c in commands)
        print(
            f"| {size:,} | {native:.0f}, {chain:.0f} | {chain / native:.2f} | {peaks} |"
        )


def report_trials(program: Path) -> None:
    """Prints how the cost of `tryBuild` grows with the function around it."""
    sizes = (400, 4_000, 40_000)
    counts = [measure.callgrind([program, "trials", str(size)])[0] for size in sizes]
    print("| | Instructions for each of 400 | Growth to 4,000 | Growth to 40,000 |")
    print("|---|--:|--:|--:|")
    for shape in sorted(counts[0]):
        few, more, many = (count[shape] for count in counts)
        print(
            f"| {shape} | {few / sizes[0]:,.0f} | {more / few:.1f} | {many / more:.1f} |"
        )


def report_time(program: Path) -> None:
    """Prints Google Benchmark's table."""
    print(measure.run([program, "--benchmark_min_time=0.1"]))
