# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

# All but the catalog. The tests link this with a smaller one too.
add_library(BuilderKitTranslateCore OBJECT
  AttrOrTypeChains.cpp
  ChainPrinter.cpp
  Constants.cpp
  Declarations.cpp
  Literals.cpp
  LongRegionPrinter.cpp
  OpSyntax.cpp
  PlainValues.cpp
  Printer.cpp
  RegionPrinter.cpp
  TranslateMain.cpp)
builderkit_set_up_target(BuilderKitTranslateCore)
builderkit_allow_unity_build(BuilderKitTranslateCore)
target_link_libraries(BuilderKitTranslateCore PRIVATE BuilderKit)

builderkit_write_upstream_catalog(${BUILDERKIT_HEADERS})
add_library(BuilderKitTranslate STATIC "${CMAKE_CURRENT_BINARY_DIR}/Upstream.cpp"
  $<TARGET_OBJECTS:BuilderKitSupport> $<TARGET_OBJECTS:BuilderKitTranslateCore>)
add_library(BuilderKit::Translate ALIAS BuilderKitTranslate)
builderkit_set_up_target(BuilderKitTranslate)
set_target_properties(BuilderKitTranslate PROPERTIES EXPORT_NAME Translate)
target_link_libraries(BuilderKitTranslate PUBLIC BuilderKit PRIVATE BuilderKitPrecompiled)

# An installed package adds these for the MLIR of its user.
builderkit_list_mlir(libraries ALL MLIRTranslateLib)
foreach(library IN LISTS libraries)
  target_link_libraries(BuilderKitTranslate PUBLIC "$<BUILD_INTERFACE:${library}>")
endforeach()
