# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# Usage: llvm.sh SOURCE_DIR, with MLIR's prefix in CMAKE_PREFIX_PATH

# LLVM's macros cannot link in a path with a space.
folder_name=builderkit-test
# shellcheck source=test/Integration/Inputs/common.sh
. "$(dirname "$0")/common.sh"
cp -r "$source_dir"/test/Integration/Inputs/{consumer,llvm} .

installed=$CMAKE_PREFIX_PATH/include
mkdir -p llvm/include mlir/include withheld
ln -s "$installed"/llvm{,-c} llvm/include
cp -rs "$(realpath "$installed/mlir")" mlir/include
cp -rs "$(realpath "$installed/mlir")" withheld
find mlir -name '*.inc' -delete
find withheld ! -type d ! -name '*.inc' -delete

quietly cmake -S llvm -B build -DWAY=llvm -DLLVM_EXTERNAL_PROJECTS="builderkit;toy" \
  -DLLVM_EXTERNAL_BUILDERKIT_SOURCE_DIR="$source_dir" \
  -DLLVM_EXTERNAL_TOY_SOURCE_DIR="$work/consumer"
quietly cmake --build build --target toy
build/toy/toy

echo "== check-all"
ninja -C build -t commands check-all | tail -n 1
ninja -C build -t query check-all | grep -o 'builderkit-test-founding'
ninja -C build -t targets all | grep '^check-builderkit:'
