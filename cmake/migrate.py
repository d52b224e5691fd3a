# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Runs BuilderKit's clang-tidy plugin over a project, for the target builderkit-migrate.

Nothing is changed unless every source has been read without an error.
"""

from __future__ import annotations

import argparse
import difflib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

FINDING = re.compile(
    r"^(.+?):(\d+):(\d+): warning: (.*) \[(builderkit-[a-z-]+)\]$", re.M
)
REWRITTEN = "name the arguments with a chain of "
SKIPPED = "this call is left alone: "
UNUSED = "a template that is never used"
# Flags of g++ that clang refuses, and that do not change what the code means.
FOREIGN_FLAG = re.compile(
    r"-fno-lifetime-dse|-fmodules-ts|-fmodule-mapper=|-fdeps-format="
)


@dataclass(frozen=True, order=True)
class Finding:
    file: Path
    line: int
    column: int
    message: str
    check: str

    @property
    def place(self) -> tuple[Path, int, int]:
        return self.file, self.line, self.column

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}: {self.message} [{self.check}]"


@dataclass
class Unit:
    """One source file, the targets that compile it, and what the plugin says of it."""

    number: int
    entry: dict[str, Any]
    targets: set[str] = field(default_factory=set)
    findings: set[Finding] = field(default_factory=set)
    # The names by which the unit knows the files that have findings.
    spellings: dict[str, Path] = field(default_factory=dict)
    fixes: str = ""
    error: str = ""


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("source", "build", "plugin", "tools"):
        parser.add_argument(f"--{name}", type=Path, required=True)
    for name in ("own", "foreign", "paths", "includes"):
        parser.add_argument(f"--{name}", type=Path, nargs="*", default=[])
    parser.add_argument("--options", nargs="*", default=[])
    parser.add_argument("--builders", nargs=3, action="append", default=[])
    arguments = parser.parse_args()
    chosen = [arguments.source / path for path in arguments.paths]
    for path in chosen:
        if not path.exists():
            sys.exit(
                f"error: BUILDERKIT_MIGRATE_PATHS names {path}, which does not exist"
            )
    arguments.own = chosen or arguments.own
    return arguments


def find_tool(name: str, folder: Path) -> str:
    """The tool of MLIR's own version. Another clang-tidy cannot load the plugin."""
    if tool := shutil.which(name, path=folder):
        return tool
    sys.exit(f"error: builderkit-migrate needs {name} in {folder}")


def lies_in(file: Path, folders: list[Path]) -> bool:
    return any(folder.resolve() in (file, *file.parents) for folder in folders)


def is_own(file: Path, arguments: argparse.Namespace) -> bool:
    return lies_in(file, arguments.own) and not lies_in(file, arguments.foreign)


def list_units(arguments: argparse.Namespace) -> dict[Path, Unit]:
    units: dict[Path, Unit] = {}
    database = arguments.build / "compile_commands.json"
    for entry in json.loads(database.read_bytes()) if database.exists() else []:
        file = Path(entry["directory"], entry["file"]).resolve()
        if file.suffix not in (".cpp", ".cc", ".cxx") or not is_own(file, arguments):
            continue
        words = shlex.split(entry.pop("command"))
        entry["arguments"] = [word for word in words if not FOREIGN_FLAG.match(word)]
        # The objects of `add_mlir_library` have a target of their own.
        targets = re.findall(
            r"CMakeFiles/(?:obj\.)?([^/]+)\.dir/", words[words.index("-o") + 1]
        )
        units.setdefault(file, Unit(len(units), entry)).targets.update(targets)
    return units


def make_command(
    arguments: argparse.Namespace, database: Path, spared: list[Path]
) -> list[str]:
    """The command for each unit. It leaves the headers `spared` alone."""

    def match_any(folders: list[Path]) -> str:
        names = {str(each) for folder in folders for each in (folder, folder.resolve())}
        escaped = (
            re.sub(r"([][.*+?(){}|^$\\])", r"\\\1", name.rstrip("/")) for name in names
        )
        return f"^({'|'.join(escaped)})(/|$)"

    options = {
        "Tables": ";".join(table for _, table, _ in arguments.builders),
        "builderkit-use-chain.ExplainSkips": "true",
    }
    for option in arguments.options:
        name, _, value = option.partition("=")
        if name not in ("MinArguments", "Ops") or not value:
            sys.exit(
                f"error: BUILDERKIT_MIGRATE_OPTIONS has '{option}', but takes "
                "MinArguments=<number> and Ops=<glob>"
            )
        options[f"builderkit-use-chain.{name}"] = value
    config = {"Checks": "-*,builderkit-*", "CheckOptions": options}
    # These let a second run read the chains of the first, before any target links them.
    includes = [*arguments.includes, *(folder for _, _, folder in arguments.builders)]
    return [
        find_tool("clang-tidy", arguments.tools),
        f"--load={arguments.plugin}",
        f"--config={json.dumps(config, ensure_ascii=False)}",
        f"--header-filter={match_any(arguments.own)}",
        f"--exclude-header-filter={match_any(arguments.foreign + spared)}",
        f"-p={database}",
        "--quiet",
        "--extra-arg=-w",
        *(f"--extra-arg=-idirafter{folder}" for folder in includes),
    ]


def check_unit(command: list[str], file: Path, unit: Unit, fixes: Path) -> Path:
    fixes.unlink(missing_ok=True)
    done = subprocess.run(
        [*command, f"--export-fixes={fixes}", str(file)],
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    unit.findings.clear()
    unit.fixes = ""
    if done.returncode or "[clang-tidy-config]" in done.stdout:
        unit.error = done.stdout + done.stderr
    for name, line, column, message, check in FINDING.findall(done.stdout):
        path = Path(unit.entry["directory"], name).resolve()
        unit.spellings[name] = path
        unit.findings.add(Finding(path, int(line), int(column), message, check))
    if fixes.exists():
        unit.fixes = fixes.read_text(encoding="utf-8")
    return file


def list_findings(units: dict[Path, Unit]) -> list[Finding]:
    """What the units have found. A header's findings stand once."""
    return sorted({finding for unit in units.values() for finding in unit.findings})


def format_changes(formatter: str, file: Path, old: bytes) -> None:
    """Formats the lines that differ from `old`, in the style that holds for the file."""
    matcher = difflib.SequenceMatcher(
        None, old.splitlines(), file.read_bytes().splitlines()
    )
    lines = [
        f"--lines={start + 1}:{max(start + 1, end)}"
        for change, _, _, start, end in matcher.get_opcodes()
        if change != "equal"
    ]
    if (
        lines
        and subprocess.run([formatter, "-i", *lines, file], check=False).returncode
    ):
        print(f"warning: {file} is rewritten, but clang-format could not format it")


def list_links(arguments: argparse.Namespace, units: dict[Path, Unit]) -> list[str]:
    """What each target with a chain must link: the builders whose headers it now has."""
    headers = {
        target: {
            Path(op[key]).name
            for op in json.loads(Path(table).read_bytes())
            for key in ("header", "customHeader")
            if op[key]
        }
        for target, table, _ in arguments.builders
    }
    links: dict[str, set[str]] = defaultdict(set)
    for unit in units.values():
        if any(finding.message.startswith(REWRITTEN) for finding in unit.findings):
            included = {
                Path(name).name
                for name in re.findall(r'#include \\?"([^"\\]+)', unit.fixes)
            }
            for target in unit.targets:
                links[target].update(
                    name for name, own in headers.items() if own & included
                )
    return [
        f"  {target}: {' '.join(sorted(libraries)) or 'BuilderKit::BuilderKit'}"
        for target, libraries in sorted(links.items())
    ]


def report(arguments: argparse.Namespace, units: dict[Path, Unit]) -> None:
    findings = list_findings(units)
    log = arguments.build / "builderkit-migrate.log"
    log.write_text("".join(f"{each}\n" for each in findings), encoding="utf-8")

    for finding in findings:
        if finding.check != "builderkit-use-chain":
            print(finding)
    rewritten = [each for each in findings if each.message.startswith(REWRITTEN)]
    starts = Counter(each.message[len(REWRITTEN) :] for each in rewritten)
    print(
        f"Calls rewritten: {len(rewritten)}, in {len({each.file for each in rewritten})} files"
    )
    for start, count in starts.most_common():
        print(f"  {count} with {start}")
    num_skipped = sum(each.message.startswith(SKIPPED) for each in findings)
    print(f"Calls left alone: {num_skipped}; {log} says why")
    if links := list_links(arguments, units):
        print("These targets must now link what follows them:", *links, sep="\n")


def check_units(
    arguments: argparse.Namespace,
    units: dict[Path, Unit],
    work: Path,
    spared: list[Path],
) -> None:
    """Leaves the fixes of each unit in the folder `work`."""
    command = make_command(arguments, work, spared)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        jobs = [
            pool.submit(check_unit, command, file, unit, work / f"{unit.number}.yaml")
            for file, unit in units.items()
        ]
        for count, job in enumerate(jobs, 1):
            file = job.result()
            name = os.path.relpath(file, arguments.source)
            print(f"[{count}/{len(jobs)}] {name}", flush=True)
            if units[file].error:
                pool.shutdown(cancel_futures=True)
                sys.exit(
                    f"{units[file].error}\nerror: clang-tidy cannot read {file}, so nothing "
                    "was changed; mend it, or leave it out with BUILDERKIT_MIGRATE_PATHS"
                )


def find_spared(arguments: argparse.Namespace, findings: list[Finding]) -> set[Path]:
    """The headers that have fixes, but must not change."""
    # A path with `..` in it gets past clang-tidy's filter.
    files = {each.file for each in findings}
    spared = {file for file in files if not is_own(file, arguments)}
    # One unit may see the body of a helper, and so know better than another.
    rewritten = {each.place for each in findings if each.message.startswith(REWRITTEN)}
    for each in findings:
        is_doubt = each.message.startswith(SKIPPED) and UNUSED not in each.message
        if is_doubt and each.place in rewritten:
            print(
                f"{each}\nnote: other sources disagree, so this header stays as it is"
            )
            spared.add(each.file)
    return spared


def main() -> None:
    arguments = parse_arguments()
    units = list_units(arguments)
    if not units:
        sys.exit(
            "error: builderkit-migrate found no C++ source that the build compiles"
        )
    apply = [find_tool("clang-apply-replacements", arguments.tools)]
    # Units that use other templates of a header may add other includes to it.
    apply.append("--ignore-insert-conflict")
    formatter = find_tool("clang-format", arguments.tools)

    start = time.time()
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        entries = json.dumps([unit.entry for unit in units.values()])
        (work / "compile_commands.json").write_text(entries, encoding="utf-8")
        check_units(arguments, units, work, [])
        spared = find_spared(arguments, list_findings(units))
        again, names = {}, []
        for file, unit in units.items():
            if found := [
                Path(key) for key, path in unit.spellings.items() if path in spared
            ]:
                again[file] = unit
                names += found
        check_units(arguments, again, work, names)

        old = {
            file: file.read_bytes()
            for file in {each.file for each in list_findings(units)}
        }
        for file in old:
            if start < file.stat().st_mtime <= time.time():
                sys.exit(f"error: {file} was edited meanwhile, so nothing was changed")
        if subprocess.run([*apply, work], check=False).returncode:
            sys.exit("error: clang-apply-replacements could not apply the changes")
    for file, text in old.items():
        format_changes(formatter, file, text)
    report(arguments, units)


if __name__ == "__main__":
    main()
