# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# The definitions of the upstream builders. Each op header has its own member of
# the archive, so that a program needs only the libraries of the ops that it uses.
# The member also has the function that adds its ops to a translator's catalog,
# which saves parsing every header a second time.

builderkit_write_precompiled_units(units ${BUILDERKIT_HEADERS})
add_library(BuilderKitPrecompiled STATIC ${units})
add_library(BuilderKit::Precompiled ALIAS BuilderKitPrecompiled)
builderkit_set_up_target(BuilderKitPrecompiled)
set_target_properties(BuilderKitPrecompiled PROPERTIES
  EXPORT_NAME Precompiled POSITION_INDEPENDENT_CODE ON)
target_compile_definitions(BuilderKitPrecompiled PUBLIC BUILDERKIT_PRECOMPILED)
# The objects of an `add_mlir_library` get the include folders of what it links,
# but not the definitions. So Builder.h also looks for the header in this folder.
target_include_directories(BuilderKitPrecompiled INTERFACE
  "$<BUILD_INTERFACE:${BUILDERKIT_SOURCE_DIR}/include/BuilderKit/Detail/Precompiled>"
  "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/BuilderKit/Detail/Precompiled>")
target_link_libraries(BuilderKitPrecompiled PUBLIC BuilderKit)
target_precompile_headers(BuilderKitPrecompiled PRIVATE
  <BuilderKit/Detail/Definition.h> <BuilderKit/Translate.h>
  <mlir/IR/OpImplementation.h> <mlir/IR/PatternMatch.h>
  <mlir/Bytecode/BytecodeOpInterface.h> <mlir/Interfaces/InferTypeOpInterface.h>
  <mlir/Interfaces/SideEffectInterfaces.h>)
if(NOT MSVC)
  # The linker can then drop the ops that a program does not use.
  target_compile_options(BuilderKitPrecompiled PRIVATE -ffunction-sections -fdata-sections)
endif()
# g++ finds next to nothing to free in these units, and spends a tenth of its time looking.
target_compile_options(BuilderKitPrecompiled PRIVATE
  $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1048576>)
