# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# No packaged MLIR has assertions. This compiles the parts that chains lean on
# most with them, as a library that a test loads ahead of libMLIR.

set(BUILDERKIT_LLVM_PROJECT "" CACHE PATH
  "A checkout of llvm-project, of the MLIR in use, to run the unit tests with its assertions")
if(NOT BUILDERKIT_LLVM_PROJECT)
  return()
endif()

set(version_file "${BUILDERKIT_LLVM_PROJECT}/cmake/Modules/LLVMVersion.cmake")
if(NOT IS_ABSOLUTE "${version_file}" OR NOT EXISTS "${version_file}")
  message(FATAL_ERROR "BUILDERKIT_LLVM_PROJECT must be the absolute path of a checkout "
    "of llvm-project, but is ${BUILDERKIT_LLVM_PROJECT}")
endif()
foreach(header IR/PatternMatch.h IR/Operation.h Transforms/DialectConversion.h)
  file(SHA1 "${BUILDERKIT_LLVM_PROJECT}/mlir/include/mlir/${header}" theirs)
  file(SHA1 "${BUILDERKIT_MLIR_SOURCE_DIR}/mlir/${header}" ours)
  if(NOT theirs STREQUAL ours)
    message(FATAL_ERROR "BUILDERKIT_LLVM_PROJECT is not the source of this MLIR, "
      "${LLVM_PACKAGE_VERSION}: mlir/${header} differs")
  endif()
endforeach()
builderkit_links_mlir_dylib(links_dylib)
if(NOT links_dylib OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
  message(FATAL_ERROR "BUILDERKIT_LLVM_PROJECT needs Linux, and MLIR_LINK_MLIR_DYLIB")
endif()

set(config mlir/Config/mlir-config.h)
foreach(dir IN LISTS BUILDERKIT_MLIR_INCLUDE_DIRS)
  if(EXISTS "${dir}/${config}")
    file(READ "${dir}/${config}" text)
    string(REPLACE "EXPENSIVE_PATTERN_API_CHECKS 0" "EXPENSIVE_PATTERN_API_CHECKS 1" text "${text}")
    file(CONFIGURE OUTPUT include/${config} CONTENT "${text}" @ONLY)
  endif()
endforeach()

set(sources llvm/lib/Support/APFloat.cpp)
foreach(name Attributes Block Builders Dominance Operation OperationSupport PatternMatch
    Region Value)
  list(APPEND sources mlir/lib/IR/${name}.cpp)
endforeach()
set(drivers DialectConversion GreedyPatternRewriteDriver)
if(LLVM_VERSION_MAJOR GREATER_EQUAL 20)
  list(APPEND drivers WalkPatternRewriteDriver)
endif()
foreach(name IN LISTS drivers)
  list(APPEND sources mlir/lib/Transforms/Utils/${name}.cpp)
endforeach()
list(TRANSFORM sources PREPEND "${BUILDERKIT_LLVM_PROJECT}/")

add_library(BuilderKitAssertingMLIR MODULE ${sources})
builderkit_set_up_target(BuilderKitAssertingMLIR)
target_compile_options(BuilderKitAssertingMLIR PRIVATE ${BUILDERKIT_TEST_OPTIONS} -w)
target_include_directories(BuilderKitAssertingMLIR BEFORE PRIVATE
  "${CMAKE_CURRENT_BINARY_DIR}/include")
builderkit_link_mlir(BuilderKitAssertingMLIR PRIVATE)
