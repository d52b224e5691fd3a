# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Holds the Python chains to the CHECK lines of the C++ tests.

Usage: check_cases.py FOLDER

Each case of a C++ file in the folder must have a twin in the module of that name
under recipes/, but for those with `CPP` lines. A case whose dialect the bindings
lack is left out, and is listed.
"""

import importlib
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from builderkit._bindings import MLIR_VERSION
from fixture import LacksDialect, known_dialects_only


def split_cases(source):
    """The comments before each case, by its name."""
    parts = re.split(r"^CASE\(\s*(\w+)", source, flags=re.M)
    return {
        name: comments
        for comments, name in zip(parts[::2], parts[1::2], strict=False)
        if "CPP-LABEL" not in comments
    }


def passes(checks, output):
    prefixes = "CHECK" + "".join(
        f",{'SINCE' if version <= MLIR_VERSION else 'BEFORE'}{version}"
        for version in range(20, 25)
    )
    with tempfile.NamedTemporaryFile("w", encoding="utf-8") as file:
        file.write(checks)
        file.flush()
        command = ["FileCheck", file.name, f"--check-prefixes={prefixes}"]
        return not subprocess.run(
            [*command, "--allow-unused-prefixes"], input=output, text=True, check=False
        ).returncode


def main():
    num_same, left_out = 0, []
    for path in sorted(Path(sys.argv[1]).glob("*.cpp")):
        expected = split_cases(path.read_text(encoding="utf-8"))
        if not expected:
            continue
        module = importlib.import_module("recipes." + path.stem.replace("-", "_"))
        twins = {
            run.case_name: run
            for run in vars(module).values()
            if hasattr(run, "case_name")
        }
        if twins.keys() != expected.keys():
            sys.exit(f"{path.name}: no twin for {twins.keys() ^ expected.keys()}")
        checks = output = ""
        for name, comments in expected.items():
            try:
                with known_dialects_only():
                    text = twins[name]()
            except LacksDialect:
                left_out.append(name)
                continue
            if text is not None:
                checks += comments
                output += f"case {name}\n{text}\n"
                num_same += 1
        if output and not passes(checks, output):
            sys.exit(f"{path.name}: the IR of a Python chain differs")
    print(f"{num_same} cases the same, {len(left_out)} left out:", *left_out)


if __name__ == "__main__":
    main()
