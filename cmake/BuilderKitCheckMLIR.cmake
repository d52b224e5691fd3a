# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# Tells whether a project's MLIR is the one that the package was generated from.
# The version does not, since months of MLIR's main branch share one. This file
# is installed.

# Sets `result` to the first file in the list `listing` that differs in the
# project's MLIR, or to nothing.
function(_builderkit_find_other_file listing result)
  set(${result} "" PARENT_SCOPE)
  get_target_property(is_installed MLIRIR IMPORTED)
  file(STRINGS "${listing}" lines)
  foreach(line IN LISTS lines)
    string(REGEX MATCH "^([^ ]+) (.+)$" line "${line}")
    # An MLIR that is yet to be built lacks its generated .td files.
    set(hash "${CMAKE_MATCH_1}")
    if(is_installed)
      set(hash missing)
    endif()
    foreach(dir IN LISTS MLIR_INCLUDE_DIRS)
      if(EXISTS "${dir}/${CMAKE_MATCH_2}")
        file(SHA1 "${dir}/${CMAKE_MATCH_2}" hash)
        break()
      endif()
    endforeach()
    if(NOT "${hash}" STREQUAL "${CMAKE_MATCH_1}")
      set(${result} "${CMAKE_MATCH_2}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
endfunction()

# Sets `result` to the reason why the project's MLIR will not do, or to nothing.
function(_builderkit_check_mlir result)
  set(built "${BuilderKit_LLVM_VERSION_MAJOR}")
  set(used "${LLVM_VERSION_MAJOR}")
  # A host that adds LLVM as a subdirectory may tell the major version only.
  if(built EQUAL used AND DEFINED LLVM_VERSION_PATCH)
    set(built "${BuilderKit_LLVM_VERSION}")
    set(used "${LLVM_VERSION_MAJOR}.${LLVM_VERSION_MINOR}.${LLVM_VERSION_PATCH}")
  endif()
  set(reason "")
  if(NOT built VERSION_EQUAL used)
    set(reason "was built for MLIR ${built}, but the project uses MLIR ${used}")
  else()
    _builderkit_find_other_file(
      "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/BuilderKitMLIRFiles.txt" file)
    if(file)
      set(reason "was built for another MLIR ${built} than the project's: ${file} differs")
    endif()
  endif()
  set(${result} "${reason}" PARENT_SCOPE)
endfunction()
