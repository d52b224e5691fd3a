# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# Programs that hold what builderkit-translate prints for some files.

function(add_translated_program target translator num_units)
  set(unit 0)
  foreach(input IN LISTS ARGN)
    math(EXPR unit "${unit} % ${num_units} + 1")
    list(APPEND inputs_${unit} "${input}")
  endforeach()
  set(script "${CMAKE_CURRENT_SOURCE_DIR}/Translate.cmake")
  set(units)
  foreach(unit RANGE 1 ${num_units})
    set(output "${CMAKE_CURRENT_BINARY_DIR}/${target}-${unit}.cpp")
    list(APPEND units "${output}")
    add_custom_command(OUTPUT "${output}"
      COMMAND ${CMAKE_COMMAND} "-DTRANSLATOR=$<TARGET_FILE:${translator}>"
        "-DINPUTS=${inputs_${unit}}" "-DOUTPUT=${output}" -P "${script}"
      DEPENDS ${translator} "${script}" ${inputs_${unit}}
      VERBATIM)
  endforeach()
  builderkit_add_test_program(${target} Main.cpp ${units})
endfunction()

file(GLOB inputs CONFIGURE_DEPENDS "${BUILDERKIT_SOURCE_DIR}/test/Translate/*.mlir")
set(long "${CMAKE_CURRENT_BINARY_DIR}/long-regions.mlir")
add_custom_command(OUTPUT "${long}"
  COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/long_regions.py" "${long}"
  DEPENDS long_regions.py
  VERBATIM)
add_translated_program(builderkit-test-translated small-builderkit-translate 1 ${inputs} "${long}")

# The files of the corpus are written for MLIR 22.
if(NOT BUILDERKIT_CORPUS OR NOT LLVM_VERSION_MAJOR EQUAL 22)
  return()
endif()
file(GLOB inputs CONFIGURE_DEPENDS "${BUILDERKIT_CORPUS}/*.mlir")
add_translated_program(builderkit-test-translated-corpus builderkit-translate 4 ${inputs})
add_custom_target(check-builderkit-translated-corpus
  COMMAND builderkit-test-translated-corpus USES_TERMINAL)

list(LENGTH inputs count)
set(sample)
foreach(index RANGE 1 ${count} 20)
  list(GET inputs -${index} input)
  list(APPEND sample "${input}")
endforeach()
add_translated_program(builderkit-test-translated-sample builderkit-translate 1 ${sample})
builderkit_skip_linting(builderkit-test-translated-corpus)
builderkit_skip_linting(builderkit-test-translated-sample)
