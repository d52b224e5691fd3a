# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# builderkit-every-op, which holds a generated tester for each upstream op.

add_executable(builderkit-op-testers op-testers/TesterEmitter.cpp)
builderkit_set_up_target(builderkit-op-testers)
target_link_libraries(builderkit-op-testers PRIVATE BuilderKitTableGen)

set(BUILDERKIT_TABLEGEN_EXE builderkit-op-testers)
set(BUILDERKIT_TABLEGEN_TARGET builderkit-op-testers)
builderkit_generate_units(-gen-op-testers units "#include \"Support/OpTester.h\"\n" "")

builderkit_add_test_program(builderkit-every-op ${units} ../Support/OpTester.cpp
  every-op/Main.cpp every-op/RoundTrip.cpp every-op/Seeded.cpp)

add_subdirectory(translated)
