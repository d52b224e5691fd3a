# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

builderkit_add_test_program(BuilderKitUnitTests
  FieldsTest.cpp FinishersTest.cpp RewritingTest.cpp)
set_target_properties(BuilderKitUnitTests PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
if(TARGET llvm_gtest)
  target_link_libraries(BuilderKitUnitTests PRIVATE llvm_gtest_main llvm_gtest)
else()
  target_link_libraries(BuilderKitUnitTests PRIVATE GTest::gtest_main)
endif()

# Some references dangle only once the compiler reuses stack slots.
if(BUILDERKIT_SANITIZERS)
  set_source_files_properties(FieldsTest.cpp PROPERTIES COMPILE_OPTIONS -O2)
endif()
