# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

builderkit_add_program(builderkit-translate SOURCES builderkit-translate.cpp)
target_link_libraries(builderkit-translate PRIVATE BuilderKit::Translate)
builderkit_set_up_rpath(builderkit-translate)
