# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# Stands in for llvm-project/llvm, with LLVM's real macros and the libraries of
# an installed LLVM. Each variable and target here is one that the real tree has,
# in the same scope. ../../tree.sh lays out the folders.

cmake_minimum_required(VERSION 3.20)
include(Settings.cmake)
project(LLVM VERSION ${LLVM_VERSION_MAJOR}.${LLVM_VERSION_MINOR}.${LLVM_VERSION_PATCH}
  LANGUAGES C CXX)
include(GNUInstallDirs)
set(CMAKE_CXX_STANDARD 17)
option(LLVM_ENABLE_ASSERTIONS "" OFF)
option(LLVM_INCLUDE_TESTS "" ON)

set(LLVM_MAIN_SRC_DIR "${CMAKE_CURRENT_SOURCE_DIR}")
set(LLVM_MAIN_INCLUDE_DIR "${LLVM_MAIN_SRC_DIR}/include")
set(LLVM_CMAKE_DIR "${LLVM_MAIN_SRC_DIR}/cmake/modules")
set(LLVM_BINARY_DIR "${CMAKE_CURRENT_BINARY_DIR}")
set(LLVM_INCLUDE_DIR "${LLVM_BINARY_DIR}/include")
set(LLVM_RUNTIME_OUTPUT_INTDIR "${LLVM_BINARY_DIR}/bin")
set(LLVM_LIBRARY_OUTPUT_INTDIR "${LLVM_BINARY_DIR}/lib")
set(LLVM_TOOLS_BINARY_DIR "${LLVM_RUNTIME_OUTPUT_INTDIR}")
set(LLVM_LIBRARY_DIR "${LLVM_LIBRARY_OUTPUT_INTDIR}")
file(MAKE_DIRECTORY "${LLVM_INCLUDE_DIR}")

list(INSERT CMAKE_MODULE_PATH 0 "${LLVM_CMAKE_DIR}")
find_package(Python3 REQUIRED COMPONENTS Interpreter)
include(HandleLLVMOptions)
include(AddLLVM)
include(TableGen)
set(CMAKE_INCLUDE_CURRENT_DIR ON)
include_directories("${LLVM_INCLUDE_DIR}" "${LLVM_MAIN_INCLUDE_DIR}")

# The copies run side by side, and `cp` fails if the other has just made a folder.
file(MAKE_DIRECTORY "${LLVM_INCLUDE_DIR}/llvm")
foreach(name intrinsics_gen omp_gen)
  add_custom_target(${name}
    COMMAND cp -rn "${LLVM_MAIN_SRC_DIR}/generated/${name}/llvm" "${LLVM_INCLUDE_DIR}" VERBATIM)
endforeach()

# A library of this tree, in the export set of `project`, that links the rest. Its
# archive is a linker script that reads `file`.
file(CONFIGURE OUTPUT Empty.cpp CONTENT "int empty;\n")
function(stand_in_library project name file)
  add_library(${name} STATIC "${LLVM_BINARY_DIR}/Empty.cpp")
  add_custom_command(TARGET ${name} POST_BUILD
    COMMAND sh -c "echo 'INPUT(${file})' >$<TARGET_FILE:${name}>" VERBATIM)
  target_link_libraries(${name} PUBLIC ${ARGN})
  install(TARGETS ${name} EXPORT ${project}Targets)
  set_property(GLOBAL APPEND PROPERTY ${project}_EXPORTS ${name})
endfunction()

# A program of this tree that runs `file`.
function(stand_in_program name file)
  file(CONFIGURE OUTPUT ${name}.c CONTENT "#include <unistd.h>
    int main(int argc, char **argv) { return argc && execv(\"${file}\", argv); }\n")
  add_executable(${name} "${CMAKE_CURRENT_BINARY_DIR}/${name}.c")
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${LLVM_TOOLS_BINARY_DIR}")
endfunction()

include(Libraries.cmake)
install(EXPORT LLVMTargets DESTINATION lib/cmake/llvm)
install(FILES Settings.cmake DESTINATION lib/cmake/llvm)

umbrella_lit_testsuite_begin(check-all)
if(LLVM_INCLUDE_TESTS)
  add_subdirectory(../third-party third-party)
endif()
add_subdirectory(tools)
umbrella_lit_testsuite_end(check-all)
