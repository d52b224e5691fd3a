# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# What the generator and the translator share. Each takes the objects in.

add_library(BuilderKitSupport OBJECT EXCLUDE_FROM_ALL Spelling.cpp)
builderkit_set_up_target(BuilderKitSupport)
set_target_properties(BuilderKitSupport PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(BuilderKitSupport PRIVATE "${BUILDERKIT_SOURCE_DIR}/include")
