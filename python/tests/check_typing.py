# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Runs a type checker, and compares its errors with the `error:` comments.

Usage: check_typing.py FILE COMMAND...
"""

import re
import subprocess
import sys
from pathlib import Path


def main():
    source = Path(sys.argv[1])
    output = subprocess.run(
        [*sys.argv[2:], str(source)], capture_output=True, text=True, check=False
    ).stdout
    errors = {}
    for path, line, message in re.findall(
        r"^\s*(.*?):(\d+):.*?error: (.*)", output, re.M
    ):
        key = (Path(path).name, int(line))
        errors[key] = errors.get(key, "") + message
    faults = []
    for number, text in enumerate(source.read_text().splitlines(), 1):
        if (match := re.search("# error: (.*)", text)) and not re.search(
            match[1], errors.pop((source.name, number), "")
        ):
            faults.append(f"line {number}: no error matches {match[1]}")
    faults += [
        f"{name}:{line}: unexpected: {message}"
        for (name, line), message in errors.items()
    ]
    if faults:
        print(output, *faults, sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
