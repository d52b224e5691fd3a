# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

builderkit_use_mlir_tablegen()

set(LLVM_TARGET_DEFINITIONS Calc.td)
mlir_tablegen(CalcDialect.h.inc -gen-dialect-decls)
mlir_tablegen(CalcDialect.cpp.inc -gen-dialect-defs)
mlir_tablegen(CalcOps.h.inc -gen-op-decls)
mlir_tablegen(CalcOps.cpp.inc -gen-op-defs)
add_public_tablegen_target(CalcIncGen)

add_builderkit_builders(CalcBuilders SOURCE Calc.td
  CATALOG CalcCatalog.inc HEADER Calc.h)

add_library(CalcDialect STATIC Calc.cpp)
builderkit_set_up_target(CalcDialect)
add_dependencies(CalcDialect CalcIncGen)
target_link_libraries(CalcDialect PUBLIC CalcBuilders)
# What mlir-tblgen writes draws this warning.
target_compile_options(CalcDialect PUBLIC -Wno-unused-parameter)

builderkit_add_jit_example(calc FrontEnd.cpp Lowering.cpp Main.cpp)
target_link_libraries(calc PRIVATE CalcDialect)

builderkit_add_program(calc-translate SOURCES Translate.cpp)
target_link_libraries(calc-translate PRIVATE CalcDialect BuilderKit::Translate)
