# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# A script that joins PARTS, the Markdown or Python outputs of the root .td
# files, into one file for each dialect in OUTPUT_DIR.

set(seen)
foreach(part IN LISTS PARTS)
  file(READ "${part}" text)
  get_filename_component(extension "${part}" LAST_EXT)
  string(REGEX MATCH "Builders of the `([^`]+)` dialect" heading "${text}")
  if(NOT heading)
    # The dialect has no ops.
    continue()
  endif()
  set(name ${CMAKE_MATCH_1})
  if(extension STREQUAL ".py")
    string(REGEX REPLACE "^async$" "async_" name ${name})
    string(FIND "${text}" "\n\nif _t.TYPE_CHECKING" first_op)
  else()
    string(FIND "${text}" "## " first_op)
  endif()

  list(FIND seen ${name} position)
  if(position EQUAL -1)
    list(APPEND seen ${name})
    file(WRITE "${OUTPUT_DIR}/${name}${extension}" "${text}")
  else()
    string(SUBSTRING "${text}" ${first_op} -1 text)
    # Only the first part with attributes or types keeps their heading.
    file(READ "${OUTPUT_DIR}/${name}${extension}" earlier)
    if(earlier MATCHES "## Attributes and types")
      string(REGEX REPLACE "^## Attributes and types\n\n[^\n]*\n\n" "" text "${text}")
    endif()
    file(APPEND "${OUTPUT_DIR}/${name}${extension}" "${text}")
  endif()
endforeach()
