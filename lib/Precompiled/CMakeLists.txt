# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# The definitions of the upstream builders. Each op header has its own member of
# the archive, so that a program needs only the libraries of the ops that it uses.

set(units)
foreach(header IN LISTS BUILDERKIT_OP_HEADERS)
  string(REGEX REPLACE "^mlir/" "BuilderKit/" path ${header})
  set(text "#include \"${path}\"\n")
  foreach(root IN LISTS BUILDERKIT_ROOTS_${header})
    get_filename_component(name ${root} NAME_WE)
    list(APPEND units "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp.inc")
    builderkit_tablegen_upstream(-gen-builder-defs ${root}
      "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp.inc")
    string(APPEND text "#include \"${name}.cpp.inc\"\n")
  endforeach()
  file(CONFIGURE OUTPUT "${name}.cpp" CONTENT "${text}")
  list(APPEND units "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
endforeach()

add_library(BuilderKitPrecompiled STATIC ${units})
add_library(BuilderKit::Precompiled ALIAS BuilderKitPrecompiled)
builderkit_set_up_target(BuilderKitPrecompiled)
set_target_properties(BuilderKitPrecompiled PROPERTIES
  EXPORT_NAME Precompiled POSITION_INDEPENDENT_CODE ON)
target_compile_definitions(BuilderKitPrecompiled PUBLIC BUILDERKIT_PRECOMPILED)
target_link_libraries(BuilderKitPrecompiled PUBLIC BuilderKit)
target_precompile_headers(BuilderKitPrecompiled PRIVATE
  <BuilderKit/Detail/Definition.h> <mlir/IR/OpImplementation.h> <mlir/IR/PatternMatch.h>
  <mlir/Bytecode/BytecodeOpInterface.h> <mlir/Interfaces/InferTypeOpInterface.h>
  <mlir/Interfaces/SideEffectInterfaces.h>)
if(NOT MSVC)
  # The linker can then drop the ops that a program does not use.
  target_compile_options(BuilderKitPrecompiled PRIVATE -ffunction-sections -fdata-sections)
endif()
