# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

# An example that compiles IR and runs it.
function(builderkit_add_jit_example target)
  builderkit_add_program(${target} SOURCES ${ARGN} MLIR ALL MLIROptLib)
  builderkit_allow_unity_build(${target})
  # Before MLIR 22, registering its passes is much code, and not worth optimizing.
  target_compile_options(${target} PRIVATE -O0)
  if(TARGET MLIRRegisterAllPasses)
    builderkit_link_mlir(${target} PRIVATE MLIRRegisterAllPasses)
  endif()
  builderkit_links_mlir_dylib(links_dylib)
  if(links_dylib)
    target_link_libraries(${target} PRIVATE MLIRExecutionEngineShared)
  else()
    target_link_libraries(${target} PRIVATE MLIRExecutionEngine)
  endif()
endfunction()

builderkit_add_jit_example(builderkit-demo
  dot-product/Kernel.cpp dot-product/Main.cpp)

builderkit_add_program(builderkit-debug-info SOURCES debug-info/Main.cpp
  MLIR MLIRBuiltinToLLVMIRTranslation MLIRLLVMDialect MLIRLLVMToLLVMIRTranslation)

add_subdirectory(calc)

# This one is meant not to compile.
add_library(builderkit-demo-mistake OBJECT dot-product/Mistake.cpp)
builderkit_set_up_target(builderkit-demo-mistake)
target_link_libraries(builderkit-demo-mistake PRIVATE BuilderKit::BuilderKit)
