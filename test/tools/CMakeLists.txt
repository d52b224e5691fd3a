# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# builderkit-every-op, which holds a generated tester for each upstream op,
# attribute and type.
# It links the precompiled builders. Their definitions are the very text that a
# header-only unit gets, and other-compiler.test compiles the testers in that form.

add_executable(builderkit-op-testers op-testers/TesterEmitter.cpp)
builderkit_set_up_target(builderkit-op-testers)
target_link_libraries(builderkit-op-testers PRIVATE BuilderKitTableGen)

add_subdirectory(small-translator)

set(BUILDERKIT_TABLEGEN_EXE builderkit-op-testers)
set(BUILDERKIT_TABLEGEN_TARGET builderkit-op-testers)

# Each unit parses MLIR's core headers again, so there are few.
set(num_units 6)
set(index 0)
set(units)
foreach(header IN LISTS BUILDERKIT_HEADERS)
  math(EXPR index "${index} % ${num_units} + 1")
  string(REGEX REPLACE "^mlir/" "BuilderKit/" path ${header})
  string(APPEND headers_${index} "#include \"${path}\"\n")
  foreach(root IN LISTS BUILDERKIT_ROOTS_${header})
    get_filename_component(name ${root} NAME_WE)
    list(APPEND units "${CMAKE_CURRENT_BINARY_DIR}/${name}.inc")
    builderkit_tablegen_upstream(-gen-op-testers ${root} "${CMAKE_CURRENT_BINARY_DIR}/${name}.inc")
    string(APPEND testers_${index} "#include \"${name}.inc\"\n")
  endforeach()
  foreach(part IN LISTS BUILDERKIT_PARTS_${header})
    get_filename_component(name ${part} NAME)
    list(APPEND units "${CMAKE_CURRENT_BINARY_DIR}/${name}.inc")
    builderkit_tablegen_part(-gen-parameter-testers ${part}
      "${CMAKE_CURRENT_BINARY_DIR}/${name}.inc")
    string(APPEND testers_${index} "#include \"${name}.inc\"\n")
  endforeach()
endforeach()
foreach(index RANGE 1 ${num_units})
  list(APPEND units "${CMAKE_CURRENT_BINARY_DIR}/Unit${index}.cpp")
  file(CONFIGURE OUTPUT Unit${index}.cpp
    CONTENT "${headers_${index}}#include \"Support/OpTester.h\"
#include \"Support/ParameterTester.h\"\n${testers_${index}}")
endforeach()

add_custom_target(builderkit-every-op-units DEPENDS ${units})
add_dependencies(builderkit-every-op-units builderkit-headers)

add_library(BuilderKitEveryOp OBJECT ../Support/OpTester.cpp every-op/Main.cpp
  every-op/Audit.cpp every-op/Change.cpp every-op/Changes.cpp every-op/CompareTypes.cpp
  every-op/Mutation.cpp every-op/NativeTypes.cpp every-op/Parameters.cpp
  every-op/RoundTrip.cpp every-op/Seeded.cpp)
builderkit_set_up_target(BuilderKitEveryOp)
builderkit_allow_unity_build(BuilderKitEveryOp)
target_link_libraries(BuilderKitEveryOp PRIVATE BuilderKitTestSupport)

builderkit_add_test_program(builderkit-every-op ${units})
add_dependencies(builderkit-every-op builderkit-every-op-units)
target_link_libraries(builderkit-every-op PRIVATE BuilderKitEveryOp BuilderKit::Precompiled)

# One unit, which a test compiles, has a chain for each hand-written builder.
set(files)
set(includes)
set(testers)
foreach(header IN LISTS BUILDERKIT_OP_HEADERS)
  string(REGEX REPLACE "^mlir/" "BuilderKit/Custom/" path ${header})
  string(APPEND includes "#include \"${path}\"\n")
  foreach(root IN LISTS BUILDERKIT_ROOTS_${header})
    get_filename_component(name ${root} NAME_WE)
    list(APPEND files "${CMAKE_CURRENT_BINARY_DIR}/custom/${name}.inc")
    builderkit_tablegen_upstream(-gen-custom-testers ${root}
      "${CMAKE_CURRENT_BINARY_DIR}/custom/${name}.inc")
    string(APPEND testers "#include \"${name}.inc\"\n")
  endforeach()
endforeach()
file(CONFIGURE OUTPUT custom/All.cpp CONTENT "${includes}#include \"Support/CustomTester.h\"
namespace mlir::builderkit::test {\n${testers}}\n")
add_custom_target(builderkit-custom-testers DEPENDS ${files})
add_dependencies(builderkit-custom-testers builderkit-headers)

add_subdirectory(translated)
