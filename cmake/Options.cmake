# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

set(tests_default OFF)
set(install_default OFF)
if(BUILDERKIT_IS_TOP_LEVEL)
  set(tests_default ON)
  set(install_default ON)
  # Linking the one shared library is much quicker than its components. libMLIR
  # holds a copy of LLVM of its own unless LLVM's programs link libLLVM.
  if(TARGET MLIR)
    set(MLIR_LINK_MLIR_DYLIB "${LLVM_LINK_LLVM_DYLIB}" CACHE BOOL
      "Link against libMLIR, not its components")
  endif()
elseif(BUILDERKIT_IN_LLVM)
  set(tests_default ${LLVM_INCLUDE_TESTS})
  if(NOT LLVM_INSTALL_TOOLCHAIN_ONLY)
    set(install_default ON)
  endif()
endif()

option(BUILDERKIT_INCLUDE_TESTS
  "Define the targets of the tests, examples and benchmarks" ${tests_default})
option(BUILDERKIT_INSTALL "Define the install rules" ${install_default})
option(BUILDERKIT_BUILD_TRANSLATOR
  "Build and install builderkit-translate by default" ${install_default})
option(BUILDERKIT_BUILD_PRECOMPILED
  "Build and install BuilderKit::Precompiled by default" ${BUILDERKIT_BUILD_TRANSLATOR})
option(BUILDERKIT_BUILD_TIDY
  "Build and install the clang-tidy plugin by default, where that can be done" ${install_default})
option(BUILDERKIT_ENABLE_WERROR "Make warnings in BuilderKit's own code errors" OFF)
option(BUILDERKIT_UNITY_BUILD "Compile the small sources of each library as one" ON)
set(BUILDERKIT_SANITIZERS "" CACHE STRING
  "Build the run time and what links it with -fsanitize=<these>")
set(BUILDERKIT_DIALECTS all CACHE STRING
  "The folders of mlir/Dialect to generate builders for, such as Arith;SCF, or all")
