# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""What creating ops costs at run time."""

from pathlib import Path
from statistics import geometric_mean

import measure


def report_ops(program: Path) -> None:
    """Prints the instructions and heap allocations per op."""
    counts, output = measure.callgrind([program, "count"])
    rows = {
        line.split()[0]: line.split()[1:]
        for line in output.splitlines()
        if "/" in line.split()[0]
    }
    print(
        "| Op | `Op::create` | Chain | Floor | Chain / native | Allocations, native and chain |"
    )
    print("|---|--:|--:|--:|--:|--:|")
    ratios = []
    for op in dict.fromkeys(name.split("/")[0] for name in rows):
        ways = [f"{op}/{way}" for way in ("native", "chain", "floor")]
        has_regions, size, _ = rows[ways[0]]
        native, chain, floor = (counts[way] / int(size) for way in ways)
        heap = ", ".join(f"{int(rows[way][2]) / int(size):.0f}" for way in ways[:2])
        ratios.append(chain / native)
        label = f"`{op}`" + (" (regions)" if has_regions == "1" else "")
        print(
            f"| {label} | {native:.0f} | {chain:.0f} | {floor:.0f} | {ratios[-1]:.2f} | {heap} |"
        )
    print(f"| Geometric mean | | | | {geometric_mean(ratios):.2f} | |")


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


def report_time(program: Path) -> None:
    """Prints Google Benchmark's table."""
    print(measure.run([program, "--benchmark_min_time=0.1"]))
