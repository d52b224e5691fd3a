# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# The dialect of a user who runs the clang-tidy plugin.

builderkit_use_mlir_tablegen()

set(LLVM_TARGET_DEFINITIONS Inputs/Shop.td)
mlir_tablegen(ShopDialect.h.inc -gen-dialect-decls)
mlir_tablegen(ShopDialect.cpp.inc -gen-dialect-defs)
mlir_tablegen(ShopOps.h.inc -gen-op-decls)
mlir_tablegen(ShopOps.cpp.inc -gen-op-defs)
add_public_tablegen_target(ShopIncGen)

add_builderkit_builders(ShopBuilders SOURCE Inputs/Shop.td TIDY Shop.json)
