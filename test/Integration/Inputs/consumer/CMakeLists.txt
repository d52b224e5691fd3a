# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# A project that gets BuilderKit in the way that WAY names.

cmake_minimum_required(VERSION 3.20)
if(WAY MATCHES "llvm|host")
  # MLIR's variables stay in its own folder.
  get_target_property(mlir_dir mlir-headers BINARY_DIR)
  foreach(name MLIR_MAIN_INCLUDE_DIR MLIR_INCLUDE_DIR LLVM_MAIN_INCLUDE_DIR)
    get_directory_property(dir DIRECTORY "${mlir_dir}" DEFINITION ${name})
    include_directories(SYSTEM "${dir}")
  endforeach()
else()
  project(Toy LANGUAGES C CXX)
  find_package(MLIR REQUIRED CONFIG)
  list(APPEND CMAKE_MODULE_PATH "${MLIR_CMAKE_DIR}" "${LLVM_CMAKE_DIR}")
  include(TableGen)
  include(AddLLVM)
  include(AddMLIR)
  include_directories(SYSTEM ${MLIR_INCLUDE_DIRS} ${LLVM_INCLUDE_DIRS})
endif()

if(WAY STREQUAL "package")
  find_package(BuilderKit REQUIRED)
elseif(WAY STREQUAL "fetch")
  include(FetchContent)
  set(BUILDERKIT_DIALECTS Arith Func CACHE STRING "")
  FetchContent_Declare(BuilderKit GIT_REPOSITORY ${BUILDERKIT_URL} GIT_TAG main)
  FetchContent_MakeAvailable(BuilderKit)
endif()

set(LLVM_TARGET_DEFINITIONS Toy.td)
mlir_tablegen(ToyDialect.h.inc -gen-dialect-decls)
mlir_tablegen(ToyDialect.cpp.inc -gen-dialect-defs)
mlir_tablegen(ToyOps.h.inc -gen-op-decls)
mlir_tablegen(ToyOps.cpp.inc -gen-op-defs)
add_public_tablegen_target(ToyIncGen)

add_executable(toy Main.cpp)
target_link_libraries(toy PRIVATE BuilderKit::BuilderKit)
if(SPLIT)
  add_builderkit_builders(ToyBuilders SOURCE Toy.td PRECOMPILED ToyBuilders.cpp.inc)
  target_link_libraries(toy PRIVATE ToyBuilders)
else()
  add_builderkit_builders(ToyBuilders SOURCE Toy.td)
  target_link_libraries(toy PRIVATE ToyBuilders)
endif()

add_mlir_dialect_library(MLIRToy Toy.cpp PARTIAL_SOURCES_INTENDED
  DEPENDS ToyIncGen
  LINK_LIBS PUBLIC ToyBuilders)
target_link_libraries(toy PRIVATE MLIRToy)
if($CACHE{MLIR_LINK_MLIR_DYLIB})
  target_link_libraries(toy PRIVATE MLIR)
else()
  target_link_libraries(toy PRIVATE MLIRArithDialect)
endif()

# Main.cpp has header-only builders for arith, and this library precompiled ones.
if(SPLIT)
  add_library(ToySum Sum.cpp)
  target_link_libraries(ToySum PRIVATE BuilderKit::Precompiled MLIRArithDialect)
  # The objects of these have targets of their own, and must be precompiled too.
  add_mlir_library(MLIRToySum Sum.cpp PARTIAL_SOURCES_INTENDED DISABLE_INSTALL
    LINK_LIBS PUBLIC BuilderKit::Precompiled)
  add_mlir_library(MLIRToyMore Sum.cpp PARTIAL_SOURCES_INTENDED DISABLE_INSTALL
    LINK_LIBS PUBLIC MLIRToySum)
  target_link_libraries(toy PRIVATE ToySum)
  target_compile_definitions(toy PRIVATE SPLIT)
  set_property(SOURCE Toy.cpp PROPERTY COMPILE_DEFINITIONS SPLIT)
  target_link_libraries(MLIRToy INTERFACE BuilderKit::Precompiled)
endif()

# A static library passes on even what it links privately.
file(CONFIGURE OUTPUT Empty.cpp CONTENT "")
add_mlir_library(MLIRToyPasses "${CMAKE_CURRENT_BINARY_DIR}/Empty.cpp"
  PARTIAL_SOURCES_INTENDED LINK_LIBS PRIVATE ToyBuilders)

# Not ToyBuilders.h.inc, which is BuilderKit's to install.
install(FILES Toy.h "${CMAKE_CURRENT_BINARY_DIR}/ToyDialect.h.inc"
  "${CMAKE_CURRENT_BINARY_DIR}/ToyOps.h.inc" TYPE INCLUDE)
target_include_directories(MLIRToy INTERFACE $<INSTALL_INTERFACE:include>)
if(NOT WAY MATCHES "llvm|host")
  install(EXPORT MLIRTargets FILE ToyTargets.cmake DESTINATION lib/cmake/Toy)
  install(FILES ToyConfig.cmake DESTINATION lib/cmake/Toy)
endif()
