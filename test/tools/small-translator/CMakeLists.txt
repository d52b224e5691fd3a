# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# builderkit-translate and calc-translate with a catalog of only the dialects that
# their tests use. The whole catalog needs all the precompiled builders, which take
# as long as the rest of the tests together. So only check-builderkit-all builds it,
# and then runs the same tests on the real programs.

set(headers ${BUILDERKIT_HEADERS})
list(FILTER headers INCLUDE REGEX "^mlir/IR/|/(Affine|Arith|ControlFlow|Func|GPU|Linalg|MemRef|PDL\
|Quant|SCF|SparseTensor|Tensor|Transform|Vector)/IR/|/LLVM(Attrs|Dialect|Types).h|/QuantOps.h")
builderkit_write_precompiled_units(units ${headers})
builderkit_write_upstream_catalog(${headers})

add_library(BuilderKitSmallTranslate STATIC ${units} "${CMAKE_CURRENT_BINARY_DIR}/Upstream.cpp"
  $<TARGET_OBJECTS:BuilderKitSupport> $<TARGET_OBJECTS:BuilderKitTranslateCore>)
builderkit_set_up_target(BuilderKitSmallTranslate)
target_link_libraries(BuilderKitSmallTranslate PRIVATE BuilderKitTestSupport)
builderkit_link_mlir(BuilderKitSmallTranslate PUBLIC ALL MLIRTranslateLib)
builderkit_use_test_headers(BuilderKitSmallTranslate)
set_target_properties(BuilderKitSmallTranslate PROPERTIES
  UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_definitions(BuilderKitSmallTranslate PRIVATE BUILDERKIT_PRECOMPILED)

builderkit_add_program(small-builderkit-translate
  SOURCES "${BUILDERKIT_SOURCE_DIR}/tools/builderkit-translate/builderkit-translate.cpp")
builderkit_add_program(small-calc-translate
  SOURCES "${BUILDERKIT_SOURCE_DIR}/examples/calc/Translate.cpp")
target_link_libraries(small-calc-translate PRIVATE CalcDialect)
foreach(name builderkit-translate calc-translate)
  target_link_libraries(small-${name} PRIVATE BuilderKitSmallTranslate)
  builderkit_skip_linting(small-${name})
  set_target_properties(small-${name} PROPERTIES
    OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/bin")
endforeach()
