# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

include(CMakePackageConfigHelpers)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/BuilderKit")

set(targets BuilderKit builderkit-tblgen)
if(BUILDERKIT_BUILD_TRANSLATOR)
  list(APPEND targets BuilderKitTranslate builderkit-translate)
endif()
install(TARGETS ${targets} EXPORT BuilderKitTargets
  RUNTIME COMPONENT BuilderKit ARCHIVE COMPONENT BuilderKit)
install(EXPORT BuilderKitTargets NAMESPACE BuilderKit:: DESTINATION "${package_dir}"
  COMPONENT BuilderKit)
install(DIRECTORY include/BuilderKit "${BUILDERKIT_BINARY_DIR}/include/BuilderKit"
  TYPE INCLUDE COMPONENT BuilderKit
  FILES_MATCHING PATTERN "*.h" PATTERN "*.inc" PATTERN "*.td" PATTERN CMakeFiles EXCLUDE)
install(FILES LICENSE.txt DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/BuilderKit"
  COMPONENT BuilderKit)

configure_file(cmake/BuilderKitConfig.cmake.in BuilderKitConfig.cmake @ONLY)
write_basic_package_version_file(BuilderKitConfigVersion.cmake
  VERSION ${BUILDERKIT_VERSION} COMPATIBILITY AnyNewerVersion)
install(FILES cmake/AddBuilderKit.cmake cmake/BuilderKitMLIRLibraries.cmake
  "${BUILDERKIT_BINARY_DIR}/BuilderKitConfig.cmake"
  "${BUILDERKIT_BINARY_DIR}/BuilderKitConfigVersion.cmake"
  DESTINATION "${package_dir}" COMPONENT BuilderKit)

if(BUILDERKIT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_PACKAGE_FILE_NAME
    "BuilderKit-${BUILDERKIT_VERSION}-mlir${LLVM_VERSION_MAJOR}-${CMAKE_SYSTEM_NAME}")
  include(CPack)
endif()
