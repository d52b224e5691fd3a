# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# The target builderkit-migrate of a project that uses BuilderKit. This file is installed.

# Sets `result` to the targets of the folder `dir`, and of all that it adds.
function(_builderkit_list_targets dir result)
  get_directory_property(targets DIRECTORY "${dir}" BUILDSYSTEM_TARGETS)
  get_directory_property(children DIRECTORY "${dir}" SUBDIRECTORIES)
  foreach(child IN LISTS children)
    _builderkit_list_targets("${child}" more)
    list(APPEND targets ${more})
  endforeach()
  set(${result} ${targets} PARENT_SCOPE)
endfunction()

# Sets `result` to whether `path` lies in one of the folders that follow.
function(_builderkit_lies_in path result)
  set(found OFF)
  foreach(folder IN LISTS ARGN)
    cmake_path(IS_PREFIX folder "${path}" NORMALIZE is_inside)
    if(is_inside)
      set(found ON)
    endif()
  endforeach()
  set(${result} ${found} PARENT_SCOPE)
endfunction()

# Sets `own` to the folders of the project's code, and `foreign` to those in there
# that are not its own: the build folder, BuilderKit and LLVM.
function(_builderkit_find_project own foreign)
  set(folders "${CMAKE_SOURCE_DIR}")
  set(others "${CMAKE_BINARY_DIR}")
  if(TARGET builderkit-headers)
    get_target_property(headers builderkit-headers SOURCE_DIR)
    cmake_path(SET folder NORMALIZE "${headers}/../..")
    list(APPEND others "${folder}")
  endif()
  if(TARGET MLIRIR)
    get_target_property(is_imported MLIRIR IMPORTED)
    if(NOT is_imported)
      get_target_property(ir MLIRIR SOURCE_DIR)
      foreach(name llvm mlir third-party)
        cmake_path(SET folder NORMALIZE "${ir}/../../../${name}")
        list(APPEND others "${folder}")
      endforeach()
    endif()
  endif()
  foreach(name IN LISTS LLVM_EXTERNAL_PROJECTS)
    string(TOUPPER "${name}" name)
    string(REPLACE "-" "_" name "${name}")
    list(APPEND folders ${LLVM_EXTERNAL_${name}_SOURCE_DIR})
  endforeach()
  set(${own} "${folders}" PARENT_SCOPE)
  set(${foreign} "${others}" PARENT_SCOPE)
endfunction()

# Runs at the end of the top folder, when all targets are known.
function(_builderkit_add_migration plugin includes tools)
  if(TARGET builderkit-migrate)
    return()
  endif()
  find_program(BUILDERKIT_MIGRATE_PYTHON NAMES ${Python3_EXECUTABLE} python3 python
    DOC "The Python that runs builderkit-migrate")
  if(NOT plugin)
    set(lack "BuilderKit's clang-tidy plugin, which is built where clang-tidy's headers are")
  elseif(NOT BUILDERKIT_MIGRATE_PYTHON)
    set(lack "Python 3")
  elseif(NOT CMAKE_GENERATOR MATCHES "Ninja|Makefiles")
    set(lack "a build with Ninja or Make")
  endif()
  if(lack)
    add_custom_target(builderkit-migrate
      COMMAND ${CMAKE_COMMAND} -E echo "error: builderkit-migrate needs ${lack}"
      COMMAND ${CMAKE_COMMAND} -E false VERBATIM)
    return()
  endif()

  set(BUILDERKIT_MIGRATE_PATHS "" CACHE STRING
    "The files and folders that builderkit-migrate rewrites; by default the whole project")
  set(BUILDERKIT_MIGRATE_OPTIONS "" CACHE STRING
    "Options of builderkit-use-chain for builderkit-migrate, such as MinArguments=1")
  _builderkit_find_project(own foreign)

  # The plugin needs to know how each source is compiled, and its generated headers.
  _builderkit_list_targets("${CMAKE_SOURCE_DIR}" targets)
  get_property(builders GLOBAL PROPERTY _BUILDERKIT_BUILDERS)
  set(needs)
  foreach(target IN LISTS targets)
    get_target_property(type ${target} TYPE)
    get_target_property(dir ${target} SOURCE_DIR)
    _builderkit_lies_in("${dir}" is_foreign ${foreign})
    if(is_foreign OR type MATCHES "UTILITY|INTERFACE")
      continue()
    endif()
    set_property(TARGET ${target} PROPERTY EXPORT_COMPILE_COMMANDS ON)
    get_property(more TARGET ${target} PROPERTY MANUALLY_ADDED_DEPENDENCIES)
    list(APPEND needs ${more})
  endforeach()
  list(APPEND needs mlir-headers builderkit-headers)
  list(REMOVE_DUPLICATES needs)

  set(arguments)
  foreach(target IN LISTS builders)
    get_target_property(table ${target} _BUILDERKIT_TABLE)
    get_target_property(dir ${target} BINARY_DIR)
    list(APPEND arguments --builders ${target} "${table}" "${dir}")
    list(APPEND needs ${target}IncGen)
  endforeach()
  add_custom_target(builderkit-migrate
    COMMAND "${BUILDERKIT_MIGRATE_PYTHON}" "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/migrate.py"
      --source "${CMAKE_SOURCE_DIR}" --build "${CMAKE_BINARY_DIR}"
      --plugin "${plugin}" ${arguments}
      --tools "${tools}" --own ${own} --foreign ${foreign}
      --paths ${BUILDERKIT_MIGRATE_PATHS} --options ${BUILDERKIT_MIGRATE_OPTIONS}
      --includes "${includes}"
    COMMENT "Rewriting creation calls to chains"
    USES_TERMINAL COMMAND_EXPAND_LISTS VERBATIM)
  foreach(target IN LISTS needs)
    if(TARGET ${target})
      get_target_property(type ${target} TYPE)
      if(type STREQUAL "UTILITY")
        add_dependencies(builderkit-migrate ${target})
      endif()
    endif()
  endforeach()
endfunction()

# Asks for that target. Imported targets are known only below the folder that found
# them, so this reads what the top folder needs of them.
function(_builderkit_offer_migration)
  set(plugin "")
  set(includes "$<TARGET_PROPERTY:BuilderKit::BuilderKit,INTERFACE_INCLUDE_DIRECTORIES>")
  if(TARGET BuilderKitTidy)
    set(plugin "$<TARGET_FILE:BuilderKitTidy>")
  elseif(TARGET BuilderKit::Tidy)
    get_target_property(plugin BuilderKit::Tidy LOCATION)
    get_target_property(includes BuilderKit::BuilderKit INTERFACE_INCLUDE_DIRECTORIES)
  endif()
  cmake_language(EVAL CODE "cmake_language(DEFER DIRECTORY [==[${CMAKE_SOURCE_DIR}]==]
    CALL _builderkit_add_migration [==[${plugin}]==] [==[${includes}]==]
    [==[${LLVM_TOOLS_BINARY_DIR}]==])")
endfunction()
