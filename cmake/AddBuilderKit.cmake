# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# The function for users' dialects. This file is installed.

# The functions keep these policies, whatever their caller has.
cmake_policy(PUSH)
cmake_policy(VERSION 3.20)

include("${CMAKE_CURRENT_LIST_DIR}/BuilderKitExports.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/BuilderKitMigrate.cmake")

# Adds the command that runs one action of the generator on `source`. The
# arguments after `output` are passed on.
function(_builderkit_tablegen action source output)
  get_filename_component(source_dir "${source}" DIRECTORY)
  get_filename_component(output_dir "${output}" DIRECTORY)
  file(MAKE_DIRECTORY "${output_dir}")
  file(RELATIVE_PATH name "${CMAKE_BINARY_DIR}" "${output}")
  set(dirs "$<TARGET_PROPERTY:BuilderKit::BuilderKit,INTERFACE_INCLUDE_DIRECTORIES>")
  # Only Ninja notices an output that is up to date without being newer.
  if(CMAKE_GENERATOR MATCHES "Ninja")
    set(keep_unchanged --write-if-changed)
  endif()
  add_custom_command(OUTPUT "${output}"
    COMMAND ${BUILDERKIT_TABLEGEN_EXE} ${action} "${source}" "-I${source_dir}" ${ARGN}
      "-I$<JOIN:$<FILTER:${dirs},INCLUDE,.>,;-I>" -o "${output}" -d "${output}.d"
      ${keep_unchanged}
    DEPENDS "${source}" ${BUILDERKIT_TABLEGEN_TARGET} ${BUILDERKIT_TABLEGEN_EXE}
    DEPFILE "${output}.d"
    COMMENT "Generating ${name}"
    COMMAND_EXPAND_LISTS VERBATIM)
endfunction()

# Sets `result` to the path by which code includes the generated `file`.
function(_builderkit_get_include_path file result)
  get_filename_component(file "${file}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")
  file(RELATIVE_PATH path "${CMAKE_CURRENT_BINARY_DIR}" "${file}")
  set(${result} "${path}" PARENT_SCOPE)
endfunction()

# add_builderkit_builders(<target> SOURCE <file.td> [OUTPUT <file>]
#                         [DIALECT <name>] [INCLUDE_DIRS <dir>...]
#                         [DEPENDS <target>...] [DOCS <file>] [PYTHON <file>]
#                         [CATALOG <file> HEADER <include path>]
#                         [DIALECT_CLASS <class>]
#                         [PRECOMPILED <file>] [CUSTOM <file>] [TIDY <file>]
#                         [ATTRS_AND_TYPES <file>] [PYTHON_BINDINGS <package>])
#
# Defines a library to link against. docs/integration.md has the details.
function(add_builderkit_builders target)
  set(outputs OUTPUT DOCS PYTHON CATALOG PRECOMPILED CUSTOM TIDY ATTRS_AND_TYPES)
  cmake_parse_arguments(PARSE_ARGV 1 arg ""
    "SOURCE;DIALECT;DIALECT_CLASS;HEADER;PYTHON_BINDINGS;${outputs}" "INCLUDE_DIRS;DEPENDS")
  if(NOT arg_SOURCE OR arg_UNPARSED_ARGUMENTS OR arg_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "add_builderkit_builders(${target} ${ARGN}): expected "
      "SOURCE <file.td>, and a value after each keyword")
  endif()
  get_filename_component(source "${arg_SOURCE}" ABSOLUTE)
  if(NOT arg_OUTPUT)
    set(arg_OUTPUT "${target}.h.inc")
  endif()

  set(flags)
  get_directory_property(dirs INCLUDE_DIRECTORIES)
  foreach(dir IN LISTS CMAKE_CURRENT_SOURCE_DIR arg_INCLUDE_DIRS dirs)
    if(NOT dir MATCHES "^\\$<")
      get_filename_component(dir "${dir}" ABSOLUTE)
    endif()
    list(APPEND flags "-I${dir}")
  endforeach()
  if(arg_DIALECT)
    list(APPEND flags "-dialect=${arg_DIALECT}")
  endif()

  if(arg_ATTRS_AND_TYPES)
    list(APPEND flags -attrs-and-types)
  endif()
  if(arg_DIALECT_CLASS)
    list(APPEND flags "-dialect-class=${arg_DIALECT_CLASS}")
  endif()
  if(arg_PYTHON_BINDINGS)
    list(APPEND flags "-python-bindings=${arg_PYTHON_BINDINGS}")
  endif()
  # The plugin writes chains of each kind, and includes their generated files.
  if(NOT arg_CUSTOM)
    set(arg_CUSTOM "${target}Custom.h.inc")
  endif()
  _builderkit_get_include_path("${arg_CUSTOM}" header)
  set(tidy_flags "-custom-header=${header}" "-header-folder=${CMAKE_CURRENT_BINARY_DIR}")
  if(NOT arg_HEADER)
    _builderkit_get_include_path("${arg_OUTPUT}" header)
    list(APPEND tidy_flags "-header=${header}")
  endif()
  if(arg_ATTRS_AND_TYPES)
    _builderkit_get_include_path("${arg_ATTRS_AND_TYPES}" header)
    list(APPEND tidy_flags "-attr-type-header=${header}")
  endif()
  if(NOT arg_TIDY)
    set(arg_TIDY "${target}.json")
  endif()
  if(arg_HEADER)
    list(APPEND flags "-header=${arg_HEADER}")
  endif()

  set(actions -gen-builders)
  if(arg_PRECOMPILED)
    set(actions -gen-builder-decls)
  endif()
  list(APPEND actions -gen-builder-docs -gen-python-builders -gen-builder-catalog
    -gen-builder-defs -gen-custom-builders -gen-tidy-table -gen-attr-type-builders)
  set(files)
  foreach(kind action IN ZIP_LISTS outputs actions)
    if(arg_${kind})
      get_filename_component(file "${arg_${kind}}" ABSOLUTE
        BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")
      if(kind STREQUAL "TIDY")
        list(APPEND action ${tidy_flags})
      endif()
      _builderkit_tablegen("${action}" "${source}" "${file}" ${flags})
      list(APPEND files "${file}")
      set(file_${kind} "${file}")
    endif()
  endforeach()

  add_custom_target(${target}IncGen DEPENDS ${files})
  if(arg_DEPENDS)
    add_dependencies(${target}IncGen ${arg_DEPENDS})
  endif()
  # With a source, it is a target that can be built.
  add_library(${target} INTERFACE EXCLUDE_FROM_ALL "${source}")
  add_dependencies(${target} ${target}IncGen)
  target_include_directories(${target} INTERFACE
    "$<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}>")
  target_link_libraries(${target} INTERFACE BuilderKit::BuilderKit)

  set(headers "${file_OUTPUT}" "${file_CUSTOM}" ${file_ATTRS_AND_TYPES})
  set_target_properties(${target} PROPERTIES _BUILDERKIT_HEADERS "${headers}"
    _BUILDERKIT_TABLE "${file_TIDY}")
  set_property(GLOBAL APPEND PROPERTY _BUILDERKIT_BUILDERS ${target})
  cmake_language(EVAL CODE "cmake_language(DEFER DIRECTORY [==[${CMAKE_SOURCE_DIR}]==]
    CALL _builderkit_finish_builders ${target})")
endfunction()

# Runs at the end of the top folder, when all that uses `target` is known.
function(_builderkit_finish_builders target)
  # The dialect's .td may include those that MLIR's build generates. A project
  # may also have made its own output one of MLIR's headers.
  if(TARGET mlir-headers)
    get_target_property(parts mlir-headers MANUALLY_ADDED_DEPENDENCIES)
    if(NOT ${target}IncGen IN_LIST parts AND NOT ${target} IN_LIST parts)
      add_dependencies(${target}IncGen mlir-headers)
    endif()
  endif()
  _builderkit_export_builders(${target})
endfunction()

cmake_policy(POP)
