# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

if(BUILDERKIT_IN_LLVM)
  # This also builds the tool for the host when LLVM is cross-compiled.
  set(LLVM_LINK_COMPONENTS Support)
  add_tablegen(builderkit-tblgen BUILDERKIT EXPORT BuilderKit builderkit-tblgen.cpp)
else()
  if(NOT BUILDERKIT_INSTALL)
    set(unless_needed EXCLUDE_FROM_ALL)
  endif()
  add_executable(builderkit-tblgen ${unless_needed} builderkit-tblgen.cpp)
  set_target_properties(builderkit-tblgen PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${BUILDERKIT_BINARY_DIR}/bin")
  builderkit_set_up_rpath(builderkit-tblgen)
  # add_tablegen() has a setting of the same name.
  set(BUILDERKIT_TABLEGEN builderkit-tblgen CACHE STRING
    "The generator to run: the path of one that is built already, as for a cross build")
  if(BUILDERKIT_TABLEGEN STREQUAL "builderkit-tblgen")
    if(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
      message(FATAL_ERROR "A cross build of BuilderKit needs a generator that runs on this "
        "machine. Build builderkit-tblgen for it, and pass -DBUILDERKIT_TABLEGEN=<its path>.")
    endif()
  elseif(NOT IS_ABSOLUTE "${BUILDERKIT_TABLEGEN}" OR NOT EXISTS "${BUILDERKIT_TABLEGEN}")
    message(FATAL_ERROR "BUILDERKIT_TABLEGEN must be the absolute path of a "
      "builderkit-tblgen, but is ${BUILDERKIT_TABLEGEN}")
  endif()
  set(BUILDERKIT_TABLEGEN_EXE "${BUILDERKIT_TABLEGEN}" PARENT_SCOPE)
  set(BUILDERKIT_TABLEGEN_TARGET "${BUILDERKIT_TABLEGEN}" PARENT_SCOPE)
endif()
add_executable(BuilderKit::builderkit-tblgen ALIAS builderkit-tblgen)
builderkit_set_up_target(builderkit-tblgen)
target_link_libraries(builderkit-tblgen PRIVATE BuilderKitTableGen)
