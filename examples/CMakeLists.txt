# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

# An example that compiles IR and runs it.
function(builderkit_add_jit_example target)
  builderkit_add_program(${target} SOURCES ${ARGN} MLIR ALL MLIROptLib)
  # Registering MLIR's passes is much code, and not worth optimizing.
  target_compile_options(${target} PRIVATE -O0)
  if(MLIR_LINK_MLIR_DYLIB)
    target_link_libraries(${target} PRIVATE MLIRExecutionEngineShared)
  else()
    target_link_libraries(${target} PRIVATE MLIRExecutionEngine)
  endif()
endfunction()

builderkit_add_jit_example(builderkit-demo
  dot-product/Kernel.cpp dot-product/Main.cpp)

add_subdirectory(calc)

# This one is meant not to compile.
add_library(builderkit-demo-mistake OBJECT dot-product/Mistake.cpp)
builderkit_set_up_target(builderkit-demo-mistake)
target_link_libraries(builderkit-demo-mistake PRIVATE BuilderKit::BuilderKit)
