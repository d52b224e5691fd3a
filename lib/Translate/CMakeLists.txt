# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

# Sets `result` to the header that declares the dialect of the ops in `header`:
# that header itself or a neighbour. There is none for an extension's ops.
function(find_dialect_header header result)
  get_filename_component(dir ${header} DIRECTORY)
  file(GLOB neighbours RELATIVE "${BUILDERKIT_MLIR_SOURCE_DIR}"
    "${BUILDERKIT_MLIR_SOURCE_DIR}/${dir}/*.h")
  set(${result} "" PARENT_SCOPE)
  foreach(candidate IN LISTS header neighbours)
    file(STRINGS "${BUILDERKIT_MLIR_SOURCE_DIR}/${candidate}" lines
      REGEX "^#include .*Dialect\\.h\\.inc")
    if(lines)
      set(${result} ${candidate} PARENT_SCOPE)
      return()
    endif()
  endforeach()
endfunction()

foreach(header IN LISTS BUILDERKIT_OP_HEADERS)
  find_dialect_header(${header} dialect_header)
  string(REGEX REPLACE "^mlir/" "-header=BuilderKit/" flags_${header} ${header})
  if(dialect_header)
    list(APPEND flags_${header} -dialect-header=${dialect_header})
    set(includes_${header} "#include \"${dialect_header}\"\n")
  else()
    list(APPEND flags_${header} -extension)
  endif()
endforeach()

set(signature "void addUpstreamUnit@index@(mlir::builderkit::Catalog &catalog)")
set(namespace "namespace mlir::builderkit::detail")
builderkit_generate_units(-gen-builder-catalog units
  "#include \"BuilderKit/Translate.h\"\n${namespace} {\n${signature} {\n(void)catalog;\n" "}\n}\n")
set(declarations)
set(calls)
foreach(index RANGE 1 ${BUILDERKIT_NUM_UNITS})
  string(CONFIGURE "${namespace} { ${signature}; }\n" declaration @ONLY)
  string(APPEND declarations "${declaration}")
  string(APPEND calls "  detail::addUpstreamUnit${index}(catalog);\n")
endforeach()
configure_file(Upstream.cpp.in Upstream.cpp @ONLY)
if(NOT MSVC)
  # They are tables, and optimizing their few functions is not worth its time.
  set_source_files_properties(${units} "${CMAKE_CURRENT_BINARY_DIR}/Upstream.cpp"
    PROPERTIES COMPILE_OPTIONS "-O0;-g0")
endif()

add_library(BuilderKitTranslate STATIC
  ${units}
  "${CMAKE_CURRENT_BINARY_DIR}/Upstream.cpp"
  $<TARGET_OBJECTS:BuilderKitSupport>
  ChainPrinter.cpp
  Constants.cpp
  Literals.cpp
  OpSyntax.cpp
  PlainValues.cpp
  Printer.cpp
  RegionPrinter.cpp
  TranslateMain.cpp)
add_library(BuilderKit::Translate ALIAS BuilderKitTranslate)
builderkit_set_up_target(BuilderKitTranslate)
builderkit_allow_unity_build(BuilderKitTranslate)
set_target_properties(BuilderKitTranslate PROPERTIES EXPORT_NAME Translate)
target_link_libraries(BuilderKitTranslate PUBLIC BuilderKit PRIVATE BuilderKitPrecompiled)

# An installed package adds these for the MLIR of its user.
builderkit_list_mlir(libraries ALL MLIRTranslateLib)
foreach(library IN LISTS libraries)
  target_link_libraries(BuilderKitTranslate PUBLIC "$<BUILD_INTERFACE:${library}>")
endforeach()
