# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Checks that a compiler gives exactly the errors that a source file expects.

Usage: check_errors.py MLIR_VERSION FILE -- COMPILER [FLAG...]
       check_errors.py MLIR_VERSION --editor FILE -- CLANGD [FLAG...]

Each comment `// ERROR: text` expects one error that has the text, in which
`{{...}}` is a regular expression. All that the compiler prints for that error
must point to the statement under the comment, and must be short. `ERROR-21`
counts from MLIR 21 on.

With `--editor`, `clangd --check` must show each of those errors on that statement.
`COMPILER-ERROR` is for a text that only a compiler's full output has.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

MAX_BYTES = 2000
# What compilers print before an error, to say where it is.
LEAD_IN = re.compile(r"In file included|\s+from |.*: In |.*:   required |.*At global")


def split_errors(output):
    """Returns the whole text of each error, notes included."""
    errors = []
    lead_in = ""
    for line in output.splitlines(keepends=True):
        if re.search(r": (error|warning): ", line):
            errors.append(lead_in + line)
            lead_in = ""
        # A new g++ quotes the source there too.
        elif LEAD_IN.match(line) or (lead_in and re.match(r" +(\d+ )?\|", line)):
            lead_in += line
        elif errors and not re.match(r"\d+ (error|warning)", line):
            errors[-1] += lead_in + line
            lead_in = ""
    return errors


def read_expectations(source, version, marker="(?:COMPILER-)?ERROR"):
    """Yields the pattern of each ERROR comment, and its statement's lines."""
    lines = source.read_text(encoding="utf-8").splitlines()
    for index, line in enumerate(lines):
        match = re.match(rf"\s*// {marker}(?:-(\d+))?: (.*)", line)
        if match and version >= int(match[1] or 0):
            parts = re.split(r"\{\{(.*?)\}\}", match[2])
            pattern = "".join(
                f"(?:{part})" if i % 2 else re.escape(part)
                for i, part in enumerate(parts)
            )
            end = next(
                i for i in range(index + 1, len(lines)) if lines[i].endswith(";")
            )
            yield pattern, range(index + 2, end + 2)


def check_editor(version, source, clangd, flags):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "compile_flags.txt").write_text("\n".join(flags), encoding="utf-8")
        output = subprocess.run(
            [
                clangd,
                f"--check={source}",
                f"--compile-commands-dir={folder}",
                "--check-locations=false",
                "--clang-tidy=false",
            ],
            capture_output=True,
            text=True,
            check=False,
        )
    shown = re.findall(r"\] Line (\d+): (.*)", output.stderr)
    expected = list(read_expectations(source, version, "ERROR"))
    faults = [
        f"{source.name}:{lines[0]}: clangd shows no error that matches {pattern}"
        for pattern, lines in expected
        if not any(int(at) in lines and re.search(pattern, text) for at, text in shown)
    ]
    print(*faults, *([output.stderr] if faults else []), sep="\n")
    print(f"clangd shows {len(expected) - len(faults)} errors as expected")
    return 1 if faults or not expected else 0


def main():
    if sys.argv[2] == "--editor":
        return check_editor(
            int(sys.argv[1]), Path(sys.argv[3]), sys.argv[5], sys.argv[6:]
        )
    source = Path(sys.argv[2])
    command = [*sys.argv[4:], "-fsyntax-only", str(source)]
    output = subprocess.run(command, capture_output=True, text=True, check=False)
    errors = split_errors(output.stderr)
    faults = []
    sizes = []
    for pattern, lines in read_expectations(source, int(sys.argv[1])):
        places = [f"{source.name}:{line}:" for line in lines]
        for error in errors:
            if re.search(pattern, error) and any(place in error for place in places):
                errors.remove(error)
                # How long the paths of the files are is not the library's doing.
                sizes.append(len(re.sub(r"/[^:\n]*/", "", error).encode()))
                if sizes[-1] >= MAX_BYTES:
                    faults.append(f"{sizes[-1]} bytes are too many:\n{error}")
                break
        else:
            faults.append(f"{places[0]} no error matches {pattern}")
    faults += [f"unexpected:\n{error}" for error in errors]
    print(*faults, sep="\n")
    print(f"{len(sizes)} errors as expected, the longest {max(sizes, default=0)} bytes")
    return 1 if faults or not sizes else 0


if __name__ == "__main__":
    sys.exit(main())
