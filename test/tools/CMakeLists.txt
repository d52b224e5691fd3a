# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# builderkit-every-op, which holds a generated tester for each upstream op,
# and the same program over the precompiled builders.

add_executable(builderkit-op-testers op-testers/TesterEmitter.cpp)
builderkit_set_up_target(builderkit-op-testers)
target_link_libraries(builderkit-op-testers PRIVATE BuilderKitTableGen)

set(BUILDERKIT_TABLEGEN_EXE builderkit-op-testers)
set(BUILDERKIT_TABLEGEN_TARGET builderkit-op-testers)
builderkit_generate_units(-gen-op-testers units "#include \"Support/OpTester.h\"\n" "")

add_custom_target(builderkit-every-op-units DEPENDS ${units})
add_dependencies(builderkit-every-op-units builderkit-headers)

add_library(BuilderKitEveryOp OBJECT ../Support/OpTester.cpp every-op/Main.cpp
  every-op/Changes.cpp every-op/Mutation.cpp every-op/RoundTrip.cpp every-op/Seeded.cpp)
builderkit_set_up_target(BuilderKitEveryOp)
builderkit_allow_unity_build(BuilderKitEveryOp)
target_link_libraries(BuilderKitEveryOp PRIVATE BuilderKitTestSupport)

foreach(program builderkit-every-op builderkit-every-op-precompiled)
  builderkit_add_test_program(${program} ${units})
  add_dependencies(${program} builderkit-every-op-units)
  target_link_libraries(${program} PRIVATE BuilderKitEveryOp)
endforeach()
target_link_libraries(builderkit-every-op-precompiled PRIVATE BuilderKit::Precompiled)

add_subdirectory(translated)
