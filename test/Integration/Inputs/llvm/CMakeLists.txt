# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# Stands in for llvm-project/llvm, over an installed LLVM and with its real
# macros. As in a real build, MLIR's package variables are not set, and its
# generated headers exist only once `mlir-headers` is built. llvm.sh lays out
# the folders.

cmake_minimum_required(VERSION 3.20)
project(LLVM LANGUAGES C CXX)
set(CMAKE_CXX_STANDARD 17)

find_package(MLIR REQUIRED CONFIG)
list(APPEND CMAKE_MODULE_PATH "${MLIR_CMAKE_DIR}" "${LLVM_CMAKE_DIR}")
unset(MLIR_INCLUDE_DIRS)
unset(LLVM_INCLUDE_DIRS)
set(LLVM_ENABLE_PROJECTS mlir)
set(LLVM_INCLUDE_TESTS ON)
set(LLVM_MAIN_SRC_DIR "${CMAKE_SOURCE_DIR}")
set(LLVM_BINARY_DIR "${CMAKE_BINARY_DIR}")
set(LLVM_RUNTIME_OUTPUT_INTDIR "${CMAKE_BINARY_DIR}/bin")
set(LLVM_LIBRARY_OUTPUT_INTDIR "${CMAKE_BINARY_DIR}/lib")
find_program(LLVM_EXTERNAL_LIT lit HINTS "${LLVM_TOOLS_BINARY_DIR}")
find_package(Python3 REQUIRED COMPONENTS Interpreter)
include(TableGen)
include(AddLLVM)
include(AddMLIR)

set(generated "${CMAKE_BINARY_DIR}/tools/mlir/include")
file(MAKE_DIRECTORY "${generated}" "${CMAKE_BINARY_DIR}/include")
add_custom_target(release-headers
  COMMAND cp -rn "${CMAKE_SOURCE_DIR}/../withheld/mlir" "${generated}" VERBATIM)
add_dependencies(mlir-headers release-headers)
include_directories(SYSTEM include ../mlir/include "${generated}")

umbrella_lit_testsuite_begin(check-all)
foreach(project IN LISTS LLVM_EXTERNAL_PROJECTS)
  add_llvm_external_project(${project})
endforeach()
umbrella_lit_testsuite_end(check-all)
