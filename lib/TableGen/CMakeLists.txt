# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

add_library(BuilderKitTableGen STATIC EXCLUDE_FROM_ALL
  $<TARGET_OBJECTS:BuilderKitSupport>
  Cpp/AttrOrTypeEmitter.cpp
  Cpp/BuilderEmitter.cpp
  Cpp/CatalogEmitter.cpp
  Cpp/CustomEmitter.cpp
  Cpp/DefinitionEmitter.cpp
  Cpp/HeaderEmitter.cpp
  Cpp/PropertiesEmitter.cpp
  Cpp/Slips.cpp
  Cpp/SpecEmitter.cpp
  Cpp/Syntax.cpp
  DependencyFile.cpp
  Descriptions.cpp
  DocEmitter.cpp
  HookWords.cpp
  Model.cpp
  Names.cpp
  Python/ModuleEmitter.cpp
  Python/Syntax.cpp
  Python/TypingEmitter.cpp
  Reader/AssemblyFormat.cpp
  Reader/AttrOrTypeReader.cpp
  Reader/AttrReader.cpp
  Reader/Checks.cpp
  Reader/FieldSteps.cpp
  Reader/Getters.cpp
  Reader/Hooks.cpp
  Reader/NativeBuilders.cpp
  Reader/Reader.cpp
  Reader/RecipeReader.cpp
  Reader/Requirements.cpp
  Reader/ShippedOps.cpp
  Reader/Steps.cpp
  Reader/TraitRules.cpp
  TidyEmitter.cpp)
builderkit_set_up_target(BuilderKitTableGen)
builderkit_allow_unity_build(BuilderKitTableGen)
# Programs use the headers of this folder and Reader/Reader.h. The others in its
# subfolders are private.
target_include_directories(BuilderKitTableGen PUBLIC "${BUILDERKIT_SOURCE_DIR}/lib"
  "${BUILDERKIT_SOURCE_DIR}/include")
# Not MLIRSupport, which brings libLLVM and all of its command-line options.
target_link_libraries(BuilderKitTableGen PUBLIC MLIRTblgenLib MLIRTableGen)
