# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

builderkit_add_test_program(BuilderKitUnitTests
  AssertionsTest.cpp AttrsAndTypesTest.cpp AttrsOfTest.cpp CallbacksTest.cpp
  CopiesTest.cpp CustomTest.cpp FieldsTest.cpp FinishersTest.cpp KeptFieldsTest.cpp QuestionsTest.cpp
  MatrixTest.cpp RecipesTest.cpp RewritingTest.cpp
  ShortcutsTest.cpp SurroundingsTest.cpp VerifierTest.cpp)
builderkit_allow_unity_build(BuilderKitUnitTests)
builderkit_use_test_headers(BuilderKitUnitTests)
target_compile_options(BuilderKitUnitTests PRIVATE
  # In a unity build, g++ takes each source for a header.
  $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
if(TARGET llvm_gtest)
  target_link_libraries(BuilderKitUnitTests PRIVATE llvm_gtest_main llvm_gtest)
else()
  target_link_libraries(BuilderKitUnitTests PRIVATE GTest::gtest_main)
  # Debian's libc++abi puts its cxxabi.h beside MLIR's headers, where it would
  # hide that of libstdc++.
  target_compile_definitions(BuilderKitUnitTests PRIVATE GTEST_HAS_CXXABI_H_=0)
endif()

# Two shared libraries, each with a copy of the run time, over one MLIR.
builderkit_links_mlir_dylib(links_dylib)
if(links_dylib AND UNIX)
  add_library(BuilderKitPluginCode OBJECT Plugin.cpp)
  builderkit_set_up_target(BuilderKitPluginCode)
  set_target_properties(BuilderKitPluginCode PROPERTIES
    POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
  target_compile_options(BuilderKitPluginCode PRIVATE ${BUILDERKIT_TEST_OPTIONS})
  target_link_libraries(BuilderKitPluginCode PUBLIC BuilderKit::BuilderKit)
  foreach(which FIRST SECOND)
    add_library(BuilderKitPlugin${which} MODULE)
    target_link_libraries(BuilderKitPlugin${which} PRIVATE BuilderKitPluginCode)
    add_dependencies(BuilderKitUnitTests BuilderKitPlugin${which})
    target_compile_definitions(BuilderKitUnitTests PRIVATE
      ${which}_PLUGIN="$<TARGET_FILE:BuilderKitPlugin${which}>")
  endforeach()
  target_link_libraries(BuilderKitUnitTests PRIVATE ${CMAKE_DL_LIBS})
endif()

# Some references dangle only once the compiler reuses stack slots.
if(BUILDERKIT_SANITIZERS)
  set_source_files_properties(FieldsTest.cpp PROPERTIES
    COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
endif()
