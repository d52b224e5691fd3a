# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# The dialect of a user who runs the clang-tidy plugin.

builderkit_use_mlir_tablegen()

add_subdirectory(Inputs/project/include/Shop Shop)
add_builderkit_builders(ShopBuilders SOURCE Inputs/ShopRecipes.td
  INCLUDE_DIRS Inputs/project/include ATTRS_AND_TYPES ShopAttrBuilders.h.inc TIDY Shop.json)
