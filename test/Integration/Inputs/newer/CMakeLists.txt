# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# A project whose MLIR has the headers and .td files in the folder `include`.

cmake_minimum_required(VERSION 3.20)
project(Newer LANGUAGES C CXX)
find_package(MLIR REQUIRED CONFIG)
set(MLIR_INCLUDE_DIRS "${CMAKE_SOURCE_DIR}/include")
set(LLVM_INCLUDE_DIRS "${CMAKE_SOURCE_DIR}/include")
add_subdirectory("${BUILDERKIT}" builderkit)

# It is not linked, since MLIR's libraries are still the old ones.
add_library(chains OBJECT Chains.cpp)
target_link_libraries(chains PRIVATE BuilderKit::BuilderKit)
