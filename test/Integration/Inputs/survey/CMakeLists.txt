# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# Describes the installed MLIR for the stand-in of llvm-project, which must not
# call find_package itself: that would set variables that a real tree lacks.

cmake_minimum_required(VERSION 3.21)
project(Survey LANGUAGES C CXX)
find_package(MLIR REQUIRED CONFIG)

# Sets `result` to what `target` links, with a file for each library of others.
function(list_links target result)
  get_property(links TARGET ${target} PROPERTY INTERFACE_LINK_LIBRARIES)
  list(TRANSFORM links REPLACE "^\\$<LINK_ONLY:(.*)>$" "\\1")
  get_target_property(type ${target} TYPE)
  set(all)
  if(NOT type STREQUAL "INTERFACE_LIBRARY")
    get_target_property(all ${target} LOCATION)
  endif()
  foreach(link IN LISTS links)
    if(link MATCHES "::" AND NOT TARGET ${link})
      # It is not installed, and only parts of LLVM that MLIR does not use need it.
      continue()
    elseif(link MATCHES "::")
      list_links(${link} link)
    endif()
    list(APPEND all ${link})
  endforeach()
  set(${result} ${all} PARENT_SCOPE)
endfunction()

get_directory_property(targets IMPORTED_TARGETS)
foreach(target IN LISTS targets)
  get_target_property(type ${target} TYPE)
  if(target MATCHES "^(FileCheck|count|not|split-file|mlir-tblgen)$")
    get_target_property(file ${target} LOCATION)
    string(APPEND tools "stand_in_program(${target} ${file})\n")
  elseif(target MATCHES "^MLIR" AND type STREQUAL "INTERFACE_LIBRARY")
    list_links(${target} links)
    string(APPEND MLIR_text "add_library(${target} INTERFACE)
      target_link_libraries(${target} INTERFACE ${links})
      install(TARGETS ${target} EXPORT MLIRTargets)\n")
  elseif(target MATCHES "^(LLVM|MLIR)" AND type MATCHES "(STATIC|SHARED)_LIBRARY")
    string(SUBSTRING ${target} 0 4 project)
    list_links(${target} links)
    string(APPEND ${project}_text "stand_in_library(${project} ${target} ${links})\n")
  endif()
endforeach()
foreach(kind DIALECT CONVERSION EXTENSION TRANSLATION)
  get_property(libraries GLOBAL PROPERTY MLIR_${kind}_LIBS)
  string(APPEND MLIR_text "set_property(GLOBAL PROPERTY MLIR_${kind}_LIBS ${libraries})\n")
endforeach()
string(APPEND LLVM_text "set_property(GLOBAL PROPERTY LLVM_LIBS ${LLVM_AVAILABLE_LIBS})\n")

# A real tree has the first as variables of its top folder, and the rest as options.
foreach(name VERSION_MAJOR VERSION_MINOR VERSION_PATCH)
  string(APPEND settings "set(LLVM_${name} ${LLVM_${name}})\n")
endforeach()
foreach(name ENABLE_RTTI ENABLE_PIC LINK_LLVM_DYLIB ABI_BREAKING_CHECKS TARGETS_TO_BUILD)
  string(APPEND settings "set(LLVM_${name} \"${LLVM_${name}}\" CACHE STRING \"\")\n")
endforeach()

file(WRITE "${TREE}/llvm/Settings.cmake" "${settings}")
file(WRITE "${TREE}/llvm/Libraries.cmake" "${LLVM_text}${tools}")
file(WRITE "${TREE}/mlir/Libraries.cmake" "${MLIR_text}")
