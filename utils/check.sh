#!/usr/bin/env bash
# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# Builds and runs the tests. --core takes only those of the generator and the run
# times; --all adds the sweep over every op, and builds whole projects.
# MLIR_PREFIX names an MLIR to use; without one, this finds one or installs one
# with apt. Arguments that start with -D go to CMake.

set -euo pipefail
# shellcheck source=utils/common.sh
. "$(dirname "${BASH_SOURCE[0]}")/common.sh"

target=check-builderkit
cmake_flags=()
for argument in "$@"; do
  case $argument in
  --core | --all) target=check-builderkit${argument#-} ;;
  -D*) cmake_flags+=("$argument") ;;
  *) die "usage: [MLIR_PREFIX=<folder>] $0 [--core | --all] [-D<CMake option>...]" ;;
  esac
done

set_up git libgtest-dev python3
configure "${cmake_flags[@]}"
build_targets "$target"
