# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# Finds MLIR's op headers by reading them, so that no version needs a list.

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

# Sets BUILDERKIT_OP_HEADERS to the native op headers that BUILDERKIT_DIALECTS
# selects, and BUILDERKIT_ROOTS_<header> to the root .td files of each.
# BUILDERKIT_ROOT_NAMES lists the file names of all roots, selected or not.
macro(builderkit_find_op_headers)
  file(GLOB_RECURSE candidates RELATIVE "${BUILDERKIT_MLIR_SOURCE_DIR}"
    "${BUILDERKIT_MLIR_SOURCE_DIR}/mlir/Dialect/*.h")
  string(TOLOWER "${BUILDERKIT_DIALECTS}" wanted)
  set(BUILDERKIT_OP_HEADERS)
  set(BUILDERKIT_ROOT_NAMES)
  set(folders)
  foreach(header IN LISTS candidates ITEMS mlir/IR/BuiltinOps.h)
    builderkit_find_roots(${header} BUILDERKIT_ROOTS_${header})
    if(NOT BUILDERKIT_ROOTS_${header})
      continue()
    endif()
    list(TRANSFORM BUILDERKIT_ROOTS_${header} REPLACE ".*/" "" OUTPUT_VARIABLE names)
    list(APPEND BUILDERKIT_ROOT_NAMES ${names})
    set(folder all)
    if(header MATCHES "^mlir/Dialect/([^/]+)/")
      list(APPEND folders ${CMAKE_MATCH_1})
      string(TOLOWER ${CMAKE_MATCH_1} folder)
    endif()
    if(folder STREQUAL "all" OR "all" IN_LIST wanted OR folder IN_LIST wanted)
      list(APPEND BUILDERKIT_OP_HEADERS ${header})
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
  if(NOT action STREQUAL "-gen-builders")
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

# Each unit parses MLIR's core headers again, so there are few.
set(BUILDERKIT_NUM_UNITS 6)

# Runs `action` on every root, and writes source files that hold the builder
# headers, `before`, those outputs, and `after`. In `before`, @index@ is the
# number of the file. The caller may set flags_<header> for the generator, and
# includes_<header> for more lines at the top. Sets `result` to all the files.
function(builderkit_generate_units action result before after)
  set(index 0)
  set(files)
  foreach(header IN LISTS BUILDERKIT_OP_HEADERS)
    math(EXPR index "${index} % ${BUILDERKIT_NUM_UNITS} + 1")
    string(REGEX REPLACE "^mlir/" "BuilderKit/" path ${header})
    string(APPEND headers_${index} "${includes_${header}}#include \"${path}\"\n")
    foreach(root IN LISTS BUILDERKIT_ROOTS_${header})
      get_filename_component(name ${root} NAME_WE)
      set(output "${CMAKE_CURRENT_BINARY_DIR}/${name}.inc")
      list(APPEND files "${output}")
      builderkit_tablegen_upstream(${action} ${root} "${output}" ${flags_${header}})
      string(APPEND outputs_${index} "#include \"${name}.inc\"\n")
    endforeach()
  endforeach()
  foreach(index RANGE 1 ${BUILDERKIT_NUM_UNITS})
    list(APPEND files "${CMAKE_CURRENT_BINARY_DIR}/Unit${index}.cpp")
    file(CONFIGURE OUTPUT "${CMAKE_CURRENT_BINARY_DIR}/Unit${index}.cpp"
      CONTENT "${headers_${index}}${before}${outputs_${index}}${after}" @ONLY)
  endforeach()
  set(${result} ${files} PARENT_SCOPE)
endfunction()
