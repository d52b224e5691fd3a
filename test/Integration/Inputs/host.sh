# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# Usage: host.sh SOURCE_DIR, with MLIR's prefix in CMAKE_PREFIX_PATH

# shellcheck source=test/Integration/Inputs/tree.sh
. "$(dirname "$0")/tree.sh"
cp -r "$inputs"/{consumer,host/CMakeLists.txt} .

quietly cmake -S . -B build "${tree_flags[@]}" -DWAY=host -DSPLIT=ON -DLLVM_INCLUDE_TESTS=OFF \
  -DBUILDERKIT="$source_dir" -DBUILDERKIT_DIALECTS="Arith;Linalg" \
  -DBUILDERKIT_TABLEGEN="$(command -v builderkit-tblgen)"
quietly cmake --build build --target builderkit-headers
(cd build/llvm && ls include/llvm/{IR/Attributes,Frontend/OpenMP/OMP.h}.inc \
  tools/mlir/include/mlir/Dialect/Transform/PDLExtension/PDLExtensionOps.h.inc)
# Precompiling Linalg's builders would take a minute.
quietly cmake build -DBUILDERKIT_DIALECTS=Arith
for target in StructuredBuildersIncGen BuilderKit toy; do
  rm -rf build/llvm/tools/mlir/include/mlir
  quietly cmake --build build --target $target
done
grep -o 'struct MatmulOpSpec' build/StructuredBuilders.h.inc
build/consumer/toy
