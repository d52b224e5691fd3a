#!/usr/bin/env bash
# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# Builds and runs the example in examples/dot-product. MLIR_PREFIX names an MLIR
# to use; without one, this finds one or installs one with apt.

set -euo pipefail
# shellcheck source=utils/common.sh
. "$(dirname "${BASH_SOURCE[0]}")/common.sh"

[ $# = 0 ] || die "usage: [MLIR_PREFIX=<folder>] $0"
set_up
configure
build_targets builderkit-demo

echo
echo "== The IR that examples/dot-product/Kernel.cpp builds, and its result"
"$build/bin/builderkit-demo"

echo
echo "== What the compiler says when a chain leaves out .padding(...)"
if output=$(build_targets builderkit-demo-mistake 2>&1); then
  die "examples/dot-product/Mistake.cpp should not have compiled"
fi
grep -o 'error: static.*is not set.*' <<<"$output" || die "unexpected output: $output"
