# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

builderkit_use_mlir_tablegen()

set(LLVM_TARGET_DEFINITIONS Inputs/Odd.td)
foreach(dialect odd plain)
  mlir_tablegen(${dialect}Dialect.h.inc -gen-dialect-decls -dialect=${dialect})
  mlir_tablegen(${dialect}Dialect.cpp.inc -gen-dialect-defs -dialect=${dialect})
endforeach()
mlir_tablegen(Attrs.h.inc -gen-attrdef-decls -attrdefs-dialect=odd)
mlir_tablegen(Attrs.cpp.inc -gen-attrdef-defs -attrdefs-dialect=odd)
mlir_tablegen(Types.h.inc -gen-typedef-decls -typedefs-dialect=odd)
mlir_tablegen(Types.cpp.inc -gen-typedef-defs -typedefs-dialect=odd)
if(LLVM_VERSION_MAJOR GREATER_EQUAL 20)
  set(features -DHAS_PROPERTY_WRAPPERS)
endif()
foreach(dialect odd plain)
  set(filter "-op-include-regex=^${dialect}[.]")
  mlir_tablegen(${dialect}Ops.h.inc -gen-op-decls ${filter} ${features})
  mlir_tablegen(${dialect}Ops.cpp.inc -gen-op-defs ${filter} ${features})
endforeach()
add_public_tablegen_target(OddIncGen)

# One output for both dialects.
if(features)
  add_builderkit_builders(OddBuilders SOURCE Inputs/OddWithWrappers.td CUSTOM OddCustom.h.inc)
else()
  add_builderkit_builders(OddBuilders SOURCE Inputs/Odd.td CUSTOM OddCustom.h.inc)
endif()

builderkit_add_test_program(builderkit-test-user-dialect builders.cpp Inputs/Plain.cpp)
add_dependencies(builderkit-test-user-dialect OddIncGen)
target_link_libraries(builderkit-test-user-dialect PRIVATE OddBuilders BuilderKitTestCases)
# ODS's own output draws these.
target_compile_options(builderkit-test-user-dialect PRIVATE -Wno-unused-parameter -Wno-unused-function -Wno-comment)
