# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Takes the code out of Markdown pages, so that tests can run it.

Usage: doc_examples.py extract cpp|python|jax OUTPUT PAGE...
       doc_examples.py check ROOT PAGE...

A block of C++ becomes a case that is run and verified, with the variables of
Docs/Example.h. A comment on the line before a block asks for something else:

    <!-- test: file scope -->   The block declares something. `, MLIR 20` may follow.
    <!-- test: in a module -->  It creates functions.
    <!-- test: MLIR 22 -->      It needs that version.
    <!-- test: JAX -->          It is Python that needs JAX.
    <!-- test: from PATH -->    It quotes a tested file, as `check` confirms.

After `<!-- test: compile only -->`, the blocks of a page are not run.
"""

import re
import sys
from pathlib import Path

BLOCK = re.compile(r"^(?:<!-- test: ([^\n]*) -->\n)?```(\w*)\n(.*?)^```", re.M | re.S)
HEADER_LINE = re.compile(r"^(?:#include .*|namespace bk = .*)\n", re.M)


WRAPPERS = {
    "run": "EXAMPLE({name}) {{\n{code}}}\n",
    "compile": "SKETCH({name}) {{\n{code}}}\n",
    "file scope": "{code}",
    "file scope, MLIR 20": "#if LLVM_VERSION_MAJOR >= 20\n{code}#endif\n",
    "in a module": "EXAMPLE({name}) {{\nenterModule();\n{code}}}\n",
    "MLIR 22": "#if LLVM_VERSION_MAJOR >= 22\nEXAMPLE({name}) {{\n{code}}}\n#endif\n",
}


def read_blocks(pages):
    """Yields the page, the line, the mode, the language and the text of each."""
    for page in map(Path, pages):
        text = page.read_text(encoding="utf-8")
        for match in BLOCK.finditer(text):
            is_run = "<!-- test: compile only -->" not in text[: match.start()]
            mode = match[1] or ("run" if is_run else "compile")
            yield (
                page,
                text.count("\n", 0, match.start(3)) + 1,
                mode,
                match[2],
                match[3],
            )


def extract(language, output, *pages):
    head, body = ['#include "Docs/Example.h"\n'] * (language == "cpp"), []
    for index, (page, line, mode, found, code) in enumerate(read_blocks(pages)):
        if ("jax" if mode == "JAX" else found) != language or mode.startswith("from "):
            continue
        if language == "cpp":
            head += HEADER_LINE.findall(code)
            code = f'#line {line} "{page.name}"\n' + HEADER_LINE.sub("\n", code)
            code = WRAPPERS[mode].format(name=f"example{index}", code=code)
        body.append(code)
    body += ['#include "Docs/ApplyPatterns.h"\n'] * (language == "cpp")
    Path(output).write_text("".join(head + body), encoding="utf-8")


def check(root, *pages):
    count = 0
    for page, line, mode, language, code in read_blocks(pages):
        if mode.startswith("from "):
            source = Path(root, mode.removeprefix("from ")).read_text(encoding="utf-8")
            if " ".join(code.split()) not in " ".join(source.split()):
                sys.exit(f"{page}:{line}: the block is not {mode}")
            count += 1
        elif language not in ("cpp", "python", "sh", "text"):
            sys.exit(f"{page}:{line}: no test holds this block")
    for page in map(Path, pages):
        for link in re.findall(
            r"\]\((?!https?:)([^)#]+)", BLOCK.sub("", page.read_text(encoding="utf-8"))
        ):
            if not (page.parent / link).exists():
                sys.exit(f"{page}: the link {link} is dead")
    print(f"{count} quotations are true")


if __name__ == "__main__":
    {"extract": extract, "check": check}[sys.argv[1]](*sys.argv[2:])
