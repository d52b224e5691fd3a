# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Counts the instructions and the memory of a command."""

import os
import re
import resource
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from functools import cache
from pathlib import Path

Command = Sequence[str | Path]


def run(command: Command) -> str:
    """Runs a command that must succeed, and returns all that it prints."""
    done = subprocess.run(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
    )
    if done.returncode:
        raise SystemExit(f"{done.stdout}\nerror: {command[0]} failed")
    return done.stdout


def callgrind(command: Command) -> tuple[dict[str, int], str]:
    """Returns the instructions of each named dump, and the command's output."""
    with tempfile.TemporaryDirectory() as folder:
        output = run(
            [
                "valgrind",
                "-q",
                "--tool=callgrind",
                f"--callgrind-out-file={folder}/out",
                *command,
            ]
        )
        counts = {}
        for dump in Path(folder).iterdir():
            text = dump.read_text(errors="replace")
            name = re.search(r"^desc: Trigger: Client Request: (.*)", text, re.M)
            total = re.search(r"^totals: (\d+)", text, re.M)
            if name and total:
                counts[name[1]] = int(total[1])
    return counts, output


def _perf(command: Command) -> int | None:
    output = run(["perf", "stat", "-x,", "-e", "instructions:u", *command])
    match = re.search(r"^(\d+),,instructions", output, re.M)
    return int(match[1]) if match else None


@cache
def _has_counters() -> bool:
    probe = ["perf", "stat", "-e", "instructions:u", "true"]
    return (
        shutil.which("perf") is not None
        and subprocess.run(probe, capture_output=True, check=False).returncode == 0
        and _perf(["true"]) is not None
    )


def instructions(command: Command) -> int:
    """Counts a command and its children, by the processor or else by valgrind."""
    if _has_counters() and (count := _perf(command)):
        return count
    output = run(
        [
            "valgrind",
            "--tool=cachegrind",
            "--cache-sim=no",
            "--trace-children=yes",
            f"--cachegrind-out-file={os.devnull}",
            *command,
        ]
    )
    return sum(
        int(n.replace(",", "")) for n in re.findall(r"I\s+refs:\s+([\d,]+)", output)
    )


def usage(command: Command) -> resource.struct_rusage:
    """Returns the time and the memory of a command that must succeed."""
    with subprocess.Popen(command) as process:
        _, status, used = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"error: {command[0]} failed")
    return used


def peak_kilobytes(command: Command) -> int:
    """Returns the greatest resident size of a command."""
    return usage(command).ru_maxrss
