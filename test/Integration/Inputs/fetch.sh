# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# Usage: fetch.sh SOURCE_DIR

# shellcheck source=test/Integration/Inputs/common.sh
. "$(dirname "$0")/common.sh"
# An object from ccache would depend on the sources of an earlier run, which are gone.
unset CCACHE_BASEDIR
cp -r "$inputs/consumer" .
make_repository

quietly cmake -S consumer -B build -DWAY=fetch -DBUILDERKIT_URL="$url" \
  -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
quietly cmake --build build
build/toy

echo "== no change"
# mlir-tblgen's own rules always rerun in a path with a space.
cmake --build build --target BuilderKit ToyBuildersIncGen
echo "== headers"
# Only MLIR's main branch has ArithAttributes.h.
(cd build/_deps/builderkit-build/include && find . -name '*.h' -not -path '*/Custom/*' -not -path '*/Detail/*' \
  -not -name ArithAttributes.h | sort)
echo "== precompiled objects: $(find build -path '*Precompiled*' -name '*.o' | wc -l)"
echo "== the host's flags"
grep '"command".*consumer/Main.cpp' build/compile_commands.json
echo "== targets"
ninja -C build -t targets all

quietly cmake --install build --prefix prefix
rm -rf build consumer repository
run_downstream Toy "$work/prefix"
