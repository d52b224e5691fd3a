# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# A compiler that adds LLVM as a subdirectory, and tells BuilderKit nothing of it.

cmake_minimum_required(VERSION 3.20)
project(Host LANGUAGES C CXX)
set(CMAKE_CXX_STANDARD 17)
add_subdirectory(llvm-project/llvm llvm EXCLUDE_FROM_ALL)
add_subdirectory("${BUILDERKIT}" builderkit)

# MLIR's build generates a part of this file.
file(CONFIGURE OUTPUT Structured.td
  CONTENT "include \"mlir/Dialect/Linalg/IR/LinalgStructuredOps.td\"\n")
add_builderkit_builders(StructuredBuilders SOURCE "${CMAKE_BINARY_DIR}/Structured.td"
  INCLUDE_DIRS llvm-project/mlir/include/mlir/Dialect/Linalg/IR)

add_subdirectory(consumer)
