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
find_program(BUILDERKIT_LIT NAMES lit llvm-lit
  HINTS "${LLVM_TOOLS_BINARY_DIR}" DOC "The lit that runs the tests")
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
  target_compile_options(${library} PUBLIC ${BUILDERKIT_TEST_OPTIONS})
  target_include_directories(${library} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(${library} PUBLIC BuilderKit::BuilderKit)
endforeach()
builderkit_link_mlir(BuilderKitTestSupport PUBLIC ALL MLIRParser MLIRTransforms)
target_link_libraries(BuilderKitTestCases PUBLIC BuilderKitTestSupport)

add_custom_target(builderkit-test-programs)

function(builderkit_add_test_program target)
  builderkit_add_program(${target} SOURCES ${ARGN})
  target_link_libraries(${target} PRIVATE BuilderKitTestSupport)
  add_dependencies(builderkit-test-programs ${target})
endfunction()

add_subdirectory(tools)
add_subdirectory(../unittests ../unittests)

foreach(name founding recipes-control recipes-data recipes-targets)
  builderkit_add_test_program(builderkit-test-${name} Builders/${name}.cpp)
  target_link_libraries(builderkit-test-${name} PRIVATE BuilderKitTestCases)
endforeach()

add_subdirectory(UserDialect)

configure_file(lit.site.cfg.py.in lit.site.cfg.py.configured @ONLY)
file(GENERATE OUTPUT lit.site.cfg.py
  INPUT "${CMAKE_CURRENT_BINARY_DIR}/lit.site.cfg.py.configured")

set(programs builderkit-test-programs builderkit-tblgen builderkit-demo
  builderkit-reference builderkit-translate calc calc-translate)
if(BUILDERKIT_IN_LLVM)
  # This also joins check-all.
  add_lit_testsuite(check-builderkit "Running the BuilderKit tests"
    "${CMAKE_CURRENT_BINARY_DIR}" DEPENDS ${programs} FileCheck not count split-file)
else()
  add_custom_target(check-builderkit
    COMMAND "${BUILDERKIT_LIT}" -sv "${CMAKE_CURRENT_BINARY_DIR}" USES_TERMINAL VERBATIM)
  add_custom_target(check-builderkit-all
    COMMAND "${BUILDERKIT_LIT}" -sv -Dall=1 "${CMAKE_CURRENT_BINARY_DIR}"
    USES_TERMINAL VERBATIM)
  add_dependencies(check-builderkit ${programs})
  add_dependencies(check-builderkit-all ${programs})
endif()
