# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

if(BUILDERKIT_IN_LLVM)
  # This also builds the tool for the host when LLVM is cross-compiled.
  set(LLVM_LINK_COMPONENTS Support)
  add_tablegen(builderkit-tblgen BUILDERKIT EXPORT BuilderKit builderkit-tblgen.cpp)
else()
  add_executable(builderkit-tblgen builderkit-tblgen.cpp)
  set_target_properties(builderkit-tblgen PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${BUILDERKIT_BINARY_DIR}/bin")
  builderkit_set_up_rpath(builderkit-tblgen)
  set(BUILDERKIT_TABLEGEN_EXE builderkit-tblgen PARENT_SCOPE)
  set(BUILDERKIT_TABLEGEN_TARGET builderkit-tblgen PARENT_SCOPE)
endif()
add_executable(BuilderKit::builderkit-tblgen ALIAS builderkit-tblgen)
builderkit_set_up_target(builderkit-tblgen)
target_link_libraries(builderkit-tblgen PRIVATE BuilderKitTableGen)
