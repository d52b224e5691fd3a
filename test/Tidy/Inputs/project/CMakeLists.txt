# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# A compiler that does not know BuilderKit yet.

cmake_minimum_required(VERSION 3.20)
project(Shop LANGUAGES C CXX)
set(CMAKE_CXX_STANDARD 17)
find_package(MLIR REQUIRED CONFIG)
list(APPEND CMAKE_MODULE_PATH "${MLIR_CMAKE_DIR}" "${LLVM_CMAKE_DIR}")
include(TableGen)
include(AddLLVM)
include(AddMLIR)
include_directories(SYSTEM ${MLIR_INCLUDE_DIRS} ${LLVM_INCLUDE_DIRS})
include_directories(include "${CMAKE_CURRENT_BINARY_DIR}/include")

add_subdirectory(include/Shop)
add_mlir_library(MLIRShop Program.cpp PARTIAL_SOURCES_INTENDED
  DEPENDS ShopIncGen
  LINK_LIBS PUBLIC MLIR)

add_executable(shop Main.cpp)
target_link_libraries(shop PRIVATE MLIRShop LLVM)
