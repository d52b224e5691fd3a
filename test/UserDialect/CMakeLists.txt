# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

builderkit_use_mlir_tablegen()

set(features)
if(LLVM_VERSION_MAJOR GREATER_EQUAL 20)
  string(APPEND features "#define HAS_PROPERTY_WRAPPERS\n")
endif()
if(LLVM_VERSION_MAJOR LESS 23)
  string(APPEND features "#define MAY_LACK_PROPERTIES\n")
endif()
set(source "${CMAKE_CURRENT_BINARY_DIR}/OddWithFeatures.td")
file(CONFIGURE OUTPUT "${source}" CONTENT "${features}include \"Inputs/Odd.td\"\n")

set(LLVM_TARGET_DEFINITIONS "${source}")
foreach(dialect odd plain)
  mlir_tablegen(${dialect}Dialect.h.inc -gen-dialect-decls -dialect=${dialect})
  mlir_tablegen(${dialect}Dialect.cpp.inc -gen-dialect-defs -dialect=${dialect})
endforeach()
mlir_tablegen(Enums.h.inc -gen-enum-decls)
mlir_tablegen(Enums.cpp.inc -gen-enum-defs)
mlir_tablegen(Attrs.h.inc -gen-attrdef-decls -attrdefs-dialect=odd)
mlir_tablegen(Attrs.cpp.inc -gen-attrdef-defs -attrdefs-dialect=odd)
mlir_tablegen(Types.h.inc -gen-typedef-decls -typedefs-dialect=odd)
mlir_tablegen(Types.cpp.inc -gen-typedef-defs -typedefs-dialect=odd)
foreach(dialect odd plain)
  set(filter "-op-include-regex=^${dialect}[.]")
  mlir_tablegen(${dialect}Ops.h.inc -gen-op-decls ${filter})
  mlir_tablegen(${dialect}Ops.cpp.inc -gen-op-defs ${filter})
endforeach()
add_public_tablegen_target(OddIncGen)

# One output for both dialects.
add_builderkit_builders(OddBuilders SOURCE "${source}" CUSTOM OddCustom.h.inc)

set(LLVM_TARGET_DEFINITIONS Inputs/Tile.td)
foreach(half "h;decls" "cpp;defs")
  list(POP_FRONT half suffix action)
  mlir_tablegen(TileDialect.${suffix}.inc -gen-dialect-${action} -dialect=tile)
  mlir_tablegen(TileEnums.${suffix}.inc -gen-enum-${action})
  mlir_tablegen(TileAttrs.${suffix}.inc -gen-attrdef-${action} -attrdefs-dialect=tile)
  mlir_tablegen(TileTypes.${suffix}.inc -gen-typedef-${action} -typedefs-dialect=tile)
endforeach()
add_public_tablegen_target(TileIncGen)

add_builderkit_builders(TileBuilders SOURCE Inputs/Tile.td
  ATTRS_AND_TYPES TileAttrBuilders.h.inc DOCS Tile.md CATALOG TileCatalog.inc HEADER Tile.h)

builderkit_add_test_program(builderkit-test-user-dialect
  attrs-and-types.cpp builders.cpp Inputs/Plain.cpp)
add_dependencies(builderkit-test-user-dialect OddIncGen TileIncGen)
target_link_libraries(builderkit-test-user-dialect PRIVATE
  OddBuilders TileBuilders BuilderKitTestCases)
# ODS's own output draws these.
target_compile_options(builderkit-test-user-dialect PRIVATE -Wno-unused-parameter -Wno-unused-function -Wno-comment)
