# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# Settings for BuilderKit's own targets. Nothing here reaches a host project.

function(builderkit_set_up_target target)
  target_compile_features(${target} PRIVATE cxx_std_17)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  # CMake leaves out this folder if clang searches it anyway, as it does for libc++.
  set_property(TARGET ${target} APPEND PROPERTY BUILD_RPATH ${LLVM_LIBRARY_DIR})
  target_include_directories(${target} SYSTEM PRIVATE ${BUILDERKIT_MLIR_INCLUDE_DIRS})
  separate_arguments(definitions NATIVE_COMMAND "${LLVM_DEFINITIONS}")
  target_compile_options(${target} PRIVATE ${definitions})
  # An installed LLVM's own setting hides one from the command line.
  if(LLVM_ENABLE_ASSERTIONS OR "$CACHE{LLVM_ENABLE_ASSERTIONS}")
    target_compile_options(${target} PRIVATE -UNDEBUG)
  endif()
  if(NOT MSVC)
    # These two follow LLVM, since the generator may reuse its precompiled header.
    target_compile_options(${target} PRIVATE
      $<$<NOT:$<BOOL:${LLVM_ENABLE_EH}>>:-fno-exceptions>
      $<$<NOT:$<BOOL:${LLVM_ENABLE_RTTI}>>:-fno-rtti>
      $<$<BOOL:${BUILDERKIT_IS_TOP_LEVEL}>:-Wall -Wextra -pedantic>
      # Else g++ prints a note about the size of MLIR's headers.
      $<$<CXX_COMPILER_ID:GNU>:-Wno-misleading-indentation>
      $<$<BOOL:${BUILDERKIT_ENABLE_WERROR}>:-Werror>)
  endif()
endfunction()

# MSVC also stands for clang-cl, which takes the same flags.
function(builderkit_enable_exceptions target)
  target_compile_options(${target} PRIVATE $<IF:$<BOOL:${MSVC}>,/EHsc,-fexceptions>)
endfunction()

# With BUILDERKIT_UNITY_BUILD, compiles a target's sources as one. Most of the time
# for a small source goes into MLIR's headers, which are then read only once.
function(builderkit_allow_unity_build target)
  if(BUILDERKIT_UNITY_BUILD)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  endif()
endfunction()

# For a target whose sources another one compiles too. clang-tidy checks a source
# once for each entry that it has in compile_commands.json.
function(builderkit_skip_linting target)
  set_target_properties(${target} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endfunction()

function(builderkit_link_mlir target scope)
  builderkit_list_mlir(libraries ${ARGN})
  target_link_libraries(${target} ${scope} ${libraries})
endfunction()

# Lets an installed program find MLIR's shared libraries.
function(builderkit_set_up_rpath target)
  if(BUILDERKIT_IN_LLVM)
    llvm_setup_rpath(${target})
  else()
    # The link path leaves out an MLIR that lies inside the source tree.
    set_property(TARGET ${target} PROPERTY INSTALL_RPATH_USE_LINK_PATH ON)
    set_property(TARGET ${target} APPEND PROPERTY INSTALL_RPATH ${LLVM_LIBRARY_DIR})
  endif()
endfunction()

# Makes mlir_tablegen() available in the current folder.
macro(builderkit_use_mlir_tablegen)
  list(APPEND CMAKE_MODULE_PATH ${BUILDERKIT_MLIR_MODULE_DIRS})
  include(TableGen)
  include(AddLLVM)
  include(AddMLIR)
  include_directories(SYSTEM ${BUILDERKIT_MLIR_INCLUDE_DIRS})
  include_directories("${BUILDERKIT_SOURCE_DIR}/include")
endmacro()

# A program that links the run time, and the libraries after MLIR.
function(builderkit_add_program target)
  cmake_parse_arguments(arg "" "" "SOURCES;MLIR" ${ARGN})
  add_executable(${target} ${arg_SOURCES})
  builderkit_set_up_target(${target})
  target_link_libraries(${target} PRIVATE BuilderKit::BuilderKit)
  builderkit_link_mlir(${target} PRIVATE ${arg_MLIR})
  set_target_properties(${target} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${BUILDERKIT_BINARY_DIR}/bin")
endfunction()
