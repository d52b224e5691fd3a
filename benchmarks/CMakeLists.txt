# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

# The baseline is Op::create, in the overloads of MLIR 22.
find_package(benchmark QUIET)
if(NOT TARGET benchmark::benchmark OR NOT LLVM_VERSION_MAJOR EQUAL 22)
  return()
endif()

foreach(target builderkit-benchmarks builderkit-benchmarks-precompiled)
  builderkit_add_program(${target} SOURCES AttrWays.cpp CustomWays.cpp Main.cpp Trials.cpp
    Ways.cpp MLIR ALL)
  target_link_libraries(${target} PRIVATE benchmark::benchmark)
endforeach()
target_link_libraries(builderkit-benchmarks-precompiled PRIVATE BuilderKit::Precompiled)
builderkit_skip_linting(builderkit-benchmarks)
