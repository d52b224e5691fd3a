# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# Settings for BuilderKit's own targets. Nothing here reaches a host project.

function(builderkit_set_up_target target)
  target_compile_features(${target} PRIVATE cxx_std_17)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  target_include_directories(${target} SYSTEM PRIVATE ${BUILDERKIT_MLIR_INCLUDE_DIRS})
  separate_arguments(definitions NATIVE_COMMAND "${LLVM_DEFINITIONS}")
  target_compile_options(${target} PRIVATE ${definitions})
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE -fno-exceptions
      $<$<NOT:$<BOOL:${LLVM_ENABLE_RTTI}>>:-fno-rtti>
      $<$<BOOL:${BUILDERKIT_IS_TOP_LEVEL}>:-Wall -Wextra -pedantic>
      $<$<BOOL:${BUILDERKIT_ENABLE_WERROR}>:-Werror>)
  endif()
endfunction()

# Links MLIR: the shared library, or else the given components and, with ALL,
# those of every dialect and pass.
function(builderkit_link_mlir target scope)
  cmake_parse_arguments(arg "ALL" "" "" ${ARGN})
  set(libraries ${arg_UNPARSED_ARGUMENTS})
  if(MLIR_LINK_MLIR_DYLIB)
    set(libraries MLIR LLVM)
  elseif(arg_ALL)
    foreach(kind DIALECT CONVERSION EXTENSION TRANSLATION)
      get_property(components GLOBAL PROPERTY MLIR_${kind}_LIBS)
      list(APPEND libraries ${components})
    endforeach()
    foreach(component MLIRRegisterAllDialects MLIRRegisterAllExtensions)
      if(TARGET ${component})
        list(APPEND libraries ${component})
      endif()
    endforeach()
  endif()
  target_link_libraries(${target} ${scope} ${libraries})
endfunction()

# A program of the tests, examples or benchmarks.
function(builderkit_add_program target)
  cmake_parse_arguments(arg "" "" "SOURCES;MLIR" ${ARGN})
  add_executable(${target} ${arg_SOURCES})
  builderkit_set_up_target(${target})
  target_link_libraries(${target} PRIVATE BuilderKit::BuilderKit)
  builderkit_link_mlir(${target} PRIVATE ${arg_MLIR})
  set_target_properties(${target} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${BUILDERKIT_BINARY_DIR}/bin")
endfunction()
