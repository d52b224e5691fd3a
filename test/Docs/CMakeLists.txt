# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# A program that holds the C++ of the manual.

file(GLOB pages CONFIGURE_DEPENDS
  "${BUILDERKIT_SOURCE_DIR}/*.md" "${BUILDERKIT_SOURCE_DIR}/docs/*.md")
set(script "${BUILDERKIT_SOURCE_DIR}/test/tools/doc_examples.py")
add_custom_command(OUTPUT Examples.cpp
  COMMAND Python3::Interpreter "${script}" extract cpp Examples.cpp ${pages}
  DEPENDS "${script}" ${pages}
  VERBATIM)
builderkit_add_test_program(builderkit-test-docs Examples.cpp)
target_link_libraries(builderkit-test-docs PRIVATE BuilderKitTestCases)
builderkit_use_test_headers(builderkit-test-docs)
# An example names a result to show its type.
target_compile_options(builderkit-test-docs PRIVATE
  -Wno-unused-variable -Wno-unused-but-set-variable -Wno-unused-function)
