# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# Finds MLIR's headers of ops, attributes and types by reading them, so that no
# version needs a list.

# Sets `result` to the root .td files whose op classes `header` declares.
function(builderkit_find_roots header result)
  file(STRINGS "${BUILDERKIT_MLIR_SOURCE_DIR}/${header}" lines
    REGEX "^#(define GET_OP_CLASSES|include .*\\.h\\.inc)")
  set(roots)
  set(wants_root FALSE)
  foreach(line IN LISTS lines)
    if(line MATCHES "^#define")
      set(wants_root TRUE)
    elseif(wants_root AND line MATCHES "(mlir/.*)\\.h\\.inc")
      if(EXISTS "${BUILDERKIT_MLIR_SOURCE_DIR}/${CMAKE_MATCH_1}.td")
        list(APPEND roots ${CMAKE_MATCH_1}.td)
        set(wants_root FALSE)
      endif()
    endif()
  endforeach()
  set(${result} ${roots} PARENT_SCOPE)
endfunction()

# Sets `result` to the generated files in which `header` declares attributes and
# types, each without its `.h.inc`, and BUILDERKIT_ROOT_OF_<file> to a root .td
# file that defines them. That is the first of these that exists: the one of the
# same name, that of the header's ops, the one whose name is the longest start of
# the file's, and one with ops in the same folder.
function(builderkit_find_parts header result)
  file(STRINGS "${BUILDERKIT_MLIR_SOURCE_DIR}/${header}" lines
    REGEX "^#(define GET_(ATTR|TYPE)DEF_CLASSES|include .*\\.h\\.inc)")
  set(parts)
  set(wants_part FALSE)
  foreach(line IN LISTS lines)
    if(line MATCHES "^#define")
      set(wants_part TRUE)
    elseif(wants_part AND line MATCHES "(mlir/.*)\\.h\\.inc")
      set(wants_part FALSE)
      set(part ${CMAKE_MATCH_1})
      set(stem ${part})
      while(stem MATCHES "[^/]$" AND NOT EXISTS "${BUILDERKIT_MLIR_SOURCE_DIR}/${stem}.td")
        string(REGEX REPLACE ".$" "" stem ${stem})
      endwhile()
      file(GLOB others RELATIVE "${BUILDERKIT_MLIR_SOURCE_DIR}"
        "${BUILDERKIT_MLIR_SOURCE_DIR}/${stem}*Ops.td")
      if(BUILDERKIT_ROOTS_${header} AND NOT stem STREQUAL part)
        list(GET BUILDERKIT_ROOTS_${header} 0 root)
      elseif(stem MATCHES "[^/]$")
        set(root ${stem}.td)
      elseif(others)
        list(GET others 0 root)
      else()
        message(WARNING "BuilderKit found no .td file for ${part}.h.inc, so the attributes "
          "and types in it get no builders.")
        continue()
      endif()
      list(APPEND parts ${part})
      set(BUILDERKIT_ROOT_OF_${part} ${root} PARENT_SCOPE)
    endif()
  endforeach()
  set(${result} ${parts} PARENT_SCOPE)
endfunction()

# Sets `result` to the header that declares the dialect of the ops in `header`.
# There is none for an extension's ops. Where the folder holds several dialects,
# MLIR names the generated declaration of each after its root.
function(builderkit_find_dialect_header header result)
  get_filename_component(dir ${header} DIRECTORY)
  file(GLOB neighbours RELATIVE "${BUILDERKIT_MLIR_SOURCE_DIR}"
    "${BUILDERKIT_MLIR_SOURCE_DIR}/${dir}/*.h")
  list(GET BUILDERKIT_ROOTS_${header} 0 root)
  get_filename_component(root ${root} NAME_WE)
  set(found)
  foreach(candidate IN LISTS neighbours)
    file(STRINGS "${BUILDERKIT_MLIR_SOURCE_DIR}/${candidate}" lines
      REGEX "^#include .*Dialect\\.h\\.inc")
    if(lines MATCHES "/${root}Dialect\\.h\\.inc")
      set(found ${candidate})
      break()
    elseif(lines)
      list(APPEND found ${candidate})
    endif()
  endforeach()
  list(LENGTH found count)
  if(count GREATER 1)
    # The ops' own header declares their dialect, or includes the one that does.
    set(found ${header})
  endif()
  set(${result} "${found}" PARENT_SCOPE)
endfunction()

# Sets BUILDERKIT_HEADERS to the native headers that BUILDERKIT_DIALECTS selects,
# and BUILDERKIT_OP_HEADERS to those of them that have ops. For each, it sets
# BUILDERKIT_ROOTS_<header> and BUILDERKIT_PARTS_<header> to what the functions
# above find. BUILDERKIT_ROOT_NAMES lists the file names of all roots, selected or not.
macro(builderkit_find_headers)
  file(GLOB_RECURSE candidates RELATIVE "${BUILDERKIT_MLIR_SOURCE_DIR}"
    "${BUILDERKIT_MLIR_SOURCE_DIR}/mlir/Dialect/*.h" "${BUILDERKIT_MLIR_SOURCE_DIR}/mlir/IR/*.h")
  string(TOLOWER "${BUILDERKIT_DIALECTS}" wanted)
  set(BUILDERKIT_HEADERS)
  set(BUILDERKIT_OP_HEADERS)
  set(BUILDERKIT_ROOT_NAMES)
  set(folders)
  foreach(header IN LISTS candidates)
    builderkit_find_roots(${header} BUILDERKIT_ROOTS_${header})
    builderkit_find_parts(${header} BUILDERKIT_PARTS_${header})
    set(names ${BUILDERKIT_ROOTS_${header}})
    foreach(part IN LISTS BUILDERKIT_PARTS_${header})
      list(APPEND names ${BUILDERKIT_ROOT_OF_${part}})
    endforeach()
    if(NOT names)
      continue()
    endif()
    list(TRANSFORM names REPLACE ".*/" "")
    list(APPEND BUILDERKIT_ROOT_NAMES ${names})
    set(folder all)
    if(header MATCHES "^mlir/Dialect/([^/]+)/")
      list(APPEND folders ${CMAKE_MATCH_1})
      string(TOLOWER ${CMAKE_MATCH_1} folder)
    endif()
    if(folder STREQUAL "all" OR "all" IN_LIST wanted OR folder IN_LIST wanted)
      list(APPEND BUILDERKIT_HEADERS ${header})
      if(BUILDERKIT_ROOTS_${header})
        list(APPEND BUILDERKIT_OP_HEADERS ${header})
      endif()
    endif()
  endforeach()

  list(REMOVE_DUPLICATES folders)
  string(TOLOWER "all;${folders}" known)
  list(REMOVE_ITEM wanted ${known})
  if(wanted)
    list(JOIN folders " " folders)
    message(FATAL_ERROR "BUILDERKIT_DIALECTS names '${wanted}', but the folders "
      "of mlir/Dialect are: ${folders}")
  endif()
endmacro()

# Runs an action of the generator on an upstream root and its recipes. Only the
# run for the header reports the steps that do not fit, so a target with the
# output of another one must depend on builderkit-headers.
function(builderkit_tablegen_upstream action root output)
  if(NOT action MATCHES "^-gen-(attr-type-)?builders$")
    set(misfits quiet)
  elseif(BUILDERKIT_ENABLE_WERROR)
    set(misfits error)
  else()
    set(misfits warn)
  endif()
  get_filename_component(name ${root} NAME)
  get_filename_component(dir ${root} DIRECTORY)
  _builderkit_tablegen(${action} "${BUILDERKIT_BINARY_DIR}/roots/With${name}" "${output}"
    "-I${BUILDERKIT_MLIR_SOURCE_DIR}/${dir}" -upstream-recipes=${misfits} ${ARGN})
endfunction()

# The same for the attributes and types of one part of a header.
function(builderkit_tablegen_part action part output)
  builderkit_tablegen_upstream(${action} ${BUILDERKIT_ROOT_OF_${part}} "${output}"
    -declared-in=${part}.h.inc ${ARGN})
endfunction()

# Writes the file that includes an upstream root, its recipes, and the further
# files of recipes that follow `root`. One run reads one root: what ODS infers
# depends on what else is included.
function(builderkit_write_root root)
  get_filename_component(name ${root} NAME)
  set(text "include \"${root}\"\n")
  foreach(file ${name} ${ARGN})
    if(EXISTS "${BUILDERKIT_SOURCE_DIR}/include/BuilderKit/Detail/Recipes/${file}")
      string(APPEND text "include \"BuilderKit/Detail/Recipes/${file}\"\n")
    endif()
  endforeach()
  file(CONFIGURE OUTPUT "${BUILDERKIT_BINARY_DIR}/roots/With${name}" CONTENT "${text}")
endfunction()
