# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# Finds the install of the stand-in.

include("${CMAKE_CURRENT_LIST_DIR}/../llvm/Settings.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/../llvm/LLVMTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/MLIRTargets.cmake")
get_filename_component(MLIR_INCLUDE_DIRS "${CMAKE_CURRENT_LIST_DIR}/../../../include" ABSOLUTE)
