# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# The installed package. Some of its rules depend on what a host project goes on
# to define, and so are functions that can run at the end of the top folder.

include(CMakePackageConfigHelpers)

configure_file(cmake/BuilderKitConfig.cmake.in BuilderKitConfig.cmake @ONLY)
write_basic_package_version_file(BuilderKitConfigVersion.cmake
  VERSION ${BUILDERKIT_VERSION} COMPATIBILITY AnyNewerVersion)

set(fingerprint "${BUILDERKIT_BINARY_DIR}/BuilderKitMLIRFiles.txt")
add_custom_command(OUTPUT "${fingerprint}"
  COMMAND ${CMAKE_COMMAND} "-DINCLUDE_DIR=${BUILDERKIT_MLIR_SOURCE_DIR}"
    "-DOUTPUT=${fingerprint}" -P "${BUILDERKIT_SOURCE_DIR}/cmake/ListMLIRFiles.cmake"
  DEPENDS cmake/ListMLIRFiles.cmake
  DEPFILE "${fingerprint}.d"
  COMMENT "Noting which MLIR this is"
  VERBATIM)
add_custom_target(builderkit-mlir-files DEPENDS "${fingerprint}")
add_dependencies(BuilderKit builderkit-mlir-files)

# Installs all but the archives that chains link.
function(_builderkit_install_package source_dir binary_dir has_translator)
  set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/BuilderKit")
  set(targets builderkit-tblgen)
  if(has_translator)
    list(APPEND targets BuilderKitTranslate builderkit-translate)
  endif()
  install(TARGETS ${targets} EXPORT BuilderKitTargets
    RUNTIME COMPONENT BuilderKit ARCHIVE COMPONENT BuilderKit)
  install(EXPORT BuilderKitTargets NAMESPACE BuilderKit:: DESTINATION "${package_dir}"
    COMPONENT BuilderKit)
  install(DIRECTORY "${source_dir}/include/BuilderKit" "${binary_dir}/include/BuilderKit"
    TYPE INCLUDE COMPONENT BuilderKit
    FILES_MATCHING PATTERN "*.h" PATTERN "*.inc" PATTERN "*.td" PATTERN CMakeFiles EXCLUDE)
  install(FILES "${source_dir}/LICENSE.txt"
    DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/BuilderKit" COMPONENT BuilderKit)
  install(FILES "${source_dir}/cmake/AddBuilderKit.cmake"
    "${source_dir}/cmake/BuilderKitCheckMLIR.cmake"
    "${source_dir}/cmake/BuilderKitExports.cmake"
    "${source_dir}/cmake/BuilderKitMigrate.cmake"
    "${source_dir}/cmake/BuilderKitMLIRLibraries.cmake"
    "${source_dir}/cmake/migrate.py"
    "${binary_dir}/BuilderKitConfig.cmake"
    "${binary_dir}/BuilderKitConfigVersion.cmake"
    "${binary_dir}/BuilderKitMLIRFiles.txt"
    DESTINATION "${package_dir}" COMPONENT BuilderKit)
endfunction()

# Defines the rules that wait for the host's libraries. `asked` lists the archives
# that the options ask to install. One that a library of MLIR's export set links
# is installed too, asked or not.
function(_builderkit_finish_install asked builds_mlir)
  _builderkit_find_exported_users(users BuilderKit BuilderKit::BuilderKit)
  get_property(has_users GLOBAL PROPERTY _BUILDERKIT_HAS_EXPORTED_USERS)
  set(needed)
  if(users OR has_users)
    set(needed BuilderKit)
  endif()
  _builderkit_find_exported_users(users BuilderKitPrecompiled BuilderKit::Precompiled)
  if(users)
    set(needed BuilderKit BuilderKitPrecompiled)
  endif()
  if(needed AND NOT asked)
    _builderkit_install_package(${ARGN} OFF)
  endif()

  # If MLIR's own package comes to hold such a library, it must hold the archives
  # too. Else nobody could find MLIR without first finding BuilderKit.
  set(export)
  if(builds_mlir AND needed)
    get_target_export_arg(BuilderKit MLIR export)
  endif()
  if(export)
    set_property(TARGET BuilderKit PROPERTY EXPORT_NAME BuilderKit::BuilderKit)
    set_property(TARGET BuilderKitPrecompiled PROPERTY EXPORT_NAME BuilderKit::Precompiled)
    builderkit_list_mlir(libraries MLIRIR)
    set_property(TARGET BuilderKit APPEND PROPERTY INTERFACE_LINK_LIBRARIES ${libraries})
  else()
    set(export EXPORT BuilderKitTargets)
  endif()

  if(builds_mlir)
    list(APPEND needed ${asked})
    list(REMOVE_DUPLICATES needed)
  else()
    list(REMOVE_ITEM needed "" ${asked})
  endif()
  if(needed)
    install(TARGETS ${needed} ${export} ARCHIVE COMPONENT BuilderKit)
  endif()
endfunction()

set(archives)
if(BUILDERKIT_INSTALL)
  _builderkit_install_package("${BUILDERKIT_SOURCE_DIR}" "${BUILDERKIT_BINARY_DIR}"
    "${BUILDERKIT_BUILD_TRANSLATOR}")
  install(DIRECTORY "${BUILDERKIT_BINARY_DIR}/reference"
    DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/BuilderKit" COMPONENT BuilderKit)
  set(archives BuilderKit)
  if(BUILDERKIT_BUILD_PRECOMPILED OR BUILDERKIT_BUILD_TRANSLATOR)
    list(APPEND archives BuilderKitPrecompiled)
  endif()
  if(NOT BUILDERKIT_BUILDS_MLIR)
    install(TARGETS ${archives} EXPORT BuilderKitTargets ARCHIVE COMPONENT BuilderKit)
  endif()
endif()
# A deferred call that defers another puts that one behind those of the builders.
cmake_language(EVAL CODE "cmake_language(DEFER DIRECTORY [==[${CMAKE_SOURCE_DIR}]==]
  CALL cmake_language DEFER CALL _builderkit_finish_install
  [==[${archives}]==] [==[${BUILDERKIT_BUILDS_MLIR}]==]
  [==[${BUILDERKIT_SOURCE_DIR}]==] [==[${BUILDERKIT_BINARY_DIR}]==])")

# LLVM_DISTRIBUTION_COMPONENTS wants these targets.
if(BUILDERKIT_IN_LLVM AND BUILDERKIT_INSTALL AND NOT LLVM_ENABLE_IDE)
  set(parts ${archives} builderkit-tblgen builderkit-reference)
  if(BUILDERKIT_BUILD_TRANSLATOR)
    list(APPEND parts builderkit-translate)
  endif()
  if(BUILDERKIT_BUILD_TIDY AND TARGET BuilderKitTidy)
    list(APPEND parts BuilderKitTidy)
  endif()
  add_llvm_install_targets(install-BuilderKit COMPONENT BuilderKit DEPENDS ${parts})
endif()

if(BUILDERKIT_IS_TOP_LEVEL AND BUILDERKIT_INSTALL)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_PACKAGE_FILE_NAME
    "BuilderKit-${BUILDERKIT_VERSION}-mlir${LLVM_VERSION_MAJOR}-${CMAKE_SYSTEM_NAME}")
  include(CPack)
endif()
