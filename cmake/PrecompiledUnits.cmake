# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# Writes the sources of the precompiled builders, and of the translator's catalog.

# Writes a source file for each of the native headers that follow. It has the
# definitions of the ops' builders, and a function that adds the ops, attributes and
# types to a catalog. Sets `result` to these files and what they include.
function(builderkit_write_precompiled_units result)
  set(units)
  foreach(header IN LISTS ARGN)
    string(REGEX REPLACE "^mlir/" "BuilderKit/" path ${header})
    set(dialect_header)
    if(BUILDERKIT_ROOTS_${header})
      builderkit_find_dialect_header(${header} dialect_header)
    endif()
    if(dialect_header)
      set(includes "#include \"${dialect_header}\"\n")
      set(flag -dialect-header=${dialect_header})
    else()
      set(includes)
      set(flag -extension)
    endif()
    string(APPEND includes "#include \"${path}\"\n")
    set(catalogs)
    foreach(part IN LISTS BUILDERKIT_PARTS_${header})
      get_filename_component(name ${part} NAME)
      set(stem "${CMAKE_CURRENT_BINARY_DIR}/${name}")
      list(APPEND units "${stem}.catalog.inc")
      builderkit_tablegen_part(-gen-builder-catalog ${part} "${stem}.catalog.inc" -header=${path})
      string(APPEND catalogs "#include \"${name}.catalog.inc\"\n")
    endforeach()
    foreach(root IN LISTS BUILDERKIT_ROOTS_${header})
      get_filename_component(name ${root} NAME_WE)
      set(stem "${CMAKE_CURRENT_BINARY_DIR}/${name}")
      list(APPEND units "${stem}.cpp.inc" "${stem}.catalog.inc")
      builderkit_tablegen_upstream(-gen-builder-defs ${root} "${stem}.cpp.inc")
      builderkit_tablegen_upstream(-gen-builder-catalog ${root} "${stem}.catalog.inc"
        -header=${path} ${flag})
      string(APPEND includes "#include \"${name}.cpp.inc\"\n")
      string(APPEND catalogs "#include \"${name}.catalog.inc\"\n")
    endforeach()
    string(MAKE_C_IDENTIFIER ${header} function)
    configure_file("${BUILDERKIT_SOURCE_DIR}/lib/Precompiled/Unit.cpp.in" ${name}.cpp @ONLY)
    list(APPEND units "${stem}.cpp")
  endforeach()
  set(${result} ${units} PARENT_SCOPE)
endfunction()

# Writes Upstream.cpp, whose addUpstreamOps() calls those functions for the
# headers that are given.
function(builderkit_write_upstream_catalog)
  set(declarations)
  set(calls)
  foreach(header IN LISTS ARGN)
    string(MAKE_C_IDENTIFIER ${header} function)
    string(APPEND declarations "void ${function}(Catalog &catalog);\n")
    string(APPEND calls "  detail::catalogs::${function}(catalog);\n")
  endforeach()
  configure_file("${BUILDERKIT_SOURCE_DIR}/lib/Translate/Upstream.cpp.in" Upstream.cpp @ONLY)
  if(NOT MSVC)
    # Before MLIR 22 this registers every dialect inline, which is not worth optimizing.
    set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/Upstream.cpp"
      PROPERTIES COMPILE_OPTIONS "-O0;-g0")
  endif()
endfunction()
