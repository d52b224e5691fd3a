# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# Migrates a project by the steps of docs/migrating.md, which quotes this file.
#
# Usage: migrate.sh SOURCE_DIR BINARY_DIR BUILD_TYPE C_COMPILER CXX_COMPILER

# shellcheck source=test/Integration/Inputs/common.sh
. "$1/test/Integration/Inputs/common.sh"
quietly cmake --install "$2" --config "$3" --prefix installed
export BuilderKit_ROOT=$work/installed CC=$4 CXX=$5
cp -r "$source_dir/test/Tidy/Inputs/project" größe
cd größe
quietly cmake -B build -DMLIR_LINK_MLIR_DYLIB=ON -DCMAKE_BUILD_RPATH="$CMAKE_PREFIX_PATH/lib"
quietly cmake --build build
build/shop >../native.mlir

sed -i '/^include(AddMLIR)/r /dev/stdin' CMakeLists.txt <<'END'
find_package(BuilderKit REQUIRED)
END
cat >>include/Shop/CMakeLists.txt <<'END'
add_builderkit_builders(ShopBuilders SOURCE Shop.td ATTRS_AND_TYPES ShopAttrBuilders.h.inc)
END

# A style of its own for the headers, which sorts all includes together.
echo '{BasedOnStyle: Google, ContinuationIndentWidth: 2}' >include/.clang-format

# These three must stay as they are: a call with a comment in Latin-1, a header outside
# the project, and one whose helper only Main.cpp knows to create an op.
order='inline void @(mlir::OpBuilder &b, mlir::Value x) {
  shop::OrderOp::create(b, x.getLoc(), x.getType(), x, x, {}, 1, true, nullptr); }'
mkdir ../outside
printf '#include "Shop/Shop.h"\n%s\n' "${order/@/outside}" | tee ../outside/Far.h >../Far.old
printf '#include "Shop/Shop.h"\nmlir::Value help();\n%s\n' "${order/@/doubtful}" |
  sed 's/x, x,/help(), help(),/; s/help()/help(x)/g; s/help(x);/help(mlir::Value);/' >include/Doubt.h
printf '#include "%s"\n' ../outside/Far.h Doubt.h | tee -a Main.cpp >>Program.cpp
echo 'mlir::Value help(mlir::Value x) { OpBuilder b(x.getContext()); return shop::orderOne(b, x); }' >>Main.cpp
echo "${order/@/latin}" | sed 's|x, x,|x, /* Gr\xf6\xdfe */ x,|' >>Program.cpp

echo "== a source with an error"
cp -r include ../include.old
echo 'int broken = ;' >>Main.cpp
not cmake --build build --target builderkit-migrate 2>&1
diff -r include ../include.old
sed -i '$d' Main.cpp

echo "== the default"
cmake --build build --target builderkit-migrate
cat include/Shop/Sales.h
diff ../outside/Far.h ../Far.old
diff include/Doubt.h ../include.old/Doubt.h

echo "== every call"
{
  cmake -B build -DBUILDERKIT_MIGRATE_PATHS=Program.cpp -DBUILDERKIT_MIGRATE_OPTIONS=MinArguments=0
} >/dev/null
cmake --build build --target builderkit-migrate
grep 'left alone' build/builderkit-migrate.log

sed -i -e '/LINK_LIBS/r /dev/stdin' -e '/^add_mlir_library/,/LINK_LIBS/d' CMakeLists.txt <<'END'
add_mlir_library(MLIRShop Program.cpp PARTIAL_SOURCES_INTENDED
  DEPENDS ShopIncGen
  LINK_LIBS PUBLIC MLIR ShopBuilders)
END
quietly cmake --build build --target ShopBuilders
quietly cmake --build build
build/shop | diff ../native.mlir -
echo "== the IR"
cat ../native.mlir
