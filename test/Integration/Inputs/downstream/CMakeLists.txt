# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# A project that uses the install of ../consumer, which comes with PACKAGE.

cmake_minimum_required(VERSION 3.20)
project(Downstream LANGUAGES C CXX)
find_package(${PACKAGE} REQUIRED CONFIG)

add_executable(toy Main.cpp)
target_include_directories(toy SYSTEM PRIVATE ${MLIR_INCLUDE_DIRS})
target_link_libraries(toy PRIVATE MLIRToy MLIRToyPasses MLIRArithDialect)
