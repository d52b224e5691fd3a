# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# What the scripts here share. Their first argument is BuilderKit's source folder.

set -euo pipefail
source_dir=$1
inputs=$source_dir/test/Integration/Inputs
# Outside the checkout, and by default with a space.
work=$(mktemp -d "${TMPDIR:-/tmp}/${folder_name:-builderkit test}.XXXXXX")
trap 'rm -rf "$work"' EXIT
cd "$work"
export CMAKE_GENERATOR=Ninja CMAKE_BUILD_PARALLEL_LEVEL=2 CCACHE_BASEDIR=$work CCACHE_NOHASHDIR=1
# Otherwise GNU ld 2.40 turns some `push` instructions in conda-forge's static MLIR into calls.
export LDFLAGS="-Wl,--no-relax ${LDFLAGS:-}"

# Runs a command, and shows its output only if it fails.
quietly() {
  "$@" >"$work/log" 2>&1 || {
    grep -m 5 -i -A 3 'error[: ]' "$work/log" >&2 || true
    tail -n 20 "$work/log" >&2
    return 1
  }
}

# Makes a git repository of the sources as they are, and sets `url` to it.
make_repository() {
  mkdir repository
  cp -r "$source_dir"/{CMakeLists.txt,LICENSE.txt,cmake,include,lib,python,tools} repository
  quietly git -C repository init -b main
  git -C repository add .
  git -C repository -c user.name=test -c user.email=test@example.invalid commit -qm Sources
  # shellcheck disable=SC2034
  url=file://${work// /%20}/repository
}

# Builds and runs a further project against the installs in the prefixes $2..., of
# which it asks only for the package $1.
run_downstream() {
  local IFS=';'
  mkdir -p downstream
  cp "$inputs"/{downstream/CMakeLists.txt,consumer/Main.cpp} downstream
  quietly cmake -S downstream -B downstream/build -DPACKAGE="$1" -DCMAKE_PREFIX_PATH="${*:2}"
  quietly cmake --build downstream/build
  echo "== downstream"
  downstream/build/toy
}
