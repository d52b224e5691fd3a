# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# Writes to OUTPUT the hash and name of each file of MLIR that BuilderKit's
# generated code and run time rest on. BuilderKitCheckMLIR.cmake reads the list.
# Files that MLIR's build generates from these are left out, so that a source
# tree and its install agree.

set(globs)
foreach(folder Dialect IR Interfaces Support)
  list(APPEND globs "${INCLUDE_DIR}/mlir/${folder}/*.td" "${INCLUDE_DIR}/mlir/${folder}/*.h")
endforeach()
file(GLOB_RECURSE names RELATIVE "${INCLUDE_DIR}" ${globs})

function(escape_for_make path result)
  string(REGEX REPLACE "[ #]" "\\\\\\0" path "${path}")
  string(REPLACE "$" "$$" path "${path}")
  set(${result} "${path}" PARENT_SCOPE)
endfunction()

escape_for_make("${OUTPUT}" rule)
escape_for_make("${INCLUDE_DIR}" escaped_dir)
string(APPEND rule ":")
foreach(name IN LISTS names)
  file(SHA1 "${INCLUDE_DIR}/${name}" hash)
  string(APPEND lines "${hash} ${name}\n")
  string(APPEND rule " ${escaped_dir}/${name}")
endforeach()
file(WRITE "${OUTPUT}.d" "${rule}\n")
file(WRITE "${OUTPUT}" "${lines}")
