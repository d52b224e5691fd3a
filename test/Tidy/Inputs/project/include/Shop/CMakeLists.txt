# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

set(LLVM_TARGET_DEFINITIONS Shop.td)
mlir_tablegen(ShopDialect.h.inc -gen-dialect-decls)
mlir_tablegen(ShopDialect.cpp.inc -gen-dialect-defs)
mlir_tablegen(ShopEnums.h.inc -gen-enum-decls)
mlir_tablegen(ShopEnums.cpp.inc -gen-enum-defs)
mlir_tablegen(ShopAttrs.h.inc -gen-attrdef-decls)
mlir_tablegen(ShopAttrs.cpp.inc -gen-attrdef-defs)
mlir_tablegen(ShopOps.h.inc -gen-op-decls)
mlir_tablegen(ShopOps.cpp.inc -gen-op-defs)
add_public_tablegen_target(ShopIncGen)
