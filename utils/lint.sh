#!/usr/bin/env bash
# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# Runs the linters on all code. The argument is a folder in which
# `utils/check.sh --all` has built everything for MLIR 22. mypy needs MLIR's
# Python bindings, and the package that a build for them writes, on PYTHONPATH.

set -euo pipefail
# shellcheck source=utils/common.sh
. "$(dirname "${BASH_SOURCE[0]}")/common.sh"

[ $# = 1 ] || die "usage: $0 <build folder>"
build=$(cd "$1" && pwd)
cd "$root"
files() { git ls-files -z --cached --others --exclude-standard -- "$@"; }

echo "== clang-format, ruff, shellcheck, actionlint"
files '*.cpp' '*.h' | xargs -0 clang-format-22 --dry-run -Werror
ruff check --quiet
ruff format --check --quiet
files '*.sh' .ci/run | xargs -0 shellcheck -x --shell=bash --severity=warning
actionlint

echo "== mypy"
(cd / && mypy --config-file "$root/mypy.ini" --cache-dir "$build/mypy" -p builderkit)
mypy --cache-dir "$build/mypy" benchmarks cmake/migrate.py

echo "== clang-tidy"
# A source that a unity build includes is checked in there, at a tenth of the cost.
# Left out: generated sources, what is meant not to compile or to draw warnings, and
# what only its own project builds.
mapfile -t unities < <(find "$build" -path '*/Unity/unity_*.cxx' -not -path '*/Output/*' \
  -not -path '*/small-translator/*')
{
  printf '%s\0' "${unities[@]}"
  files '*.cpp' ':!test/CompileErrors' ':!*/Mistake.cpp' ':!test/Integration' \
    ':!test/Tidy' |
    grep -zvxFf <(sed -n "s|^#include \"$root/\(.*\)\"|\1|p" "${unities[@]}")
} | xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN)" clang-tidy-22 -p "$build" --quiet \
  --config-file=.clang-tidy --extra-arg=-Wno-unknown-warning-option \
  --extra-arg=--system-header-prefix=BuilderKit/Dialect/
