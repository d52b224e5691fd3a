# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# Usage: newer.sh SOURCE_DIR, with MLIR's prefix in CMAKE_PREFIX_PATH

# shellcheck source=test/Integration/Inputs/common.sh
. "$(dirname "$0")/common.sh"
cp "$inputs"/newer/* .
mkdir include
ln -s "$CMAKE_PREFIX_PATH"/include/llvm{,-c} include
cp -rs "$(realpath "$CMAKE_PREFIX_PATH/include/mlir")" include

# Runs the sed script $2 on the copy of MLIR's file $1, which must change.
change() {
  sed -i -E "$2" "include/mlir/$1"
  not cmp -s "include/mlir/$1" "$CMAKE_PREFIX_PATH/include/mlir/$1"
}

# A field is renamed, an op is renamed, an op is removed, and so is a whole file.
change Dialect/SCF/IR/SCFOps.td 's/\$initArgs/$carried/
  s/SCF_Op<"execute_region"/SCF_Op<"run_region"/
  /^def IndexSwitchOp/,/^}$/d'
rm include/mlir/Dialect/ControlFlow/IR/ControlFlowOps.td

quietly cmake -S . -B build -DBUILDERKIT="$source_dir" -DBUILDERKIT_DIALECTS="Index;SCF" \
  -DBUILDERKIT_TABLEGEN="$(command -v builderkit-tblgen)"
quietly cmake --build build --target chains builderkit-python builderkit-reference
grep -o 'warning: .*' "$work/log" | sort

echo "== in CI"
quietly cmake build -DBUILDERKIT_ENABLE_WERROR=ON
not ninja -C build -k 0 builderkit-headers | grep -o 'error: .*' | sort
