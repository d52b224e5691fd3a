# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# Generates a builder header for each native header, and their reference.

set(builders)
set(pages)
set(part_pages)
set(enum_tables)
foreach(header IN LISTS BUILDERKIT_HEADERS)
  set(includes)
  set(custom_includes)
  string(REGEX REPLACE "^mlir/" "" path ${header})
  foreach(root IN LISTS BUILDERKIT_ROOTS_${header})
    builderkit_write_root(${root})
    string(REGEX REPLACE "^mlir/(.*)\\.td$" "\\1" stem ${root})
    list(APPEND builders "${CMAKE_CURRENT_BINARY_DIR}/${stem}.h.inc")
    builderkit_tablegen_upstream(-gen-builders ${root}
      "${CMAKE_CURRENT_BINARY_DIR}/${stem}.h.inc" -precompiled-macro=BUILDERKIT_PRECOMPILED)
    # The output for a user's file that includes this root refers to this header.
    file(CONFIGURE OUTPUT Detail/Roots/${stem}.td.h CONTENT "#include \"BuilderKit/${path}\"\n")
    string(APPEND includes "#include \"BuilderKit/${stem}.h.inc\"\n")

    list(APPEND builders "${CMAKE_CURRENT_BINARY_DIR}/Custom/${stem}.h.inc")
    builderkit_tablegen_upstream(-gen-custom-builders ${root}
      "${CMAKE_CURRENT_BINARY_DIR}/Custom/${stem}.h.inc")
    string(APPEND custom_includes "#include \"BuilderKit/Custom/${stem}.h.inc\"\n")
    list(APPEND builders "${BUILDERKIT_BINARY_DIR}/roots/${stem}.enums.inc")
    builderkit_tablegen_upstream(-gen-enum-table ${root}
      "${BUILDERKIT_BINARY_DIR}/roots/${stem}.enums.inc")
    string(APPEND enum_tables "#include \"${stem}.enums.inc\"\n")

    list(APPEND pages "${BUILDERKIT_BINARY_DIR}/roots/${stem}.md")
    builderkit_tablegen_upstream(-gen-builder-docs ${root}
      "${BUILDERKIT_BINARY_DIR}/roots/${stem}.md")
  endforeach()

  foreach(part IN LISTS BUILDERKIT_PARTS_${header})
    builderkit_write_root(${BUILDERKIT_ROOT_OF_${part}})
    string(REGEX REPLACE "^mlir/" "" stem ${part})
    list(APPEND builders "${CMAKE_CURRENT_BINARY_DIR}/${stem}.h.inc")
    builderkit_tablegen_part(-gen-attr-type-builders ${part}
      "${CMAKE_CURRENT_BINARY_DIR}/${stem}.h.inc")
    string(APPEND includes "#include \"BuilderKit/${stem}.h.inc\"\n")
    list(APPEND part_pages "${BUILDERKIT_BINARY_DIR}/roots/${stem}.md")
    builderkit_tablegen_part(-gen-builder-docs ${part} "${BUILDERKIT_BINARY_DIR}/roots/${stem}.md")
  endforeach()

  string(MAKE_C_IDENTIFIER "BuilderKit/${path}" guard)
  string(TOUPPER ${guard} guard)
  configure_file(OpHeader.h.in ${path} @ONLY)
  if(BUILDERKIT_ROOTS_${header})
    configure_file(CustomHeader.h.in Custom/${path} @ONLY)
  endif()
endforeach()
list(APPEND pages ${part_pages})

file(CONFIGURE OUTPUT "${BUILDERKIT_BINARY_DIR}/roots/UpstreamEnums.inc" CONTENT "${enum_tables}")

# Recipes whose `.td` file has gone or has a new name are reported like any
# others that do not fit. The glob also notices a new file of recipes.
file(GLOB orphans CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/Detail/Recipes"
  Detail/Recipes/*.td)
list(REMOVE_ITEM orphans ${BUILDERKIT_ROOT_NAMES})
builderkit_write_root(mlir/IR/BuiltinDialect.td ${orphans})
foreach(action -gen-builders -gen-attr-type-builders)
  list(APPEND builders "${BUILDERKIT_BINARY_DIR}/roots/Orphans${action}.inc")
  builderkit_tablegen_upstream(${action} mlir/IR/BuiltinDialect.td
    "${BUILDERKIT_BINARY_DIR}/roots/Orphans${action}.inc")
endforeach()

add_custom_target(builderkit-headers DEPENDS ${builders})
builderkit_wait_for_generated_headers(builderkit-headers)
add_dependencies(BuilderKit builderkit-headers)

set(join "${BUILDERKIT_SOURCE_DIR}/cmake/JoinByDialect.cmake")
add_custom_command(OUTPUT reference.stamp
  COMMAND ${CMAKE_COMMAND} "-DPARTS=${pages}"
    "-DOUTPUT_DIR=${BUILDERKIT_BINARY_DIR}/reference" -P "${join}"
  COMMAND ${CMAKE_COMMAND} -E touch reference.stamp
  DEPENDS ${pages} "${join}"
  COMMENT "Writing the reference to ${BUILDERKIT_BINARY_DIR}/reference"
  VERBATIM)
if(BUILDERKIT_INSTALL)
  set(by_default ALL)
endif()
add_custom_target(builderkit-reference ${by_default} DEPENDS reference.stamp)
add_dependencies(builderkit-reference builderkit-headers)
