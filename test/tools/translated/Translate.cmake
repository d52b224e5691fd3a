# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# A script that writes OUTPUT, a source file with the translations of INPUTS.

set(text "#include \"tools/translated/Translated.h\"\n")
set(index 0)
foreach(input IN LISTS INPUTS)
  math(EXPR index "${index} + 1")
  get_filename_component(name "${OUTPUT}" NAME_WE)
  string(MAKE_C_IDENTIFIER "build_${name}_${index}" name)
  execute_process(
    COMMAND "${TRANSLATOR}" --mlir-to-builder-cpp --allow-unregistered-dialect
      --function-name=${name} "${input}"
    OUTPUT_VARIABLE code ERROR_VARIABLE errors RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "Cannot translate ${input}:\n${errors}")
  endif()
  string(APPEND text "${code}static mlir::builderkit::test::Translated "
    "${name}_entry(R\"(${input})\", ${name});\n")
endforeach()
file(WRITE "${OUTPUT}" "${text}")
