# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# Usage: llvm.sh SOURCE_DIR, with MLIR's prefix in CMAKE_PREFIX_PATH

# shellcheck source=test/Integration/Inputs/tree.sh
. "$(dirname "$0")/tree.sh"
cp -r "$inputs/consumer" .

# No program that is built below uses the tests' precompiled header.
quietly cmake -S llvm-project/llvm -B build "${tree_flags[@]}" -DWAY=llvm \
  -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON -DBUILDERKIT_ENABLE_WERROR=ON \
  -DLLVM_EXTERNAL_PROJECTS="builderkit;toy" \
  -DLLVM_EXTERNAL_BUILDERKIT_SOURCE_DIR="$source_dir" \
  -DLLVM_EXTERNAL_TOY_SOURCE_DIR="$work/consumer" -DLLVM_ENABLE_ASSERTIONS=ON
quietly cmake --build build --target toy
build/tools/toy/toy

echo "== check-all"
ninja -C build -t commands check-all | tail -n 1
ninja -C build -t query check-all | grep -o 'builderkit-test-builders'
ninja -C build -t targets all | grep '^check-builderkit:'

# The other programs of the core tests would take minutes to build once more.
echo "== the core tests"
quietly cmake --build build --target builderkit-test-user-dialect
LIT_FILTER='TableGen|UserDialect' quietly \
  sh -c "$(ninja -C build -t commands check-builderkit-core | tail -n 1)"
tail "$work/log"

# These two would take minutes.
quietly cmake build -DBUILDERKIT_BUILD_TRANSLATOR=OFF -DBUILDERKIT_BUILD_PRECOMPILED=OFF
quietly cmake --build build --target all
install_tree build prefix
run_downstream MLIR "$work/prefix"
run_downstream BuilderKit "$work/prefix"
