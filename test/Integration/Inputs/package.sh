# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# Usage: package.sh SOURCE_DIR BINARY_DIR BUILD_TYPE

# shellcheck source=test/Integration/Inputs/common.sh
. "$(dirname "$0")/common.sh"
cp -r "$inputs/consumer" .

quietly cmake --install "$2" --config "$3" --prefix "$work/installed"
mv installed "moved here"
quietly cmake -S consumer -B static -DWAY=package -DMLIR_LINK_MLIR_DYLIB=OFF -DSPLIT=ON \
  -DBuilderKit_ROOT="$work/moved here"
quietly cmake --build static
static/toy
echo "== definitions in the precompiled units"
find static -name 'lib*Toy[SM]*.a' -exec nm -C {} + | grep -E 'Spec<.*::(info|Definition)'
echo "== dialects in the program"
nm -C static/toy | grep -oE '[a-zA-Z_]+::builderkit_generated' | sort -u
quietly cmake --install static --prefix toy
run_downstream Toy "$work/toy" "$work/moved here"

echo "== no change"
# mlir-tblgen's own rules always rerun in a path with a space.
cmake --build static --target ToyBuildersIncGen
echo "== an included file changes"
sed -i 's/I32:.input/&, Optional<I32>:\x24offset/' consumer/Scale.td
quietly cmake --build static --target ToyBuildersIncGen
grep -o 'offset(bkd::Checked<bkd::ValueArg' static/ToyBuilders.h.inc

echo "== the archive"
quietly cpack --config "$2/CPackConfig.cmake" -C "$3" -B archive -D CPACK_ARCHIVE_THREADS=0
tar -xf archive/*.tar.gz --strip-components=1 --one-top-level=unpacked
# CMake gives a program no run path for a folder that its compiler links from anyway.
quietly cmake -S consumer -B shared -DWAY=package -DMLIR_LINK_MLIR_DYLIB=ON \
  -DCMAKE_BUILD_RPATH="$CMAKE_PREFIX_PATH/lib" \
  -DBuilderKit_ROOT="$work/unpacked" -DCMAKE_CXX_STANDARD=20 \
  -DCMAKE_CXX_FLAGS="-fno-rtti -fno-exceptions"
quietly cmake --build shared
shared/toy
echo 'module @empty {}' | unpacked/bin/builderkit-translate --mlir-to-builder-cpp
grep '^## `arith.addi`' unpacked/share/doc/BuilderKit/reference/arith.md

echo "== another MLIR of this version"
mkdir other
cp -rs "$(realpath "$CMAKE_PREFIX_PATH/include/mlir")" other
cat >other/CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.20)
project(Other LANGUAGES C CXX)
find_package(MLIR REQUIRED CONFIG)
set(MLIR_INCLUDE_DIRS "${CMAKE_SOURCE_DIR}")
math(EXPR LLVM_VERSION_PATCH "${LLVM_VERSION_PATCH} + ${LATER}")
find_package(BuilderKit REQUIRED)
END
quietly cmake -S other -B other/build -DBuilderKit_ROOT="$work/unpacked" -DLATER=0
not cmake other/build -DLATER=100 2>&1 | tr -s ' \n' ' '
sed -i 's/\x24initArgs/\x24inits/' other/mlir/Dialect/SCF/IR/SCFOps.td
not cmake other/build -DLATER=0 2>&1 | tr -s ' \n' ' '

echo "== another version"
sed -i 's/set(BuilderKit_LLVM_VERSION_MAJOR .*/set(BuilderKit_LLVM_VERSION_MAJOR 7)/' \
  unpacked/lib*/cmake/BuilderKit/BuilderKitConfig.cmake
! cmake shared 2>&1
