# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# This file is installed.

# Sets `result` to whether to link libMLIR. From MLIR 23 on, MLIR's package sets
# a variable that hides the user's setting of the same name.
function(builderkit_links_mlir_dylib result)
  if(DEFINED CACHE{MLIR_LINK_MLIR_DYLIB})
    set(MLIR_LINK_MLIR_DYLIB "$CACHE{MLIR_LINK_MLIR_DYLIB}")
  endif()
  set(${result} "${MLIR_LINK_MLIR_DYLIB}" PARENT_SCOPE)
endfunction()

# Sets `result` to the libraries of MLIR to link: the shared one if the project
# says so, so that its programs hold one copy of MLIR, or else the given
# components. ALL stands for those of every dialect, conversion and extension.
function(builderkit_list_mlir result)
  cmake_parse_arguments(arg "ALL" "" "" ${ARGN})
  set(libraries ${arg_UNPARSED_ARGUMENTS})
  builderkit_links_mlir_dylib(links_dylib)
  if(links_dylib)
    set(libraries MLIR LLVM)
  elseif(arg_ALL)
    foreach(kind DIALECT CONVERSION EXTENSION TRANSLATION)
      get_property(components GLOBAL PROPERTY MLIR_${kind}_LIBS)
      list(APPEND libraries ${components})
    endforeach()
    foreach(component MLIRRegisterAllDialects MLIRRegisterAllExtensions)
      if(TARGET ${component})
        list(APPEND libraries ${component})
      endif()
    endforeach()
  endif()
  set(${result} ${libraries} PARENT_SCOPE)
endfunction()
