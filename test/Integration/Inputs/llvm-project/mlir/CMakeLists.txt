# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# Stands in for llvm-project/mlir. Its variables and its module path do not leave
# this folder, and its generated files exist only once their targets are built.

set(MLIR_MAIN_SRC_DIR "${CMAKE_CURRENT_SOURCE_DIR}")
set(MLIR_MAIN_INCLUDE_DIR "${MLIR_MAIN_SRC_DIR}/include")
set(MLIR_INCLUDE_DIR "${CMAKE_CURRENT_BINARY_DIR}/include")
list(INSERT CMAKE_MODULE_PATH 0 "${MLIR_MAIN_SRC_DIR}/cmake/modules")
include(AddMLIR)
set(MLIR_TABLEGEN_EXE mlir-tblgen CACHE INTERNAL "")
set(MLIR_TABLEGEN_TARGET mlir-tblgen CACHE INTERNAL "")

file(MAKE_DIRECTORY "${MLIR_INCLUDE_DIR}")
add_custom_target(mlir-generic-headers)
add_custom_target(mlir-doc)
# Two copies run side by side, and `cp` fails if the other has just made a folder.
add_custom_target(mlir-headers
  COMMAND ${CMAKE_COMMAND} -E make_directory "${MLIR_INCLUDE_DIR}/mlir/Dialect/Transform"
  COMMAND cp -rn "${MLIR_MAIN_SRC_DIR}/generated/mlir" "${MLIR_INCLUDE_DIR}" VERBATIM)

add_subdirectory(include/mlir)

include(Libraries.cmake)
install(EXPORT MLIRTargets DESTINATION lib/cmake/mlir)
install(FILES MLIRConfig.cmake DESTINATION lib/cmake/mlir)
