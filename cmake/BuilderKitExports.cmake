# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# Lets the libraries of `add_mlir_library` link builders. That function puts each
# library into the export set MLIRTargets, and CMake then wants an installed form
# of all that the library links. This file is installed.

# Sets `result` to the libraries in MLIR's export set that pass on one of the
# targets that follow.
function(_builderkit_find_exported_users result)
  get_property(libraries GLOBAL PROPERTY MLIR_EXPORTS)
  if(LLVM_INSTALL_TOOLCHAIN_ONLY)
    set(libraries)
  endif()
  set(users)
  foreach(library IN LISTS libraries)
    get_target_property(links ${library} INTERFACE_LINK_LIBRARIES)
    foreach(target IN LISTS ARGN)
      if(target IN_LIST links OR "$<LINK_ONLY:${target}>" IN_LIST links)
        list(APPEND users ${library})
      endif()
    endforeach()
  endforeach()
  set(${result} ${users} PARENT_SCOPE)
endfunction()

# Gives each such library, once installed, the headers of the builders `target`
# and what that target links, in place of the target. So the target joins no
# export set, and a project stays free to put it into one.
function(_builderkit_export_builders target)
  _builderkit_find_exported_users(users ${target})
  if(NOT users)
    return()
  endif()
  set_property(GLOBAL PROPERTY _BUILDERKIT_HAS_EXPORTED_USERS ON)

  get_target_property(headers ${target} _BUILDERKIT_HEADERS)
  get_target_property(binary_dir ${target} BINARY_DIR)
  get_target_property(dirs ${target} INTERFACE_INCLUDE_DIRECTORIES)
  get_target_property(needs ${target} INTERFACE_LINK_LIBRARIES)
  # A header keeps the name by which the build includes it. One outside the binary
  # folder has no such name, and is the project's to install.
  set(installed_dir "include/BuilderKit/Projects/${target}")
  foreach(header IN LISTS headers)
    cmake_path(IS_PREFIX binary_dir "${header}" has_name)
    if(has_name)
      file(RELATIVE_PATH name "${binary_dir}" "${header}")
      get_filename_component(folder "${installed_dir}/${name}" DIRECTORY)
      list(APPEND dirs "$<INSTALL_INTERFACE:$<INSTALL_PREFIX>/${installed_dir}>")
      foreach(library IN LISTS users)
        install(FILES "${header}" DESTINATION "${folder}" COMPONENT ${library})
      endforeach()
    endif()
  endforeach()
  list(REMOVE_DUPLICATES dirs)

  foreach(library IN LISTS users)
    get_target_property(old_links ${library} INTERFACE_LINK_LIBRARIES)
    set(links)
    foreach(link IN LISTS old_links)
      if(link STREQUAL target)
        list(APPEND links "$<BUILD_INTERFACE:${link}>" "$<INSTALL_INTERFACE:${needs}>")
        set_property(TARGET ${library} APPEND PROPERTY INTERFACE_INCLUDE_DIRECTORIES ${dirs})
      elseif(link STREQUAL "$<LINK_ONLY:${target}>")
        list(TRANSFORM needs REPLACE "^.+$" "$<INSTALL_INTERFACE:$<LINK_ONLY:\\0>>"
          OUTPUT_VARIABLE private_needs)
        list(APPEND links "$<BUILD_INTERFACE:${link}>" ${private_needs})
      else()
        list(APPEND links "${link}")
      endif()
    endforeach()
    set_property(TARGET ${library} PROPERTY INTERFACE_LINK_LIBRARIES "${links}")
  endforeach()
endfunction()
