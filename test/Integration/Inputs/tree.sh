# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# Lays out the stand-in for llvm-project over the MLIR in CMAKE_PREFIX_PATH. Source
# it in place of common.sh.

# LLVM's macros cannot link in a path with a space.
folder_name=builderkit-test
# shellcheck source=test/Integration/Inputs/common.sh
. "$(dirname "${BASH_SOURCE[0]}")/common.sh"
cp -r "$inputs/llvm-project" .
quietly cmake -S "$inputs/survey" -B survey -DTREE="$work/llvm-project"
installed=$CMAKE_PREFIX_PATH
unset CMAKE_PREFIX_PATH
# The stand-in's libraries lead to the installed ones, whose folder CMake does not know.
LDFLAGS="-Wl,-rpath,$installed/lib $LDFLAGS"

(
  cd llvm-project
  mkdir -p {llvm,mlir}/{include,cmake/modules} mlir/generated
  cp -r "$installed"/lib/cmake/llvm/* llvm/cmake/modules
  rm llvm/cmake/modules/LLVM{Config,ConfigVersion,Exports*}.cmake
  cp "$installed"/lib/cmake/mlir/AddMLIR.cmake mlir/cmake/modules
  ln -s "$installed"/include/llvm-c llvm/include
  cp -rs "$(realpath "$installed/include/llvm")" llvm/include
  mkdir -p llvm/generated/{intrinsics_gen/llvm/IR,omp_gen/llvm/Frontend/OpenMP}
  mv llvm/include/llvm/IR/Attributes.inc llvm/generated/intrinsics_gen/llvm/IR
  mv llvm/include/llvm/Frontend/OpenMP/OMP*.inc llvm/generated/omp_gen/llvm/Frontend/OpenMP

  # That one `.inc` file is written by hand.
  generated=(-name '*.inc' ! -name PDLPatternMatch.h.inc
    -o -name '*.yamlgen.td' -o -name OmpCommon.td -o -name AccCommon.td)
  cp -rs "$(realpath "$installed/include/mlir")" mlir/include
  cp -rs "$(realpath "$installed/include/mlir")" mlir/generated
  find mlir/include \( "${generated[@]}" \) -delete
  find mlir/generated ! -type d ! \( "${generated[@]}" \) -delete
  # As in the real tree, `mlir-headers` leaves out some extensions of the transform dialect.
  mkdir -p mlir/late/mlir/Dialect/Transform
  mv mlir/generated/mlir/Dialect/Transform/*Extension mlir/late/mlir/Dialect/Transform
)

# What every build of the tree gets. It must not reach an installed MLIR.
# shellcheck disable=SC2034
tree_flags=(-DLLVM_ENABLE_PROJECTS=mlir -DLLVM_EXTERNAL_LIT="$(command -v lit)"
  -DCMAKE_DISABLE_FIND_PACKAGE_MLIR=ON -DCMAKE_DISABLE_FIND_PACKAGE_LLVM=ON)

# Installs the build folder $1 into the prefix $2, with the headers of LLVM and MLIR.
install_tree() {
  quietly cmake --install "$1" --prefix "$2"
  ln -s "$installed"/include/{llvm,llvm-c,mlir} "$2/include"
}
