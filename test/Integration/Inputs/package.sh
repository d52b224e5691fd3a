# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# Usage: package.sh SOURCE_DIR BINARY_DIR

# shellcheck source=test/Integration/Inputs/common.sh
. "$(dirname "$0")/common.sh"
cp -r "$source_dir/test/Integration/Inputs/consumer" .

quietly cmake --install "$2" --prefix "$work/installed"
mv installed "moved here"
quietly cmake -S consumer -B static -DWAY=package -DMLIR_LINK_MLIR_DYLIB=OFF \
  -DBuilderKit_ROOT="$work/moved here"
quietly cmake --build static
static/toy

echo "== no change"
# mlir-tblgen's own rules always rerun in a path with a space.
cmake --build static --target ToyBuildersIncGen
echo "== an included file changes"
sed -i 's/I32:.input/&, Optional<I32>:\x24offset/' consumer/Scale.td
quietly cmake --build static --target ToyBuildersIncGen
grep -o 'offset(bkd::ValueArg' static/ToyBuilders.h.inc

echo "== the archive"
quietly cpack --config "$2/CPackConfig.cmake" -B archive -D CPACK_ARCHIVE_THREADS=0
tar -xf archive/*.tar.gz --strip-components=1 --one-top-level=unpacked
quietly cmake -S consumer -B shared -DWAY=package -DMLIR_LINK_MLIR_DYLIB=ON \
  -DBuilderKit_ROOT="$work/unpacked" -DCMAKE_CXX_STANDARD=20 \
  -DCMAKE_CXX_FLAGS="-fno-rtti -fno-exceptions"
quietly cmake --build shared
shared/toy
echo 'module @empty {}' | unpacked/bin/builderkit-translate --mlir-to-builder-cpp

echo "== another version"
sed -i 's/set(BuilderKit_LLVM_VERSION_MAJOR .*/set(BuilderKit_LLVM_VERSION_MAJOR 7)/' \
  unpacked/lib*/cmake/BuilderKit/BuilderKitConfig.cmake
! cmake shared 2>&1
