# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# The clang-tidy plugin. It links nothing: clang-tidy has all that it calls.

set(tables)
set(includes)
foreach(header IN LISTS BUILDERKIT_HEADERS)
  string(REGEX REPLACE "^mlir/" "" path ${header})
  foreach(root IN LISTS BUILDERKIT_ROOTS_${header})
    get_filename_component(name ${root} NAME_WE)
    list(APPEND tables "${CMAKE_CURRENT_BINARY_DIR}/${name}.inc")
    builderkit_tablegen_upstream(-gen-tidy-table ${root} "${CMAKE_CURRENT_BINARY_DIR}/${name}.inc"
      -embed -header=BuilderKit/${path} -custom-header=BuilderKit/Custom/${path})
    string(APPEND includes "#include \"${name}.inc\"\n")
  endforeach()
  foreach(part IN LISTS BUILDERKIT_PARTS_${header})
    get_filename_component(name ${part} NAME)
    list(APPEND tables "${CMAKE_CURRENT_BINARY_DIR}/${name}.parameters.inc")
    builderkit_tablegen_part(-gen-tidy-table ${part}
      "${CMAKE_CURRENT_BINARY_DIR}/${name}.parameters.inc" -embed -header=BuilderKit/${path})
    string(APPEND includes "#include \"${name}.parameters.inc\"\n")
  endforeach()
endforeach()
configure_file(Upstream.cpp.in Upstream.cpp @ONLY)

add_library(BuilderKitTidy MODULE
  ${tables}
  "${CMAKE_CURRENT_BINARY_DIR}/Upstream.cpp"
  Conversions.cpp
  CreationCall.cpp
  CreationOrderCheck.cpp
  CustomPlan.cpp
  Edits.cpp
  Effects.cpp
  FieldPlan.cpp
  Gain.cpp
  GetterPlan.cpp
  InsertionPoint.cpp
  Interference.cpp
  Module.cpp
  NullOperandCheck.cpp
  PlainArguments.cpp
  Preamble.cpp
  Sorts.cpp
  Table.cpp
  UseChainCheck.cpp)
builderkit_set_up_target(BuilderKitTidy)
add_dependencies(BuilderKitTidy builderkit-headers)
target_include_directories(BuilderKitTidy PRIVATE . "${BUILDERKIT_SOURCE_DIR}/include")
target_include_directories(BuilderKitTidy SYSTEM BEFORE PRIVATE
  "${BUILDERKIT_CLANG_TIDY_INCLUDE_DIR}")
# Clang's headers take most of each source's time, so they are read only once.
set_target_properties(BuilderKitTidy PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
  LIBRARY_OUTPUT_DIRECTORY "${BUILDERKIT_BINARY_DIR}/lib")
# A class without RTTI can derive from one that has it, but not the reverse.
target_compile_options(BuilderKitTidy PRIVATE -fno-rtti)
if(APPLE)
  target_link_options(BuilderKitTidy PRIVATE LINKER:-undefined,dynamic_lookup)
endif()
set_target_properties(BuilderKitTidy PROPERTIES EXPORT_NAME Tidy)

if(BUILDERKIT_INSTALL AND BUILDERKIT_BUILD_TIDY)
  install(TARGETS BuilderKitTidy EXPORT BuilderKitTargets
    LIBRARY DESTINATION "${CMAKE_INSTALL_LIBDIR}" COMPONENT BuilderKit)
endif()
