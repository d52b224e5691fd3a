# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

add_subdirectory(../../mlir mlir)
foreach(project IN LISTS LLVM_EXTERNAL_PROJECTS)
  add_llvm_external_project(${project})
endforeach()
