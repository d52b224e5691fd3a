# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# Generates a builder header for each native op header, and their reference.

# A new file of recipes must be noticed.
file(GLOB recipes CONFIGURE_DEPENDS Detail/Recipes/*.td)

set(builders)
set(pages)
foreach(header IN LISTS BUILDERKIT_OP_HEADERS)
  set(includes)
  foreach(root IN LISTS BUILDERKIT_ROOTS_${header})
    builderkit_write_root(${root})
    string(REGEX REPLACE "^mlir/(.*)\\.td$" "\\1" stem ${root})
    list(APPEND builders "${CMAKE_CURRENT_BINARY_DIR}/${stem}.h.inc")
    builderkit_tablegen_upstream(-gen-builders ${root}
      "${CMAKE_CURRENT_BINARY_DIR}/${stem}.h.inc")
    string(APPEND includes "#include \"BuilderKit/${stem}.h.inc\"\n")

    list(APPEND pages "${BUILDERKIT_BINARY_DIR}/roots/${stem}.md")
    builderkit_tablegen_upstream(-gen-builder-docs ${root}
      "${BUILDERKIT_BINARY_DIR}/roots/${stem}.md")
  endforeach()

  string(REGEX REPLACE "^mlir/" "" path ${header})
  string(MAKE_C_IDENTIFIER "BuilderKit/${path}" guard)
  string(TOUPPER ${guard} guard)
  configure_file(OpHeader.h.in ${path} @ONLY)
endforeach()

add_custom_target(builderkit-headers DEPENDS ${builders})
add_dependencies(BuilderKit builderkit-headers)

add_custom_target(builderkit-reference
  COMMAND ${CMAKE_COMMAND} "-DPARTS=${pages}"
    "-DOUTPUT_DIR=${BUILDERKIT_BINARY_DIR}/reference"
    -P "${BUILDERKIT_SOURCE_DIR}/cmake/JoinByDialect.cmake"
  DEPENDS ${pages}
  COMMENT "Writing the reference to ${BUILDERKIT_BINARY_DIR}/reference"
  VERBATIM)

if(BUILDERKIT_MLIR_HEADERS)
  add_dependencies(builderkit-headers ${BUILDERKIT_MLIR_HEADERS})
  add_dependencies(builderkit-reference ${BUILDERKIT_MLIR_HEADERS})
endif()
