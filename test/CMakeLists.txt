# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

if(NOT BUILDERKIT_DIALECTS STREQUAL "all")
  set(missing "BUILDERKIT_DIALECTS=all")
endif()
if(NOT TARGET llvm_gtest)
  find_package(GTest QUIET)
  if(NOT TARGET GTest::gtest_main)
    set(missing "GoogleTest")
  endif()
endif()
find_program(BUILDERKIT_LIT NAMES lit llvm-lit lit.py NAMES_PER_DIR
  HINTS "${LLVM_TOOLS_BINARY_DIR}" "${LLVM_INSTALL_PREFIX}/build/utils/lit"
  DOC "The lit that runs the tests")
find_package(Python3 QUIET COMPONENTS Interpreter)
if(NOT Python3_FOUND)
  set(missing "Python 3")
endif()
if(NOT TARGET FileCheck OR NOT (BUILDERKIT_LIT OR BUILDERKIT_IN_LLVM))
  set(missing "lit and FileCheck")
endif()
if(missing)
  add_custom_target(check-builderkit
    COMMAND ${CMAKE_COMMAND} -E echo "error: the tests need ${missing}"
    COMMAND ${CMAKE_COMMAND} -E false)
  return()
endif()

# Tests are built without optimization, which is quicker, and with assertions,
# so that those in MLIR's headers fire.
set(BUILDERKIT_TEST_OPTIONS -O0 -UNDEBUG)

add_library(BuilderKitTestSupport STATIC Support/Dialects.cpp)
add_library(BuilderKitTestCases STATIC Support/Cases.cpp)
foreach(library BuilderKitTestSupport BuilderKitTestCases)
  builderkit_set_up_target(${library})
  builderkit_enable_exceptions(${library})
  target_compile_options(${library} PUBLIC ${BUILDERKIT_TEST_OPTIONS})
  target_include_directories(${library} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(${library} PUBLIC BuilderKit::BuilderKit)
endforeach()
builderkit_link_mlir(BuilderKitTestSupport PUBLIC ALL MLIRParser MLIRTransforms)
target_link_libraries(BuilderKitTestCases PUBLIC BuilderKitTestSupport)

# Most test programs use the same dozen dialects, whose headers take most of their time.
set(headers Affine/IR/AffineOps Arith/IR/Arith ControlFlow/IR/ControlFlowOps Func/IR/FuncOps
  GPU/IR/GPUDialect LLVMIR/LLVMDialect Linalg/IR/Linalg MemRef/IR/MemRef SCF/IR/SCF
  SparseTensor/IR/SparseTensor Tensor/IR/Tensor Transform/IR/TransformOps Vector/IR/VectorOps)
list(TRANSFORM headers REPLACE ".+" "<mlir/Dialect/\\0.h>")
target_precompile_headers(BuilderKitTestCases PRIVATE ${headers}
  <mlir/Transforms/DialectConversion.h>)
function(builderkit_use_test_headers target)
  builderkit_enable_exceptions(${target})
  target_precompile_headers(${target} REUSE_FROM BuilderKitTestCases)
endfunction()

set(BUILDERKIT_TEST_PYTHON "" CACHE FILEPATH
  "A Python that has BUILDERKIT_PYTHON_BINDINGS, if it is not the one in MLIR's prefix")
set(BUILDERKIT_CORPUS "" CACHE PATH "A folder of .mlir files for the round trips")
if(DEFINED ENV{BUILDERKIT_CORPUS})
  set_property(CACHE BUILDERKIT_CORPUS PROPERTY VALUE "$ENV{BUILDERKIT_CORPUS}")
endif()
if(BUILDERKIT_CORPUS AND NOT (IS_ABSOLUTE "${BUILDERKIT_CORPUS}"
                              AND IS_DIRECTORY "${BUILDERKIT_CORPUS}"))
  message(FATAL_ERROR "BUILDERKIT_CORPUS must be the absolute path of a folder, "
    "but is ${BUILDERKIT_CORPUS}")
endif()

function(builderkit_add_test_program target)
  builderkit_add_program(${target} SOURCES ${ARGN})
  target_link_libraries(${target} PRIVATE BuilderKitTestSupport)
endfunction()

add_subdirectory(tools)
add_subdirectory(Assertions)
add_subdirectory(../unittests ../unittests)
add_subdirectory(Docs)
add_subdirectory(UserDialect)

# The files share most of their headers, so they are compiled as two units.
file(GLOB cases CONFIGURE_DEPENDS Builders/*.cpp)
builderkit_add_test_program(builderkit-test-builders ${cases})
target_link_libraries(builderkit-test-builders PRIVATE BuilderKitTestCases)
builderkit_use_test_headers(builderkit-test-builders)
set_target_properties(builderkit-test-builders PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 8)

# Each level has the programs and the lit features of those before it.
set(core_programs builderkit-tblgen builderkit-python builderkit-test-user-dialect
  builderkit-test-builders BuilderKitUnitTests)
if(TARGET BuilderKitAssertingMLIR)
  list(APPEND core_programs BuilderKitAssertingMLIR)
  set(asserting_mlir "$<TARGET_FILE:BuilderKitAssertingMLIR>")
endif()
set(default_programs ${core_programs} builderkit-debug-info builderkit-demo
  builderkit-reference builderkit-test-docs builderkit-test-translated calc small-builderkit-translate
  small-calc-translate)
if(TARGET BuilderKitTidy)
  add_subdirectory(Tidy)
  list(APPEND default_programs BuilderKitTidy ShopIncGen ShopBuildersIncGen)
  set(tidy_plugin "$<TARGET_FILE:BuilderKitTidy>")
endif()
set(all_programs ${default_programs} builderkit-every-op
  builderkit-custom-testers builderkit-translate calc-translate)
if(TARGET builderkit-test-translated-sample)
  list(APPEND all_programs builderkit-test-translated-sample)
endif()

configure_file(lit.site.cfg.py.in lit.site.cfg.py.configured @ONLY)
# A build with several configurations has a suite for each.
set(suite "${CMAKE_CURRENT_BINARY_DIR}")
if(CMAKE_CONFIGURATION_TYPES)
  string(APPEND suite "/$<CONFIG>")
endif()
file(GENERATE OUTPUT "${suite}/lit.site.cfg.py"
  INPUT "${CMAKE_CURRENT_BINARY_DIR}/lit.site.cfg.py.configured")

add_custom_target(builderkit-test-programs)
add_dependencies(builderkit-test-programs ${all_programs})

if(BUILDERKIT_IN_LLVM)
  # This also joins check-all.
  add_lit_testsuite(check-builderkit "Running the BuilderKit tests"
    "${suite}"
    DEPENDS ${default_programs} FileCheck not count split-file)
  add_lit_testsuite(check-builderkit-core "Running the core BuilderKit tests"
    "${suite}" EXCLUDE_FROM_CHECK_ALL PARAMS level=core
    DEPENDS ${core_programs} FileCheck not count split-file)
  return()
endif()
foreach(level core default all)
  string(REPLACE "-default" "" target check-builderkit-${level})
  add_custom_target(${target}
    COMMAND "${BUILDERKIT_LIT}" -sv -Dlevel=${level} "${suite}"
    USES_TERMINAL VERBATIM)
  add_dependencies(${target} ${${level}_programs})
endforeach()
