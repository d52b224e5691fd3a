#!/usr/bin/env python3
# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Builds the benchmarks for MLIR 22, and prints the tables of docs/performance.md."""

import argparse
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

import compilation
import creation
import translation

import measure

SOURCE = Path(__file__).resolve().parent.parent
PARTS = [
    "ops",
    "custom",
    "attrs",
    "large",
    "trials",
    "time",
    "compiler",
    "generator",
    "translator",
    "translated",
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "parts", nargs="*", help=f"some of {', '.join(PARTS)}; by default all"
    )
    parser.add_argument("--compiler", default="g++")
    parser.add_argument("--mlir-prefix", type=Path, default=Path("/usr/lib/llvm-22"))
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()}")
    for tool in ("valgrind", "cmake", "ninja", arguments.compiler):
        if not shutil.which(tool):
            parser.error(f"{tool} is not installed")

    prefix = arguments.mlir_prefix
    build = SOURCE / "build" / f"benchmarks-{Path(arguments.compiler).name}"
    options = [
        f"-DCMAKE_PREFIX_PATH={prefix}",
        f"-DCMAKE_CXX_COMPILER={arguments.compiler}",
        "-DCMAKE_CXX_FLAGS_RELEASE=-O2 -DNDEBUG",
    ]
    if shutil.which("ccache"):
        options.append("-DCMAKE_CXX_COMPILER_LAUNCHER=ccache")
    measure.run(["cmake", "-S", SOURCE, "-B", build, "-G", "Ninja", *options])

    def built(target: str) -> Path:
        measure.run(["cmake", "--build", build, "--target", target])
        return build / "bin" / target

    compiler = [
        arguments.compiler,
        "-std=c++17",
        "-DNDEBUG",
        "-fno-exceptions",
        f"-I{SOURCE}/include",
        f"-I{build}/include",
        f"-I{prefix}/include",
    ]
    reports: dict[str, Callable[[], None]] = {
        "ops": lambda: creation.report_ops(
            built("builderkit-benchmarks"), built("builderkit-benchmarks-precompiled")
        ),
        "custom": lambda: creation.report_pairs(
            built("builderkit-benchmarks"),
            "count-custom",
            "Op | `Op::create` | `bk::custom`",
        ),
        "attrs": lambda: creation.report_pairs(
            built("builderkit-benchmarks"),
            "count-attrs",
            "Class | `getChecked` | Chain",
        ),
        "large": lambda: creation.report_large(built("builderkit-benchmarks")),
        "trials": lambda: creation.report_trials(built("builderkit-benchmarks")),
        "time": lambda: creation.report_time(built("builderkit-benchmarks")),
        "compiler": lambda: compilation.report_compiler(compiler),
        "generator": lambda: compilation.report_generator(SOURCE, build, prefix),
        "translator": lambda: translation.report(built("builderkit-translate")),
        "translated": lambda: translation.report_compiling(
            built("builderkit-translate"), compiler
        ),
    }
    built("builderkit-headers")
    for part in arguments.parts or PARTS:
        print(f"\n## {part}\n")
        reports[part]()
        sys.stdout.flush()


if __name__ == "__main__":
    main()
