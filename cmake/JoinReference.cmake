# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# A script that joins the reference PAGES of the root .td files into one page
# per dialect, in OUTPUT_DIR.

file(REMOVE_RECURSE "${OUTPUT_DIR}")
foreach(page IN LISTS PAGES)
  file(READ "${page}" text)
  string(REGEX MATCH "# Builders of the `([^`]+)` dialect\n\n" heading "${text}")
  set(output "${OUTPUT_DIR}/${CMAKE_MATCH_1}.md")
  if(EXISTS "${output}")
    string(FIND "${text}" "## " start)
    string(SUBSTRING "${text}" ${start} -1 text)
  endif()
  file(APPEND "${output}" "${text}")
endforeach()
