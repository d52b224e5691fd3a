# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# Finds the MLIR to build for: that of the enclosing LLVM build, of the host
# project, or an installed one. Sets
#
#   BUILDERKIT_IN_LLVM            whether this is part of an LLVM build
#   BUILDERKIT_BUILDS_MLIR        whether this build tree holds MLIR's own targets
#   BUILDERKIT_MLIR_SOURCE_DIR    the folder that holds mlir/IR/OpBase.td
#   BUILDERKIT_MLIR_INCLUDE_DIRS  all folders with LLVM's and MLIR's headers
#   BUILDERKIT_MLIR_MODULE_DIRS   the folders with their CMake modules

if(LLVM_MAIN_SRC_DIR AND "builderkit" IN_LIST LLVM_EXTERNAL_PROJECTS
   AND NOT BUILDERKIT_IS_TOP_LEVEL)
  set(BUILDERKIT_IN_LLVM ON)
  if(NOT "mlir" IN_LIST LLVM_ENABLE_PROJECTS)
    message(FATAL_ERROR "BuilderKit needs mlir in LLVM_ENABLE_PROJECTS.")
  endif()
endif()
if(TARGET MLIRIR)
  get_target_property(is_imported MLIRIR IMPORTED)
  if(NOT is_imported)
    set(BUILDERKIT_BUILDS_MLIR ON)
  endif()
endif()

if(BUILDERKIT_IN_LLVM)
  get_filename_component(mlir_dir "${LLVM_MAIN_SRC_DIR}/../mlir" ABSOLUTE)
  set(BUILDERKIT_MLIR_INCLUDE_DIRS
    "${mlir_dir}/include" "${LLVM_BINARY_DIR}/tools/mlir/include"
    "${LLVM_MAIN_SRC_DIR}/include" "${LLVM_BINARY_DIR}/include")
  set(BUILDERKIT_MLIR_MODULE_DIRS "${mlir_dir}/cmake/modules")
else()
  if(BUILDERKIT_BUILDS_MLIR)
    # The host has added LLVM as a subdirectory, whose variables stay in there.
    get_target_property(mlir_dir MLIRIR BINARY_DIR)
    foreach(name LLVM_VERSION_MAJOR LLVM_VERSION_MINOR LLVM_VERSION_PATCH
        LLVM_CMAKE_DIR LLVM_LIBRARY_DIR LLVM_TOOLS_BINARY_DIR LLVM_MAIN_INCLUDE_DIR
        LLVM_INCLUDE_DIR MLIR_MAIN_SRC_DIR MLIR_MAIN_INCLUDE_DIR MLIR_INCLUDE_DIR)
      if(NOT DEFINED ${name})
        get_directory_property(${name} DIRECTORY "${mlir_dir}" DEFINITION ${name})
      endif()
    endforeach()
    list(APPEND MLIR_INCLUDE_DIRS ${MLIR_MAIN_INCLUDE_DIR} ${MLIR_INCLUDE_DIR})
    list(APPEND LLVM_INCLUDE_DIRS ${LLVM_MAIN_INCLUDE_DIR} ${LLVM_INCLUDE_DIR})
    set(MLIR_CMAKE_DIR "${MLIR_MAIN_SRC_DIR}/cmake/modules")
  elseif(NOT MLIR_INCLUDE_DIRS OR NOT TARGET MLIRIR)
    find_package(MLIR CONFIG)
    if(NOT MLIR_FOUND)
      message(FATAL_ERROR "BuilderKit found no MLIR. Pass the prefix of MLIR 19 "
        "to 23, such as -DCMAKE_PREFIX_PATH=/usr/lib/llvm-22.")
    endif()
  endif()
  set(BUILDERKIT_MLIR_INCLUDE_DIRS ${MLIR_INCLUDE_DIRS} ${LLVM_INCLUDE_DIRS})
  list(REMOVE_DUPLICATES BUILDERKIT_MLIR_INCLUDE_DIRS)
  set(BUILDERKIT_MLIR_MODULE_DIRS ${MLIR_CMAKE_DIR} ${LLVM_CMAKE_DIR})
endif()

if(LLVM_VERSION_MAJOR LESS 19)
  message(FATAL_ERROR "BuilderKit needs MLIR 19 or later, but this is MLIR "
    "${LLVM_VERSION_MAJOR}. Point CMAKE_PREFIX_PATH at a newer one.")
elseif(LLVM_VERSION_MAJOR GREATER 24)
  message(WARNING "BuilderKit is tested with MLIR 19 to 23 and with a snapshot of 24, "
    "but this is MLIR ${LLVM_VERSION_MAJOR}.")
endif()

foreach(dir IN LISTS BUILDERKIT_MLIR_INCLUDE_DIRS)
  if(EXISTS "${dir}/mlir/IR/OpBase.td")
    set(BUILDERKIT_MLIR_SOURCE_DIR "${dir}")
    break()
  endif()
endforeach()
if(NOT BUILDERKIT_MLIR_SOURCE_DIR)
  message(FATAL_ERROR "BuilderKit needs MLIR's .td files, but none of these "
    "folders has mlir/IR/OpBase.td: ${BUILDERKIT_MLIR_INCLUDE_DIRS}")
endif()

# Makes `target` wait for the `.td` and `.inc` files that the build of MLIR
# generates. `mlir-headers` does not cover them all, so this also takes each
# TableGen target below MLIR's include folder, and those of LLVM whose output
# MLIR's headers include.
function(builderkit_wait_for_generated_headers target)
  foreach(name mlir-headers intrinsics_gen acc_gen omp_gen)
    if(TARGET ${name})
      add_dependencies(${target} ${name})
    endif()
  endforeach()
  if(NOT BUILDERKIT_BUILDS_MLIR)
    return()
  endif()
  get_target_property(mlir_dir mlir-headers BINARY_DIR)
  get_directory_property(dirs DIRECTORY "${mlir_dir}" SUBDIRECTORIES)
  list(FILTER dirs INCLUDE REGEX "/include/mlir$")
  while(dirs)
    list(POP_FRONT dirs dir)
    get_directory_property(subdirs DIRECTORY "${dir}" SUBDIRECTORIES)
    list(APPEND dirs ${subdirs})
    get_directory_property(names DIRECTORY "${dir}" BUILDSYSTEM_TARGETS)
    foreach(name IN LISTS names)
      get_target_property(folder ${name} FOLDER)
      if(folder MATCHES "Tablegenning$")
        add_dependencies(${target} ${name})
      endif()
    endforeach()
  endwhile()
endfunction()
